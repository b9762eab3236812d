//! Text that matches whatever its case and its Unicode form.

use std::borrow::Cow;

/// The app's `folded` gives the same, which `kifu-web/tests/text-search.json` holds both to.
pub fn folded(text: &str) -> Cow<'_, str> {
    match text {
        _ if !text.is_ascii() => folded_unicode(text).into(),
        _ if text.bytes().any(|byte| byte.is_ascii_uppercase()) => text.to_ascii_lowercase().into(),
        _ => text.into(),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn folded_unicode(text: &str) -> String {
    use caseless::Caseless;
    use unicode_normalization::UnicodeNormalization;

    text.nfkd().default_case_fold().nfkc().collect()
}

/// A browser has Unicode's tables, which would add 75 KB to the site's first download. This goes the way of the app's `folded`.
#[cfg(target_arch = "wasm32")]
fn folded_unicode(text: &str) -> String {
    let normalized = |text: &str, form| String::from(js_sys::JsString::from(text).normalize(form));
    let decomposed = normalized(text, "NFKD");
    let runs: Vec<_> = decomposed.split('ı').map(|run| run.to_lowercase().to_uppercase().to_lowercase()).collect();
    normalized(&runs.join("ı").replace('ς', "σ"), "NFKC")
}

/// Part of a text.
#[derive(Clone)]
pub struct TextQuery(String);

impl From<&str> for TextQuery {
    fn from(text: &str) -> Self {
        Self(folded(text).into_owned())
    }
}

impl TextQuery {
    pub fn is_in(&self, text: Option<&str>) -> bool {
        text.is_some_and(|text| folded(text).contains(&self.0))
    }
}

/// A rank in one spelling: `9d` for `9 dan`, `9段`, `九段` and `9단`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rank(String);

impl From<&str> for Rank {
    fn from(text: &str) -> Self {
        const SPELLINGS: [(&str, &str); 14] = [
            ("アマ", ""),
            ("业余", ""),
            ("業餘", ""),
            ("프로", "p"),
            ("初", "1"),
            ("초", "1"),
            ("dan", "d"),
            ("段", "d"),
            ("단", "d"),
            ("kyu", "k"),
            ("级", "k"),
            ("級", "k"),
            ("급", "k"),
            ("dpro", "p"),
        ];
        let mut rank: String = folded(text).chars().filter(|c| c.is_alphanumeric()).collect();
        if !rank.is_ascii() {
            rank = kifu::internal::arabic_numerals(&rank);
        }
        for (word, short) in SPELLINGS {
            if rank.contains(word) {
                rank = rank.replace(word, short);
            }
        }
        // Fox writes a professional as `P9段`.
        if let Some(dan) = rank.strip_prefix('p').map(|rest| rest.trim_end_matches('d'))
            && dan.parse::<u8>().is_ok()
        {
            rank = format!("{dan}p");
        }
        Self(rank)
    }
}

impl Rank {
    /// It grows with strength: 0 for 1k, 1 for 1d, and on above 9d for a professional.
    pub(super) fn level(&self) -> Option<f64> {
        let (number, kind) = self.0.split_at(self.0.find(|c: char| !c.is_ascii_digit())?);
        let number: f64 = number.parse().ok()?;
        match kind {
            "k" => Some(1.0 - number),
            "d" => Some(number),
            "p" => Some(10.0 + number),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_composition_do_not_count() {
        #[derive(serde::Deserialize)]
        struct Case {
            sought: String,
            text: String,
            matches: bool,
        }
        let cases: Vec<Case> = serde_json::from_str(include_str!("../../../kifu-web/tests/text-search.json")).unwrap();
        for Case { sought, text, matches } in cases {
            assert_eq!(TextQuery::from(sought.as_str()).is_in(Some(&text)), matches, "{sought} in {text}");
        }
    }

    #[test]
    fn ranks_have_one_spelling() {
        assert_eq!(
            [
                "9 Dan",
                "九段",
                "9단",
                "9d*",
                "12级",
                "3 dan pro",
                "初段",
                "十级",
                "十二级",
                "二十五級",
                "P9段",
                "프로 초단"
            ]
            .map(|text| Rank::from(text).0),
            ["9d", "9d", "9d", "9d", "12k", "3p", "1d", "10k", "12k", "25k", "9p", "1p"]
        );
    }
}
