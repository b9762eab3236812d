//! The browser app's files, and the pages that are made of them. Internal to kifu: any release may change this crate.

mod modules;
mod preview;
mod sources;

use serde_json::{Map, Value};

pub use self::preview::Preview;
use self::sources::Source;

const PAGE: &str = include_str!("../index.html");
const HEAD_PLACEHOLDER: &str = "<!-- styles and scripts -->";
const BODY_PLACEHOLDER: &str = "<!-- until the app starts -->";
const NO_SCRIPT: &str = r#"<noscript><p class="notice">This page needs JavaScript to replay the game.</p></noscript>"#;
/// The ids of the words that only the static site and the npm package have.
const OTHERS_WORDS: [&str; 2] = ["app.element.", "app.site."];
/// The ids of the words that an exported page has no use for.
const LIVE_WORDS: [&str; 16] = [
    "app.analyze.",
    "app.collection.",
    "app.count.",
    "app.edit.",
    "app.engine.",
    "app.play.",
    "booklet.",
    "draw.",
    "edit.",
    "note.",
    "page.",
    "refusal.",
    "review.",
    "tree.",
    "saved.",
    "worksheet.",
];

/// The whole app. `home` is what it shows when its address names no game: `start`, `game` or `table`.
pub fn page(nonce: &str, home: &str) -> String {
    let sources = sources::all();
    let head = [
        style_element(nonce, &sources),
        format!(r#"<meta name="kifu-home" content="{home}">"#),
        catalogue_element(&[]),
        script_elements(nonce, &sources),
    ];
    PAGE.replace(BODY_PLACEHOLDER, NO_SCRIPT).replacen(HEAD_PLACEHOLDER, &head.join("\n"), 1)
}

/// The Content-Security-Policy of [`page`]: it may run only its own scripts and styles, and ask only its own server.
pub fn page_policy(nonce: &str) -> String {
    format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src 'self' data: blob:; \
         font-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}

/// The reader alone, with some more markup for its head. It can load nothing.
pub fn self_contained_page(nonce: &str, more: &str, preview: &Preview) -> String {
    let sources: Vec<_> = sources::of_reader().into_iter().map(Source::without_comments).collect();
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; font-src data:; \
         base-uri 'none'; form-action 'none'"
    );
    let head = [
        &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#),
        &style_element(nonce, &sources),
        more,
        &catalogue_element(&LIVE_WORDS),
        &script_elements(nonce, &sources),
    ];
    PAGE.replace(BODY_PLACEHOLDER, &preview.markup()).replacen(HEAD_PLACEHOLDER, &head.join("\n"), 1)
}

fn style_element(nonce: &str, sources: &[Source]) -> String {
    let sheets = sources.iter().filter(|source| source.path.ends_with(".css"));
    let rules: String = sheets.map(|sheet| sheet.text.as_str()).collect();
    format!(r#"<style nonce="{nonce}">{rules}</style>"#)
}

/// The catalogue, without the ids that start with one of `left_out`.
fn catalogue_element(left_out: &[&str]) -> String {
    let mut entries: Map<String, Value> =
        serde_json::from_str(kifu_messages::ENGLISH_JSON).expect("the catalogue is a JSON object");
    entries.retain(|id, _| !left_out.iter().chain(&OTHERS_WORDS).any(|prefix| id.starts_with(prefix)));
    format!(r#"<script type="application/json" id="kifu-messages">{}</script>"#, inline_json(&entries.into()))
}

/// What a script imports inherits its nonce, so the policy need not allow `data:` scripts as such.
fn script_elements(nonce: &str, sources: &[Source]) -> String {
    let import_map = inline_json(&modules::import_map(sources));
    format!(
        r#"<script type="importmap" nonce="{nonce}">{import_map}</script>
<script type="module" nonce="{nonce}">import "kifu/app/main.js";</script>"#
    )
}

/// Without a `<`, nothing in it can end its element or start a comment.
fn inline_json(value: &Value) -> String {
    value.to_string().replace('<', r"\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_live_page_has_the_editor_and_the_collection() {
        let live = page("1", "game");
        let exported = self_contained_page("1", "", &Preview::default());
        for part in [r#""kifu/app/edit/session.js":"#, r#""kifu/app/collection/table.js":"#, "kifu-toolbar {"] {
            assert!(live.contains(part), "{part}");
            assert!(!exported.contains(part), "{part}");
        }
        for part in [r#""kifu/app/main.js":"#, r#""kifu/board/go/board.js":"#, "kifu-header {"] {
            assert!(live.contains(part), "{part}");
            assert!(exported.contains(part), "{part}");
        }
    }

    #[test]
    fn json_cannot_end_its_element() {
        let value = Value::from("</script><!--");
        let inlined = inline_json(&value);
        assert!(!inlined.contains('<'), "{inlined}");
        assert_eq!(serde_json::from_str::<Value>(&inlined).unwrap(), value);
    }
}
