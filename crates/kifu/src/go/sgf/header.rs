//! What the root settles for a whole game: which game it is, the board, the version and the writer's habits.

use super::escapes::{self, Breaks, unescape};
use super::lexer::{Lexer, RawProperty, Token};
use crate::go::size::Size;
use crate::go::wording::{self, Habits};
use crate::record::code::Code;
use crate::record::report::{Report, brief};
use crate::record::{Reading, number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Header {
    /// `None` if the game cannot be replayed: it is not Go, or its size is unreadable.
    pub(super) size: Option<Size>,
    pub(super) version: u8,
    pub(super) habits: Habits,
    pub(super) literal_line_ends: bool,
    /// GOWrite writes `L` and `M` in FF[4] too.
    pub(super) keeps_old_lists: bool,
    /// Sina's `TE`, `RD` and `KO` only stand in for these where they are absent.
    pub(super) has_event: bool,
    pub(super) has_date: bool,
    pub(super) has_komi: bool,
    /// The root has a move or stones, the only values that can be errors.
    pub(super) has_points: bool,
}

impl Header {
    pub(super) fn standard(size: Size) -> Self {
        Self {
            size: Some(size),
            version: 4,
            habits: Habits::default(),
            literal_line_ends: false,
            keeps_old_lists: false,
            has_event: false,
            has_date: false,
            has_komi: false,
            has_points: false,
        }
    }

    /// Reads the root of a game, and reports why the game cannot be replayed if it cannot.
    pub(super) fn read(text: &str, root: &[RawProperty], literal_line_ends: bool, report: &mut Report) -> Self {
        let mut header = Self { literal_line_ends, ..Self::standard(Size::default()) };
        let [mut game, mut size, mut format]: [Option<RawProperty>; 3] = [None; 3];
        let mut has_old_komi = false;
        for &property in root.iter().filter(|property| !property.cut_short) {
            let value = || property.first_value.of(text);
            let first_with_value = |held: &mut Option<RawProperty>| {
                *held = held.filter(|held| !held.first_value.range().is_empty()).or(Some(property));
            };
            match &property.short_name(text.as_bytes()) {
                b"GM" => first_with_value(&mut game),
                b"SZ" => first_with_value(&mut size),
                b"FF" => first_with_value(&mut format),
                b"AP" => {
                    let program = unescape(property.span.of(text), Breaks::Spaces);
                    header.habits.fox_program |= program.contains("foxwq");
                    header.keeps_old_lists |= program.contains("GOWrite");
                }
                b"RU" if value() == "Japanese" => {}
                b"RU" => header.habits.chinese_rules |= is_chinese(&unescape(value(), Breaks::Spaces)),
                b"B " | b"W " | b"AB" | b"AW" | b"AE" => header.has_points = true,
                b"EV" => header.has_event = true,
                b"KI" => has_old_komi = true,
                b"DT" => header.has_date = true,
                b"KM" => {
                    header.has_komi = true;
                    header.habits.fox_komi |= value().len() == 3
                        && value().parse::<u16>().ok().map(f64::from).and_then(wording::fox_komi).is_some();
                }
                _ => {}
            }
        }
        // The old `KI` also yields to a `KM` in a later node.
        header.has_komi |= has_old_komi && has_property(text, "KM");
        header.version = format.and_then(|format| version(format.first_value.of(text))).map_or(1, Reading::value);

        if let Some(property) = game.filter(|game| is_go(game.first_value.of(text)).is_none()) {
            let game = other_game(property.first_value.of(text));
            report.add(Code::NotGo, property.span, || {
                format!(
                    "{} is a record of {game}; of the games in SGF, kifu reads only Go",
                    brief(property.span.of(text))
                )
            });
            header.size = None;
        } else if let Some(property) = size.filter(|size| !size.first_value.of(text).trim().is_empty()) {
            header.size = board_size(property.first_value.of(text)).map(Reading::value);
            if header.size.is_none() {
                report.add(Code::BadSize, property.span, || {
                    format!("{} is not a board size: each side must be 1 to 52", brief(property.span.of(text)))
                });
            }
        }
        header
    }
}

fn is_chinese(rules: &str) -> bool {
    let rules = rules.trim();
    rules.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("chinese"))
        || ["cn", "CN"].contains(&rules)
        || rules.starts_with('中')
}

pub(super) fn is_go(value: &str) -> Option<Reading<()>> {
    match number::whole(value) {
        Some(number) => (number.value() == 1).then_some(number.map(drop)),
        None => ["", "go"].contains(&&*value.trim().to_lowercase()).then_some(Reading::Repaired(())),
    }
}

pub(super) fn version(value: &str) -> Option<Reading<u8>> {
    let number = number::whole(value)?;
    match number.value() {
        version @ 1..=4 => Some(number.map(|_| version as u8)),
        version => (version > 4).then_some(Reading::Repaired(4)),
    }
}

pub(super) fn board_size(value: &str) -> Option<Reading<Size>> {
    if value == "19" {
        return Some(Reading::Standard(Size::default()));
    }
    let halves = escapes::split(value);
    let (columns, rows) = halves.map_or((value, value), |halves| halves);
    let (columns, rows) = (number::whole(columns)?, number::whole(rows)?);
    let size = Size::new(columns.value().try_into().ok()?, rows.value().try_into().ok()?)?;
    Some(match (columns, rows) {
        (Reading::Standard(columns), Reading::Standard(rows)) if halves.is_none() || columns != rows => {
            Reading::Standard(size)
        }
        _ => Reading::Repaired(size),
    })
}

fn other_game(value: &str) -> &'static str {
    const FROM_TWO: &str = "Othello,chess,Gomoku or Renju,Nine Men's Morris,backgammon,Chinese chess,shogi,\
        Lines of Action,Ataxx,Hex,Jungle,Neutron,Philosopher's Football,Quadrature,Trax,Tantrix,Amazons,Octi,Gess,\
        Twixt,Zertz,Plateau,Yinsh,Punct,Gobblet,Hive,Exxit,Hnefatafl,Kuba,Tripples,Chase,Tumbling Down,Sahara,Byte,\
        Focus,Dvonn,Tamsk,Gipf,Kropki";
    let index = value.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(2));
    index.and_then(|index| FROM_TWO.split(',').nth(index)).unwrap_or("an unknown game")
}

/// In any node. The same letters inside a value do not count, and nor does a property that is cut short.
fn has_property(text: &str, name: &str) -> bool {
    let mut lexer = Lexer::new(text.as_bytes(), 0);
    let mut tokens = std::iter::from_fn(|| lexer.next(&mut Report::silent()));
    let is_meant = |property: RawProperty| property.is(name, text.as_bytes()) && !property.cut_short;
    tokens.any(|(_, token)| matches!(token, Token::Property(property) if is_meant(property)))
}
