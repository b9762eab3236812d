//! Random games, against a second and slower implementation of the rules.

use std::collections::{HashMap, HashSet};

use kifu::go::{Builder, Move, NodeId, Point, PointSet, Size};
use kifu::{Color, Document};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

#[derive(Clone, Default)]
struct SlowBoard {
    stones: HashMap<Point, Color>,
    captures: HashMap<Color, u64>,
}

impl SlowBoard {
    fn neighbours(size: Size, point: Point) -> Vec<Point> {
        let (x, y) = (point.column(), point.row());
        let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        around.into_iter().filter_map(|(x, y)| Point::new(x, y)).filter(|&point| size.contains(point)).collect()
    }

    fn take_if_dead(&mut self, size: Size, start: Point, color: Color) {
        let (mut group, mut waiting) = (HashSet::new(), vec![start]);
        while let Some(point) = waiting.pop() {
            match self.stones.get(&point) {
                None => return,
                Some(&stone) if stone == color && group.insert(point) => waiting.extend(Self::neighbours(size, point)),
                Some(_) => {}
            }
        }
        self.stones.retain(|point, _| !group.contains(point));
        *self.captures.entry(color.opponent()).or_default() += group.len() as u64;
    }

    fn play(&mut self, size: Size, color: Color, point: Point) {
        self.stones.insert(point, color);
        Self::neighbours(size, point).into_iter().for_each(|next| self.take_if_dead(size, next, color.opponent()));
        self.take_if_dead(size, point, color);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_node_of_a_random_tree_has_the_right_position(
        (columns, rows) in (1..7_u8, 1..7_u8),
        moves in vec((any::<bool>(), any::<u8>(), any::<u8>(), 0..40_usize), 0..120),
    ) {
        let size = Size::new(columns, rows).unwrap();
        let mut builder = Builder::new(size);
        let mut nodes = vec![NodeId::ROOT];
        for (is_black, x, y, back) in moves {
            let parent = nodes[nodes.len().saturating_sub(if back < 6 { back + 1 } else { 1 })];
            let color = if is_black { Color::Black } else { Color::White };
            nodes.push(builder.play(parent, color, Move::Play(Point::new(x % columns, y % rows).unwrap())).unwrap());
        }
        let document = Document::from_bytes(builder.to_sgf());
        let game = &document.games()[0];
        prop_assert_eq!(game.node_count(), nodes.len());

        let mut boards: Vec<SlowBoard> = Vec::new();
        for scene in game.scenes() {
            let (node, go) = (game.node(scene.node_number()).unwrap(), scene.go().unwrap());
            let mut board = node.parent().map(|parent| boards[parent.number()].clone()).unwrap_or_default();
            if let (Some(color), Some(Move::Play(point))) = (scene.mover(), go.played()) {
                board.play(size, color, point);
            }
            for point in (0..columns).flat_map(|x| (0..rows).filter_map(move |y| Point::new(x, y))) {
                prop_assert_eq!(go.position().stone(point), board.stones.get(&point).copied());
            }
            for color in [Color::Black, Color::White] {
                prop_assert_eq!(go.position().captures(color), board.captures.get(&color).copied().unwrap_or(0));
            }
            prop_assert_eq!(&node.scene(), &scene);
            boards.push(board);
        }
    }

    #[test]
    fn rectangles_cover_a_set_exactly_once(points in vec((44..52_u8, 0..6_u8), 0..60)) {
        let set: PointSet = points.into_iter().filter_map(|(x, y)| Point::new(x, y)).collect();
        let mut covered = PointSet::default();
        for (from, to) in set.rectangles() {
            for (x, y) in (from.column()..=to.column()).flat_map(|x| (from.row()..=to.row()).map(move |y| (x, y))) {
                prop_assert!(covered.insert(Point::new(x, y).unwrap()));
            }
        }
        prop_assert_eq!(covered, set);
    }
}
