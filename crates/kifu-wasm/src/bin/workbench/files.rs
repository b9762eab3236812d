//! What the library asks about files as they come in and go out.

use std::io::{Cursor, Write};
use std::ops::ControlFlow::Continue;
use std::path::Path;

use js_sys::{Array, Uint8Array};
use kifu::Document;
use kifu_wasm::{Result, object};
use kifu_workbench::protocol::NewGame;
use kifu_workbench::store::{ensure_has_game, without_compression_ending};
use rawzip::ZipArchiveWriter;
use rawzip::time::UtcDateTime;
use wasm_bindgen::prelude::*;

use crate::library::Library;

/// `{ name, bytes }`
pub fn named_bytes(name: &str, bytes: &[u8]) -> JsValue {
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

/// Each record of an archive, with its name inside that. It fails unless all of them can be read.
#[wasm_bindgen]
pub fn unpack(library: &Library, path: &str) -> Result<Array> {
    let records = Array::new();
    let mut failure = None;
    let _ = library.walk(Path::new(path), None, &mut |found| {
        let read = found.and_then(|(source, contents)| {
            let inside = source.name.strip_prefix(&format!("{path}/")).map(str::to_owned);
            let name = inside.unwrap_or_else(|| source.file_name());
            Ok(named_bytes(without_compression_ending(&name), &contents.read_all(&source.name)?))
        });
        match read {
            Ok(record) => drop(records.push(&record)),
            Err(error) => drop(failure.get_or_insert(error)),
        }
        Continue(())
    });
    failure.map_or(Ok(records), |error| Err(error.into()))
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
