//! The browser's library, which `site/worker/library.js` keeps. Its paths are plain text, with `/` between folders.

use std::io::{self, Cursor, ErrorKind};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use kifu_archives::{Members, Visitor, Walk};
use kifu_workbench::store::{Source, display_name};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "object")]
    pub type Library;

    /// Those of the files that may hold records, in the order of the table.
    #[wasm_bindgen(method, js_name = recordPaths)]
    pub fn record_paths(this: &Library) -> Vec<String>;

    /// It changes when the file does.
    #[wasm_bindgen(method)]
    pub fn version(this: &Library, path: &str) -> Option<f64>;

    #[wasm_bindgen(method, js_name = isArchive)]
    pub fn is_archive(this: &Library, path: &str) -> bool;

    /// Whether it is a record that is kept only until it is saved under a name.
    #[wasm_bindgen(method, js_name = isUnnamed)]
    pub fn is_unnamed(this: &Library, path: &str) -> bool;

    #[wasm_bindgen(method, catch, js_name = read)]
    fn read_bytes(this: &Library, path: &str) -> Result<Vec<u8>, js_sys::Error>;

    /// Returns the name under which the `original` is kept.
    #[wasm_bindgen(method, catch)]
    pub fn save(
        this: &Library,
        path: &str,
        bytes: Vec<u8>,
        original: Option<Vec<u8>>,
    ) -> Result<Option<String>, js_sys::Error>;

    /// Fails if anything has that name.
    #[wasm_bindgen(method, catch)]
    pub fn create(this: &Library, path: &str, bytes: Vec<u8>) -> Result<(), js_sys::Error>;

    #[wasm_bindgen(method, getter)]
    pub fn drafts(this: &Library) -> Drafts;

    /// `site/worker/drafts.js`
    pub type Drafts;

    /// As JSON.
    #[wasm_bindgen(method)]
    pub fn list(this: &Drafts) -> String;

    #[wasm_bindgen(method)]
    pub fn has(this: &Drafts, id: &str) -> bool;

    #[wasm_bindgen(method, js_name = newId)]
    pub fn new_id(this: &Drafts) -> String;

    #[wasm_bindgen(method)]
    pub fn read(this: &Drafts, id: &str) -> Option<Vec<u8>>;

    /// The heading is JSON.
    #[wasm_bindgen(method)]
    pub fn write(this: &Drafts, id: &str, heading: &str, journal: Vec<u8>);

    #[wasm_bindgen(method)]
    pub fn add(this: &Drafts, id: &str, entries: Vec<u8>);

    #[wasm_bindgen(method)]
    pub fn remove(this: &Drafts, id: &str);
}

/// A browser's exception, as the kind of error that a disk would give.
pub fn io_error(exception: js_sys::Error) -> io::Error {
    let kind = match String::from(exception.name()).as_str() {
        "NotFoundError" => ErrorKind::NotFound,
        "ConstraintError" => ErrorKind::AlreadyExists,
        "NotAllowedError" | "NoModificationAllowedError" => ErrorKind::PermissionDenied,
        "QuotaExceededError" => ErrorKind::QuotaExceeded,
        _ => ErrorKind::Other,
    };
    io::Error::new(kind, String::from(exception.message()).trim_end_matches('.'))
}

/// How JavaScript spells a path.
pub fn text(path: &Path) -> String {
    display_name(path)
}

impl Library {
    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.read_bytes(&text(path)).map_err(io_error)
    }

    /// The source that has this [key](Source::key), as far as that can be told without unpacking anything.
    pub fn source(&self, key: &Path) -> Option<Source> {
        let path = key.ancestors().find(|above| self.version(&text(above)).is_some())?;
        let is_packed = self.is_archive(&text(path));
        (is_packed || path == key).then(|| Source { name: text(key), path: PathBuf::from(path), is_packed })
    }

    pub fn walk(&self, path: &Path, wanted: Members<'_>, visit: &mut Visitor<'_>) -> ControlFlow<()> {
        match self.read(path) {
            Ok(bytes) => walk(path, &bytes, wanted, visit),
            Err(error) => visit(Err(anyhow!("cannot open {}: {error}", text(path)))),
        }
    }
}

/// Visits what a file holds: itself, unless it is an archive.
pub fn walk(path: &Path, bytes: &[u8], wanted: Members<'_>, visit: &mut Visitor<'_>) -> ControlFlow<()> {
    let open = || Cursor::new(bytes);
    Walk { path, wanted, on_read: &|_| {} }.file(open(), Some(bytes.len() as u64), || Some(open()), visit)
}
