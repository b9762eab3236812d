//! A document with its edits: what can be undone, and which node each id stands for.
//!
//! An edit rewrites its game's text, so annotating every node one by one would take the square of the game's length.
//! Annotations therefore wait, and are written together when anything needs the text.

use std::collections::{BTreeMap, HashMap};

use kifu::internal::{Change, Reach, Rewrite, annotations, foreseen_annotations};
use kifu::{Annotations, Document, Edit, Error, Node};
use kifu_workbench::NodeIds;

/// Above the number of any node.
const FIRST_FRESH_ID: u64 = 1 << 32;

/// The number of a game, and that of one of its nodes.
pub type Place = (usize, usize);

/// All of a node's annotations after one edit.
struct Note {
    place: Place,
    annotations: Annotations,
}

enum Step {
    /// A call that changed nothing counts too, so that undoing it takes back no earlier one.
    Nothing,
    Edit {
        change: Change,
        game: usize,
        /// Those before the change. Without any, a node's id is its number.
        ids: Option<NodeIds>,
    },
    /// One step for each note.
    Notes { change: Change, notes: Vec<Note> },
}

pub struct History {
    /// It lacks the waiting notes.
    document: Document,
    done: Vec<Step>,
    /// They are all of one game, and later than all that is done.
    waiting: Vec<Note>,
    /// For each node, the places of its notes among the waiting ones.
    waiting_at: BTreeMap<Place, Vec<usize>>,
    ids: HashMap<usize, NodeIds>,
    next_id: u64,
}

impl History {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            done: Vec::new(),
            waiting: Vec::new(),
            waiting_at: BTreeMap::new(),
            ids: HashMap::new(),
            next_id: FIRST_FRESH_ID,
        }
    }

    /// Its annotations may be out of date.
    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn ids(&self, game: usize) -> Option<&NodeIds> {
        self.ids.get(&game)
    }

    pub fn waiting_annotations(&self, place: Place) -> Option<&Annotations> {
        self.waiting_at.get(&place)?.last().map(|&index| &self.waiting[index].annotations)
    }

    /// `edit` is of one annotation.
    pub fn annotate(&mut self, place @ (game, number): Place, edit: Edit) -> Result<(), Error> {
        // A game's first edit may convert the file, or show that it cannot be edited.
        let is_first = !self.ids.contains_key(&game);
        if self.waiting.last().is_some_and(|note| note.place.0 != game) {
            self.write_notes()?;
        }
        let node: Option<Node<'_>> = self.document.game(game).and_then(|game| game.node(number));
        let Some(node) = node.filter(|_| !is_first) else { return self.edit(place, &[edit]).map(drop) };
        let held = self.waiting_annotations(place).cloned().unwrap_or_else(|| annotations(node));
        let annotations = foreseen_annotations(node, &held, &edit)?;
        self.wait(Note { place, annotations });
        Ok(())
    }

    fn wait(&mut self, note: Note) {
        self.waiting_at.entry(note.place).or_default().push(self.waiting.len());
        self.waiting.push(note);
    }

    /// Brings the document up to date. If that fails, the notes go on waiting, and can be undone.
    pub fn write_notes(&mut self) -> Result<(), Error> {
        let Some(&Note { place: (game, _), .. }) = self.waiting.first() else { return Ok(()) };
        let latest = self.waiting_at.keys().filter_map(|&place| Some((place.1, self.waiting_annotations(place)?)));
        let mut rewrite = Rewrite::start(&self.document, game)?;
        rewrite.annotate_all(&latest.collect::<Vec<_>>())?;
        let change = rewrite.finish()?.put_into(&mut self.document);
        self.done.push(Step::Notes { change, notes: std::mem::take(&mut self.waiting) });
        self.waiting_at.clear();
        Ok(())
    }

    /// Makes some edits as one step, each where the one before has led, and returns the number of the last such node.
    pub fn edit(&mut self, (game, mut number): Place, edits: &[Edit]) -> Result<usize, Error> {
        self.write_notes()?;
        let mut rewrite = Rewrite::start(&self.document, game)?;
        let mut ids = self.ids.get(&game).cloned().unwrap_or_else(|| NodeIds::counted(0, rewrite.game().node_count()));
        for edit in edits {
            let made = rewrite.make(number, edit)?;
            if let Reach::Tree(origins) = made.reach {
                ids = ids.carried_over(&origins, |_| {
                    self.next_id += 1;
                    self.next_id
                });
            }
            number = made.node;
        }
        let change = rewrite.finish()?.put_into(&mut self.document);
        if change.is_nothing() {
            self.done.push(Step::Nothing);
        } else {
            self.done.push(Step::Edit { change, game, ids: self.ids.insert(game, ids) });
        }
        Ok(number)
    }

    /// Says whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        if let Some(note) = self.waiting.pop() {
            self.waiting_at.get_mut(&note.place).and_then(Vec::pop);
            return true;
        }
        match self.done.pop() {
            None => false,
            Some(Step::Nothing) => true,
            Some(Step::Notes { mut change, notes }) => {
                change.exchange(&mut self.document);
                notes.into_iter().for_each(|note| self.wait(note));
                self.undo()
            }
            Some(Step::Edit { mut change, game, ids }) => {
                change.exchange(&mut self.document);
                self.ids.remove(&game);
                self.ids.extend(ids.map(|ids| (game, ids)));
                true
            }
        }
    }
}
