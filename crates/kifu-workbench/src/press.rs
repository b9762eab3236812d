//! Pictures, booklets and exported pages. They need only a record, so a browser loads their code when one is first asked for.

use kifu::Document;
use kifu_draw::FontLibrary;

use crate::protocol::{Content, Media, Print, Result};
use crate::{drawing, export};

/// Takes the name of the record's file, and its contents.
pub fn print(order: &Print, file: (&str, &Document), fonts: Box<dyn FontLibrary>) -> Result<Content> {
    match order {
        Print::Drawing { number, query } => drawing::draw(file, *number, query, fonts),
        Print::Page { nonce } => Ok(Content::new(Media::Download, export::page(&[file], nonce)?)),
    }
}
