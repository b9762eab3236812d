//! The site's pictures, booklets and exported pages.

use js_sys::{Function, Uint8Array};
use kifu_draw::{FontFile, FontLibrary, WantedFont};
use kifu_wasm::{Result, answer};
use kifu_workbench::press;
use kifu_workbench::store::ReadSettings;
use wasm_bindgen::prelude::*;

fn main() {}

/// The font files of the library. A page cannot read the device's own.
struct KeptFonts {
    /// Gives their bytes. They are large, so it is called only once a character needs one.
    read: Function,
    fonts: Option<Vec<FontFile>>,
}

impl FontLibrary for KeptFonts {
    fn find(&mut self, wanted: &WantedFont<'_>) -> Option<FontFile> {
        let fonts = self.fonts.get_or_insert_with(|| {
            let files = self.read.call0(&JsValue::NULL).map(|files| js_sys::Array::from(&files)).unwrap_or_default();
            files.iter().filter_map(|file| FontFile::new(Uint8Array::new(&file).to_vec(), 0)).collect()
        });
        fonts.iter().find(|font| font.has(wanted.word)).cloned()
    }
}

/// Carries out an order that the workbench's module has left to this one.
#[wasm_bindgen]
pub fn print(order: &str, name: &str, record: Vec<u8>, encoding: Option<String>, fonts: Function) -> Result<JsValue> {
    let document = ReadSettings::new(encoding.as_deref(), None)?.read(record);
    let fonts = Box::new(KeptFonts { read: fonts, fonts: None });
    answer(press::print(&serde_json::from_str(order)?, (name, &document), fonts)?)
}

/// Whether a drawing can use this file.
#[wasm_bindgen(js_name = isFont)]
pub fn is_font(file: &[u8]) -> bool {
    FontFile::covers(file, 0, "")
}
