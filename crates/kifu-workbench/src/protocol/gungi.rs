//! The board's part of the data, in a game of Gungi.

use kifu::gungi::{Move, PieceKind, Square};
use kifu::internal::{reach_on_empty_board, waiting_moves};
use kifu::{Color, GungiScene};
use kifu_messages::{Message, gungi as words};
use serde::Serialize;

use crate::json::{Both, Side};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GungiBoard {
    pieces: Vec<PieceNames>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PieceNames {
    letter: char,
    kanji: char,
    romaji: &'static str,
    english: &'static str,
    #[cfg_attr(test, ts(type = "Message"))]
    name_message: Message,
    #[cfg_attr(test, ts(type = "Message"))]
    abbreviation_message: Message,
    /// For tiers 1, 2 and 3, the squares that it reaches on an empty board, as steps forward and to the right from its
    /// owner's seat. A line of any length is cut after four squares.
    reach: Vec<Vec<(i8, i8)>>,
}

impl GungiBoard {
    pub fn new() -> Self {
        let names = |kind: PieceKind| PieceNames {
            letter: kind.letter(),
            kanji: kind.kanji(),
            romaji: kind.romaji(),
            english: kind.english(),
            name_message: words::piece(kind),
            abbreviation_message: words::piece_abbreviation(kind),
            reach: reach_on_empty_board(kind).into(),
        };
        Self { pieces: PieceKind::ALL.map(names).into() }
    }
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GungiNode {
    fen: String,
    /// The move's number in the notation.
    number: Option<u32>,
    /// Rank and file.
    from: Option<(u8, u8)>,
    to: Option<(u8, u8)>,
    /// The move in words.
    words: Option<String>,
    #[cfg_attr(test, ts(type = "Message", optional))]
    words_message: Option<Message>,
    /// What each has captured, a letter for each piece.
    captures: Option<Both<String>>,
    check: Option<bool>,
    /// How the game has ended, in words.
    ending: Option<String>,
    #[cfg_attr(test, ts(type = "Message", optional))]
    ending_message: Option<Message>,
    winner: Option<Side>,
}

impl GungiNode {
    pub fn new(gungi: &GungiScene) -> Self {
        let position = gungi.position();
        let played = gungi.played();
        let taken = |color: Color| -> String {
            PieceKind::ALL
                .into_iter()
                .flat_map(|kind| std::iter::repeat_n(kind.letter(), gungi.captures(color, kind).into()))
                .collect()
        };
        let described = played.map(words::described_move);
        let ending = words::ending(gungi);
        Self {
            fen: position.to_string(),
            number: gungi.notation_number(),
            from: played.and_then(|mv| mv.from()).map(rank_and_file),
            to: played.map(|mv| rank_and_file(mv.to())),
            words: described.as_ref().map(Message::to_string),
            words_message: described,
            captures: Some(Both::of(taken)).filter(|captures| *captures != Both::of(|_| String::new())),
            check: position.is_check().then_some(true),
            ending: ending.as_ref().map(Message::to_string),
            ending_message: ending,
            winner: gungi.winner().map(Side::from),
        }
    }
}

fn rank_and_file(square: Square) -> (u8, u8) {
    (square.rank(), square.file())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LegalMove {
    text: String,
    letter: char,
    from: Option<(u8, u8)>,
    to: (u8, u8),
    is_capture: bool,
    /// How it differs from other moves of the piece to that square.
    manner: String,
    #[cfg_attr(test, ts(type = "Message"))]
    manner_message: Message,
}

impl LegalMove {
    fn new(mv: Move) -> Self {
        Self {
            text: mv.to_string(),
            letter: mv.piece().letter(),
            from: mv.from().map(rank_and_file),
            to: rank_and_file(mv.to()),
            is_capture: mv.is_capture(),
            manner: words::manner(mv).to_string(),
            manner_message: words::manner(mv),
        }
    }
}

pub fn legal_moves(gungi: &GungiScene) -> Vec<LegalMove> {
    let moves = gungi.outcome().is_none().then(|| gungi.position().legal_moves());
    moves.into_iter().flatten().map(LegalMove::new).collect()
}

/// A position that some moves from a node would lead to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trial {
    node: GungiNode,
    moves: Vec<LegalMove>,
    /// The moves on the board that the side which is not to move would have, were it its turn.
    waiting_moves: Vec<LegalMove>,
}

impl Trial {
    pub fn new(gungi: &GungiScene) -> Self {
        let waiting = if gungi.outcome().is_none() { waiting_moves(gungi.position()) } else { Vec::new() };
        Self {
            node: GungiNode::new(gungi),
            moves: legal_moves(gungi),
            waiting_moves: waiting.into_iter().map(LegalMove::new).collect(),
        }
    }
}
