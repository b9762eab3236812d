//! Lists the catalogues, so that a new language is one new file.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use serde_json::{Map, Value};

/// The ids that only the browser says. Leaving them out of what Rust reads keeps the WebAssembly downloads small.
const BROWSER_ONLY: [&str; 2] = ["app.", "finding."];
/// The ids that Rust says only in English: it sends them to the browser, which translates them.
const SENT: [&str; 4] = ["edit.", "note.", "refusal.", "saved."];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogues");
    let mut tags = Vec::new();
    for entry in fs::read_dir("catalogues")? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".json").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let mut whole = Vec::new();
    let mut for_rust = Vec::new();
    for tag in &tags {
        let path = format!("catalogues/{tag}.json");
        let mut entries: Map<String, Value> =
            serde_json::from_str(&fs::read_to_string(&path)?).map_err(|error| format!("{path}: {error}"))?;
        whole.push(serde_json::to_string(&entries)?);
        let sent = if tag == "en" { &[][..] } else { &SENT };
        entries.retain(|id, _| !BROWSER_ONLY.iter().chain(sent).any(|prefix| id.starts_with(prefix)));
        for_rust.push(serde_json::to_string(&entries)?);
    }

    let mut code = format!("const COUNT: usize = {};\n", tags.len());
    for (name, texts) in [("TAGS", tags), ("WHOLE", whole), ("FOR_RUST", for_rust)] {
        writeln!(code, "const {name}: [&str; COUNT] = {texts:?};")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), code)?)
}
