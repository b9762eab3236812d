//! A page's script elements: the catalogues, the modules, and the line that starts the app.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use kifu_messages::Language;
use serde_json::{Map, Value, json};

use crate::modules;
use crate::sources::Source;

const START: &str = r#"import "kifu/app/main.js";"#;
const UNPACK: &str = include_str!("../unpack.js");
/// The ids of the words that an exported page has no use for.
const NOT_EXPORTED: [&str; 18] = [
    "app.analyze.",
    "app.collection.",
    "app.count.",
    "app.edit.",
    "app.element.",
    "app.engine.",
    "app.play.",
    "app.site.",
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

/// What a script imports inherits its nonce, so the policy need not allow `data:` scripts as such.
pub(crate) fn plain(nonce: &str, sources: &[Source]) -> String {
    let mut elements = String::new();
    for language in Language::all() {
        let (tag, json) = (language.tag(), inlined(language.json()));
        elements += &format!("<script type=\"application/json\" lang=\"{tag}\">{json}</script>\n");
    }
    let import_map = inlined(&modules::import_map(sources).to_string());
    elements += &format!("<script type=\"importmap\" nonce=\"{nonce}\">{import_map}</script>\n");
    elements + &format!("<script type=\"module\" nonce=\"{nonce}\">{START}</script>")
}

/// The same elements for an exported page, as JSON for `unpack.js`.
pub(crate) fn packed(nonce: &str, sources: &[Source]) -> io::Result<String> {
    let mut scripts = Vec::new();
    for language in Language::all() {
        let mut entries: Map<String, Value> = serde_json::from_str(language.json())?;
        entries.retain(|id, _| !NOT_EXPORTED.iter().any(|prefix| id.starts_with(prefix)));
        let text = Value::from(entries).to_string();
        scripts.push(json!({ "type": "application/json", "lang": language.tag(), "text": text }));
    }
    scripts.push(json!({ "type": "importmap", "text": modules::import_map(sources).to_string() }));
    scripts.push(json!({ "type": "module", "text": START }));

    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(&serde_json::to_vec(&scripts)?)?;
    let packed = BASE64_STANDARD.encode(gzip.finish()?);
    Ok(format!(
        "<script type=\"text/plain\" id=\"kifu-packed\">{packed}</script>\n<script nonce=\"{nonce}\">{UNPACK}</script>"
    ))
}

/// Without a `<`, nothing in it can end its element or start a comment.
fn inlined(json: &str) -> String {
    json.replace('<', r"\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sources;

    #[test]
    fn only_the_live_page_has_the_editor_and_the_collection() {
        let live = plain("1", &sources::all());
        let exported = packed("1", &sources::of_reader()).unwrap();
        let gzipped = BASE64_STANDARD.decode(exported.split(['<', '>']).nth(2).unwrap()).unwrap();
        let exported = io::read_to_string(flate2::read::GzDecoder::new(&gzipped[..])).unwrap();
        for part in ["sourceURL=kifu/app/edit/session.js", "sourceURL=kifu/app/collection/table.js", "名前を付けて保存"]
        {
            assert!(live.contains(part), "{part}");
            assert!(!exported.contains(part), "{part}");
        }
        for part in ["sourceURL=kifu/app/main.js", "sourceURL=kifu/board/go/board.js", "対局情報"] {
            assert!(live.contains(part), "{part}");
            assert!(exported.contains(part), "{part}");
        }
    }

    #[test]
    fn json_cannot_end_its_element() {
        let value = Value::from("</script><!--");
        let inlined = inlined(&value.to_string());
        assert!(!inlined.contains('<'), "{inlined}");
        assert_eq!(serde_json::from_str::<Value>(&inlined).unwrap(), value);
    }
}
