//! Ranges as people type them: `5`, `5..9`, `5..` and `..9`, with both ends included.

use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use kifu::Date;

use super::shown::{date_notation, ranks_said};
use super::text::Rank;

#[derive(Clone, Copy)]
pub struct Range<T> {
    least: Option<T>,
    most: Option<T>,
}

impl<T: Copy + PartialOrd> Range<T> {
    /// `read` gives the least and the most that one end may mean.
    fn parse(text: &str, read: impl Fn(&str) -> Result<(T, T)>) -> Result<Self> {
        let (from, to) = text.split_once("..").unwrap_or((text, text));
        let end = |text: &str| Some(text.trim()).filter(|text| !text.is_empty()).map(&read).transpose();
        let range = Self { least: end(from)?.map(|(least, _)| least), most: end(to)?.map(|(_, most)| most) };
        ensure!(range.least.or(range.most).is_some(), "give a value, or a range such as 5..9, 5.. or ..9");
        ensure!(range.least.is_none_or(|least| range.contains(least)), "the range ends before it starts");
        Ok(range)
    }

    pub fn contains(&self, value: T) -> bool {
        self.least.is_none_or(|least| least <= value) && self.most.is_none_or(|most| value <= most)
    }
}

impl FromStr for Range<f64> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        Self::parse(text, |text| {
            number(text).map(|number| (number, number)).with_context(|| format!("{text} is not a number"))
        })
    }
}

/// One rank in any spelling, or a range such as `5k..1d`.
#[derive(Clone)]
pub enum RankQuery {
    /// All that the spelling may mean: records write 九段 for `9d`, and the app shows it for `9p`.
    AnyOf(Vec<Rank>),
    Between(Range<f64>),
}

impl FromStr for RankQuery {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((from, to)) = text.split_once("..") else { return Ok(Self::spelled(text)) };
        let level = |text: &str| {
            let level =
                Rank::from(text).level().with_context(|| format!("{text} is not a rank such as 12k, 3d or 9p"))?;
            Ok((level, level))
        };
        // Kyu count down, so people write a range of them either way round.
        let is_reversed = Rank::from(from).level().zip(Rank::from(to).level()).is_some_and(|(from, to)| from > to);
        Range::parse(&if is_reversed { format!("{to}..{from}") } else { text.to_owned() }, level).map(Self::Between)
    }
}

impl RankQuery {
    fn spelled(text: &str) -> Self {
        let mut ranks = if text.is_ascii() { Vec::new() } else { ranks_said(|words| words == text.trim()) };
        ranks.push(text.into());
        Self::AnyOf(ranks)
    }

    pub fn holds(&self, written: &str) -> bool {
        let rank = Rank::from(written);
        match self {
            Self::AnyOf(wanted) => wanted.contains(&rank),
            Self::Between(range) => rank.level().is_some_and(|level| range.contains(level)),
        }
    }
}

pub type Day = (u16, u8, u8);

/// The first and the last day that a date may mean.
fn days(date: Date) -> (Day, Day) {
    let day = |month, day| (date.year(), date.month().unwrap_or(month), date.day().unwrap_or(day));
    (day(1, 1), day(12, 31))
}

impl FromStr for Range<Day> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let date = |text: &str| {
            let text = date_notation(text);
            let mut parts = text.splitn(3, '-');
            let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
            Date::new(
                year,
                parts.next().map(str::parse).transpose().ok()?,
                parts.next().map(str::parse).transpose().ok()?,
            )
        };
        Self::parse(text, |text| {
            date(text).map(days).with_context(|| format!("{text} is not a date as YYYY, YYYY-MM or YYYY-MM-DD"))
        })
    }
}

impl Range<Day> {
    /// A date that lacks its day or month must lie in the range as a whole.
    pub fn holds(&self, date: Date) -> bool {
        let (first, last) = days(date);
        self.contains(first) && self.contains(last)
    }
}
