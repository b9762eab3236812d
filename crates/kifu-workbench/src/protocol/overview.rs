//! A game's information and findings.

use std::collections::BTreeMap;

use kifu::{Diagnostic, Document, Game, GameInfo, GameKind, InfoKey};
use kifu_messages::{Argument, Catalogue, info};
use serde::Serialize;

use super::catalog::CatalogEntry;
use super::go::GoBoard;
use super::gungi::GungiBoard;
use super::problems::ProblemData;
use super::state::FileState;
use crate::json::{Both, Finding};

/// All of a game but its nodes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    pub(super) entry: CatalogEntry,
    encoding: &'static str,
    info: Info,
    go: Option<GoBoard>,
    gungi: Option<GungiBoard>,
    problems: Vec<ProblemData>,
    /// The players' marked mistakes, as problems.
    mistakes: Vec<ProblemData>,
    /// Those of the game, and the first of those in its file that belong to no game that can be shown.
    findings: Vec<Finding>,
    /// Whether any of them changes what a reader sees. Most real files have a fault of form, which only their program can mend.
    has_telling_findings: bool,
    /// An exported page has none.
    pub(crate) state: Option<FileState>,
    /// The ids of the nodes in the order of their numbers, as runs of a first id and a count. An id stays with its node
    /// through all edits. An exported page has none.
    pub(crate) node_ids: Vec<(u64, u64)>,
}

impl Overview {
    /// `findings` are those of the game.
    pub fn new(file_id: usize, file: &str, document: &Document, game: &Game, findings: &[Diagnostic]) -> Self {
        const MOST_OUTSIDE: usize = 100;
        let outside = document.check_outside_games().take(MOST_OUTSIDE);
        let findings: Vec<_> = findings.iter().cloned().chain(outside).collect();
        Self {
            entry: CatalogEntry::new(file_id, file, game),
            encoding: game.encoding(),
            info: Info::new(&game.info()),
            go: GoBoard::new(game),
            gungi: (game.kind() == GameKind::Gungi).then(GungiBoard::new),
            problems: ProblemData::of_problems(game),
            mistakes: ProblemData::of_mistakes(game),
            findings: findings.iter().map(|finding| Finding::new(file, finding)).collect(),
            has_telling_findings: findings.iter().any(|finding| !is_only_of_form(finding, game)),
            state: None,
            node_ids: Vec::new(),
        }
    }
}

/// Whether the record is shown just as its author meant it, in spite of this.
fn is_only_of_form(finding: &Diagnostic, game: &Game) -> bool {
    match finding.code() {
        "empty-variation" | "lowercase-name" | "move-with-setup" | "odd-whitespace" | "repaired-game-info"
        | "repaired-value" | "surplus-bracket" | "unescaped-bracket" | "wrong-mark" => true,
        // Text is valid UTF-8 by chance too seldom to warn of it.
        "encoding-assumed" | "encoding-mismatch" | "unknown-charset" => game.encoding() == "UTF-8",
        _ => false,
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Info {
    names: Both<Option<String>>,
    ranks: Both<Option<String>>,
    result: Option<String>,
    #[cfg_attr(test, ts(type = "Argument | null"))]
    result_message: Option<Argument>,
    /// Every item, as a heading and its text.
    items: Vec<(String, String)>,
    item_messages: Vec<InfoItem>,
    /// The items by their keys, as one would type them.
    typed: BTreeMap<&'static str, String>,
    tags: Vec<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InfoItem {
    /// Its key in `Info.typed`, unless it is one of the `tags`.
    key: Option<&'static str>,
    #[cfg_attr(test, ts(type = "Argument"))]
    heading: Argument,
    #[cfg_attr(test, ts(type = "Argument"))]
    value: Argument,
}

impl Info {
    pub fn new(game_info: &GameInfo) -> Self {
        let english = |argument: &Argument| Catalogue::english().say_argument(argument);
        let written = |key| info::written(game_info, key).map(str::to_owned);
        let result = info::value(game_info, InfoKey::Result);
        let item = |item: info::Item| InfoItem { key: item.json_key, heading: item.heading, value: item.value };
        let items: Vec<_> = info::items(game_info).into_iter().map(item).collect();
        Self {
            names: Both::of(|color| written(InfoKey::Player(color))),
            ranks: Both::of(|color| written(InfoKey::Rank(color))),
            result: result.as_ref().map(english),
            result_message: result,
            items: items.iter().map(|item| (english(&item.heading), english(&item.value))).collect(),
            item_messages: items,
            typed: info::ITEMS.into_iter().filter_map(|(item, key)| Some((key, typed(game_info, item)?))).collect(),
            tags: game_info.other_tags().to_vec(),
        }
    }
}

/// A result and a komi in their standard spelling, and any other item as it is written.
fn typed(game_info: &GameInfo, item: InfoKey) -> Option<String> {
    let standard = match item {
        InfoKey::Result => game_info.result().map(|result| result.to_string()),
        InfoKey::Komi => game_info.komi().map(|komi| komi.to_string()),
        _ => None,
    };
    standard.or_else(|| game_info.text(item).map(str::to_owned))
}
