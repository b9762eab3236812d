//! How often the right encoding is found from nothing but two players' names, beside chardetng alone.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS};
use kifu::{Color, Document, InfoKey};
use kifu_benchmarks::corpus;

type IsInLanguage<'a> = &'a dyn Fn(&str) -> bool;

fn main() {
    let document = Document::from_bytes(corpus("tygem-50k.sgf.gz"));
    let players = document.games().iter().map(|game| game.info()).flat_map(|info| {
        [Color::Black, Color::White].map(|color| info.text(InfoKey::Player(color)).unwrap_or_default().to_owned())
    });
    let names: BTreeSet<_> = players.filter(|name| !name.is_ascii() && !name.contains([']', '\\'])).collect();
    let has = |name: &str, range: std::ops::RangeInclusive<char>| name.chars().any(|c| range.contains(&c));
    let (hangul, kana) = (|name: &str| has(name, '가'..='힣'), |name: &str| has(name, 'ぁ'..='ヶ'));
    let chinese = |name: &str| !hangul(name) && !kana(name);

    println!("| Names in | Records | kifu | chardetng |\n|---|---|---|---|");
    let languages: [(_, IsInLanguage); 5] =
        [(GBK, &chinese), (BIG5, &chinese), (EUC_KR, &hangul), (SHIFT_JIS, &kana), (EUC_JP, &kana)];
    for (encoding, is_in_language) in languages {
        let names: Vec<_> = names.iter().filter(|name| is_in_language(name) && !encoding.encode(name).2).collect();
        // Neighbours in sorted order would start alike.
        let (blacks, whites) = names.split_at(names.len() / 2);
        let records: Vec<_> =
            blacks.iter().zip(whites).map(|(black, white)| format!("(;PB[{black}]PW[{white}];B[pd])")).collect();
        let share = |detect: fn(&[u8]) -> &'static str| {
            let right = records.iter().filter(|record| detect(&encoding.encode(record).0) == encoding.name());
            100.0 * right.count() as f64 / records.len() as f64
        };
        let (ours, theirs) =
            (share(|bytes| Document::from_bytes(bytes).games()[0].encoding()), share(|bytes| peer(bytes).name()));
        println!("| {} | {} | {ours:.1}% | {theirs:.1}% |", encoding.name(), records.len());
    }
}

fn peer(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
