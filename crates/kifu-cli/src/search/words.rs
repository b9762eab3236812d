//! Text that matches whatever its case and its Unicode form.

use std::borrow::Cow;
use std::convert::Infallible;
use std::str::FromStr;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

pub fn folded(text: &str) -> Cow<'_, str> {
    match text {
        _ if !text.is_ascii() => text.nfkd().default_case_fold().nfkc().collect(),
        _ if text.bytes().any(|byte| byte.is_ascii_uppercase()) => text.to_ascii_lowercase().into(),
        _ => text.into(),
    }
}

#[derive(Clone)]
pub struct Words(String);

impl FromStr for Words {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(folded(text).into_owned()))
    }
}

impl Words {
    pub fn are_in(&self, text: Option<&str>) -> bool {
        text.is_some_and(|text| folded(text).contains(&self.0))
    }
}

/// A rank in one spelling: `9d` for `9 dan`, `9段`, `九段` and `9단`.
pub fn rank(text: &str) -> String {
    const NUMERALS: [(&str, &str); 10] = [
        ("初", "1"),
        ("一", "1"),
        ("二", "2"),
        ("三", "3"),
        ("四", "4"),
        ("五", "5"),
        ("六", "6"),
        ("七", "7"),
        ("八", "8"),
        ("九", "9"),
    ];
    const UNITS: [(&str, &str); 8] =
        [("dan", "d"), ("段", "d"), ("단", "d"), ("kyu", "k"), ("级", "k"), ("級", "k"), ("급", "k"), ("dpro", "p")];
    let bare: String = folded(text).chars().filter(|c| c.is_alphanumeric()).collect();
    NUMERALS
        .iter()
        .chain(&UNITS)
        .fold(bare, |rank, (word, short)| if rank.contains(word) { rank.replace(word, short) } else { rank })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_composition_do_not_count() {
        for (sought, text) in [
            ("josé", "JOSE\u{301} R."),
            ("STRASSE", "Straße"),
            ("lee", "Ｌｅｅ"),
            ("이세돌", "\u{110b}\u{1175}세돌"),
            ("ガ", "ｶﾞ"),
        ] {
            assert!(sought.parse::<Words>().unwrap().are_in(Some(text)), "{sought}");
        }
        assert!(!"이".parse::<Words>().unwrap().are_in(Some("인")));
    }

    #[test]
    fn ranks_have_one_spelling() {
        assert_eq!(
            ["9 Dan", "九段", "9단", "9d*", "12级", "3 dan pro"].map(rank),
            ["9d", "9d", "9d", "9d", "12k", "3p"]
        );
    }
}
