//! A line of `info --json`. There may be millions, so it is written by hand, with its keys spelled once.

use std::io::Write;
use std::sync::LazyLock;

use kifu::{Date, Game, GameInfo, GameResult, InfoKey};
use serde::Serialize;

use crate::labels::{self, INFO_ITEMS};

/// For each item, `,"key":null`.
static ABSENT: LazyLock<[String; INFO_ITEMS.len()]> =
    LazyLock::new(|| INFO_ITEMS.map(|(_, key)| format!(",\"{key}\":null")));

/// The start of every line of one file.
pub fn opening(file: &str) -> Vec<u8> {
    let mut out = br#"{"file":"#.to_vec();
    value(&mut out, file);
    out.extend_from_slice(br#","number":"#);
    out
}

fn value(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(out, value);
}

#[inline(always)]
fn put(out: &mut Vec<u8>, parts: &[&str]) {
    parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
}

#[inline(always)]
fn text(out: &mut Vec<u8>, text: &str) {
    if text.bytes().any(|byte| byte < b' ' || byte == b'"' || byte == b'\\') {
        value(out, text)
    } else {
        put(out, &["\"", text, "\""])
    }
}

fn date(out: &mut Vec<u8>, date: Date) {
    let two = |number: u8| [b'0' + number / 10, b'0' + number % 10];
    out.push(b'"');
    out.extend([date.year() / 100, date.year() % 100].into_iter().flat_map(|pair| two(pair as u8)));
    for [tens, ones] in date.month().into_iter().chain(date.day()).map(two) {
        out.extend_from_slice(&[b'-', tens, ones]);
    }
    out.push(b'"');
}

pub fn write_line(out: &mut Vec<u8>, opening: &[u8], game: &Game) {
    let (info, format) = (game.info(), game.format());
    out.extend_from_slice(opening);
    value(out, &game.number());
    put(
        out,
        &[
            r#","game":""#,
            format.game(),
            r#"","format":""#,
            format.name(),
            r#"","encoding":""#,
            game.encoding(),
            r#"","size":"#,
        ],
    );
    value(out, &game.size());
    for (&(item, _), absent) in INFO_ITEMS.iter().zip(&*ABSENT) {
        let key = &absent[..absent.len() - "null".len()];
        match item {
            InfoKey::Date | InfoKey::Result | InfoKey::Komi | InfoKey::Handicap | InfoKey::TimeLimit => {
                put(out, &[key]);
                understood(out, item, &info);
            }
            _ => match info.text(item) {
                Some(written) => {
                    put(out, &[key]);
                    text(out, written);
                }
                None => put(out, &[absent]),
            },
        }
    }
    put(out, &[r#","tags":"#]);
    match info.other_tags() {
        [] => put(out, &["{}"]),
        tags => {
            value(out, &tags.iter().map(|(name, value)| (name, value)).collect::<std::collections::BTreeMap<_, _>>())
        }
    }
    put(out, &[r#","moves":"#]);
    value(out, &game.move_count());
    put(out, &[r#","nodes":"#]);
    value(out, &game.node_count());
    put(out, &["}\n"]);
}

fn understood(out: &mut Vec<u8>, item: InfoKey, info: &GameInfo) {
    match item {
        InfoKey::Date => {
            match info.dates().first() {
                Some(&first) => date(out, first),
                None => put(out, &["null"]),
            }
            put(out, &[r#","dates":["#]);
            for (index, &day) in info.dates().iter().enumerate() {
                out.extend((index > 0).then_some(b','));
                date(out, day);
            }
            out.push(b']');
        }
        InfoKey::Result => {
            let _ = info.result().map(|result: GameResult| write!(out, "\"{result}\""));
            put(out, &[if info.result().is_some() { "" } else { "null" }, r#","winner":"#]);
            value(out, &info.result().and_then(labels::winner));
        }
        InfoKey::Komi => value(out, &info.komi()),
        InfoKey::Handicap => value(out, &info.handicap()),
        _ => value(out, &info.time_limit()),
    }
}
