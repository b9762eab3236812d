//! Calendar dates, whole or partial, and the ways that people spell them.

use std::fmt;

/// A day, a month or a year of the Gregorian calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date {
    year: u16,
    month: Option<u8>,
    day: Option<u8>,
}

impl Date {
    /// The date, if the calendar has it. The year is 1 to 9999, and a day needs a month.
    pub fn new(year: u16, month: Option<u8>, day: Option<u8>) -> Option<Self> {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            None => 0,
            Some(2) => 28 + u8::from(leap),
            Some(4 | 6 | 9 | 11) => 30,
            Some(1..=12) => 31,
            Some(_) => return None,
        };
        let exists = (1..=9999).contains(&year) && day.is_none_or(|day| (1..=days).contains(&day));
        exists.then_some(Self { year, month, day })
    }

    /// The year.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub fn month(self) -> Option<u8> {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> Option<u8> {
        self.day
    }

    /// Reads the first day of a date in any common spelling. One that can be read two ways gives `None`.
    pub(crate) fn from_prose(text: &str) -> Option<Self> {
        use Word::{Month, Number, Year};
        let on = |year, month, day| Self::new(year, Some(month), Some(day));
        match words(text)?[..] {
            [Year(year), Number(month) | Month(month), Number(day), ..]
            | [Number(day), Month(month), Year(year), ..]
            | [Month(month), Number(day), Year(year), ..]
            | [Number(day), Number(_), Month(month), Year(year), ..]
            | [Month(month), Number(day), Number(_), Year(year), ..] => on(year, month, day),
            [Number(day), Number(month), Year(year), ..] if day > 12 || day == month => on(year, month, day),
            [Number(month), Number(day), Year(year), ..] if day > 12 => on(year, month, day),
            [Year(year), Number(month) | Month(month)] | [Number(month) | Month(month), Year(year)] => {
                Self::new(year, Some(month), None)
            }
            [Year(year)] | [Year(year), Year(_)] => Self::new(year, None, None),
            _ => None,
        }
    }
}

/// `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        self.month.into_iter().chain(self.day).try_for_each(|part| write!(f, "-{part:02}"))
    }
}

#[derive(Clone, Copy)]
enum Word {
    Year(u16),
    Month(u8),
    Number(u8),
}

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// The numbers and month names of a date, without its time of day.
fn words(text: &str) -> Option<Vec<Word>> {
    let text: String = text.chars().take(100).map(|c| crate::text::narrow(c).to_ascii_lowercase()).collect();
    let mut words = Vec::new();
    let mut rest = text.as_str();
    while let Some(start) = rest.find(|c: char| c.is_ascii_alphanumeric()) {
        let after_colon = rest[..start].ends_with(':');
        rest = &rest[start..];
        let numeric = rest.as_bytes()[0].is_ascii_digit();
        let length = rest.bytes().take_while(|b| b.is_ascii_alphanumeric() && b.is_ascii_digit() == numeric).count();
        let (word, after) = rest.split_at(length);
        rest = after;
        match (numeric, word.len()) {
            (false, 3..) => {
                let month = MONTHS.iter().position(|month| month.starts_with(word));
                words.extend(month.map(|index| Word::Month(index as u8 + 1)));
            }
            (false, _) => {}
            (true, 1 | 2) if after_colon || after.starts_with(':') => {}
            (true, 1 | 2) => words.push(Word::Number(word.parse().ok()?)),
            (true, 4) => words.push(Word::Year(word.parse().ok()?)),
            (true, 8 | 12 | 14) if words.is_empty() => {
                let (month, day) = (word[4..6].parse().ok()?, word[6..8].parse().ok()?);
                words.extend([Word::Year(word[..4].parse().ok()?), Word::Number(month), Word::Number(day)]);
            }
            (true, _) if words.len() >= 3 => break,
            (true, _) => return None,
        }
    }
    Some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_with_one_reading() {
        for (text, date) in [
            ("2017.08.10 00:57", "2017-08-10"),
            ("2018-05-10T23:19:34.094+08:00", "2018-05-10"),
            ("20180304", "2018-03-04"),
            ("20120305 [ 9: 7]", "2012-03-05"),
            ("2019- 7- 4-21- 5-40", "2019-07-04"),
            ("2018년 3월 4일", "2018-03-04"),
            ("２０１８年３月", "2018-03"),
            ("25.12.2017", "2017-12-25"),
            ("12/25/2017", "2017-12-25"),
            ("04/04/2017", "2017-04-04"),
            ("11th September 1846", "1846-09-11"),
            ("Sept. 11-15, 1846", "1846-09-11"),
            ("Wed Mar 12 08:15:02 2003", "2003-03-12"),
            ("March 2018", "2018-03"),
            ("2020/2/29", "2020-02-29"),
        ] {
            assert_eq!(Date::from_prose(text).map(|date| date.to_string()).as_deref(), Some(date), "{text}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["03/04/2018", "03/04/18", "2019-02-29", "2018-13-01", "0000-00-00", "last week", "//", "201803"] {
            assert_eq!(Date::from_prose(text), None, "{text}");
        }
    }
}
