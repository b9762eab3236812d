//! Game information in words.

use kifu::Color::{Black, White};
use kifu::{Color, Date, GameInfo, GameResult, InfoKey, Victory};

use crate::catalogue::Catalogue;
use crate::message;
use crate::message::{Argument, Message};

/// Every item in the order in which it is shown, with its key in JSON.
pub const ITEMS: [(InfoKey, &str); 23] = [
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

/// An item that a game has.
pub struct Item {
    /// `None` for a tag of PGN that Go has no item for.
    pub key: Option<InfoKey>,
    /// The same in JSON.
    pub json_key: Option<&'static str>,
    /// Such as `Black rank`, or the name of the tag.
    pub heading: Argument,
    /// See [`value`].
    pub value: Argument,
}

/// The items that a game has, and then its other tags.
pub fn items(info: &GameInfo) -> Vec<Item> {
    let mut items = Vec::new();
    for (key, json_key) in ITEMS {
        if let Some(value) = value(info, key) {
            let heading = Message::new(format!("info.{json_key}")).into();
            items.push(Item { key: Some(key), json_key: Some(json_key), heading, value });
        }
    }
    for (name, text) in info.other_tags() {
        let (heading, value) = match name.as_str() {
            "Mode" => (message!("info.mode").into(), gungi_mode(text)),
            _ => (name.as_str().into(), text.as_str().into()),
        };
        items.push(Item { key: None, json_key: None, heading, value });
    }
    items
}

/// Any spelling but a mode's own name is the record's own text.
fn gungi_mode(text: &str) -> Argument {
    match text {
        "intro" => message!("gungi.mode.intro").into(),
        "beginner" => message!("gungi.mode.beginner").into(),
        "intermediate" => message!("gungi.mode.intermediate").into(),
        "advanced" => message!("gungi.mode.advanced").into(),
        _ => text.into(),
    }
}

/// An item's value in words or, where it was not understood, as it is written.
pub fn value(info: &GameInfo, key: InfoKey) -> Option<Argument> {
    let understood = match key {
        InfoKey::Date => dates(info.dates()).map(Argument::from),
        InfoKey::Rank(_) => written(info, key).map(rank),
        InfoKey::Rules => written(info, key).and_then(rules).map(Argument::from),
        InfoKey::Result => info.result().map(|known| result(known).into()),
        InfoKey::Komi => info.komi().map(|komi| komi.to_string().into()),
        InfoKey::TimeLimit => info.time_limit().map(|seconds| duration(seconds).into()),
        InfoKey::Handicap if info.text(key) == Some("0") => return None,
        _ => None,
    };
    understood.or_else(|| written(info, key).map(Argument::from))
}

/// Joined in halves, so that a record with very many gives no deeply nested message.
fn dates(all: &[Date]) -> Option<Message> {
    if all.len() < 2 {
        return all.first().copied().map(date);
    }
    let (first, second) = all.split_at(all.len() / 2);
    Some(message!("list.comma", first = dates(first)?, second = dates(second)?))
}

/// Such as `2019-03-09`.
fn date(date: Date) -> Message {
    let year = format!("{:04}", date.year());
    match (date.month().map(month_or_day), date.day().map(month_or_day)) {
        (Some(month), Some(day)) => message!("date.day", year = year, month = month, day = day),
        (Some(month), None) => message!("date.month", year = year, month = month),
        _ => message!("date.year", year = year),
    }
}

/// Whether a single digit gets a zero before it depends on the language.
fn month_or_day(number: u8) -> Argument {
    if number < 10 { message!("date.one-digit", digit = number).into() } else { number.into() }
}

/// A rank such as `3d` in words. Any other spelling is the record's own text. The app's `rankWords` does the same.
pub fn rank(text: &str) -> Argument {
    let (number, kind) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0));
    match (number.parse::<u8>(), kind) {
        (Ok(count), "k" | "K") => message!("rank.kyu", count = count).into(),
        (Ok(count), "d" | "D") => message!("rank.dan", count = count).into(),
        // Chinese and Japanese tell a professional by the numeral, so each has an entry.
        (Ok(dan @ 1..=9), "p" | "P") => Message::new(format!("rank.pro.{dan}")).into(),
        _ => text.into(),
    }
}

/// The rules that SGF names after a country.
fn rules(text: &str) -> Option<Message> {
    match text {
        "Chinese" => Some(message!("rules.chinese")),
        "Japanese" => Some(message!("rules.japanese")),
        "Korean" => Some(message!("rules.korean")),
        _ => None,
    }
}

/// An item's own text, unless that is blank.
pub fn written(info: &GameInfo, key: InfoKey) -> Option<&str> {
    info.text(key).map(str::trim).filter(|text| !text.is_empty())
}

/// The game's own name, or else its event.
pub fn title(info: &GameInfo) -> Option<&str> {
    written(info, InfoKey::Name).or_else(|| written(info, InfoKey::Event))
}

/// Such as `Ada (3d)`.
pub fn player(info: &GameInfo, color: Color, catalogue: &Catalogue) -> Option<String> {
    let rank = info.text(InfoKey::Rank(color)).map(|text| catalogue.say_argument(&rank(text.trim())));
    with_rank(info.text(InfoKey::Player(color)), rank.as_deref(), color, catalogue)
}

/// The same, from the name and the rank.
pub fn with_rank(name: Option<&str>, rank: Option<&str>, color: Color, catalogue: &Catalogue) -> Option<String> {
    let name = name.map(str::to_owned);
    let Some(rank) = rank else { return name };
    let name = name.unwrap_or_else(|| catalogue.say(&side(color)));
    Some(format!("{name} ({})", rank.trim()))
}

/// `Black` or `White`.
pub fn side(color: Color) -> Message {
    match color {
        Black => message!("side.black"),
        White => message!("side.white"),
    }
}

/// Such as `Black wins by 2.5 points`.
pub fn result(result: GameResult) -> Message {
    match result {
        GameResult::Win(winner, victory) => win(side(winner), victory),
        GameResult::Draw => message!("result.draw"),
        GameResult::Void => message!("result.void"),
        _ => message!("result.unknown"),
    }
}

fn win(winner: Message, victory: Victory) -> Message {
    match victory {
        Victory::Points(points) => message!("result.points", winner = winner, count = points),
        Victory::Resignation => message!("result.resignation", winner = winner),
        Victory::Time => message!("result.time", winner = winner),
        Victory::Forfeit => message!("result.forfeit", winner = winner),
        _ => message!("result.win", winner = winner),
    }
}

/// Such as `1 h 30 min`.
pub fn duration(total_seconds: f64) -> Message {
    let hours = (total_seconds / 3600.0).trunc();
    let minutes = (total_seconds % 3600.0 / 60.0).trunc();
    let seconds = (total_seconds % 60.0 * 10.0).round() / 10.0;
    let parts = [
        (hours, message!("duration.hours", count = hours)),
        (minutes, message!("duration.minutes", count = minutes)),
        (seconds, message!("duration.seconds", count = seconds)),
    ];
    let counted = parts.into_iter().filter(|(count, _)| *count != 0.0).map(|(_, words)| words);
    let joined = counted.reduce(|larger, smaller| message!("duration.sum", larger = larger, smaller = smaller));
    joined.unwrap_or_else(|| message!("duration.seconds", count = 0))
}
