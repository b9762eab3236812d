//! What the targets share.

#[path = "../crates/kifu/tests/library/invariants.rs"]
mod invariants;

/// kifu tells the format from the content, so an input without the format's sign gets it put in front.
pub fn record(sign: &str, bytes: &[u8]) {
    let has_sign = sign.is_empty() || bytes.windows(sign.len()).any(|window| window == sign.as_bytes());
    if has_sign {
        invariants::of_a_record(bytes)
    } else {
        invariants::of_a_record(&[sign.as_bytes(), b"\n", bytes].concat())
    }
}

pub fn fen(text: &str) {
    invariants::of_a_fen(text);
}
