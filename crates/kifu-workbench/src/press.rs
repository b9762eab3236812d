//! Pictures, booklets and exported pages. They need only a record, so a browser loads their code when one is first asked for.

use kifu::Document;
use kifu_draw::FontLibrary;
use kifu_messages::Language;

use crate::export::{Opening, PageLanguage};
use crate::protocol::{Content, Media, Print, Result};
use crate::{drawing, export};

/// Takes the name of the record's file, and its contents.
pub fn print(order: &Print, file: (&str, &Document), fonts: Box<dyn FontLibrary>) -> Result<Content> {
    match order {
        Print::Drawing { number, query } => drawing::draw(file, *number, query, fonts),
        Print::Page { language, nonce } => page(&[file], None, *language, nonce),
        Print::Set { records, title, worksheet, language, nonce } => {
            let documents: Vec<_> = records.iter().map(|(_, text)| Document::from_bytes(text.as_str())).collect();
            let files: Vec<_> = records.iter().map(|(name, _)| name.as_str()).zip(&documents).collect();
            match worksheet {
                Some(worksheet) => drawing::set(&documents, title, worksheet, *language, fonts),
                None => page(&files, Some(title.trim()).filter(|title| !title.is_empty()), *language, nonce),
            }
        }
    }
}

fn page(files: &[(&str, &Document)], title: Option<&str>, language: Language, nonce: &str) -> Result<Content> {
    let mode = Opening::usual_mode(files.iter().map(|&(_, document)| document));
    let opening = Opening { mode, node: None, title, language: PageLanguage::OfReader { preview: language } };
    Ok(Content::new(Media::Download, export::page(files, opening, nonce)?))
}
