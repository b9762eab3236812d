//! One language's sentences.
//!
//! A catalogue is a JSON object. An entry is a sentence with `{placeholders}` or, where a count matters, an object with
//! the forms `one` and `other`.

use std::collections::HashMap;

use serde::Deserialize;

use crate::message::{Argument, Message};

#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Plain(String),
    Counted { one: Option<String>, other: String },
}

/// The entries of one language, by id.
pub struct Catalogue {
    tag: &'static str,
    entries: HashMap<String, Entry>,
}

/// A piece of an entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part<'a> {
    /// The entry's own words.
    Text(&'a str),
    /// The name of an argument.
    Placeholder(&'a str),
}

impl Catalogue {
    pub(crate) fn read(tag: &'static str, json: &str) -> Self {
        Self { tag, entries: serde_json::from_str(json).expect("a test reads every catalogue") }
    }

    /// That of its language, such as `zh-Hans`.
    pub fn tag(&self) -> &'static str {
        self.tag
    }

    /// The message in this language.
    pub fn say(&self, message: &Message) -> String {
        let mut sentence = String::new();
        for part in self.parts(message) {
            match part {
                Part::Text(text) => sentence += text,
                Part::Placeholder(name) => match message.args.get(name) {
                    Some(argument) => sentence += &self.say_argument(argument),
                    None => sentence += &format!("{{{name}}}"),
                },
            }
        }
        sentence
    }

    /// An argument as it would stand in a sentence.
    pub fn say_argument(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Message(message) => self.say(message),
            Argument::List(messages) => {
                let join = |first, second| self.say(&crate::message!("list.and", first = first, second = second));
                messages.iter().map(|message| self.say(message)).reduce(join).unwrap_or_default()
            }
        }
    }

    /// The entry of a message in pieces, for a caller whose arguments are pictures. An unknown id stands for itself.
    pub fn parts<'a>(&'a self, message: &'a Message) -> Vec<Part<'a>> {
        let is_one = message.args.get("count") == Some(&Argument::Number(1.0));
        let mut rest = match self.entries.get(message.id()) {
            Some(Entry::Plain(text)) => text,
            Some(Entry::Counted { one: Some(one), .. }) if is_one => one,
            Some(Entry::Counted { other, .. }) => other,
            None => message.id(),
        };
        let mut parts = Vec::new();
        while let Some((text, after_brace)) = rest.split_once('{')
            && let Some((name, after_name)) = after_brace.split_once('}')
        {
            parts.extend([Part::Text(text), Part::Placeholder(name)]);
            rest = after_name;
        }
        parts.push(Part::Text(rest));
        parts.retain(|part| *part != Part::Text(""));
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn catalogue() -> Catalogue {
        let entries = r#"{
            "list.and": "{first} and {second}",
            "moves": { "one": "one move", "other": "{count} moves" },
            "has": "{name} has {what}."
        }"#;
        Catalogue::read("en", entries)
    }

    #[test]
    fn counts_choose_the_form_and_messages_nest() {
        let moves = [1, 0, 2].map(|count| Message::new("moves").with("count", count)).to_vec();
        let sentence = Message::new("has").with("name", "Ada").with("what", moves);
        assert_eq!(catalogue().say(&sentence), "Ada has one move and 0 moves and 2 moves.");
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        let sentence = Message::new("has").with("name", "{what}").with("what", "{");
        assert_eq!(catalogue().say(&sentence), "{what} has {.");
    }

    #[test]
    fn what_is_unknown_shows_its_name() {
        assert_eq!(catalogue().say(&Message::new("has").with("what", Message::new("nothing"))), "{name} has nothing.");
    }
}
