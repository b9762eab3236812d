//! The same changes to many games: setting information, taking annotations out, and turning the board.

use std::collections::BTreeSet;

use kifu::go::Size;
use kifu::internal::{Reach, Rewrite, Sweep, private_with_points};
use kifu::{Document, Edit, Error, Game};

pub enum Change {
    /// Made at the root.
    Edit(Edit),
    Sweep(Sweep),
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

/// Makes all of the changes to one game, or none. A game of Gungi is not turned.
pub fn tidy(document: &mut Document, number: usize, changes: &[Change]) -> Result<Tidied, Error> {
    let mut rewrite = Rewrite::start(document, number)?;
    let mut tidied = Tidied::default();
    for (index, change) in changes.iter().enumerate() {
        let turns = matches!(change, Change::Sweep(Sweep::Turn(_) | Sweep::TurnToStandard));
        let (columns, rows) = rewrite.game().size();
        let made = match change {
            _ if turns && rewrite.game().kind() != kifu::GameKind::Go => continue,
            Change::Edit(edit) => rewrite.make(0, edit)?,
            Change::Sweep(sweep) => rewrite.sweep(*sweep)?,
        };
        if made.reach == Reach::Nothing {
            continue;
        }
        tidied.made.push(index);
        if let Some(size) = Size::new(columns, rows).filter(|_| turns) {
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
