//! Tag pairs as game information.

use std::collections::HashSet;

use super::lexer::RESULTS;
use super::parser::Tag;
use crate::record::Reading;
use crate::record::code::Code;
use crate::record::color::Color;
use crate::record::date::Date;
use crate::record::info::{GameInfo, InfoKey};
use crate::record::report::{Report, brief};
use crate::record::result::GameResult;

pub(super) const NAMES: [(&str, InfoKey); 8] = [
    ("White", InfoKey::Player(Color::White)),
    ("Black", InfoKey::Player(Color::Black)),
    ("Event", InfoKey::Event),
    ("Site", InfoKey::Place),
    ("Round", InfoKey::Round),
    ("Annotator", InfoKey::Annotator),
    ("Date", InfoKey::Date),
    ("Result", InfoKey::Result),
];

impl Tag {
    pub(super) fn text(self, source: &str) -> String {
        let mut characters = self.value.of(source).chars().peekable();
        let mut text = String::new();
        while let Some(c) = characters.next() {
            text.push(characters.next_if(|&next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
        }
        text
    }
}

pub(super) fn find(tags: &[Tag], name: &str, source: &str) -> Option<Tag> {
    tags.iter().copied().find(|tag| tag.name.of(source) == name)
}

pub(super) fn spell(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]", value.replace('\\', r"\\").replace('"', "\\\""))
}

/// The value of a `Result` tag, in which `Some(None)` is `*`.
pub(super) fn result(text: &str) -> Option<Option<GameResult>> {
    RESULTS.iter().find(|(word, _)| *word == text.trim()).map(|&(_, result)| result)
}

pub(super) fn spell_result(result: Option<GameResult>) -> &'static str {
    RESULTS.iter().find(|(_, known)| *known == result).map_or("*", |(word, _)| word)
}

/// Everything but the result, which does not depend on the tags alone.
pub(super) fn info(tags: &[Tag], source: &str, report: &mut Report) -> GameInfo {
    let (mut info, mut seen) = (GameInfo::default(), HashSet::new());
    for &tag in tags {
        let (name, text) = (tag.name.of(source), tag.text(source));
        let mut warn = |code, fault: &str| {
            report.add(code, tag.span, || format!("[{} \"{}\"] {fault}", brief(name), brief(&text)))
        };
        if !seen.insert(name) {
            warn(Code::RepeatedProperty, "repeats a tag; the first wins");
            continue;
        }
        let Some(&(_, key)) = NAMES.iter().find(|(known, _)| *known == name) else {
            info.tags.push((name.to_owned(), text));
            continue;
        };
        if text.chars().all(|c| matches!(c, '?' | '.')) && (key == InfoKey::Date || text.len() <= 1) {
            continue;
        }
        match key {
            InfoKey::Date => match date(&text) {
                Some(Reading::Standard(date)) => info.dates.extend(date),
                Some(Reading::Repaired(date)) => {
                    warn(
                        Code::RepairedGameInfo,
                        &format!("is not standard, and is read as {}", date.map(spell_date).unwrap_or_default()),
                    );
                    info.dates.extend(date);
                }
                None => {
                    warn(Code::UnreadableGameInfo, "is not a date that can be read in one way only; the text is kept")
                }
            },
            InfoKey::Result if result(&text).is_none() => {
                warn(Code::UnreadableGameInfo, "is not 1-0, 0-1, 1/2-1/2 or *; the text is kept")
            }
            InfoKey::Result => continue,
            _ => {}
        }
        info.offer(key, &text);
    }
    info
}

/// Reads `YYYY.MM.DD`, with `?` for the digits that are not known.
pub(super) fn date(text: &str) -> Option<Reading<Option<Date>>> {
    let standard = || {
        let &[year, month, day] = &text.split('.').collect::<Vec<_>>()[..] else { return None };
        let is_shaped = [(year, 4), (month, 2), (day, 2)].iter().all(|(part, length)| {
            part.len() == *length && part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?')
        });
        let month = month.parse().ok();
        match year.parse() {
            Ok(year) if is_shaped => Date::new(year, month, month.and(day.parse().ok())).map(Some),
            _ => is_shaped.then_some(None),
        }
    };
    standard().map(Reading::Standard).or_else(|| Some(Reading::Repaired(Some(Date::from_prose(text)?))))
}

pub(super) fn spell_date(date: Date) -> String {
    let part = |part: Option<u8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
    format!("{:04}.{}.{}", date.year(), part(date.month()), part(date.day()))
}
