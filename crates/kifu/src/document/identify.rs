//! One sentence about a file that is no game record.

use infer::MatcherType;

/// What a file seems to be, if it is of a binary kind. Such bytes can spell the start of a game by chance.
pub(super) fn binary(bytes: &[u8]) -> Option<String> {
    if matches!(bytes, [_, _, b'-', b'l', b'h', _, b'-', ..]) {
        return Some("the file seems to be compressed with LHA, as .ugz records are; unpack it first".into());
    }
    // Some signatures are just two letters, which text may start with too.
    let has_nul = bytes[..bytes.len().min(1024)].contains(&0);
    let kind = infer::get(bytes).filter(|kind| has_nul || kind.extension() == "pdf")?;
    let name = kind.extension().to_uppercase();
    let what = match kind.matcher_type() {
        MatcherType::Image => "a picture",
        MatcherType::Audio | MatcherType::Video => "a recording",
        MatcherType::Doc | MatcherType::Book => "a document",
        MatcherType::Archive if name == "PDF" => "a document",
        MatcherType::Archive => return Some(format!("the file seems to be an archive ({name}); unpack it first")),
        _ => "binary data",
    };
    Some(format!("the file seems to be {what} ({name}), not a game record"))
}

pub(super) fn other(bytes: &[u8]) -> String {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 14)]).to_lowercase();
    let head = head.trim_start_matches('\u{feff}').trim_start();
    let has_chess_move = head.split("1.").skip(1).any(|rest| {
        matches!(
            rest.trim_start_matches('.').trim_start().as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', ..] | [b'n' | b'b' | b'r' | b'q' | b'k', b'a'..=b'h' | b'x', ..]
        )
    });
    let what = if head.is_empty() {
        return "the file is empty".into();
    } else if head.contains('\0') {
        "binary data, not a game record"
    } else if ["<!doctype html", "<html", "<body", "<head"].iter().any(|tag| head.contains(tag)) {
        "a web page with no game in it"
    } else if head.contains("<svg") {
        "a picture (SVG), not a game record"
    } else if has_chess_move && (head.starts_with(['[', '1', '{', ';', '%'])) {
        "a record of chess; the PGN that kifu reads is Gungi's"
    } else if head.starts_with("[event ") {
        "PGN of some other game than Gungi"
    } else if head.starts_with("<?xml") {
        "XML, not a game record that kifu reads"
    } else if head.starts_with("{\"") || head.starts_with("{\n") || head.starts_with("[{") {
        "JSON, not a game record that kifu reads"
    } else {
        "text with no game in it"
    };
    format!("the file seems to be {what}")
}
