//! A game of Gungi that is in no record.

use kifu::gungi::{Mode, Move, PieceKind, Position, Square};
use kifu::internal::{Ranking, ending_of};
use kifu::{Color, Document, FormatOptions};
use kifu_workbench::json::Side;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arrays;
use crate::errors::{IllegalMoveError, wrong_value};

/// The engine searches so many positions between two looks for Ctrl+C.
const STRETCH: u64 = 20_000;

#[pyclass(module = "kifu._native")]
pub struct GungiGame {
    /// From the start to the present one.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

fn name(color: Color) -> &'static str {
    Side::from(color).name()
}

impl GungiGame {
    fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }
}

#[pymethods]
impl GungiGame {
    /// Takes a mode's name, or a FEN.
    #[new]
    fn new(start: &str) -> PyResult<Self> {
        let position = match Mode::from_name(start) {
            Some(mode) => Position::start(mode),
            None if start.contains('/') => start.parse().map_err(wrong_value)?,
            None => return Err(PyValueError::new_err("give a FEN, or intro, beginner, intermediate or advanced")),
        };
        Ok(Self { positions: vec![position], moves: Vec::new() })
    }

    #[staticmethod]
    fn piece_names() -> Vec<&'static str> {
        PieceKind::ALL.map(PieceKind::english).into()
    }

    fn copy(&self) -> Self {
        Self { positions: self.positions.clone(), moves: self.moves.clone() }
    }

    fn fen(&self) -> String {
        self.position().to_string()
    }

    fn to_play(&self) -> &'static str {
        name(self.position().to_play())
    }

    fn is_check(&self) -> bool {
        self.position().is_check()
    }

    /// The outcome, and the winner.
    fn ending(&self) -> (Option<&'static str>, Option<&'static str>) {
        let (outcome, winner) = ending_of(&self.positions).unzip();
        (outcome.map(|outcome| outcome.name()), winner.flatten().map(name))
    }

    fn legal_moves(&self) -> Vec<String> {
        let moves = if ending_of(&self.positions).is_some() { Vec::new() } else { self.position().legal_moves() };
        moves.iter().map(ToString::to_string).collect()
    }

    fn played(&self) -> Vec<String> {
        self.moves.iter().map(ToString::to_string).collect()
    }

    fn play(&mut self, text: &str) -> PyResult<()> {
        let mv: Move = text.parse().map_err(wrong_value)?;
        if let Some((outcome, _)) = ending_of(&self.positions) {
            return Err(IllegalMoveError::new_err(format!("{mv} is illegal: the game has ended by {outcome}")));
        }
        let mut position = self.position().clone();
        position.make(mv).map_err(|error| IllegalMoveError::new_err(format!("{mv} is illegal: {error}")))?;
        self.positions.push(position);
        self.moves.push(mv);
        Ok(())
    }

    fn take_back(&mut self) -> Option<String> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv.to_string())
    }

    /// From the bottom, each with its colour.
    fn tower(&self, rank: i64, file: i64) -> PyResult<Vec<(&'static str, &'static str)>> {
        let square =
            u8::try_from(rank).ok().zip(u8::try_from(file).ok()).and_then(|(rank, file)| Square::new(rank, file));
        let square = square.ok_or_else(|| PyValueError::new_err("a rank and a file are 1 to 9"))?;
        Ok(self.position().tower(square).map(|piece| (name(piece.color()), piece.kind().english())).collect())
    }

    fn hand(&self, is_black: bool) -> Vec<(&'static str, u8)> {
        let color = if is_black { Color::Black } else { Color::White };
        PieceKind::ALL.map(|kind| (kind.english(), self.position().in_hand(color, kind))).into()
    }

    fn board<'py>(&self, python: Python<'py>) -> PyResult<(Bound<'py, PyByteArray>, Vec<usize>)> {
        arrays::of_gungi(python, self.position())
    }

    fn to_pgn(&self) -> PyResult<String> {
        let text = format!("[FEN \"{}\"]\n\n{}\n", self.positions[0], self.played().join(" "));
        Ok(Document::from_bytes(text).format(&FormatOptions::new()).map_err(wrong_value)?.text().to_owned())
    }

    /// Each candidate's value and line. The game is copied, so that other threads can use it meanwhile.
    fn best_moves(this: &Bound<'_, Self>, count: usize, most_positions: u64) -> PyResult<Vec<(f64, Vec<String>)>> {
        let game = this.try_borrow()?.copy();
        if ending_of(&game.positions).is_some() {
            return Ok(Vec::new());
        }
        let mut ranking = Ranking::new(game.position(), &game.positions, count, most_positions, |_| true);
        while !ranking.is_done() {
            this.py().detach(|| ranking.deepen(STRETCH));
            this.py().check_signals()?;
        }
        let best = ranking.best().into_iter().map(|(found, _)| found);
        Ok(best.map(|found| (found.value(), found.line().iter().map(ToString::to_string).collect())).collect())
    }
}
