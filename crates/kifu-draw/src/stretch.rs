//! Some moves of one line, as a figure.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use kifu::internal::lines;
use kifu::{Color, Game, Node};

use crate::go;
use crate::go::diagram::Diagram;
use crate::go::figure::{Figure, Flags};
use crate::options::Options;

pub struct Stretch {
    pub diagram: Diagram,
    /// The number of the first move.
    pub from: i64,
    /// That of the last.
    pub to: i64,
    pub last_node: usize,
    pub to_play: Color,
}

impl Stretch {
    /// The moves with these numbers, on the line through a node.
    pub fn new(game: &Game, node: Node<'_>, moves: RangeInclusive<i64>, options: &Options) -> Result<Self> {
        ensure!(
            node.scene().go().is_some(),
            "only Go has figures of several moves; draw a position, or the booklet as a PDF"
        );
        let nodes = go::stretch::numbered(lines::scenes_through(game, node), node.number(), &moves)?;
        let mut stretch = (lines::scenes_through(game, node).skip_while(|scene| scene.node_number() < *nodes.start()))
            .take_while(|scene| nodes.contains(&scene.node_number()))
            .peekable();
        let first = stretch.peek().context("the figure has no move")?;
        let mut figure =
            Figure::new(first.go().context("the figure has no board")?, Flags::BOOK).renumbered(options.is_renumbered);
        let from = first.move_number();
        let mut to = first.move_number();
        let mut to_play = first.to_play();
        let mut valuation = None;
        for scene in stretch {
            figure.forget_marks();
            figure.add(&scene);
            to = scene.move_number();
            to_play = scene.to_play();
            if scene.mover().is_some() {
                valuation = scene.go().and_then(lines::played_point).zip(scene.annotations().move_valuation());
            }
        }
        let last_number = figure.last_number();
        let mut diagram = figure.finish(options.cropper(game)?);
        // On the stone of an earlier move it would be taken for that one's.
        diagram.valuation =
            valuation.filter(|&(point, _)| options.has_valuation && diagram.number_at(point) == last_number);
        Ok(Self { diagram, from, to, last_node: *nodes.end(), to_play })
    }
}
