//! The game information of a root that needs no recovery, without building its properties. A test holds that it is what
//! `decode` gives.

use super::decode::read_info;
use super::lexer::Lexer;
use super::names;
use super::property::Property;
use super::record::Record;
use crate::record::Reading;
use crate::record::info::GameInfo;
use crate::record::tree::NodeId;

pub(super) struct PlainRoot {
    pub(super) info: GameInfo,
    /// It has nothing to report, and nothing that a replay would apply.
    pub(super) is_quiet: bool,
}

impl Record {
    pub(super) fn plain_root(&self) -> Option<PlainRoot> {
        let span = self.tree.span(NodeId::ROOT).range();
        let text = &self.source.text()[..span.end];
        let mut root = PlainRoot { info: GameInfo::with_room(span.len()), is_quiet: true };
        // One bit for each of the names that say how to read the game.
        let mut seen = 0_u8;
        for raw in Lexer::new(text.as_bytes(), span.start).node_properties() {
            let (name, value) = (raw.name.of(text), raw.first_value.of(text));
            let is_bare =
                raw.span.end == raw.first_value.end + 1 && !value.bytes().any(|byte| byte == b'\\' || byte < b' ');
            if let Some(key) = names::info_key(name) {
                if !is_bare || !root.info.offer(key, value) {
                    return None;
                }
                match read_info(key, value, self.header.habits) {
                    Ok(None) => {}
                    Ok(Some(reading)) => {
                        root.is_quiet &= matches!(reading, Reading::Standard(_));
                        take_value(&mut root.info, reading.value());
                    }
                    Err(_) => root.is_quiet = false,
                }
                continue;
            }
            let standard = match (name, value) {
                ("GM", "1") => 1,
                ("FF", "1" | "3" | "4") => 2,
                ("SZ", "9" | "13" | "19") => 4,
                ("ST", "0" | "1" | "2" | "3") => 8,
                ("CA", _) => 16,
                ("AP", _) if value.contains(':') => 32,
                // These may stand in for game information, and so may a name in an old spelling.
                ("TE" | "RD" | "KO" | "KI", _) => return None,
                _ if name.bytes().any(|byte| byte.is_ascii_lowercase()) => return None,
                _ => 0,
            };
            root.is_quiet &= is_bare && standard & !seen != 0;
            seen |= standard;
        }
        Some(root)
    }
}

fn take_value(info: &mut GameInfo, property: Property) {
    match property {
        Property::Dates(dates) => info.dates = dates,
        Property::Result(result) => info.result = Some(result),
        Property::Komi(komi) => info.komi = Some(komi),
        Property::Handicap(stones) => info.handicap = stones,
        Property::TimeLimit(seconds) => info.time_limit = Some(seconds),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::go::sgf::collection::read_one;
    use crate::record::report::Report;

    const NAMES: [&str; 18] = [
        "PB",
        "GC",
        "DT",
        "RE",
        "KM",
        "HA",
        "TM",
        "GM",
        "FF",
        "SZ",
        "ST",
        "CA",
        "AP",
        "TE",
        "C",
        "AB",
        "PlayerBlack",
        "XX",
    ];
    const VALUES: [&str; 15] = [
        "",
        "1",
        "4",
        "19",
        "375",
        "a:b",
        "aa",
        "B+1.25",
        "2020-01-02",
        "2020/1/2",
        "a\\]",
        "a\nb",
        "1][2",
        "a] b",
        "名",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: proptest::test_runner::RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn it_agrees_with_the_decoder(root in proptest::collection::vec((0..NAMES.len(), 0..VALUES.len(), any::<bool>()), 0..4)) {
            let spelled = root.iter().map(|&(name, value, blank)| format!("{}[{}]{}", NAMES[name], VALUES[value], " ".repeat(blank.into())));
            let record = read_one(format!("(;{})", spelled.collect::<String>())).unwrap();
            if let Some(plain) = record.plain_root() {
                let (mut report, mut info) = (Report::all(), GameInfo::default());
                let decoded = record.decode(NodeId::ROOT, &mut report);
                decoded.add_info_to(&mut info);
                prop_assert_eq!(plain.info, info);
                let is_inert = decoded.iter().all(|held| held.is_game_info() || names::is_root_property(held.name()));
                prop_assert!(!plain.is_quiet || (is_inert && report.finish().is_empty()));
            }
        }
    }
}
