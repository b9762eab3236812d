//! The columns, and what goes into them. Their names and types are fixed: add some, but never rename or remove one.

use std::sync::LazyLock;

use kifu::go::{Move, Point, Position};
use kifu::internal::{GlanceOptions, GlancedBoard, PointSigns, glance_at_nodes};
use kifu::{Color, Document, Game, GameInfo, GameResult, InfoKey, Victory};

use super::cells::Kind::{Boolean, Day, Integer, Real, Text};
use super::cells::{Cell, Column, Kind, Sink};
use kifu_messages::info::ITEMS as INFO_ITEMS;
use kifu_workbench::json::Winner;

#[derive(Clone, Copy)]
pub enum Subject {
    Games,
    Nodes { has_boards: bool },
}

const OF_GAME: [(&str, Kind); 19] = [
    ("file", Text),
    ("number", Integer),
    ("game", Text),
    ("format", Text),
    ("encoding", Text),
    ("columns", Integer),
    ("rows", Integer),
    ("date", Day),
    ("year", Integer),
    ("dates", Text),
    ("result", Text),
    ("winner", Text),
    ("margin", Real),
    ("komi", Real),
    ("handicap", Integer),
    ("time_limit", Real),
    ("moves", Integer),
    ("nodes", Integer),
    ("tags", Text),
];

const OF_NODE: [(&str, Kind); 18] = [
    ("file", Text),
    ("number", Integer),
    ("node", Integer),
    ("parent", Integer),
    ("main_line", Boolean),
    ("move_number", Integer),
    ("color", Text),
    ("move", Text),
    ("to_play", Text),
    ("name", Text),
    ("comment", Text),
    ("position_valuation", Text),
    ("position_emphasis", Integer),
    ("move_valuation", Text),
    ("move_emphasis", Integer),
    ("value", Real),
    ("hotspot", Integer),
    ("fen", Text),
];

const BOARD: (&str, Kind) = ("board", Text);

/// The items of game information that are only text.
fn worded_items() -> impl Iterator<Item = (InfoKey, &'static str)> {
    INFO_ITEMS.into_iter().filter(|(_, key)| OF_GAME.iter().all(|(name, _)| name != key))
}

fn text(text: Option<&str>) -> Cell<'_> {
    text.map_or(Cell::Null, Cell::Text)
}

fn integer<'a>(number: Option<impl TryInto<i64>>) -> Cell<'a> {
    number.and_then(|number| number.try_into().ok()).map_or(Cell::Null, Cell::Integer)
}

fn real<'a>(number: Option<f64>) -> Cell<'a> {
    number.map_or(Cell::Null, Cell::Real)
}

impl Subject {
    pub(super) fn columns(self) -> Vec<Column> {
        let all: Vec<_> = match self {
            Self::Games => OF_GAME.into_iter().chain(worded_items().map(|(_, key)| (key, Text))).collect(),
            Self::Nodes { has_boards } => OF_NODE.into_iter().chain(has_boards.then_some(BOARD)).collect(),
        };
        all.into_iter().map(|(name, kind)| Column { name, kind }).collect()
    }

    pub(super) fn row_count(self, document: &Document) -> usize {
        match self {
            Self::Games => document.games().len(),
            Self::Nodes { .. } => document.games().iter().map(Game::node_count).sum(),
        }
    }

    pub(super) fn rows(self, file: &str, document: &Document, sink: &mut impl Sink) {
        for game in document.games() {
            match self {
                Self::Games => game_row(file, game, &game.info(), sink),
                Self::Nodes { has_boards } => node_rows(file, game, has_boards, sink),
            }
        }
    }
}

fn game_row(file: &str, game: &Game, info: &GameInfo, sink: &mut impl Sink) {
    let first = info.dates().first().copied();
    let result = info.result();
    let dates = info.dates().iter().map(ToString::to_string).collect::<Vec<_>>().join(",");
    let written = result.map(|result| result.to_string());
    let tags: serde_json::Map<_, _> =
        info.other_tags().iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect();
    let tags = (!tags.is_empty()).then(|| serde_json::Value::from(tags).to_string());
    let cells: [_; OF_GAME.len()] = [
        Cell::Text(file),
        integer(Some(game.number())),
        Cell::Text(game.format().game()),
        Cell::Text(game.format().name()),
        Cell::Text(game.encoding()),
        integer(Some(game.size().0)),
        integer(Some(game.size().1)),
        first.filter(|date| date.day().is_some()).map_or(Cell::Null, Cell::Day),
        integer(first.map(|date| date.year())),
        text(first.map(|_| dates.as_str())),
        text(written.as_deref()),
        text(result.and_then(Winner::of).map(Winner::name)),
        real(if let Some(GameResult::Win(_, Victory::Points(margin))) = result { Some(margin) } else { None }),
        real(info.komi()),
        integer(Some(info.handicap())),
        real(info.time_limit()),
        integer(Some(game.move_count())),
        integer(Some(game.node_count())),
        text(tags.as_deref()),
    ];
    cells.into_iter().chain(worded_items().map(|(item, _)| text(info.text(item)))).for_each(|cell| sink.cell(cell));
    sink.end_row();
}

const MOST_LINES: usize = 52;

/// The two letters of each point, row by row.
static POINTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let lines = || 0..MOST_LINES as u8;
    let points = lines().flat_map(|row| lines().filter_map(move |column| Point::new(column, row)));
    points.map(|point| point.to_string()).collect()
});

/// Its rows from the top, joined by `/`, as a pattern is written.
fn board_text<'a>(position: &Position, room: &'a mut Vec<u8>) -> Option<&'a str> {
    let size = position.size();
    let columns = usize::from(size.columns());
    room.resize((columns + 1) * usize::from(size.rows()) - 1, b'/');
    for (row, out) in (0..).zip(room.chunks_mut(columns + 1)) {
        PointSigns(*b"XO.").write_row(position, row, &mut out[..columns]);
    }
    str::from_utf8(room).ok()
}

fn node_rows(file: &str, game: &Game, has_boards: bool, sink: &mut impl Sink) {
    let main_line = game.main_line().count();
    let side = |color| Cell::Word(if color == Color::Black { "black" } else { "white" });
    let points = &*POINTS;
    let mut board = Vec::new();
    glance_at_nodes(game, GlanceOptions { is_main_line_only: false, has_positions: has_boards }, |glance| {
        let (node, annotations) = (glance.node_number, glance.annotations);
        let san;
        let mut fen = None;
        let mv = match glance.board {
            GlancedBoard::Go(_, Some(Move::Play(point))) => {
                Cell::Word(&points[usize::from(point.row()) * MOST_LINES + usize::from(point.column())])
            }
            GlancedBoard::Go(_, pass) => pass.map_or(Cell::Null, |_| Cell::Word("pass")),
            GlancedBoard::Gungi(scene) => {
                san = scene.move_text();
                fen = scene.gungi().map(|gungi| gungi.position().to_string());
                text(san.as_deref())
            }
        };
        let position = annotations.position_valuation();
        let judgement = annotations.move_valuation();
        // A call for each cell, and no loop, lets the compiler use what it knows of each one's type.
        sink.cell(Cell::Text(file));
        sink.cell(integer(Some(game.number())));
        sink.cell(integer(Some(node)));
        sink.cell(integer(game.node(node).and_then(|node| node.parent()).map(|parent| parent.number())));
        sink.cell(Cell::Boolean(node < main_line));
        sink.cell(Cell::Integer(glance.move_number));
        sink.cell(glance.mover.map_or(Cell::Null, side));
        sink.cell(mv);
        sink.cell(side(glance.to_play));
        sink.cell(text(annotations.name()));
        sink.cell(text(annotations.comment()));
        sink.cell(text(position.map(|valuation| valuation.kind())));
        sink.cell(integer(position.map(|valuation| valuation.emphasis().level())));
        sink.cell(text(judgement.map(|valuation| valuation.kind())));
        sink.cell(integer(judgement.map(|valuation| valuation.emphasis().level())));
        sink.cell(real(annotations.value()));
        sink.cell(Cell::Integer(annotations.hotspot().map_or(0, |emphasis| emphasis.level()).into()));
        sink.cell(text(fen.as_deref()));
        if has_boards {
            let position = if let GlancedBoard::Go(position, _) = glance.board { position } else { None };
            sink.cell(text(position.and_then(|position| board_text(position, &mut board))));
        }
        sink.end_row();
    });
}
