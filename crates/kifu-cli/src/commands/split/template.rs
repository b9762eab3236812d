//! The names of the files, such as `{date} {black} vs {white}`.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use kifu::{Document, Game};
use kifu_workbench::json::info;
use serde_json::{Map, Value};

/// Folders are read in the order of their names, which then is that of the games.
const NUMBER_DIGITS: usize = 6;

#[derive(Clone)]
enum Part {
    Text(String),
    Key(String),
}

#[derive(Clone)]
pub struct Template(Vec<Part>);

/// The line of `info --json`, but for `file`, which is a name without its folders and its ending.
fn items(game: &Game, file_name: &str) -> Map<String, Value> {
    let mut line = Vec::new();
    info::write_line(&mut line, &info::opening(&Path::new(file_name).with_extension("").to_string_lossy()), game);
    serde_json::from_slice(&line).unwrap_or_default()
}

fn words(key: &str, value: &Value) -> String {
    match value {
        Value::String(text) if !text.trim().is_empty() => text.clone(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(values) if !values.is_empty() => {
            values.iter().map(|value| words(key, value)).collect::<Vec<_>>().join(if key == "size" { "x" } else { "," })
        }
        _ => "unknown".to_owned(),
    }
}

impl FromStr for Template {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(!text.contains(['/', '\\']), "a name cannot have folders in it");
        let is_ending = |ending: &str| ["sgf", "pgn"].iter().any(|known| known.eq_ignore_ascii_case(ending));
        let mut rest = text.rsplit_once('.').filter(|(_, ending)| is_ending(ending)).map_or(text, |(stem, _)| stem);
        let known = items(&Document::from_bytes("(;SZ[9])").games()[0], "");
        let mut parts = Vec::new();
        while let Some((before, after)) = rest.split_once('{') {
            let key;
            (key, rest) = after.split_once('}').context("a { has no }")?;
            ensure!(
                known.contains_key(key),
                "{{{key}}} is no key of `kifu info --json`, as {{date}} and {{black}} are"
            );
            parts.extend([Part::Text(before.to_owned()), Part::Key(key.to_owned())]);
        }
        parts.push(Part::Text(rest.to_owned()));
        Ok(Self(parts))
    }
}

impl Template {
    /// It may have any character in it.
    pub fn fill(&self, game: &Game, file_name: &str) -> String {
        let items = items(game, file_name);
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Key(key) if key == "number" => format!("{:0NUMBER_DIGITS$}", game.number()),
            Part::Key(key) => words(key, items.get(key).unwrap_or(&Value::Null)),
        };
        self.0.iter().map(text).collect()
    }
}
