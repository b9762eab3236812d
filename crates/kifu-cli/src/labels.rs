//! Game information in words, for the terminal and the browser alike.

use kifu::Color::{Black, White};
use kifu::{Color, GameInfo, GameResult, GungiScene, InfoKey, Victory, gungi};

/// Every item in the order in which it is shown, with its JSON key.
pub const INFO_ITEMS: [(InfoKey, &str); 23] = [
    (InfoKey::Player(Black), "black"),
    (InfoKey::Rank(Black), "black_rank"),
    (InfoKey::Team(Black), "black_team"),
    (InfoKey::Player(White), "white"),
    (InfoKey::Rank(White), "white_rank"),
    (InfoKey::Team(White), "white_team"),
    (InfoKey::Name, "game_name"),
    (InfoKey::Event, "event"),
    (InfoKey::Round, "round"),
    (InfoKey::Place, "place"),
    (InfoKey::Date, "date"),
    (InfoKey::Result, "result"),
    (InfoKey::Rules, "rules"),
    (InfoKey::Komi, "komi"),
    (InfoKey::Handicap, "handicap"),
    (InfoKey::TimeLimit, "time_limit"),
    (InfoKey::Overtime, "overtime"),
    (InfoKey::Opening, "opening"),
    (InfoKey::Annotator, "annotator"),
    (InfoKey::Source, "source"),
    (InfoKey::EnteredBy, "entered_by"),
    (InfoKey::Copyright, "copyright"),
    (InfoKey::Comment, "game_comment"),
];

/// The items that a game has, each with a heading such as `Black rank`.
pub fn described(info: &GameInfo) -> Vec<(String, String)> {
    let heading = |key: &str| key[..1].to_uppercase() + &key[1..].replace('_', " ");
    let items = INFO_ITEMS.iter().filter_map(|&(item, key)| Some((heading(key), describe(info, item)?)));
    items.chain(info.other_tags().iter().cloned()).collect()
}

/// An item's value in words or, where it was not understood, as it is written.
pub fn describe(info: &GameInfo, key: InfoKey) -> Option<String> {
    let understood = match key {
        InfoKey::Date if !info.dates().is_empty() => {
            Some(info.dates().iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
        }
        InfoKey::Result => info.result().map(result),
        InfoKey::Komi => info.komi().map(|komi| komi.to_string()),
        InfoKey::TimeLimit => info.time_limit().map(duration),
        InfoKey::Handicap if info.text(key) == Some("0") => return None,
        _ => None,
    };
    understood.or_else(|| info.text(key).map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned))
}

/// The game's own name, or else its event.
pub fn title(info: &GameInfo) -> Option<&str> {
    [InfoKey::Name, InfoKey::Event]
        .into_iter()
        .filter_map(|key| info.text(key))
        .map(str::trim)
        .find(|text| !text.is_empty())
}

/// Such as `Ada (3d)`.
pub fn player(info: &GameInfo, color: Color) -> Option<String> {
    let name = info.text(InfoKey::Player(color));
    match info.text(InfoKey::Rank(color)) {
        Some(rank) => Some(format!("{} ({})", name.map_or(color.to_string(), str::to_owned), rank.trim())),
        None => name.map(str::to_owned),
    }
}

/// `black`, `white` or `draw`.
pub fn winner(result: GameResult) -> Option<&'static str> {
    match result {
        GameResult::Win(Black, _) => Some("black"),
        GameResult::Win(White, _) => Some("white"),
        GameResult::Draw => Some("draw"),
        _ => None,
    }
}

fn result(result: GameResult) -> String {
    match result {
        GameResult::Win(winner, Victory::Points(1.0)) => format!("{winner} wins by 1 point"),
        GameResult::Win(winner, Victory::Points(points)) => format!("{winner} wins by {points} points"),
        GameResult::Win(winner, Victory::Resignation) => format!("{winner} wins by resignation"),
        GameResult::Win(winner, Victory::Time) => format!("{winner} wins on time"),
        GameResult::Win(winner, Victory::Forfeit) => format!("{winner} wins by forfeit"),
        GameResult::Win(winner, _) => format!("{winner} wins"),
        GameResult::Draw => "Draw".to_owned(),
        GameResult::Void => "No result".to_owned(),
        _ => "Unknown".to_owned(),
    }
}

/// Such as `Black wins by checkmate`.
pub fn gungi_ending(gungi: &GungiScene) -> Option<String> {
    let outcome = gungi.outcome()?;
    Some(gungi.winner().map_or(format!("Draw by {outcome}"), |winner| format!("{winner} wins by {outcome}")))
}

/// Such as `Lancer from 8-5 to tier 2 of 7-5`.
pub fn gungi_move(mv: gungi::Move) -> String {
    let (piece, to) = (mv.piece().english(), mv.to());
    let mut words = piece[..1].to_uppercase() + &piece[1..];
    words += &mv.from().map_or(" from the hand".to_owned(), |from| format!(" from {from}"));
    words += &match mv.tier() {
        _ if mv.is_capture() => format!(" captures on {to}"),
        1 => format!(" to {to}"),
        tier => format!(" to tier {tier} of {to}"),
    };
    for (index, kind) in mv.converted().enumerate() {
        words += &format!("{} the {}", if index == 0 { ", converting" } else { " and" }, kind.english());
    }
    words + if mv.ends_draft() { ", as the last of the draft" } else { "" }
}

/// Such as `1 h 30 min`.
pub fn duration(seconds: f64) -> String {
    let parts = [
        ((seconds / 3600.0).trunc(), "h"),
        ((seconds % 3600.0 / 60.0).trunc(), "min"),
        ((seconds % 60.0 * 10.0).round() / 10.0, "s"),
    ];
    let words: Vec<_> =
        parts.iter().filter(|(count, _)| *count != 0.0).map(|(count, unit)| format!("{count} {unit}")).collect();
    if words.is_empty() { "0 s".to_owned() } else { words.join(" ") }
}

/// An estimated score with who leads, such as `B+12.5`.
pub fn lead(value: f64) -> String {
    if value == 0.0 { "0".to_owned() } else { format!("{}+{}", if value > 0.0 { 'B' } else { 'W' }, value.abs()) }
}

/// Such as `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
