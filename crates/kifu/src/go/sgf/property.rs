use super::names::{self, info_name};
use crate::go::markup::{Figure, Numbering, Shape, VariationStyle};
use crate::go::point::{Move, Point};
use crate::go::point_set::PointSet;
use crate::go::size::Size;
use crate::record::annotations::{Annotations, Emphasis, MoveValuation, PositionValuation};
use crate::record::color::Color;
use crate::record::date::Date;
use crate::record::info::InfoKey;
use crate::record::result::GameResult;

/// An SGF property with its value. The variants cover all 67 general and Go properties of FF\[4\].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// `B`, `W`.
    Move(Color, Move),
    /// `KO`: the node's move is knowingly illegal.
    KnowinglyIllegal,
    /// `MN`: the number of the node's move.
    MoveNumber(i32),
    /// `BL`, `WL`, in seconds.
    TimeLeft(Color, f64),
    /// `OB`, `OW`: the moves left in the overtime period.
    MovesLeft(Color, i32),
    /// `BM`, `DO`, `IT`, `TE`.
    MoveValuation(MoveValuation),

    /// `AB`, `AW`.
    AddStones(Color, PointSet),
    /// `AE`.
    RemoveStones(PointSet),
    /// `PL`.
    ToPlay(Color),

    /// `C`.
    Comment(String),
    /// `N`.
    Name(String),
    /// `DM`, `GB`, `GW`, `UC`.
    PositionValuation(PositionValuation),
    /// `HO`.
    Hotspot(Emphasis),
    /// `V`, positive for Black.
    Value(f64),

    /// `CR`, `MA`, `SL`, `SQ`, `TR`.
    Marks(Shape, PointSet),
    /// `LB`.
    Labels(Vec<(Point, String)>),
    /// `AR`, from tail to head.
    Arrows(Vec<(Point, Point)>),
    /// `LN`.
    Lines(Vec<(Point, Point)>),
    /// `TB`, `TW`.
    Territory(Color, PointSet),
    /// `DD`, which is inherited. The empty set undims everything.
    Dimmed(PointSet),
    /// `VW`, which is inherited. The empty set shows the whole board.
    View(PointSet),
    /// `PM`, which is inherited.
    Numbering(Numbering),
    /// `FG`.
    Figure(Figure),

    /// `AP`: the writing program's name and version.
    Application(String, String),
    /// `CA`, as written.
    Charset(String),
    /// `FF`, 1 to 4.
    FormatVersion(u8),
    /// `GM`. Go is 1.
    GameType(u32),
    /// `ST`.
    VariationStyle(VariationStyle),
    /// `SZ`.
    Size(Size),

    /// `DT`.
    Dates(Vec<Date>),
    /// `RE`.
    Result(GameResult),
    /// `KM`, in points.
    Komi(f64),
    /// `HA`.
    Handicap(u32),
    /// `TM`, in seconds.
    TimeLimit(f64),
    /// Game information that is text, and a `DT`, `RE`, `KM`, `HA` or `TM` that could not be understood.
    Info(InfoKey, String),

    /// A private or retired property: its name, and its values as written, escapes included.
    Private(String, Vec<String>),
}

impl Property {
    /// The name in SGF, such as `AB`.
    pub fn name(&self) -> &str {
        match self {
            Self::Move(color, _) => color.pick("B", "W"),
            Self::KnowinglyIllegal => "KO",
            Self::MoveNumber(_) => "MN",
            Self::TimeLeft(color, _) => color.pick("BL", "WL"),
            Self::MovesLeft(color, _) => color.pick("OB", "OW"),
            Self::MoveValuation(MoveValuation::Bad(_)) => "BM",
            Self::MoveValuation(MoveValuation::Doubtful) => "DO",
            Self::MoveValuation(MoveValuation::Interesting) => "IT",
            Self::MoveValuation(MoveValuation::Good(_)) => "TE",
            Self::AddStones(color, _) => color.pick("AB", "AW"),
            Self::RemoveStones(_) => "AE",
            Self::ToPlay(_) => "PL",
            Self::Comment(_) => "C",
            Self::Name(_) => "N",
            Self::PositionValuation(PositionValuation::GoodFor(color, _)) => color.pick("GB", "GW"),
            Self::PositionValuation(PositionValuation::Even(_)) => "DM",
            Self::PositionValuation(PositionValuation::Unclear(_)) => "UC",
            Self::Hotspot(_) => "HO",
            Self::Value(_) => "V",
            Self::Marks(Shape::Circle, _) => "CR",
            Self::Marks(Shape::Cross, _) => "MA",
            Self::Marks(Shape::Square, _) => "SQ",
            Self::Marks(Shape::Triangle, _) => "TR",
            Self::Marks(Shape::Selected, _) => "SL",
            Self::Labels(_) => "LB",
            Self::Arrows(_) => "AR",
            Self::Lines(_) => "LN",
            Self::Territory(color, _) => color.pick("TB", "TW"),
            Self::Dimmed(_) => "DD",
            Self::View(_) => "VW",
            Self::Numbering(_) => "PM",
            Self::Figure(_) => "FG",
            Self::Application(..) => "AP",
            Self::Charset(_) => "CA",
            Self::FormatVersion(_) => "FF",
            Self::GameType(_) => "GM",
            Self::VariationStyle(_) => "ST",
            Self::Size(_) => "SZ",
            Self::Dates(_) => "DT",
            Self::Result(_) => "RE",
            Self::Komi(_) => "KM",
            Self::Handicap(_) => "HA",
            Self::TimeLimit(_) => "TM",
            Self::Info(key, _) => info_name(*key),
            Self::Private(name, _) => name,
        }
    }

    /// Puts an annotation in its place, and gives any other property back.
    pub(crate) fn annotate(self, annotations: &mut Annotations) -> Option<Self> {
        match self {
            Self::Name(name) => annotations.name = name,
            Self::Comment(comment) => annotations.comment = comment,
            Self::PositionValuation(valuation) => annotations.position_valuation = Some(valuation),
            Self::MoveValuation(valuation) => annotations.move_valuation = Some(valuation),
            Self::Value(value) => annotations.value = Some(value),
            Self::Hotspot(emphasis) => annotations.hotspot = Some(emphasis),
            other => return Some(other),
        }
        None
    }

    /// Whether one node cannot hold both.
    pub(super) fn excludes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Move(..), Self::Move(..))
            | (Self::MoveValuation(_), Self::MoveValuation(_))
            | (Self::PositionValuation(_), Self::PositionValuation(_)) => true,
            _ => names::are_equal(self.name(), other.name()),
        }
    }

    pub(super) fn is_setup(&self) -> bool {
        matches!(self, Self::AddStones(..) | Self::RemoveStones(_) | Self::ToPlay(_))
    }

    /// Whether it has no bearing on any other node.
    pub(super) fn stays_in_node(&self) -> bool {
        use Property::{Arrows, Comment, Figure, Hotspot, Labels, Lines, Marks, Name, Territory, Value};
        let is_annotation = matches!(
            self,
            Comment(_) | Name(_) | Self::PositionValuation(_) | Self::MoveValuation(_) | Hotspot(_) | Value(_)
        );
        let is_mark = matches!(self, Marks(..) | Labels(_) | Arrows(_) | Lines(_) | Territory(..) | Figure(_));
        is_annotation || is_mark || matches!(self, Self::Private(..))
    }

    pub(super) fn needs_move(&self) -> bool {
        matches!(self, Self::KnowinglyIllegal | Self::MoveValuation(_))
    }

    pub(super) fn is_of_move_class(&self) -> bool {
        self.needs_move()
            || matches!(self, Self::Move(..) | Self::MoveNumber(_) | Self::TimeLeft(..) | Self::MovesLeft(..))
    }

    pub(super) fn is_game_info(&self) -> bool {
        use Property::{Dates, Handicap, Info, Komi, Result, TimeLimit};
        matches!(self, Dates(_) | Result(_) | Komi(_) | Handicap(_) | TimeLimit(_) | Info(..))
    }
}
