//! The rule sets, as far as they differ in counting.

use std::str::FromStr;

use crate::error::Error;
use crate::record::info::{GameInfo, InfoKey};

/// A rule set of Go.
///
/// It is parsed from its [name](Self::name), or from what records say in `RU`, such as `NZ`, `GOE` or `日本`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Territory and prisoners, with no territory in seki.
    Japanese,
    /// Counted like the Japanese rules.
    Korean,
    /// Area. White gets a point for each handicap stone.
    Chinese,
    /// Territory, prisoners and pass stones. That equals area, with a point for each handicap stone but the first.
    Aga,
    /// Area, with no compensation for a handicap.
    NewZealand,
    /// Area, with no compensation for a handicap. Black wins a tie.
    Ing,
    /// Area, with no compensation for a handicap. Dead stones are removed, although the strict rules leave them.
    TrompTaylor,
}

/// Every rule set.
pub const ALL_RULES: [Rules; 7] =
    [Rules::Japanese, Rules::Korean, Rules::Chinese, Rules::Aga, Rules::NewZealand, Rules::Ing, Rules::TrompTaylor];

/// How a record's name for a rule set may start, in lower case and without blanks, `-` and `_`.
const NAME_STARTS: [(Rules, &[&str]); 7] = [
    (Rules::Japanese, &["japan", "jp", "日本", "일본"]),
    (Rules::Korean, &["korea", "kr", "韩", "韓", "한국"]),
    (Rules::Chinese, &["chin", "cn", "中", "중국", "stonescoring"]),
    (Rules::Aga, &["aga", "bga", "french"]),
    (Rules::NewZealand, &["nz", "newzealand"]),
    (Rules::Ing, &["ing", "goe", "应", "應", "응씨"]),
    (Rules::TrompTaylor, &["tromp"]),
];

impl Rules {
    /// A stable name: `japanese`, `korean`, `chinese`, `aga`, `new-zealand`, `ing` or `tromp-taylor`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Japanese => "japanese",
            Self::Korean => "korean",
            Self::Chinese => "chinese",
            Self::Aga => "aga",
            Self::NewZealand => "new-zealand",
            Self::Ing => "ing",
            Self::TrompTaylor => "tromp-taylor",
        }
    }

    fn named(written: &str) -> Option<Self> {
        let mut name = written.trim().to_ascii_lowercase();
        name.retain(|letter| !matches!(letter, ' ' | '-' | '_'));
        let found = NAME_STARTS.iter().find(|(_, starts)| starts.iter().any(|start| name.starts_with(start)));
        found.map(|&(rules, _)| rules).or_else(|| Self::described_by_katago(&name))
    }

    /// The nearest rule set to one that KataGo spells out, such as `koPOSITIONALscoreAREAtaxNONEsui1`.
    fn described_by_katago(name: &str) -> Option<Self> {
        if name.contains("scoreterritory") {
            Some(Self::Japanese)
        } else if !name.contains("scorearea") {
            None
        } else if name.contains("whbn1") {
            Some(Self::Aga)
        } else if name.contains("whbn") {
            Some(Self::Chinese)
        } else if name.contains("kosituational") {
            Some(Self::NewZealand)
        } else {
            Some(Self::TrompTaylor)
        }
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(written: &str) -> Result<Self, Error> {
        Self::named(written).ok_or_else(|| {
            let names = ALL_RULES.map(Self::name).join(", ");
            Error::new(format!("`{written}` is no rule set; the rule sets are {names}"))
        })
    }
}

/// Whether prisoners change the result, as they do under territory rules. AGA's result is that of the area.
pub fn counts_prisoners(rules: Rules) -> bool {
    matches!(rules, Rules::Japanese | Rules::Korean)
}

/// The points that White gets for Black's handicap stones, in a count by area.
pub fn handicap_compensation(rules: Rules, handicap: u32) -> u32 {
    match rules {
        _ if handicap < 2 => 0,
        Rules::Chinese => handicap,
        Rules::Aga => handicap - 1,
        Rules::Japanese | Rules::Korean | Rules::NewZealand | Rules::Ing | Rules::TrompTaylor => 0,
    }
}

/// The rules and the komi that a game is counted by, unless others are chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordedRules {
    /// Those of `RU`. Failing that, Chinese if the komi is 7.5, and otherwise Japanese.
    pub rules: Rules,
    /// `RU` is missing, or names no known rule set.
    pub are_rules_assumed: bool,
    /// That of `KM`, or else 0.
    pub komi: f64,
    /// `KM` is missing or unreadable.
    pub is_komi_assumed: bool,
}

impl RecordedRules {
    /// Takes them from a game's information.
    pub fn of(info: &GameInfo) -> Self {
        let named = info.text(InfoKey::Rules).and_then(Rules::named);
        let usual = if info.komi() == Some(7.5) { Rules::Chinese } else { Rules::Japanese };
        Self {
            rules: named.unwrap_or(usual),
            are_rules_assumed: named.is_none(),
            komi: info.komi().unwrap_or(0.0),
            is_komi_assumed: info.komi().is_none(),
        }
    }
}
