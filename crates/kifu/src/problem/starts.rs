//! Finds the problems of a record, and tells them from whole games.

use std::iter::successors;

use super::lines::judged;
use super::marks::Step;
use super::reading::Problem;
use super::words::stated_turn;
use crate::document::{Format, Game, Node, annotations};
use crate::go::{Point, Position};
use crate::record::color::Color;
use crate::record::info::InfoKey;

/// A solution is rarely longer.
const MOST_USUAL_MOVES: usize = 25;
/// A longer main line is a game or a lesson, whatever else the record says.
const MOST_MOVES: usize = 100;

/// A position that is set up before any move.
struct Setup<'a> {
    node: Node<'a>,
    first_move: Option<Step<'a>>,
    /// Whether more setup follows before a move.
    is_continued: bool,
}

impl Game {
    /// Its problems: none in a whole game, and many in a book whose root has a variation for each.
    pub fn problems(&self) -> Vec<Problem<'_>> {
        // A collection's table asks every game, and this spares most of them any decoding.
        let is_long_game = self.node_count() > MOST_MOVES && !self.has_variations();
        match self.format() {
            // The stones of a `$$` diagram are only the setting of its numbered moves.
            Format::Diagram => Vec::new(),
            _ if is_long_game && self.move_count() > MOST_MOVES => Vec::new(),
            Format::Pgn => Vec::from_iter(self.gungi_problem()),
            _ => self.go_problems(),
        }
    }

    fn go_problems(&self) -> Vec<Problem<'_>> {
        let setups = setups(self);
        // Where a game is played from the root, setup in its variations is only a diagram.
        let is_played =
            setups[0].first_move.as_ref().is_some_and(|first| first.node.number() < self.main_line().count());
        if is_played && !self.is_problem(&setups[0]) {
            return Vec::new();
        }
        setups.iter().filter(|setup| self.is_problem(setup)).map(|setup| self.problem(setup)).collect()
    }

    fn gungi_problem(&self) -> Option<Problem<'_>> {
        let is_short_and_set_up = self.is_set_up_gungi() && self.move_count() <= MOST_USUAL_MOVES;
        is_short_and_set_up.then(|| as_problem(self)).filter(Problem::is_marked)
    }

    fn is_problem(&self, setup: &Setup<'_>) -> bool {
        if setup.first_move.is_none() && setup.is_continued {
            return false;
        }
        let scene = setup.node.scene();
        let Some(position) = scene.go().map(|go| go.position()) else { return false };
        let black = stones(position, Color::Black);
        let white = stones(position, Color::White);
        let Some(first_move) = &setup.first_move else { return !black.is_empty() && !white.is_empty() };
        if white.is_empty() && (are_apart(&black, position) || self.info().handicap() > 1) {
            return false;
        }
        // Old Chinese games and Korean sunjang start with stones of both colours.
        let length = successors(Some(first_move.node), |node| node.children().next()).take(MOST_MOVES + 1).count();
        let looks_like_game = || is_spread(&[black, white].concat(), position) && self.has_players_or_result();
        length <= MOST_USUAL_MOVES || (length <= MOST_MOVES && !looks_like_game())
    }

    fn has_players_or_result(&self) -> bool {
        let info = self.info();
        let keys = [InfoKey::Player(Color::Black), InfoKey::Player(Color::White), InfoKey::Result];
        keys.into_iter().any(|key| info.text(key).is_some())
    }

    fn problem<'a>(&self, setup: &Setup<'a>) -> Problem<'a> {
        let mover = setup.first_move.as_ref().and_then(Step::mover);
        let start = after_notes(setup.node, mover.unwrap_or(Color::Black));
        judged(start, mover.unwrap_or_else(|| self.turn_without_moves(start)))
    }

    /// By `PL`, or else by the nearest text that says.
    fn turn_without_moves(&self, start: Node<'_>) -> Color {
        let scene = start.scene();
        if scene.go().is_none_or(|go| go.position().carried.is_turn_stated) {
            return scene.to_play();
        }
        let in_notes = successors(Some(start), |node| node.parent())
            .map(annotations)
            .find_map(|annotations| annotations.comment().into_iter().chain(annotations.name()).find_map(stated_turn));
        let info = self.info();
        let items = [InfoKey::Name, InfoKey::Comment, InfoKey::Result];
        let in_info = items.into_iter().filter_map(|key| info.text(key)).find_map(stated_turn);
        in_notes.or(in_info).unwrap_or(scene.to_play())
    }
}

/// The game from its first move on, whatever it looks like.
pub(crate) fn as_problem(game: &Game) -> Problem<'_> {
    let mut setups = setups(game);
    let first_with_move = setups.iter().position(|setup| setup.first_move.is_some());
    let setup = setups.swap_remove(first_with_move.unwrap_or(setups.len() - 1));
    game.problem(&setup)
}

/// The root, and each node with setup that no move comes before, in the record's order.
fn setups(game: &Game) -> Vec<Setup<'_>> {
    let mut setups = vec![Setup { node: game.root(), first_move: None, is_continued: false }];
    let mut open = Vec::new();
    let step_on = |open: &mut Vec<_>, node, latest| {
        let first_new = open.len();
        open.extend(Node::children(node).map(|child| (child, latest)));
        open[first_new..].reverse();
    };
    step_on(&mut open, game.root(), 0);
    while let Some((node, mut latest)) = open.pop() {
        let step = Step::new(node);
        if step.has_move() {
            setups[latest].first_move.get_or_insert(step);
            continue;
        }
        if step.has_setup() {
            setups[latest].is_continued = true;
            latest = setups.len();
            setups.push(Setup { node, first_move: None, is_continued: false });
        }
        step_on(&mut open, node, latest);
    }
    setups
}

/// The task may be worded in a node of its own after the setup.
fn after_notes(setup: Node<'_>, solver: Color) -> Node<'_> {
    let next_note = |node: &_| {
        let mut children = Node::children(*node);
        let only = Step::new(children.next().filter(|_| children.next().is_none())?);
        let is_note = !only.has_move() && !only.has_setup() && only.verdict(solver).is_none();
        is_note.then_some(only.node)
    };
    successors(Some(setup), next_note).last().unwrap_or(setup)
}

fn stones(position: &Position, color: Color) -> Vec<Point> {
    let size = position.size();
    let points = (0..size.rows).flat_map(|row| (0..size.columns).map(move |column| Point { column, row }));
    points.filter(|&point| position.stone(point) == Some(color)).collect()
}

/// Whether none of the stones touches another, as in a handicap.
fn are_apart(stones: &[Point], position: &Position) -> bool {
    let next_to = |&Point { column, row }: &Point| [Point { column: column + 1, row }, Point { column, row: row + 1 }];
    stones.iter().flat_map(next_to).all(|point| position.stone(point).is_none())
}

/// Whether the stones span more than half of the board, both across and down.
fn is_spread(stones: &[Point], position: &Position) -> bool {
    let span = |line: fn(Point) -> u8| {
        let lines = || stones.iter().copied().map(line);
        lines().max().unwrap_or(0) - lines().min().unwrap_or(0) + 1
    };
    let size = position.size();
    span(Point::column) > size.columns / 2 && span(Point::row) > size.rows / 2
}
