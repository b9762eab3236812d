//! The openings of many games as one record, in which each move says how often it was played and how those games ended.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use anyhow::Result;
use kifu::go::{Builder, NodeId, Point, Property, Size};
use kifu::internal::{AnyMove, Start, opening, pgn_comment};
use kifu::{Color, Document, FormatOptions, Game, GameResult, InfoKey};
use kifu_messages::info::side;
use kifu_messages::{Catalogue, message};

/// A move of at most so many games names them.
const MOST_NAMED: usize = 3;

/// What the tree keeps of one game.
pub struct OpenedGame {
    start: Start,
    moves: Vec<(Color, AnyMove)>,
    winner: Option<Color>,
    /// Its players, date and result.
    caption: String,
}

impl OpenedGame {
    pub fn of(game: &Game, depth: usize) -> Self {
        let info = game.info();
        let name = |color| info.text(InfoKey::Player(color)).unwrap_or("?");
        let players = format!("{} – {}", name(Color::Black), name(Color::White));
        let date = info.dates().first().map(ToString::to_string);
        let parts = [Some(players), date, info.result().map(|result| result.to_string())];
        let caption = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let opened = opening(game, depth);
        Self { start: opened.start, moves: opened.moves, winner: info.result().and_then(GameResult::winner), caption }
    }
}

/// A node, after its parent and the elder siblings with all that follows them.
struct TreeNode {
    /// How many moves have led here, with its own.
    depth: usize,
    played: Option<(Color, AnyMove)>,
    comment: String,
}

/// The games that begin on one board.
pub struct OpeningTree {
    start: Start,
    nodes: Vec<TreeNode>,
}

/// Those that have the same key, the largest group first. A group of fewer than `least` is left out.
fn grouped<'a, K: Hash + Eq>(
    games: impl IntoIterator<Item = &'a OpenedGame>,
    key: impl Fn(&'a OpenedGame) -> Option<K>,
    least: usize,
) -> Vec<Vec<&'a OpenedGame>> {
    let mut places = HashMap::new();
    let mut groups: Vec<Vec<_>> = Vec::new();
    for game in games {
        let Some(key) = key(game) else { continue };
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(game);
    }
    groups.retain(|group| group.len() >= least);
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// `before` is the number of games at the parent.
fn comment(games: &[&OpenedGame], mover: Option<Color>, before: usize) -> String {
    let count = games.len();
    let percent = |part: usize, whole: usize| (100.0 * part as f64 / whole as f64).round();
    let player = mover.unwrap_or(Color::Black);
    let wins = games.iter().filter(|game| game.winner == Some(player)).count();
    let decided = games.iter().filter(|game| game.winner.is_some()).count();
    let share = match mover {
        Some(_) => message!("tree.games", count = count, percent = percent(count, before)),
        None => message!("tree.all-games", count = count),
    };
    let success = (decided > 0).then(|| message!("tree.wins", player = side(player), percent = percent(wins, decided)));
    let sentences = [Some(share), success].into_iter().flatten().map(|words| Catalogue::english().say(&words));
    // They are named where they part from the others, and not again at each move after that.
    let named = if count <= MOST_NAMED && (count < before || mover.is_none()) { games } else { &[] };
    sentences.chain(named.iter().map(|game| game.caption.clone())).collect::<Vec<_>>().join("\n")
}

impl OpeningTree {
    /// One for each start, the most frequent first. A move must have been played in at least so many games.
    pub fn all(games: &[OpenedGame], least: usize) -> Vec<Self> {
        grouped(games, |game| Some(&game.start), least).into_iter().map(|games| Self::of(games, least)).collect()
    }

    fn of(games: Vec<&OpenedGame>, least: usize) -> Self {
        let start = games[0].start.clone();
        let mut nodes = Vec::new();
        let mut waiting = vec![(0_usize, games.len(), games)];
        while let Some((depth, before, games)) = waiting.pop() {
            let played = depth.checked_sub(1).map(|index| games[0].moves[index]);
            nodes.push(TreeNode { depth, played, comment: comment(&games, played.map(|(color, _)| color), before) });
            let children = grouped(games.iter().copied(), |game| game.moves.get(depth), least);
            waiting.extend(children.into_iter().rev().map(|child| (depth + 1, games.len(), child)));
        }
        Self { start, nodes }
    }

    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    /// SGF for Go, and PGN for Gungi.
    pub fn record(&self) -> Result<String> {
        match &self.start {
            Start::Go(size, stones) => self.sgf(*size, stones),
            Start::Gungi(fen) => self.pgn(fen),
        }
    }

    fn sgf(&self, size: Size, stones: &[(Color, Point)]) -> Result<String> {
        let mut builder = Builder::new(size);
        for color in [Color::Black, Color::White] {
            let own: Vec<_> = stones.iter().filter(|(its, _)| *its == color).map(|&(_, point)| point).collect();
            if !own.is_empty() {
                builder.set(NodeId::ROOT, Property::AddStones(color, own.into_iter().collect()))?;
            }
        }
        let mut line = vec![NodeId::ROOT];
        for node in &self.nodes {
            if let Some((color, AnyMove::Go(mv))) = node.played {
                line.truncate(node.depth);
                line.push(builder.play(line[node.depth - 1], color, mv)?);
            }
            let plain = node.comment.replace(|c: char| c.is_control() && c != '\n', " ");
            builder.set(line[node.depth], Property::Comment(plain))?;
        }
        Ok(builder.to_sgf())
    }

    /// PGN has the alternatives to a move right after it, before that move's own line goes on.
    fn pgn(&self, fen: &str) -> Result<String> {
        enum Part {
            Sign(char),
            Move(usize),
            LinesAfter(usize),
        }
        let mut children = vec![Vec::new(); self.nodes.len()];
        let mut line = vec![0];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            line.truncate(node.depth);
            children[line[node.depth - 1]].push(index);
            line.push(index);
        }
        let mut text = format!("[FEN \"{fen}\"]\n\n");
        let mut waiting = vec![Part::Sign('*'), Part::LinesAfter(0), Part::Move(0)];
        while let Some(part) = waiting.pop() {
            match part {
                Part::Sign(sign) => text.extend([sign, ' ']),
                Part::Move(index) => {
                    let TreeNode { played, comment, .. } = &self.nodes[index];
                    let san = played.map(|(_, mv)| mv.text()).unwrap_or_default();
                    text += &format!("{san} {{{}}} ", pgn_comment(comment));
                }
                Part::LinesAfter(index) => {
                    let Some((&first, others)) = children[index].split_first() else { continue };
                    waiting.push(Part::LinesAfter(first));
                    for &other in others.iter().rev() {
                        waiting.extend([Part::Sign(')'), Part::LinesAfter(other), Part::Move(other), Part::Sign('(')]);
                    }
                    waiting.push(Part::Move(first));
                }
            }
        }
        Ok(Document::from_bytes(text).format(&FormatOptions::new())?.text().to_owned() + "\n")
    }
}
