use super::{Board, Scene};
use crate::go::sgf::replay::Replay;
use crate::go::{Figure, Markup, Move, PointSet, Position, Property};
use crate::record::annotations::Annotations;
use crate::record::color::Color;
use crate::record::info::GameInfo;
use crate::record::report::Report;
use crate::record::tree::NodeId;

/// The part of a [`Scene`] that only Go has.
#[derive(Clone, Debug, PartialEq)]
pub struct GoScene {
    previous: Position,
    position: Position,
    played: Option<Move>,
    markup: Markup,
    figure: Option<Figure>,
}

impl GoScene {
    /// The position after the node's setup and move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position at the node's parent; for the root, the empty board.
    pub fn previous(&self) -> &Position {
        &self.previous
    }

    /// The points that have got a stone of this colour at this node or, for `None`, have lost theirs.
    pub fn became(&self, stone: Option<Color>) -> PointSet {
        self.position.board.became(stone, &self.previous.board)
    }

    /// The node's move.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// The node's marks. The inherited ones are part of the [`position`](Self::position).
    pub fn markup(&self) -> &Markup {
        &self.markup
    }

    /// The printed figure that starts here.
    pub fn figure(&self) -> Option<&Figure> {
        self.figure.as_ref()
    }

    pub(super) fn move_label(&self) -> Option<String> {
        self.played.map(|mv| match mv {
            Move::Play(point) => self.position.size().label(point),
            Move::Pass => mv.to_string(),
        })
    }
}

impl Scene {
    /// Applies a node to a replay that stands at its parent.
    pub(crate) fn of_go(replay: &mut Replay<'_>, node: NodeId, number: usize) -> Self {
        let previous = replay.position.clone();
        let decoded = replay.enter(node, &mut Report::silent()).into_decoded();
        let position = replay.position.clone();
        let mut info = GameInfo::default();
        decoded.add_info_to(&mut info);

        let (mut annotations, mut markup) = (Annotations::default(), Markup::default());
        let (mut played, mut figure) = (None, None);
        for property in decoded.into_properties().into_iter().filter_map(|property| property.annotate(&mut annotations))
        {
            match property {
                Property::Move(color, mv) => played = Some((color, mv)),
                Property::Marks(shape, points) => markup.shapes[shape as usize] = points,
                Property::Territory(color, points) => markup.territory[color.index()] = points,
                Property::Labels(labels) => markup.labels = labels,
                Property::Arrows(arrows) => markup.arrows = arrows,
                Property::Lines(lines) => markup.lines = lines,
                Property::Figure(start) => figure = Some(start),
                _ => {}
            }
        }
        Self {
            node: number,
            move_number: position.carried.move_number,
            to_play: position.carried.to_play,
            mover: played.map(|(color, _)| color),
            annotations,
            info: (!info.is_empty()).then(|| Box::new(info)),
            clocks: position.carried.clocks,
            board: Board::Go(Box::new(GoScene {
                previous,
                position,
                played: played.map(|(_, mv)| mv),
                markup,
                figure,
            })),
        }
    }
}
