//! Telling legacy encodings apart.
//!
//! chardetng is made for whole pages, while a record often has only two short names, and GBK, EUC-KR and EUC-JP share
//! their byte ranges. So its guess is one vote beside a model of records: each candidate is charged roughly the bits
//! that its reading of the bytes would take, with the words of the games and common names at a discount.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

const SAMPLE_BYTES: usize = 1 << 15;

const ASCII_BITS: f32 = 4.5;
const INVALID_BITS: f32 = 16.0;
const FAMILIAR_BITS: f32 = -4.0;

const SIMPLIFIED: &str = "段级黑白胜负棋围局盘目子贴手赛杯届第轮业余中国人大小天下一二三四五六七八九十的是不了我有\
    王李张刘陈杨黄赵吴周孙马朱胡林何高罗郑谢唐常古柯江风山云龙心无之帅枪砦兵砲弓筒謀槍馬帥";
const TRADITIONAL: &str = "段級黑白勝負棋圍局盤目子貼手賽盃屆第輪業餘中國人大小天下一二三四五六七八九十的是不了我有\
    王李張劉陳楊黃趙吳周孫馬朱胡林何高羅鄭謝許蕭江風山雲龍心無之帥槍砦兵砲弓筒謀";
const JAPANESE: &str = "段級黒白勝負碁棋局盤目半押手戦杯回第期初本因坊名人聖大小中一二三四五六七八九十先番\
    田山井藤川村木林野原高橋加佐石武宮依趙張治雄郎太子美帥侍槍馬忍砦兵砲弓筒謀新取付終";
const KOREAN: &str = "단급흑백승패집반불계바둑대국회배전기수이다는은의에가을를한하고지서사로니습초\
    김박최정강조윤장임신오권황안송세창호훈현진영민준철성우동원석상재";

struct Candidate {
    encoding: &'static Encoding,
    /// How unusual such records are.
    prior_bits: f32,
    familiar: &'static str,
    /// The bits for a character of two bytes; `None` in an encoding of single bytes.
    pair_bits: Option<fn(u8, u8) -> f32>,
}

fn candidates() -> [Candidate; 7] {
    let candidate = |encoding, prior_bits, familiar, pair_bits| Candidate { encoding, prior_bits, familiar, pair_bits };
    [
        candidate(WINDOWS_1252, 0.0, "", None),
        candidate(GBK, 2.0, SIMPLIFIED, Some(gbk_bits)),
        candidate(EUC_KR, 3.0, KOREAN, Some(euc_kr_bits)),
        candidate(SHIFT_JIS, 3.0, JAPANESE, Some(shift_jis_bits)),
        candidate(BIG5, 5.0, TRADITIONAL, Some(big5_bits)),
        candidate(EUC_JP, 6.0, JAPANESE, Some(euc_jp_bits)),
        candidate(WINDOWS_1251, 4.0, "", None),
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
            _ if self.familiar.contains(c) => FAMILIAR_BITS,
            _ => 0.0,
        });
        let by_class = match self.pair_bits {
            Some(pair_bits) => double_byte_bits(sample, pair_bits, self.encoding == SHIFT_JIS),
            None => alphabet_bits(&text),
        };
        self.prior_bits + by_character.sum::<f32>() + by_class
    }
}

fn double_byte_bits(mut bytes: &[u8], pair_bits: fn(u8, u8) -> f32, has_narrow_kana: bool) -> f32 {
    let mut bits = 0.0;
    loop {
        let (cost, rest) = match *bytes {
            [] | [_] => return bits,
            [..0x80, ref rest @ ..] => (0.0, rest),
            [0xa1..=0xdf, ref rest @ ..] if has_narrow_kana => (9.0, rest),
            [first, second, ref rest @ ..] => (pair_bits(first, second), rest),
        };
        (bits, bytes) = (bits + cost, rest);
    }
}

// Each national standard puts its punctuation, its kana or hangul, and its common characters in ranges of their own.

fn gbk_bits(first: u8, second: u8) -> f32 {
    match (first, second) {
        (0xa1 | 0xa3, 0xa1..) => 9.0,
        (0xb0..=0xd7, 0xa1..) => 12.3,
        (0xa2..=0xf7, 0xa1..) => 16.0,
        _ => 17.5,
    }
}

fn euc_kr_bits(first: u8, second: u8) -> f32 {
    match (first, second) {
        (0xa1 | 0xa3, 0xa1..) => 10.0,
        (0xb0..=0xc8, 0xa1..) => 11.0,
        (0xa1.., 0xa1..) => 16.0,
        _ => 21.0,
    }
}

fn shift_jis_bits(first: u8, second: u8) -> f32 {
    match u16::from_be_bytes([first, second]) {
        0x8140..=0x817c | 0x824f..=0x8396 => 8.0,
        0x889f..=0x9872 => 12.3,
        _ => 16.5,
    }
}

fn euc_jp_bits(first: u8, _: u8) -> f32 {
    match first {
        0xa1 | 0xa3 => 9.5,
        0xa4 | 0xa5 => 8.0,
        0xb0..=0xcf => 12.3,
        _ => 16.5,
    }
}

fn big5_bits(first: u8, second: u8) -> f32 {
    match u16::from_be_bytes([first, second]) {
        0xa140..=0xa17e => 9.0,
        0xa440..=0xc67e => 12.8,
        _ => 18.0,
    }
}

/// Accented letters stand among ASCII ones, and Cyrillic letters among their own kind.
fn alphabet_bits(text: &str) -> f32 {
    let characters: Vec<char> = [' '].into_iter().chain(text.chars()).chain([' ']).collect();
    let bits = characters.windows(3).map(|window| {
        let &[before, c, after] = window else { return 0.0 };
        let beside_ascii = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let odd_capital = if c.is_uppercase() && before.is_alphabetic() {
            if before.is_lowercase() { 7.0 } else { 2.0 }
        } else {
            0.0
        };
        odd_capital
            + match c {
                _ if c.is_ascii() => return 0.0,
                '\u{410}'..='\u{44f}' | 'ё' | 'Ё' | 'і' | 'ї' | 'є' => 5.0 + if beside_ascii { 6.0 } else { 0.0 },
                '\u{c0}'..='\u{ff}' if c.is_alphabetic() && beside_ascii => 5.5,
                '\u{c0}'..='\u{ff}' if before.is_ascii() && after.is_ascii() => 7.0,
                '’' | '‘' | '“' | '”' | '–' | '—' | '…' | '«' | '»' | '½' | '°' | '©' | '\u{a0}'
                    if before.is_ascii() || after.is_ascii() =>
                {
                    7.0
                }
                _ => 11.0,
            }
    });
    bits.sum()
}
