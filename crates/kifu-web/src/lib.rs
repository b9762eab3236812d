//! The browser app's files, and the pages that are made of them. Internal to kifu: any release may change this crate.

mod modules;
mod preview;
mod scripts;
mod sources;

use std::io;

pub use self::preview::Preview;
use self::sources::Source;

const PAGE: &str = include_str!("../index.html");
const HEAD_PLACEHOLDER: &str = "<!-- styles and scripts -->";
const BODY_PLACEHOLDER: &str = "<!-- until the app starts -->";
const NO_SCRIPT: &str = r#"<noscript><p class="notice">This page needs JavaScript to replay the game.</p></noscript>"#;

/// The whole app. `home` is what it shows when its address names no game: `start`, `game` or `table`.
pub fn page(nonce: &str, home: &str) -> String {
    let sources = sources::all();
    let head = [
        style_element(nonce, &sources),
        format!(r#"<meta name="kifu-home" content="{home}">"#),
        scripts::plain(nonce, &sources),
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
pub fn self_contained_page(nonce: &str, more: &str, preview: &Preview) -> io::Result<String> {
    let sources: Vec<_> = sources::of_reader().into_iter().map(Source::without_comments).collect();
    let policy = format!(
        "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; font-src data:; \
         base-uri 'none'; form-action 'none'"
    );
    let head = [
        &format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#),
        &style_element(nonce, &sources),
        more,
        &scripts::packed(nonce, &sources)?,
    ];
    let page = PAGE.replacen(r#"lang="en""#, &format!(r#"lang="{}""#, preview.language.tag()), 1);
    Ok(page.replace(BODY_PLACEHOLDER, &preview.markup()).replacen(HEAD_PLACEHOLDER, &head.join("\n"), 1))
}

fn style_element(nonce: &str, sources: &[Source]) -> String {
    let sheets = sources.iter().filter(|source| source.path.ends_with(".css"));
    let rules: String = sheets.map(|sheet| sheet.text.as_str()).collect();
    format!(r#"<style nonce="{nonce}">{rules}</style>"#)
}
