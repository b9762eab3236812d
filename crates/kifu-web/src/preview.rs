//! What an exported page shows where no script runs, as in the preview of a mail's attachment.

use kifu_messages::Language;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// What a URL, or the attribute around it, would take for its own syntax.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'&').add(b'\'').add(b'<');

/// All of its text is plain, and may come from a record.
#[derive(Default)]
pub struct Preview {
    /// That of its words.
    pub language: Language,
    /// The players, or else the record's name.
    pub title: String,
    /// Such as the event and the date.
    pub details: Vec<String>,
    /// A board as SVG, and the words that stand for it.
    pub picture: Option<(String, String)>,
    /// How to see the rest.
    pub advice: Vec<String>,
}

impl Preview {
    /// It is no `<noscript>`, which stays hidden where scripts are stripped or blocked rather than turned off. The app
    /// replaces it.
    pub(crate) fn markup(&self) -> String {
        let title = escaped(&self.title);
        let details = escaped(&self.details.join(" · "));
        let advice = escaped(&self.advice.join(" "));
        let picture = self.picture.as_ref().map_or_else(String::new, |(svg, words)| {
            format!("<img src='data:image/svg+xml,{}' alt='{}'>", utf8_percent_encode(svg, ESCAPED), escaped(words))
        });
        format!(
            r#"<main class="still"><h1 dir="auto">{title}</h1><p dir="auto">{details}</p>{picture}<p>{advice}</p></main>"#
        )
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&#39;")
}
