//! One figure or diagram of a booklet, with its remarks, and where it ends.

use std::ops::RangeInclusive;

use kifu::internal::lines::has_setup;
use kifu::{Color, GungiScene, Scene};
use kifu_messages::{Catalogue, Message, message};

use super::remarks::Remark;
use crate::go::diagram::Diagram;
use crate::go::figure::{Figure, Flags};
use crate::gungi;
use crate::options::Options;
use crate::subject::Subject;

/// A stretch of one line, with its board.
pub struct Section {
    pub title: Option<String>,
    pub subtitle: String,
    /// In Gungi, the moves that lead to the board.
    pub notation: Vec<String>,
    /// `None` where it would only repeat an earlier board.
    pub subject: Option<Subject>,
    pub remarks: Vec<Remark>,
}

enum Board {
    Go(Box<Figure>),
    Gungi(Box<GungiScene>),
}

struct Numbered {
    node: usize,
    number: i64,
    /// The number on its stone, if that has one.
    printed: Option<i64>,
}

/// A section that is still growing. The nodes of a line have consecutive numbers.
pub struct Draft {
    pub nodes: RangeInclusive<usize>,
    /// For the start of a variation: the node that it is an alternative to.
    pub replaces: Option<usize>,
    pub is_main: bool,
    /// The record's `FG` rules this line from here on.
    pub is_manual: bool,
    pub title: Option<String>,
    flags: Flags,
    board: Board,
    /// It starts the game, has an `FG` or sets up stones, and so needs its board even without moves or marks.
    has_new_position: bool,
    moves: Vec<Numbered>,
    notation: Vec<String>,
    remarks: Vec<Remark>,
    wants_to_end: bool,
}

impl Draft {
    /// `before` is the section of the same line that this one follows.
    pub fn new(scene: &Scene, before: Option<&Self>, replaces: Option<usize>, options: &Options) -> Option<Self> {
        let figure = scene.go().and_then(|go| go.figure());
        let is_main = before.map_or(replaces.is_none(), |before| before.is_main);
        let own_flags = scene.go().filter(|_| figure.is_some()).map(Flags::of);
        let flags = own_flags.or(before.map(|before| before.flags)).unwrap_or(Flags::BOOK);
        let starts_at_one = options.is_renumbered && !is_main;
        let go = scene.go().map(|go| Board::Go(Box::new(Figure::new(go, flags).renumbered(starts_at_one))));
        Some(Self {
            nodes: scene.node_number()..=scene.node_number(),
            replaces,
            is_main,
            is_manual: figure.is_some() || before.is_some_and(|before| before.is_manual),
            title: figure.and_then(|figure| figure.title()).map(str::to_owned),
            flags,
            board: go.or(scene.gungi().map(|gungi| Board::Gungi(Box::new(gungi.clone()))))?,
            has_new_position: figure.is_some() || scene.node_number() == 0,
            moves: Vec::new(),
            notation: Vec::new(),
            remarks: Vec::new(),
            wants_to_end: false,
        })
    }

    pub fn ends_before(&self, scene: &Scene, most_moves: usize) -> bool {
        let is_due = self.wants_to_end || (self.moves.len() >= most_moves && scene.mover().is_some());
        let (Board::Go(figure), Some(go)) = (&self.board, scene.go()) else { return is_due };
        if self.is_blank() {
            // Nothing would be lost with it but a bare position, which the next figure starts from.
            return go.figure().is_some();
        }
        let is_new_position = has_setup(go) && (!self.moves.is_empty() || figure.has_stones());
        let is_full = if self.is_manual {
            // The author's figure is divided only where a comment would point at the marks of another.
            scene.annotations().comment().is_some() && !self.remarks.is_empty() && figure.is_confused_by(go)
        } else {
            is_due || figure.clashes_with(go)
        };
        go.figure().is_some() || is_new_position || is_full
    }

    pub fn add(&mut self, scene: &Scene, catalogue: &Catalogue) {
        self.nodes = *self.nodes.start()..=scene.node_number();
        self.has_new_position |= scene.go().is_some_and(has_setup);
        let annotations = scene.annotations();
        let mut printed = None;
        match (&mut self.board, scene.gungi()) {
            (Board::Go(figure), _) => {
                figure.add(scene);
                printed = figure.last_number();
                self.remarks.extend(Remark::of(scene, printed, catalogue));
                self.wants_to_end = annotations.hotspot().is_some();
            }
            (Board::Gungi(last), Some(gungi)) => {
                let mut text = scene.move_text().unwrap_or_default();
                let remark = Remark::of(scene, None, catalogue);
                if last.notation_number() != gungi.notation_number() || self.notation.is_empty() {
                    let dots = if scene.mover() == Some(Color::Black) { "..." } else { "." };
                    text = format!("{}{dots}\u{a0}{text}", gungi.notation_number().unwrap_or(0));
                }
                self.notation.extend(
                    scene
                        .mover()
                        .map(|_| text + annotations.move_valuation().map_or("", |valuation| valuation.glyph())),
                );
                self.wants_to_end = remark.is_some();
                self.remarks.extend(remark);
                **last = gungi.clone();
            }
            _ => {}
        }
        self.moves.extend(scene.mover().map(|_| Numbered {
            node: scene.node_number(),
            number: scene.move_number(),
            printed,
        }));
    }

    pub fn needs_board(&self) -> bool {
        self.has_new_position
            || !self.moves.is_empty()
            || matches!(&self.board, Board::Go(figure) if figure.has_marks())
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.board, Board::Go(figure) if !figure.has_marks())
            && (self.moves.is_empty() && self.remarks.is_empty() && self.title.is_none())
    }

    /// How a variation of one of its nodes refers to it.
    pub fn origin(&self, node: usize, name: &str) -> Message {
        let replaced = self.moves.iter().find(|mv| mv.node == node);
        match (replaced, self.flags.has_title()) {
            (Some(&Numbered { printed: Some(number), .. }), true) => {
                message!("booklet.instead-of-stone", number = number, figure = name)
            }
            (_, true) => message!("booklet.variation-of", figure = name),
            (Some(replaced), false) => message!("booklet.instead-of-move", number = replaced.number),
            (None, false) => message!("booklet.variation"),
        }
    }

    /// Its remarks alone. Those of a variation say whose they are.
    pub fn without_board(self, origin: Option<Message>, catalogue: &Catalogue) -> Option<Section> {
        let origin = origin.filter(|_| self.replaces.is_some());
        let section = Section {
            title: origin.as_ref().map(|_| catalogue.say(&message!("booklet.remark"))),
            subtitle: origin.map(|origin| catalogue.say(&origin)).unwrap_or_default(),
            notation: Vec::new(),
            subject: None,
            remarks: self.remarks,
        };
        (!section.remarks.is_empty()).then_some(section)
    }

    pub fn finish(
        self,
        name: String,
        origin: Option<Message>,
        crop: impl FnOnce(&mut Diagram),
        catalogue: &Catalogue,
    ) -> Section {
        let origin = origin.filter(|_| !self.moves.is_empty());
        let moves = match &self.moves[..] {
            [only] => Some(message!("draw.move", number = only.number)),
            [first, .., last] => Some(message!("draw.moves", first = first.number, last = last.number)),
            _ => None,
        };
        let (subject, moves) = match self.board {
            Board::Go(figure) => (Subject::Go(Box::new(figure.finish(crop))), moves),
            Board::Gungi(scene) => (Subject::Gungi(Box::new(gungi::Diagram::of_scene(*scene))), None),
        };
        let subtitle = match (moves, origin) {
            (Some(moves), Some(origin)) => Some(message!("booklet.subtitle", moves = moves, origin = origin)),
            (moves, origin) => moves.or(origin),
        };
        Section {
            title: self.flags.has_title().then_some(name),
            subtitle: subtitle.map(|subtitle| catalogue.say(&subtitle)).unwrap_or_default(),
            notation: self.notation,
            subject: Some(subject),
            remarks: self.remarks,
        }
    }
}
