//! Choosing an encoding for some bytes, and decoding them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

pub(crate) const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// Why an encoding was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    /// The user named it.
    Chosen,
    ByteOrderMark,
    Declared,
    Detected,
    /// UTF-8 that had been through GBK, and was turned back.
    Unscrambled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decoding {
    pub(crate) encoding: &'static Encoding,
    pub(crate) basis: Basis,
    /// Some bytes became U+FFFD.
    pub(crate) lossy: bool,
}

impl Decoding {
    pub(crate) fn exact(encoding: &'static Encoding, basis: Basis) -> Self {
        Self { encoding, basis, lossy: false }
    }

    /// The end of a finding that says how the text is read. After a guess, it also says what to do if that is wrong.
    pub(crate) fn read_as(self) -> String {
        let name = self.encoding.name();
        let is_guess = self.basis == Basis::Detected && self.encoding != UTF_8 && self.encoding.is_ascii_compatible();
        if is_guess {
            format!("read as {name}, which is a guess; if it looks wrong, open the file with another encoding")
        } else {
            format!("read as {name}")
        }
    }
}

/// The encoding with this name, or its superset. Letter case, blanks, `-` and `_` do not count.
pub(crate) fn named(label: &str) -> Option<&'static Encoding> {
    if label == "UTF-8" {
        return Some(UTF_8);
    }
    let key: String = label.chars().filter(|c| !matches!(c, ' ' | '-' | '_')).map(|c| c.to_ascii_lowercase()).collect();
    let standard = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let numbered = |prefixes: &[&str], family: &str| {
        standard(&format!("{family}{}", prefixes.iter().find_map(|prefix| key.strip_prefix(prefix))?))
    };
    let encoding = match key.as_str() {
        "gb2312" | "cp936" | "ms936" | "windows936" | "euccn" => GBK,
        "shiftjis" | "xsjis" | "cp932" | "windows31j" | "windows932" | "mskanji" => SHIFT_JIS,
        "euckr" | "cp949" | "ms949" | "windows949" | "uhc" | "ksc56011987" => EUC_KR,
        "cp950" | "ms950" | "windows950" => BIG5,
        "eucjp" => encoding_rs::EUC_JP,
        "utf16" | "utf16le" => UTF_16LE,
        "utf16be" => UTF_16BE,
        _ => standard(label)
            .or_else(|| standard(&key))
            .or_else(|| numbered(&["windows", "win", "cp"], "windows-"))
            .or_else(|| numbered(&["iso8859"], "iso-8859-"))?,
    };
    // The two decode alike.
    Some(if encoding == GB18030 { GBK } else { encoding })
}

/// The encodings in which ASCII does not stand for itself, so that games cannot be told apart before decoding.
pub(super) fn of_whole_file(bytes: &[u8]) -> Option<(&'static Encoding, Basis)> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding != UTF_8).then_some((encoding, Basis::ByteOrderMark));
    }
    let printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let head = &bytes[..bytes.len().min(1 << 16)];
    let encoding = match head {
        [a, 0, b, 0, ..] if printable(a) && printable(b) => UTF_16LE,
        [0, a, 0, b, ..] if printable(a) && printable(b) => UTF_16BE,
        _ if shifts_to_kanji_and_back(head, bytes) && bytes.is_ascii() => ISO_2022_JP,
        _ => return None,
    };
    Some((encoding, Basis::Detected))
}

/// As ISO-2022-JP does. A lone shift is only a stray control character, and would turn all that follows into kanji.
/// The first shift must lie in the `head` of the `bytes`; the one back may come anywhere after it.
fn shifts_to_kanji_and_back(head: &[u8], bytes: &[u8]) -> bool {
    let find = memchr::memmem::find;
    find(head, b"\x1b$B").is_some_and(|shift| find(&bytes[shift..], b"\x1b(").is_some())
}

/// Chooses the encoding of one game that has no byte order mark.
pub(super) fn choose(bytes: &[u8], declared: Option<&'static Encoding>) -> (&'static Encoding, Basis) {
    if is_utf8_but_for_stumps(bytes) {
        return (UTF_8, Basis::Detected);
    }
    // Latin-1 decodes anything, so naming it proves little.
    let testable = declared.filter(|&encoding| encoding.is_ascii_compatible() && encoding != WINDOWS_1252);
    if let Some(encoding) = testable.filter(|encoding| !decode(bytes, encoding, Basis::Declared).1.lossy) {
        return (encoding, Basis::Declared);
    }
    if is_damaged_utf8(bytes) {
        return (UTF_8, Basis::Detected);
    }
    let guess = guess_legacy(bytes, declared == Some(WINDOWS_1252));
    match testable {
        // One damaged character does not refute the declaration: an encoding of single bytes would decode anything.
        Some(declared) if declared != UTF_8 && !declared.is_single_byte() && guess.is_single_byte() => {
            (declared, Basis::Declared)
        }
        _ => (guess, Basis::Detected),
    }
}

fn guess_legacy(bytes: &[u8], declares_latin_1: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&words_beyond_ascii(bytes), true);
    // chardetng is told what to expect by a country's domain, and Latin-1 is that of Western Europe.
    let country = declares_latin_1.then_some(b"fr".as_slice());
    detector.guess(country, Utf8Detection::Deny)
}

/// The start of a game's text without its moves, which are most of its bytes and would only take chardetng's time.
fn words_beyond_ascii(bytes: &[u8]) -> Vec<u8> {
    const ENOUGH: usize = 1 << 15;
    // No second byte of a character is below `0`, or is `;`.
    let words = bytes.split(|&byte| byte < b'0' || byte == b';').filter(|word| !word.is_ascii());
    let mut sample = Vec::new();
    for word in words {
        sample.extend(word);
        sample.push(b' ');
        if sample.len() > ENOUGH {
            break;
        }
    }
    sample
}

/// In any other encoding, characters that happen to be valid UTF-8 are far fewer than those that are not.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let mut whole = 0;
    let mut broken = 0;
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().matches(is_plausible).map(str::len).sum::<usize>();
        broken += chunk.invalid().len();
    }
    whole >= 6 && whole >= 2 * broken
}

/// A character that is evidence of UTF-8. The two bytes of a legacy character often spell some rarer letter by chance.
fn is_plausible(c: char) -> bool {
    matches!(c, '\u{a0}'..='\u{17f}' | '\u{400}'..='\u{45f}' | '\u{800}'..)
}

/// Whether the bytes are UTF-8, allowing for characters cut short at the end of a value, as Fox cuts names.
fn is_utf8_but_for_stumps(bytes: &[u8]) -> bool {
    let mut whole_character = false;
    let mut stump = false;
    for chunk in bytes.utf8_chunks() {
        let starts_like_a_character = chunk.invalid().first().is_none_or(|byte| (0xc2..=0xf4).contains(byte));
        if !starts_like_a_character || (stump && !chunk.valid().starts_with(']')) {
            return false;
        }
        whole_character |= chunk.valid().contains(is_plausible);
        stump = !chunk.invalid().is_empty();
    }
    whole_character || str::from_utf8(bytes).is_ok()
}

pub(crate) fn decode(bytes: &[u8], encoding: &'static Encoding, basis: Basis) -> (String, Decoding) {
    let (text, lossy) = encoding.decode_with_bom_removal(bytes);
    (text.into_owned(), Decoding { encoding, basis, lossy })
}

/// Decodes text whose encoding nothing names, such as the names in an old archive. The more there is, the surer the
/// guess.
pub fn guess_text(bytes: &[u8]) -> String {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| (encoding, Basis::ByteOrderMark));
    let (encoding, basis) = marked.unwrap_or_else(|| choose(bytes, None));
    decode(bytes, encoding, basis).0
}
