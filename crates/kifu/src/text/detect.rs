//! Telling legacy encodings apart.
//!
//! chardetng is made for whole pages, while a record often has only two short names, and GBK, EUC-KR and EUC-JP share
//! their byte ranges. So its guess is one vote beside a model of records: each candidate is charged roughly the bits
//! that its reading of the bytes would take, with the words of the games and common names at a discount.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::familiar::{self, Familiar};

const SAMPLE_BYTES: usize = 1 << 15;

const ASCII_BITS: f32 = 4.5;
const INVALID_BITS: f32 = 16.0;
const FAMILIAR_BITS: f32 = -4.5;

struct Candidate {
    encoding: &'static Encoding,
    /// How unusual such records are.
    prior_bits: f32,
    familiar: &'static Familiar,
    /// The bits for a character of two bytes; `None` in an encoding of single bytes.
    pair_bits: Option<fn(u8, u8) -> f32>,
}

fn candidates() -> [Candidate; 7] {
    let candidate = |encoding, prior_bits, familiar, pair_bits| Candidate { encoding, prior_bits, familiar, pair_bits };
    [
        candidate(WINDOWS_1252, 0.0, &familiar::NONE, None),
        candidate(GBK, 2.0, &familiar::CHINESE, Some(gbk_bits)),
        candidate(EUC_KR, 3.0, &familiar::KOREAN, Some(euc_kr_bits)),
        candidate(SHIFT_JIS, 3.0, &familiar::JAPANESE, Some(shift_jis_bits)),
        candidate(BIG5, 5.0, &familiar::CHINESE, Some(big5_bits)),
        candidate(EUC_JP, 6.0, &familiar::JAPANESE, Some(euc_jp_bits)),
        candidate(WINDOWS_1251, 4.0, &familiar::NONE, None),
    ]
}

/// The likeliest encoding of bytes that are not UTF-8. If the record names Latin-1, another must be plainly better.
pub(super) fn legacy(bytes: &[u8], names_latin: bool) -> &'static Encoding {
    let sample = sample(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let vote = detector.guess(None, Utf8Detection::Deny);
    let vote_bits = 3.0 + sample.iter().filter(|byte| !byte.is_ascii()).count() as f32 / 4.0;

    let scored = candidates().map(|candidate| {
        let is_named = names_latin && candidate.encoding == WINDOWS_1252;
        let discount = if candidate.encoding == vote { vote_bits } else { 0.0 } + if is_named { 16.0 } else { 0.0 };
        (candidate.encoding, candidate.bits(&sample) - discount)
    });
    scored.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(WINDOWS_1252, |(encoding, _)| encoding)
}

/// The words that are not all ASCII, from anywhere in the game. No second byte is below `0`.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let words = bytes.split(|&byte| byte < b'0' || byte == b';').filter(|word| !word.is_ascii());
    words.flat_map(|word| word.iter().chain(b" ")).copied().take(SAMPLE_BYTES).collect()
}

impl Candidate {
    fn bits(&self, sample: &[u8]) -> f32 {
        let (text, _) = self.encoding.decode_without_bom_handling(sample);
        let by_character = text.chars().map(|c| match c {
            char::REPLACEMENT_CHARACTER | '\u{80}'..='\u{9f}' | '\u{e000}'..='\u{f8ff}' => INVALID_BITS,
            _ if c.is_ascii() => ASCII_BITS,
            _ if self.familiar.contains(&c) => FAMILIAR_BITS,
            '가'..='힣' => syllable_bits(c),
            _ => 0.0,
        });
        let by_class = match self.pair_bits {
            Some(pair_bits) => double_byte_bits(sample, pair_bits, self.encoding == SHIFT_JIS),
            None => alphabet_bits(&text),
        };
        // A second byte that this reading takes for ASCII leaves a tell-tale sign before the value's end.
        let after_foreign =
            |sign| text.match_indices(sign).filter(|&(at, _)| text[..at].ends_with(|c: char| !c.is_ascii())).count();
        let strays = (after_foreign("]]") + after_foreign(r"\]")) as f32 * INVALID_BITS / 2.0;
        self.prior_bits + strays + by_character.sum::<f32>() + by_class
    }
}

fn double_byte_bits(mut bytes: &[u8], pair_bits: fn(u8, u8) -> f32, has_narrow_kana: bool) -> f32 {
    let mut bits = 0.0;
    loop {
        let (cost, rest) = match *bytes {
            [] | [_] => return bits,
            [0..0x80, ref rest @ ..] => (0.0, rest),
            [0xa1..=0xdf, ref rest @ ..] if has_narrow_kana => (7.0, rest),
            [first, second, ref rest @ ..] => (pair_bits(first, second), rest),
        };
        (bits, bytes) = (bits + cost, rest);
    }
}

// Each national standard puts its punctuation, its kana or hangul, and its common characters in ranges of their own.

fn gbk_bits(first: u8, second: u8) -> f32 {
    match (first, second) {
        (0xa1 | 0xa3, 0xa1..) => 9.0,
        (0xb0..=0xd7, 0xa1..) => 13.3,
        (0xa2..=0xf7, 0xa1..) => 16.0,
        _ => 16.5,
    }
}

fn euc_kr_bits(first: u8, second: u8) -> f32 {
    match (first, second) {
        (0xa1 | 0xa3, 0xa1..) => 10.0,
        (0xb0..=0xc8, 0xa1..) => 0.0,
        (0xa1.., 0xa1..) => 15.0,
        _ => 14.0,
    }
}

/// A syllable is as rare as its three letters are.
fn syllable_bits(syllable: char) -> f32 {
    const INITIALS: [u8; 19] = [3, 7, 4, 3, 7, 4, 4, 4, 8, 4, 8, 2, 4, 8, 5, 6, 6, 6, 4];
    const VOWELS: [u8; 21] = [2, 4, 7, 11, 3, 4, 4, 8, 3, 6, 10, 6, 7, 4, 7, 10, 7, 7, 3, 6, 3];
    const FINALS: [u8; 28] =
        [1, 4, 9, 12, 3, 11, 9, 9, 4, 10, 10, 11, 13, 13, 13, 11, 5, 6, 9, 6, 6, 3, 9, 9, 13, 9, 9, 9];
    let index = syllable as usize - '가' as usize;
    f32::from(INITIALS[index / 588] + VOWELS[index / 28 % 21] + FINALS[index % 28])
}

fn shift_jis_bits(first: u8, second: u8) -> f32 {
    match u16::from_be_bytes([first, second]) {
        0x8140..=0x817c | 0x824f..=0x8396 => 8.0,
        0x889f..=0x9872 => 13.3,
        _ => 16.5,
    }
}

fn euc_jp_bits(first: u8, _: u8) -> f32 {
    match first {
        0xa1 | 0xa3 => 9.5,
        0xa4 | 0xa5 => 8.0,
        0xb0..=0xcf => 13.3,
        _ => 16.5,
    }
}

fn big5_bits(first: u8, second: u8) -> f32 {
    match u16::from_be_bytes([first, second]) {
        0xa140..=0xa17e => 9.0,
        0xa440..=0xc67e => 13.5,
        _ => 18.0,
    }
}

/// Accented letters stand among ASCII ones, and Cyrillic letters among their own kind.
fn alphabet_bits(text: &str) -> f32 {
    let characters: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let bits = characters.windows(3).map(|window| {
        let &[before, c, after] = window else { return 0.0 };
        let beside_ascii = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let is_odd_capital =
            c.is_uppercase() && (before.is_lowercase() || (before.is_uppercase() && after.is_lowercase()));
        let stands_alone = before.is_ascii() && after.is_ascii();
        let plain = match c.to_lowercase().next().unwrap_or(c) {
            _ if c.is_ascii() => return 0.0,
            'а'..='я' | 'ё' | 'і' | 'ї' | 'є' if beside_ascii => 11.0,
            'о' | 'е' | 'а' | 'и' | 'н' | 'т' | 'с' | 'р' | 'в' | 'л' => 4.2,
            'ъ' | 'э' | 'щ' | 'ф' | 'ц' | 'ю' | 'ё' | 'і' | 'ї' | 'є' => 8.5,
            'а'..='я' => 6.2,
            'ß'..='ÿ' | 'š' | 'ž' | 'œ' if c.is_alphabetic() && beside_ascii => 5.5,
            'ß'..='ÿ' if stands_alone => 7.0,
            '’' | '‘' | '“' | '”' | '–' | '—' | '…' | '«' | '»' | '½' | '°' | '©' | '\u{a0}' if stands_alone => {
                7.0
            }
            _ => 12.0,
        };
        plain + if is_odd_capital { 7.0 } else { 0.0 }
    });
    bits.sum()
}
