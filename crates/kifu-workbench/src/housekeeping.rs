//! The same changes to many games: setting information, taking annotations out, and turning the board.

use std::collections::BTreeSet;

use kifu::go::Size;
use kifu::internal::{Reach, Rewrite, Sweep, private_with_points};
use kifu::{Document, Edit, Error, Game, GameKind};

pub enum Change {
    /// Made at the root.
    Edit(Edit),
    Sweep(Sweep),
}

impl Change {
    fn turns(&self) -> bool {
        matches!(self, Self::Sweep(Sweep::Turn(_) | Sweep::TurnToStandard))
    }

    /// Gungi cannot be turned, and has no place for some items, such as the komi.
    pub fn suits(&self, kind: GameKind) -> bool {
        match self {
            Self::Edit(Edit::Info(key, _)) if kind == GameKind::Gungi => {
                try_on(BLANK_GUNGI, &Edit::Info(*key, String::new())).is_ok()
            }
            _ => kind == GameKind::Go || !self.turns(),
        }
    }

    /// Fails if no game could take it, as with a komi that is no number.
    pub fn ensure_possible(&self) -> Result<(), Error> {
        let Self::Edit(edit) = self else { return Ok(()) };
        try_on(BLANK_GUNGI, edit).or_else(|_| try_on(BLANK_GO, edit))
    }
}

const BLANK_GO: &str = "(;GM[1])";
const BLANK_GUNGI: &str = "[Mode \"intro\"]\n\n*\n";

fn try_on(record: &str, edit: &Edit) -> Result<(), Error> {
    Rewrite::start(&Document::from_bytes(record), 1)?.make(0, edit).map(drop)
}

/// What has become of one game.
#[derive(Default)]
pub struct Tidied {
    /// The places in the list of those changes that have made a difference.
    pub made: Vec<usize>,
    /// If it has been turned: how many of its nodes have words that name a point.
    pub nodes_naming_points: usize,
    /// Likewise, the private properties that seem to hold points.
    pub private_with_points: BTreeSet<String>,
}

/// Makes all of the changes to one game, or none. Those that do not [suit](Change::suits) it are passed over.
pub fn tidy(document: &mut Document, number: usize, changes: &[Change]) -> Result<Tidied, Error> {
    let mut rewrite = Rewrite::start(document, number)?;
    let mut tidied = Tidied::default();
    for (index, change) in changes.iter().enumerate() {
        let (columns, rows) = rewrite.game().size();
        let made = match change {
            _ if !change.suits(rewrite.game().kind()) => continue,
            Change::Edit(edit) => rewrite.make(0, edit)?,
            Change::Sweep(sweep) => rewrite.sweep(*sweep)?,
        };
        if made.reach == Reach::Nothing {
            continue;
        }
        tidied.made.push(index);
        if let Some(size) = Size::new(columns, rows).filter(|_| change.turns()) {
            tidied.nodes_naming_points = nodes_naming_points(rewrite.game(), size);
            tidied.private_with_points.extend(private_with_points(rewrite.game()));
        }
    }
    rewrite.finish()?.put_into(document);
    Ok(tidied)
}

fn nodes_naming_points(game: &Game, size: Size) -> usize {
    let is_point = |word: &str| word.ends_with(|c: char| c.is_ascii_digit()) && size.point(word).is_some();
    let names_point = |text: &str| text.split(|c: char| !c.is_ascii_alphanumeric()).any(is_point);
    let annotations = game.annotations().map(|(_, annotations)| annotations);
    annotations.filter(|it| it.name().into_iter().chain(it.comment()).any(names_point)).count()
}
