//! Makes the scene of a node by replaying it.

use super::go::GoScene;
use super::gungi::GungiScene;
use super::{Board, Scene};
use crate::error::Error;
use crate::go::{Markup, Move, Position, Property, sgf};
use crate::gungi::pgn;
use crate::record::annotations::Annotations;
use crate::record::info::GameInfo;
use crate::record::report::Report;
use crate::record::tree::NodeId;

impl Scene {
    /// Applies a node to a replay that stands at its parent.
    pub(crate) fn of_go(replay: &mut sgf::replay::Replay<'_>, node: NodeId, number: usize) -> Self {
        let previous = replay.position.clone();
        let decoded = replay.enter(node, &mut Report::silent()).into_decoded();
        let position = replay.position.clone();
        let mut info = GameInfo::default();
        decoded.add_info_to(&mut info);

        let mut annotations = Annotations::default();
        let mut markup = Markup::default();
        let mut played = None;
        let mut figure = None;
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

    /// Plays a move that is in no record, for the player whose turn it is.
    pub(crate) fn of_go_move(position: &mut Position, mv: Move, number: usize) -> Result<Self, Error> {
        let previous = position.clone();
        let color = position.carried.to_play;
        sgf::edit::play_by_the_rules(position, color, mv)?;
        let go =
            GoScene { previous, position: position.clone(), played: Some(mv), markup: Markup::default(), figure: None };
        Ok(Self {
            node: number,
            move_number: position.carried.move_number,
            to_play: position.carried.to_play,
            mover: Some(color),
            annotations: Annotations::default(),
            info: None,
            clocks: position.carried.clocks,
            board: Board::Go(Box::new(go)),
        })
    }

    /// Applies a node to a replay that stands at its parent.
    pub(crate) fn of_gungi(replay: &mut pgn::replay::Replay<'_>, node: NodeId, number: usize) -> Self {
        let entered = replay.enter(node);
        Self { annotations: replay.annotations(node), ..Self::of_gungi_move(replay, &entered, number) }
    }

    /// Where a replay stands that has just applied a move. It has no annotations.
    pub(crate) fn of_gungi_move(
        replay: &pgn::replay::Replay<'_>,
        entered: &pgn::replay::Entered,
        number: usize,
    ) -> Self {
        let played = entered.played.map(|(mv, _, number)| (mv, number));
        let gungi =
            GungiScene { position: replay.position.clone(), played, outcome: entered.outcome, losses: replay.losses };
        Self {
            node: number,
            move_number: replay.depth() as i64,
            to_play: replay.position.to_play(),
            mover: entered.played.map(|(_, color, _)| color),
            annotations: Annotations::default(),
            info: None,
            clocks: Default::default(),
            board: Board::Gungi(Box::new(gungi)),
        }
    }
}
