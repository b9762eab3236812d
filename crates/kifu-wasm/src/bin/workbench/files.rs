//! What the library asks about files as they come in and go out.

use std::io::{Cursor, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use js_sys::{Array, Uint8Array};
use kifu::Document;
use kifu_archives::Members;
use kifu_messages::message;
use kifu_wasm::{Result, object};
use kifu_workbench::protocol::NewGame;
use kifu_workbench::store::{ensure_has_game, without_compression_ending};
use rawzip::ZipArchiveWriter;
use rawzip::time::UtcDateTime;
use wasm_bindgen::prelude::*;

use crate::library::{Library, walk};

/// `{ name, bytes }`
fn named_bytes(name: &str, bytes: &[u8]) -> JsValue {
    object([("name", name.into()), ("bytes", Uint8Array::from(bytes).into())])
}

/// Whether a file of a folder is worth reading.
#[wasm_bindgen(js_name = hasKnownEnding)]
pub fn has_known_ending(path: &str) -> bool {
    kifu_archives::has_known_ending(path)
}

/// Whether a file is packed, by its first bytes.
#[wasm_bindgen(js_name = isArchive)]
pub fn is_archive(head: &[u8]) -> bool {
    kifu_archives::is_archive(head)
}

/// Whether any game can be replayed.
#[wasm_bindgen(js_name = hasGame)]
pub fn has_game(bytes: Vec<u8>) -> bool {
    !Document::from_bytes(bytes).games().is_empty()
}

/// Refuses a file that has no game, and says why.
#[wasm_bindgen(js_name = ensureRecord)]
pub fn ensure_record(name: &str, bytes: Vec<u8>) -> Result<()> {
    Ok(ensure_has_game(name, &Document::from_bytes(bytes))?)
}

/// The name and the bytes of a `NewGame`, which is JSON.
#[wasm_bindgen(js_name = newRecord)]
pub fn new_record(game: &str) -> Result<JsValue> {
    let (name, text) = serde_json::from_str::<NewGame>(game)?.record()?;
    Ok(named_bytes(name, text.as_bytes()))
}

/// Refuses an archive in which no record can be reached, and says why.
#[wasm_bindgen(js_name = ensureArchive)]
pub fn ensure_archive(name: &str, bytes: &[u8]) -> Result<()> {
    let mut first_failure = None;
    let flow = walk(Path::new(name), bytes, Members::Records, &mut |found| match found {
        Ok(_) => Break(()),
        Err(error) => {
            first_failure.get_or_insert(error);
            Continue(())
        }
    });
    if flow.is_break() {
        return Ok(());
    }
    let refusal = match first_failure {
        Some(error) => {
            let cause = format!("{error:#}");
            let cause = cause.strip_prefix(&format!("cannot read {name}: ")).unwrap_or(&cause);
            message!("refusal.cannot-open", name = name, cause = cause)
        }
        None => message!("refusal.empty-archive", name = name),
    };
    Err(refusal.into())
}

/// Each file of an archive as `{ name, bytes }`, with its name inside that, or as `{ problem }` if it cannot be read.
#[wasm_bindgen]
pub fn unpack(library: &Library, path: &str) -> Array {
    let members = Array::new();
    let _ = library.walk(Path::new(path), Members::All, &mut |found| {
        let read = found.and_then(|(source, contents)| {
            let inside = source.name.strip_prefix(&format!("{path}/")).map(str::to_owned);
            let name = inside.unwrap_or_else(|| source.file_name());
            Ok(named_bytes(without_compression_ending(&name), &contents.read_all(&source.name)?))
        });
        members.push(&read.unwrap_or_else(|error| object([("problem", format!("{error:#}").into())])));
        Continue(())
    });
    members
}

/// A zip file that is being written. Its members are stored as they are.
#[wasm_bindgen]
pub struct Zip(ZipArchiveWriter<Cursor<Vec<u8>>>);

#[wasm_bindgen]
impl Zip {
    /// One without members.
    pub fn start() -> Self {
        Self(ZipArchiveWriter::new(Cursor::default()))
    }

    /// `modified` is in milliseconds since 1970.
    pub fn add(&mut self, path: &str, bytes: &[u8], modified: f64) -> Result<()> {
        let time = UtcDateTime::from_unix(modified as i64 / 1000);
        let (mut entry, data) = self.0.new_file(path).last_modified(time).start()?;
        let mut writer = data.wrap(&mut entry);
        writer.write_all(bytes)?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
        Ok(())
    }

    /// Its bytes.
    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
