//! The changes that the app asks for. Points and sets of points are spelled as in the data that it is sent.

use anyhow::{Context, Result, bail};
use kifu::go::{BoardEdit, Figure, Move, Point, PointSet, Shape};
use kifu::{Edit, Emphasis, NewMove, Node, Scene};
use kifu_messages::Language;
use serde::Deserialize;

use crate::json::Side;
use kifu_messages::info::ITEMS;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChangeRequest {
    /// The revision that the tab shows, in which node numbers are meant. Without a `writer`, it must be the latest.
    pub revision: u64,
    pub action: Action,
    #[cfg_attr(test, ts(optional))]
    pub writer: Option<Writer>,
}

/// Who asks for a change. It then goes through whatever others have changed elsewhere, and counts once if it is repeated.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Writer {
    /// Random, and the same for all of one tab's requests.
    pub id: String,
    /// What to call it before others, such as `iPad`.
    #[serde(default)]
    pub device: String,
    /// That in which a review is written for it.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub language: Language,
    /// Higher for each new request. A request that is sent again keeps its number.
    pub request: u64,
    /// The revision in which the writer decided on the change. What others have written since is not replaced or deleted.
    pub seen: u64,
    /// The id of the node that the action names, which then counts instead of its number.
    #[cfg_attr(test, ts(optional))]
    pub node_id: Option<u64>,
    /// An undo, a reload, a restored draft or a discard may take others' work along, as far as that was there in `seen`.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub insists: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Name,
    Comment,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Edit {
        node: usize,
        edits: Vec<EditRequest>,
        /// It is undone together with the edit before it.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        continues: bool,
    },
    Undo,
    Redo,
    Save {
        /// Even over a file that has changed on disk.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        anyway: bool,
    },
    SaveAs {
        name: String,
        /// With a node, only its branch is saved, and the open file stays what it is.
        branch: Option<usize>,
    },
    /// Saves this game alone as a new file, and takes its edits out of the archive that it came from.
    SaveGameAs {
        name: String,
    },
    /// Takes the file as it is on disk, in a step that can be undone.
    Reload,
    RestoreDraft,
    /// Deletes the draft on offer. Without one, it gives up the edits of an archive's member, or a record that was never saved.
    Discard,
    /// Reads the file in this encoding, or with none as it seems to be.
    ReadAs(Option<String>),
}

impl Action {
    /// Whether it surely changes what only its own node shows.
    pub fn stays_in_node(&self) -> bool {
        use EditRequest::{Arrow, Comment, Figure, Hotspot, Label, Line, Name, Shape, Territory, Typing, Value};
        let stays = |edit: &EditRequest| {
            let is_valuation = matches!(edit, EditRequest::PositionValuation(_) | EditRequest::MoveValuation(_));
            let is_mark = matches!(edit, Shape(..) | Territory(..) | Label(..) | Arrow(..) | Line(..) | Figure(_));
            is_valuation || is_mark || matches!(edit, Name(_) | Comment(_) | Typing { .. } | Value(_) | Hotspot(_))
        };
        matches!(self, Self::Edit { edits, .. } if edits.iter().all(stays))
    }
}

/// The library's `Edit` and `BoardEdit`, whose reference says what each does. A valuation is spelled like `bad:2`, and
/// `info` takes a key of `Info.typed`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EditRequest {
    Name(String),
    Comment(String),
    /// Changes a field from `base` to `text`, and keeps whatever others have written into it since it was `base`.
    Typing {
        field: Field,
        base: String,
        text: String,
    },
    PositionValuation(Option<String>),
    MoveValuation(Option<String>),
    Value(Option<f64>),
    Hotspot(u8),
    Move {
        how: Placing,
        /// An SGF point, `pass`, or SAN.
        text: String,
        /// Even if the rules of Go forbid it.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        forced: bool,
    },
    DeleteBranch,
    DeleteNode,
    Reorder(usize),
    MakeMainLine,
    Info(String, String),
    Tag(String, String),
    Stones(String, Option<Side>),
    ToPlay(Side),
    Shape(String, Option<ShapeName>),
    Territory(String, Option<Side>),
    Label(String, String),
    Arrow(String, bool),
    Line(String, bool),
    Dimmed(String),
    View(String),
    MoveNumber(Option<i32>),
    /// The title, perhaps empty.
    Figure(Option<String>),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Placing {
    Play,
    Correct,
    Insert,
    Mend,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ShapeName {
    Circle,
    Cross,
    Square,
    Triangle,
    Selected,
}

impl From<ShapeName> for Shape {
    fn from(name: ShapeName) -> Self {
        match name {
            ShapeName::Circle => Self::Circle,
            ShapeName::Cross => Self::Cross,
            ShapeName::Square => Self::Square,
            ShapeName::Triangle => Self::Triangle,
            ShapeName::Selected => Self::Selected,
        }
    }
}

impl EditRequest {
    /// The edit at a node. Typing is taken as the whole new text.
    pub fn into_edit(self, node: Node<'_>) -> Result<Edit> {
        let board = Edit::Board;
        Ok(match self {
            Self::Name(text) | Self::Typing { field: Field::Name, text, .. } => Edit::Name(text),
            Self::Comment(text) | Self::Typing { field: Field::Comment, text, .. } => Edit::Comment(text),
            Self::PositionValuation(kind) => Edit::PositionValuation(kind.as_deref().map(str::parse).transpose()?),
            Self::MoveValuation(kind) => Edit::MoveValuation(kind.as_deref().map(str::parse).transpose()?),
            Self::Value(value) => Edit::Value(value),
            Self::Hotspot(3..) => bail!("a hotspot is 0, 1 or 2"),
            Self::Hotspot(level) => Edit::Hotspot(Emphasis::from_level(level)),
            Self::Move { how, text, forced } => {
                let mv = new_move(&node.scene(), how, &text, forced)?;
                match how {
                    Placing::Play => Edit::Play(mv),
                    Placing::Correct => Edit::Correct(mv),
                    Placing::Insert => Edit::Insert(mv),
                    Placing::Mend => Edit::Mend(mv),
                }
            }
            Self::DeleteBranch => Edit::DeleteBranch,
            Self::DeleteNode => Edit::DeleteNode,
            Self::Reorder(index) => Edit::Reorder(index),
            Self::MakeMainLine => Edit::MakeMainLine,
            Self::Info(key, text) => {
                let (item, _) = ITEMS.into_iter().find(|(_, name)| *name == key).context("there is no such item")?;
                Edit::Info(item, text)
            }
            Self::Tag(name, text) => Edit::Tag(name, text),
            Self::Stones(set, side) => board(BoardEdit::Stones(points(&set)?, side.map(Into::into))),
            Self::ToPlay(side) => board(BoardEdit::ToPlay(side.into())),
            Self::Shape(set, name) => board(BoardEdit::Shape(points(&set)?, name.map(Shape::from))),
            Self::Territory(set, side) => board(BoardEdit::Territory(points(&set)?, side.map(Into::into))),
            Self::Label(letters, text) => board(BoardEdit::Label(point(&letters, 0)?, text)),
            Self::Arrow(ends, is_drawn) => board(BoardEdit::Arrow(point(&ends, 0)?, point(&ends, 2)?, is_drawn)),
            Self::Line(ends, is_drawn) => board(BoardEdit::Line(point(&ends, 0)?, point(&ends, 2)?, is_drawn)),
            Self::Dimmed(set) => board(BoardEdit::Dimmed(points(&set)?)),
            Self::View(set) => board(BoardEdit::View(points(&set)?)),
            Self::MoveNumber(number) => board(BoardEdit::MoveNumber(number)),
            Self::Figure(title) => board(BoardEdit::Figure(title.map(|title| figure(&node.scene(), title)))),
        })
    }
}

fn new_move(scene: &Scene, how: Placing, text: &str, forced: bool) -> Result<NewMove> {
    if scene.gungi().is_some() {
        return Ok(NewMove::gungi(text.parse()?));
    }
    let color = scene.mover().filter(|_| how == Placing::Correct).unwrap_or(scene.to_play());
    let mv = if text == "pass" { Move::Pass } else { Move::Play(point(text, 0)?) };
    Ok(if forced { NewMove::forced_go(color, mv) } else { NewMove::go(color, mv) })
}

/// A figure that starts here already keeps its flags.
fn figure(scene: &Scene, title: String) -> Figure {
    const PROGRAM_DEFAULTS: u32 = 32768;
    match scene.go().and_then(|go| go.figure()?.flags()) {
        None if title.is_empty() => Figure::default(),
        flags => Figure::new(flags.unwrap_or(PROGRAM_DEFAULTS), title),
    }
}

/// The two points of a region.
pub fn corners(letters: &str) -> Result<(Point, Point)> {
    Ok((point(letters, 0)?, point(letters, 2)?))
}

/// The point whose two letters start here.
fn point(letters: &str, at: usize) -> Result<Point> {
    let point = letters.get(at..at + 2).and_then(Point::from_sgf);
    point.with_context(|| format!("{letters:?} lacks a point, which is two letters as in SGF"))
}

fn points(rectangles: &str) -> Result<PointSet> {
    let mut set = Vec::new();
    for at in (0..rectangles.len()).step_by(4) {
        let from = point(rectangles, at)?;
        let to = point(rectangles, at + 2)?;
        for row in from.row()..=to.row() {
            set.extend((from.column()..=to.column()).filter_map(|column| Point::new(column, row)));
        }
    }
    Ok(set.into_iter().collect())
}
