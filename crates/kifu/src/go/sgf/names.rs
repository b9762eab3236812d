//! The standard's property names.

use crate::record::color::Color::{Black, White};
use crate::record::info::InfoKey;

macro_rules! game_info_names {
    ($($name:literal $key:ident $(($color:ident))?,)*) => {
        const INFO_NAMES: &[(&str, InfoKey)] = &[$(($name, InfoKey::$key $(($color))?),)*];

        pub(super) fn info_key(name: &str) -> Option<InfoKey> {
            match name { $($name => Some(InfoKey::$key $(($color))?),)* _ => None }
        }

        pub(super) fn info_name(key: InfoKey) -> &'static str {
            match key { $(InfoKey::$key $(($color))? => $name,)* }
        }
    };
}

game_info_names! {
    "PB" Player(Black), "PW" Player(White), "BR" Rank(Black), "WR" Rank(White), "BT" Team(Black), "WT" Team(White),
    "GN" Name, "EV" Event, "RO" Round, "PC" Place, "DT" Date, "RE" Result, "RU" Rules, "KM" Komi, "HA" Handicap,
    "TM" TimeLimit, "OT" Overtime, "ON" Opening, "AN" Annotator, "SO" Source, "US" EnteredBy, "CP" Copyright,
    "GC" Comment,
}

/// Like [`info_key`], by one look into a table.
#[inline(always)]
pub(super) fn info_key_of(name: [u8; 2]) -> Option<InfoKey> {
    static KEYS: [Option<InfoKey>; 1024] = {
        let (mut keys, mut index) = ([None; 1024], 0);
        while index < INFO_NAMES.len() {
            let (name, key) = INFO_NAMES[index];
            keys[slot([name.as_bytes()[0], name.as_bytes()[1]])] = Some(key);
            index += 1;
        }
        keys
    };
    const fn slot([first, second]: [u8; 2]) -> usize {
        first as usize % 32 * 32 + second as usize % 32
    }
    KEYS[slot(name)]
}

/// For names, which are so short that calling the C library to compare them takes longer than the comparison.
#[inline]
pub(super) fn are_equal(first: &str, second: &str) -> bool {
    first.bytes().eq(second.bytes())
}

pub(super) fn is_root_property(name: &str) -> bool {
    matches!(name, "AP" | "CA" | "FF" | "GM" | "ST" | "SZ")
}

pub(super) fn is_list(name: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE" | "CR" | "MA" | "SL" | "SQ" | "TR" | "LB" | "AR" | "LN")
        || may_be_empty_list(name)
}

pub(super) fn may_be_empty_list(name: &str) -> bool {
    matches!(name, "DD" | "VW" | "TB" | "TW")
}

/// Whether the values hold words, in which a `]` may have been left unescaped.
pub(super) fn holds_text(name: &str) -> bool {
    matches!(name, "C" | "N" | "LB" | "FG" | "AP") || (info_key(name).is_some() && !matches!(name, "KM" | "HA" | "TM"))
}

pub(super) fn is_standard(name: &str) -> bool {
    let is_of_moves = matches!(name, "B" | "W" | "KO" | "MN" | "BL" | "WL" | "OB" | "OW" | "PL");
    let is_judgement = matches!(name, "BM" | "DO" | "IT" | "TE" | "DM" | "GB" | "GW" | "UC" | "HO" | "V");
    let is_other = matches!(name, "C" | "N" | "PM" | "FG");
    is_of_moves || is_judgement || is_other || info_key(name).is_some() || is_list(name) || is_root_property(name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_standard_has_67_properties() {
        let letters = || ('A'..='Z').map(String::from);
        let names =
            letters().chain(letters().flat_map(|first| letters().map(move |second| format!("{first}{second}"))));
        assert_eq!(names.filter(|name| super::is_standard(name)).count(), 67);
    }
}
