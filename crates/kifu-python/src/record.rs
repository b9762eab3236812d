//! One file, or one game of a scan. Python names a game by its number, and a node by an id that edits do not change.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use kifu::internal::{AnyMove, GlanceOptions, GlancedBoard, annotations, glance_at_nodes, written_properties};
use kifu::{Annotations, Color, Diagnostic, Document, Edit, Emphasis, Game, Node};
use kifu_files::Opened;
use kifu_workbench::NodeIds;
use kifu_workbench::json::{self, Side};
use kifu_workbench::protocol::{CountQuery, NewGame};
use kifu_workbench::store::{ReadSettings, Source, saved_form};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};
use serde::Serialize;

use crate::edits::{self, Asked};
use crate::errors::{EditError, NodeGoneError, RecordError, of_system_or, refused_edit, wrong_value};
use crate::history::History;
use crate::saving::{self, Home};
use crate::{arrays, pictures};

/// What errors and findings call a record that has no file.
const NO_FILE: &str = "<record>";

/// The number of a game, and the id of one of its nodes.
type Address = (usize, u64);
/// A valuation's kind and emphasis.
type Valuation = Option<(&'static str, u8)>;
/// Name, comment, valuation of the position and of the move, value, and hotspot.
type AllAnnotations = (Option<String>, Option<String>, Valuation, Valuation, Option<f64>, u8);

enum Content {
    File(Box<History>),
    /// It lacks the rest of its file, and so cannot be saved.
    Scanned(Box<Game>, Arc<Source>),
}

/// What only a replay can tell of a node, but for its board.
struct Turn {
    move_number: i64,
    to_play: Color,
    played: Option<(Color, String)>,
}

#[pyclass(module = "kifu._native")]
pub struct Record {
    content: Content,
    name: String,
    home: Option<Home>,
    /// For the games that have been asked about since they last changed.
    turns: HashMap<usize, Vec<Turn>>,
    /// It grows with each change of anything but annotations.
    #[pyo3(get)]
    revision: u64,
}

fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(wrong_value)
}

fn turns(game: &Game) -> Vec<Turn> {
    let mut turns = Vec::with_capacity(game.node_count());
    glance_at_nodes(game, GlanceOptions { is_main_line_only: false, has_positions: false }, |glance| {
        let text = match glance.board {
            GlancedBoard::Go(_, mv) => mv.map(|mv| AnyMove::Go(mv).text()),
            GlancedBoard::Gungi(scene) => scene.move_text(),
        };
        turns.push(Turn { move_number: glance.move_number, to_play: glance.to_play, played: glance.mover.zip(text) });
    });
    turns
}

impl Record {
    fn of(content: Content, name: &str, home: Option<Home>) -> Self {
        Self { content, name: name.to_owned(), home, turns: HashMap::new(), revision: 0 }
    }

    pub fn of_scanned(name: &str, game: Game, source: Arc<Source>) -> Self {
        Self::of(Content::Scanned(Box::new(game), source), name, None)
    }

    fn of_document(document: Document, name: &str, home: Option<Home>) -> PyResult<Self> {
        if document.games().is_empty() {
            let cause = document.errors().next().map_or(" there is no game".into(), |error| error.to_string());
            return Err(RecordError::new_err(format!("{name}:{cause}")));
        }
        Ok(Self::of(Content::File(Box::new(History::new(document))), name, home))
    }

    fn game(&self, number: usize) -> PyResult<&Game> {
        let game = match &self.content {
            Content::File(history) => history.document().game(number),
            Content::Scanned(game, _) => Some(&**game),
        };
        game.ok_or_else(|| NodeGoneError::new_err(format!("{} no longer has a game {number}", self.name)))
    }

    /// Without them, the id of each node is its number.
    fn node_ids(&self, game: usize) -> Option<&NodeIds> {
        let Content::File(history) = &self.content else { return None };
        history.ids(game)
    }

    fn id(&self, game: usize, number: usize) -> Option<u64> {
        self.ids(game, number, number + 1).pop()
    }

    fn node(&self, (game, id): Address) -> PyResult<Node<'_>> {
        let number = self.node_ids(game).map_or(usize::try_from(id).ok(), |ids| ids.number(id));
        let gone = || {
            NodeGoneError::new_err(format!(
                "{}, game {game}: the node has been deleted, or its making undone",
                self.name
            ))
        };
        let game = self.game(game)?;
        number.and_then(|number| game.node(number)).ok_or_else(gone)
    }

    fn history(&mut self) -> PyResult<&mut History> {
        match &mut self.content {
            Content::File(history) => Ok(history),
            Content::Scanned(..) => Err(EditError::new_err(format!(
                "{}: a game of a scan cannot be edited; open its file with kifu.read, or copy it with kifu.parse(game.to_record())",
                self.name
            ))),
        }
    }

    /// Has the waiting annotations written into the text.
    fn settle(&mut self) -> PyResult<()> {
        match &mut self.content {
            Content::File(history) => history.write_notes().map_err(|error| refused_edit(&self.name, &error)),
            Content::Scanned(..) => Ok(()),
        }
    }

    fn document(&mut self) -> PyResult<&Document> {
        self.settle()?;
        Ok(self.history()?.document())
    }

    fn waiting_annotations(&self, game: usize, node: Node<'_>) -> Option<&Annotations> {
        let Content::File(history) = &self.content else { return None };
        history.waiting_annotations((game, node.number()))
    }

    fn changed(&mut self) {
        self.turns.clear();
        self.revision += 1;
    }

    fn findings_json(&self, findings: &[Diagnostic]) -> PyResult<String> {
        to_json(&findings.iter().map(|finding| json::Finding::new(&self.name, finding)).collect::<Vec<_>>())
    }
}

#[pymethods]
impl Record {
    #[staticmethod]
    fn read(python: Python<'_>, path: PathBuf, encoding: Option<&str>) -> PyResult<Self> {
        let settings = ReadSettings::new(encoding, None).map_err(wrong_value)?;
        let opened = python.detach(|| Opened::read(&path, &settings));
        let opened = opened.map_err(|error| of_system_or(&error, RecordError::new_err))?;
        let home = Home::of(&opened, settings)?;
        Self::of_document(opened.document, &opened.source.name, Some(home))
    }

    #[staticmethod]
    fn parse(python: Python<'_>, bytes: &[u8], encoding: Option<&str>) -> PyResult<Self> {
        let settings = ReadSettings::new(encoding, None).map_err(wrong_value)?;
        Self::of_document(python.detach(|| settings.read(bytes)), NO_FILE, None)
    }

    /// Its bytes are UTF-8 now, whatever it says of itself, so it is made to say so.
    #[staticmethod]
    fn parse_text(python: Python<'_>, text: &str) -> PyResult<Self> {
        Self::of_document(python.detach(|| kifu::internal::document_of_text(text)), NO_FILE, None)
    }

    /// Takes a `NewGame` as JSON.
    #[staticmethod]
    fn new_game(terms: &str) -> PyResult<Self> {
        let (_, text) = serde_json::from_str::<NewGame>(terms).map_err(wrong_value)?.record().map_err(wrong_value)?;
        Self::of_document(Document::from_bytes(text), NO_FILE, None)
    }

    /// Paths cross as text. Making a `Path` would run Python, and so let another thread find the record borrowed.
    #[getter]
    fn path(&self) -> Option<OsString> {
        match &self.content {
            Content::File(_) => self.home.as_ref().map(|home| home.path().into()),
            Content::Scanned(_, source) => Some(source.key().into()),
        }
    }

    fn game_numbers(&self) -> Vec<usize> {
        match &self.content {
            Content::File(history) => history.document().games().iter().map(Game::number).collect(),
            Content::Scanned(game, _) => vec![game.number()],
        }
    }

    /// Those of one game, or of the whole file.
    fn findings(&mut self, game: Option<usize>) -> PyResult<String> {
        self.settle()?;
        let findings = match game {
            Some(number) => self.game(number)?.check(),
            None => self.document()?.check().collect(),
        };
        self.findings_json(&findings)
    }

    fn saved_bytes<'py>(&mut self, python: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(python, &saved_form::bytes(self.document()?).map_err(wrong_value)?))
    }

    fn save(&mut self, path: Option<OsString>) -> PyResult<OsString> {
        let home = self.home.clone();
        let home = saving::save(self.document()?, home.as_ref(), path.map(PathBuf::from))?;
        self.name = home.name().to_owned();
        self.revision += 1;
        Ok(self.home.insert(home).path().into())
    }

    fn undo(&mut self) -> PyResult<bool> {
        self.changed();
        Ok(self.history()?.undo())
    }

    fn info<'py>(&self, python: Python<'py>, game: usize) -> PyResult<Bound<'py, PyBytes>> {
        let mut line = Vec::new();
        json::info::write_line(&mut line, &json::info::opening(&self.name), self.game(game)?);
        Ok(PyBytes::new(python, &line))
    }

    fn node_count(&self, game: usize, is_main_line_only: bool) -> PyResult<usize> {
        let game = self.game(game)?;
        Ok(if is_main_line_only { game.main_line().count() } else { game.node_count() })
    }

    /// Those of the nodes with the numbers from `start` up to `stop`.
    fn ids(&self, game: usize, start: usize, stop: usize) -> Vec<u64> {
        match self.node_ids(game) {
            Some(ids) => ids.iter().skip(start).take(stop.saturating_sub(start)).collect(),
            None => (start as u64..stop as u64).collect(),
        }
    }

    fn boards<'py>(&self, python: Python<'py>, game: usize) -> PyResult<(Bound<'py, PyByteArray>, Vec<usize>)> {
        arrays::main_boards(python, self.game(game)?)
    }

    fn moves<'py>(&self, python: Python<'py>, game: usize) -> PyResult<Bound<'py, PyByteArray>> {
        Ok(PyByteArray::new(python, &arrays::main_moves(self.game(game)?)))
    }

    fn game_text(&mut self, game: usize) -> PyResult<String> {
        self.settle()?;
        Ok(kifu::internal::game_in_utf8(self.game(game)?))
    }

    fn page(&mut self, game: usize) -> PyResult<String> {
        pictures::page(&self.name.clone(), self.game_text(game)?).map_err(wrong_value)
    }

    fn number(&self, address: Address) -> PyResult<usize> {
        Ok(self.node(address)?.number())
    }

    fn parent(&self, address: Address) -> PyResult<Option<u64>> {
        Ok(self.node(address)?.parent().and_then(|node| self.id(address.0, node.number())))
    }

    fn children(&self, address: Address) -> PyResult<Vec<u64>> {
        let children = self.node(address)?.children();
        Ok(children.filter_map(|node| self.id(address.0, node.number())).collect())
    }

    /// The move's number, whose turn it is, and the move's colour and text.
    #[allow(clippy::type_complexity, reason = "Python unpacks it at once")]
    fn turn(&mut self, address: Address) -> PyResult<(i64, &'static str, Option<(&'static str, String)>)> {
        let (game, number) = (address.0, self.number(address)?);
        if !self.turns.contains_key(&game) {
            self.turns.insert(game, turns(self.game(game)?));
        }
        let Turn { move_number, to_play, played } = &self.turns[&game][number];
        let name = |color| Side::from(color).name();
        Ok((*move_number, name(*to_play), played.clone().map(|(color, text)| (name(color), text))))
    }

    fn annotations(&self, address: Address) -> PyResult<AllAnnotations> {
        let node = self.node(address)?;
        let all = self.waiting_annotations(address.0, node).cloned().unwrap_or_else(|| annotations(node));
        Ok((
            all.name().map(str::to_owned),
            all.comment().map(str::to_owned),
            all.position_valuation().map(|valuation| (valuation.kind(), valuation.emphasis().level())),
            all.move_valuation().map(|valuation| (valuation.kind(), valuation.emphasis().level())),
            all.value(),
            all.hotspot().map_or(0, Emphasis::level),
        ))
    }

    /// As `show --json` has it, but that its annotations may be out of date.
    fn shown(&self, address: Address) -> PyResult<String> {
        to_json(&json::Shown::new(&self.node(address)?.scene()))
    }

    fn properties(&mut self, address: Address) -> PyResult<Vec<(String, Vec<String>)>> {
        if self.waiting_annotations(address.0, self.node(address)?).is_some() {
            self.settle()?;
        }
        Ok(written_properties(self.node(address)?))
    }

    fn board<'py>(&self, python: Python<'py>, address: Address) -> PyResult<(Bound<'py, PyByteArray>, Vec<usize>)> {
        arrays::board(python, &self.node(address)?.scene())
    }

    fn count(
        &self,
        address: Address,
        rules: Option<String>,
        komi: Option<f64>,
        dead: Option<String>,
    ) -> PyResult<String> {
        let game = self.game(address.0)?;
        let options = CountQuery { node: None, node_id: None, rules, komi, dead }.options(game).map_err(wrong_value)?;
        let count = self.node(address)?.count(&options).map_err(wrong_value)?;
        to_json(&json::Score::new(&count, &game.info()))
    }

    /// With what the picture lacks, if anything.
    fn draw<'py>(
        &mut self,
        python: Python<'py>,
        address: Address,
        choices: pictures::Choices,
    ) -> PyResult<(Bound<'py, PyBytes>, Option<String>)> {
        self.settle()?;
        let drawing = pictures::draw(self.game(address.0)?, self.node(address)?, choices).map_err(wrong_value)?;
        Ok((PyBytes::new(python, &drawing.bytes), drawing.advice.map(|advice| advice.to_string())))
    }

    /// Makes some edits as one step, and returns the id of the node that they lead to.
    fn edit(&mut self, address: Address, asked: Vec<Asked>) -> PyResult<u64> {
        let (game, node) = (address.0, self.node(address)?);
        let number = node.number();
        let place = format!("{}, game {game}, node {number}", self.name);
        let edits = edits::all_meant(asked, self.game(game)?, node)?;
        let history = self.history()?;
        if let [
            edit @ (Edit::Name(_)
            | Edit::Comment(_)
            | Edit::PositionValuation(_)
            | Edit::MoveValuation(_)
            | Edit::Value(_)
            | Edit::Hotspot(_)),
        ] = &edits[..]
        {
            history.annotate((game, number), edit.clone()).map_err(|error| refused_edit(&place, &error))?;
            return Ok(address.1);
        }
        let number = history.edit((game, number), &edits).map_err(|error| refused_edit(&place, &error))?;
        self.changed();
        Ok(self.id(game, number).unwrap_or(address.1))
    }
}
