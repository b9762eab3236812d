//! Text that was UTF-8, was opened as GBK, and was saved as UTF-8 again. The file is valid, but its names are nonsense.

use std::sync::LazyLock;

use encoding_rs::{Encoding, GB18030};

/// The characters that GBK makes of the first two bytes of a CJK character in UTF-8, as a bit for each of U+0000 to
/// U+FFFF. One look-up here is all that a sound game costs.
static OPENERS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let pairs: Vec<u8> =
        (0xe3..=0xed).flat_map(|first| (0x80..=0xbf).flat_map(move |second| [first, second])).collect();
    let mut bits = vec![0; 1 << 10];
    for c in GB18030.decode_without_bom_handling(&pairs).0.chars().filter(|&c| c <= '\u{ffff}') {
        bits[c as usize / 64] |= 1 << (c as usize % 64);
    }
    bits
});

/// The text as it was before, if all of it turns back into at least two CJK characters.
pub(crate) fn unscramble(text: &str) -> Option<String> {
    let first = text[Encoding::ascii_valid_up_to(text.as_bytes())..].chars().next()? as usize;
    if OPENERS.get(first / 64)? >> (first % 64) & 1 == 0 {
        return None;
    }
    let (bytes, _, has_unmappable) = GB18030.encode(text);
    let earlier = String::from_utf8(bytes.into_owned()).ok().filter(|_| !has_unmappable)?;
    let others = || earlier.chars().filter(|c| !c.is_ascii());
    (others().count() >= 2 && others().all(|c| c >= '\u{2000}')).then_some(earlier)
}
