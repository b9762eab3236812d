//! What the browser is told about a game. A node has only what is new in it, so the data grows with the record and
//! not with the board. `web/data.d.ts` is generated from these types.

mod go;
mod gungi;

use std::path::Path;

use kifu::{Color, Emphasis, Game, GameInfo, InfoKey, Scene};
use serde::{Serialize, Serializer};

use self::go::{GoBoard, GoNode};
use self::gungi::{GungiBoard, GungiNode};
use crate::files::Opened;
use crate::json::{Both, Clock, Finding, Side, Valuation};
use crate::labels;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalog {
    pub games: Vec<CatalogEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CatalogEntry {
    file: String,
    number: usize,
    title: Option<String>,
    players: Both<Option<String>>,
    date: Option<String>,
    moves: usize,
}

impl CatalogEntry {
    pub fn new(file: &Opened, game: &Game) -> Self {
        let info = game.info();
        Self {
            file: file_name(file),
            number: game.number(),
            title: labels::title(&info).map(str::to_owned),
            players: Both::of(|color| labels::player(&info, color)),
            date: info.dates().first().map(ToString::to_string),
            moves: game.move_count(),
        }
    }
}

/// The folders are the user's own business.
fn file_name(file: &Opened) -> String {
    if file.name == "-" {
        return "standard input".to_owned();
    }
    Path::new(&file.name).file_name().map_or(file.name.clone(), |name| name.to_string_lossy().into_owned())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameData<'a> {
    entry: CatalogEntry,
    encoding: &'static str,
    info: Info,
    go: Option<GoBoard>,
    gungi: Option<GungiBoard>,
    /// In pre-order, so a node's index is its number.
    #[serde(serialize_with = "nodes")]
    #[cfg_attr(test, ts(as = "Vec<NodeData>"))]
    nodes: &'a Game,
    /// Those of the game, and the first of those in its file that belong to no game that can be shown.
    findings: Vec<Finding>,
}

impl<'a> GameData<'a> {
    pub fn new(file: &Opened, game: &'a Game) -> Self {
        const MOST_OUTSIDE: usize = 100;
        let (name, outside) = (file_name(file), file.document.check_outside_games().take(MOST_OUTSIDE));
        Self {
            entry: CatalogEntry::new(file, game),
            encoding: game.encoding(),
            info: Info::new(&game.info()),
            go: GoBoard::new(game),
            gungi: game.root().scene().gungi().map(|_| GungiBoard::new()),
            nodes: game,
            findings: game.check().into_iter().chain(outside).map(|finding| Finding::new(&name, &finding)).collect(),
        }
    }
}

/// Writes each node as it is replayed, since all of them at once would take many times the memory of their JSON.
fn nodes<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    let mut inherited: Vec<Inherited> = Vec::with_capacity(game.node_count());
    serializer.collect_seq(game.scenes().map(|scene| {
        let parent = game.node(scene.node_number()).and_then(|node| node.parent()).map(|parent| parent.number());
        let data = NodeData::new(&scene, parent.map(|parent| (parent, inherited[parent])));
        inherited.push(Inherited { move_number: scene.move_number(), to_play: scene.to_play() });
        data
    }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Info {
    names: Both<Option<String>>,
    ranks: Both<Option<String>>,
    result: Option<String>,
    /// Every item, as a heading and its text.
    items: Vec<(String, String)>,
}

impl Info {
    fn new(info: &GameInfo) -> Self {
        Self {
            names: Both::of(|color| labels::describe(info, InfoKey::Player(color))),
            ranks: Both::of(|color| labels::describe(info, InfoKey::Rank(color))),
            result: labels::describe(info, InfoKey::Result),
            items: labels::described(info),
        }
    }
}

/// What a node's children need not repeat.
#[derive(Clone, Copy)]
struct Inherited {
    move_number: i64,
    to_play: Color,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct NodeData {
    /// Unless it is the node before.
    parent: Option<usize>,
    /// Black's move.
    black: Option<String>,
    /// White's move.
    white: Option<String>,
    /// Unless it is the parent's, plus one for a move.
    number: Option<i64>,
    /// Unless it is the mover's opponent or, without a move, the same as in the parent.
    turn: Option<Side>,
    name: Option<String>,
    comment: Option<String>,
    position: Option<Valuation>,
    judgement: Option<Valuation>,
    value: Option<f64>,
    hotspot: Option<u8>,
    clocks: Option<Both<Clock>>,
    /// The information of a game that is merged into the tree and parts from the others here.
    info: Option<Box<Info>>,
    go: Option<Box<GoNode>>,
    gungi: Option<Box<GungiNode>>,
}

impl NodeData {
    fn new(scene: &Scene, parent: Option<(usize, Inherited)>) -> Self {
        let annotations = scene.annotations();
        let played_by = |color| scene.move_text().filter(|_| scene.mover() == Some(color));
        let usual_number = parent.map_or(0, |(_, parent)| parent.move_number) + i64::from(scene.mover().is_some());
        let usual_turn = scene.mover().map(Color::opponent).or(parent.map(|(_, parent)| parent.to_play));
        let clocks = Both::of(|color| Clock::from(scene.clock(color)));
        Self {
            parent: parent.map(|(parent, _)| parent).filter(|parent| parent + 1 != scene.node_number()),
            black: played_by(Color::Black),
            white: played_by(Color::White),
            number: Some(scene.move_number()).filter(|&number| number != usual_number),
            turn: (usual_turn != Some(scene.to_play())).then(|| scene.to_play().into()),
            name: annotations.name().map(str::to_owned),
            comment: annotations.comment().map(str::to_owned),
            position: Valuation::of_position(scene),
            judgement: Valuation::of_move(scene),
            value: annotations.value(),
            hotspot: annotations.hotspot().map(Emphasis::level),
            clocks: Some(clocks).filter(|&clocks| clocks != Both::of(|_| Clock::default())),
            info: scene.info().filter(|_| parent.is_some()).map(|info| Box::new(Info::new(info))),
            go: scene.go().and_then(GoNode::new).map(Box::new),
            gungi: scene.gungi().map(GungiNode::new).map(Box::new),
        }
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;

    /// `SNAPSHOTS=overwrite cargo test` writes the file anew.
    #[test]
    fn the_browser_has_the_same_types() {
        let config = Config::new().with_large_int("number");
        macro_rules! declare {
            ($($type:ty),*) => { [$(format!("export {}\n", <$type>::decl(&config))),*].join("\n") };
        }
        let types = declare!(
            Side,
            Both<()>,
            Valuation,
            Clock,
            Finding,
            Catalog,
            CatalogEntry,
            GameData,
            Info,
            NodeData,
            GoBoard,
            GoNode,
            go::Marks,
            GungiBoard,
            gungi::PieceNames,
            GungiNode
        );
        let text = format!("// Generated from src/app/data by `SNAPSHOTS=overwrite cargo test`.\n\n{types}")
            .replace(" \n", "\n");
        snapbox::assert_data_eq!(text, snapbox::file!["../../../web/data.d.ts": Text].raw());
    }
}
