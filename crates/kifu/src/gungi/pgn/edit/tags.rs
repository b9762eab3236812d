//! Game information.

use std::ops::Range;

use super::{Edited, Rewriter};
use crate::error::Error;
use crate::gungi::pgn::tags;
use crate::record::edited::{self, Reach};
use crate::record::expected::Expected;
use crate::record::info::InfoKey;
use crate::record::report::brief;
use crate::record::tree::NodeId;
use crate::refusal::Refusal;
use crate::text::splice::splice;

impl Rewriter<'_> {
    pub(crate) fn set_info(&self, node: NodeId, key: InfoKey, text: &str) -> Edited {
        // A result is shown in SGF's form, and so can be given in it.
        let text = match (key, text.trim()) {
            (InfoKey::Result, "W+") => "1-0",
            (InfoKey::Result, "B+") => "0-1",
            (InfoKey::Result, "0") => "1/2-1/2",
            _ => text,
        };
        let name = tags::NAMES.iter().find(|(_, named)| *named == key).map(|(name, _)| name);
        self.set_tag(
            node,
            name.ok_or_else(|| Error::refused(Refusal::NoTagForItem, "PGN has no tag for that item"))?,
            text,
        )
    }

    /// Empty text removes the tag.
    pub(crate) fn set_tag(&self, node: NodeId, name: &str, text: &str) -> Edited {
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            let name = brief(name).into_owned();
            let message = format!("\"{name}\" cannot name a tag: use letters, digits and _");
            return Err(Error::refused(Refusal::BadTagName { name }, message));
        }
        if ["FEN", "Mode"].contains(&name) {
            let message = format!("the {name} tag gives the start of the game, which cannot be changed");
            return Err(Error::refused(Refusal::TagGivesStart { name: name.to_owned() }, message));
        }
        let value = standard_value(name, &text.trim().replace("\r\n", " ").replace(['\n', '\r'], " "))?;
        let mut spelled = (!value.is_empty()).then(|| tags::spell(name, &value));

        let mut changes = Vec::new();
        for tag in self.record.tags.iter().filter(|tag| tag.name.of(self.text()) == name) {
            let Range { start, end } = tag.span.range();
            let line_end = if self.text()[end..].starts_with(self.newline) { self.newline.len() } else { 0 };
            changes.push(spelled.take().map_or((start..end + line_end, String::new()), |tag| (start..end, tag)));
        }
        changes.extend(spelled.map(|tag| self.new_tag(&tag)));
        if let Some((_, token)) = self.record.token.filter(|_| name == "Result") {
            changes.push((token.range(), if value.is_empty() { "*".to_owned() } else { value.clone() }));
        }

        let record = self.read_back(splice(self.text(), changes))?;
        let source = record.source.text();
        let found = tags::find(&record.tags, name, source).map(|tag| tag.text(source)).unwrap_or_default();
        (found == value && record.tree.len() == self.record.tree.len())
            .then_some(edited::Edited { record, node, reach: Reach::Game })
            .ok_or_else(Error::unwritable)
    }

    /// The change that puts a tag after the others.
    pub(super) fn new_tag(&self, tag: &str) -> (Range<usize>, String) {
        let newline = self.newline;
        match self.record.tags.last().map(|last| last.span.range().end) {
            Some(end) => (end..end, format!("{newline}{tag}")),
            None => (0..0, format!("{tag}{newline}{newline}")),
        }
    }
}

fn standard_value(name: &str, text: &str) -> Result<String, Error> {
    match name {
        _ if text.is_empty() => Ok(String::new()),
        "Date" => {
            let date = tags::date(text).ok_or_else(|| Expected::Date.refuse(text))?;
            Ok(date.value().map_or(text.to_owned(), tags::spell_date))
        }
        "Result" => Ok(tags::spell_result(tags::result(text).ok_or_else(|| Expected::PgnResult.refuse(text))?).into()),
        _ => Ok(text.to_owned()),
    }
}
