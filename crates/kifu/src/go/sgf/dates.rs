//! `DT`: a list of dates, in which later ones borrow the year and month of earlier ones.

use std::fmt::Write;

use crate::record::Reading;
use crate::record::date::Date;

pub(super) fn read(text: &str) -> Option<Reading<Vec<Date>>> {
    one_day(text).map(|day| vec![day]).or_else(|| standard(text)).map(Reading::Standard).or_else(|| {
        let unpadded: Vec<_> = text.split(',').map(str::trim).collect();
        let listed = standard(&unpadded.join(",")).or_else(|| worded_days(text));
        listed.or_else(|| Some(vec![Date::from_prose(text)?])).map(Reading::Repaired)
    })
}

/// Such as `2016年3月9日、2016年3月10日`, as the app shows them.
fn worded_days(text: &str) -> Option<Vec<Date>> {
    let day = |item: &str| Date::from_prose(item).filter(|_| item.trim_end().ends_with(['日', '일']));
    text.split(['、', ',']).map(day).collect()
}

/// The usual `YYYY-MM-DD`, quickly.
fn one_day(text: &str) -> Option<Date> {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else { return None };
    let two = |tens: u8, ones: u8| {
        (tens.is_ascii_digit() && ones.is_ascii_digit()).then(|| (tens - b'0') * 10 + (ones - b'0'))
    };
    Date::new(u16::from(two(y1, y2)?) * 100 + u16::from(two(y3, y4)?), Some(two(m1, m2)?), Some(two(d1, d2)?))
}

fn standard(text: &str) -> Option<Vec<Date>> {
    let digits = |part: &str, length| part.len() == length && part.bytes().all(|byte| byte.is_ascii_digit());
    let mut dates: Vec<Date> = Vec::new();
    for item in text.split(',') {
        let mut parts = item.split('-').peekable();
        let year = parts.next_if(|part| digits(part, 4)).and_then(|year| year.parse().ok());
        let rest: Vec<u8> = parts.map(|part| part.parse().ok().filter(|_| digits(part, 2))).collect::<Option<_>>()?;
        let last = dates.last().filter(|last| last.month().is_some());
        dates.push(match (year, last, &rest[..]) {
            (Some(year), _, [] | [_] | [_, _]) => Date::new(year, rest.first().copied(), rest.get(1).copied()),
            (None, Some(last), &[month, day]) => Date::new(last.year(), Some(month), Some(day)),
            (None, Some(last), &[day]) if last.day().is_some() => Date::new(last.year(), last.month(), Some(day)),
            (None, Some(last), &[month]) => Date::new(last.year(), Some(month), None),
            _ => None,
        }?);
    }
    Some(dates)
}

pub(super) fn write(dates: &[Date], out: &mut String) {
    let mut last: Option<Date> = None;
    for &date in dates {
        let full = date.to_string();
        let same_year = last.filter(|last| last.year() == date.year() && last.month().is_some());
        let borrowed = match (same_year, date.month(), date.day()) {
            (Some(last), month, Some(_)) if last.month() == month && last.day().is_some() => "YYYY-MM-",
            (Some(_), _, Some(_)) => "YYYY-",
            (Some(last), Some(_), None) if last.day().is_none() => "YYYY-",
            _ => "",
        };
        let _ = write!(out, "{}{}", if last.is_some() { "," } else { "" }, &full[borrowed.len()..]);
        last = Some(date);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_are_read_and_written() {
        for (text, full) in [
            ("2019-03,04", "2019-03 2019-04"),
            ("2019-03-09,10", "2019-03-09 2019-03-10"),
            ("2019-12-30,31,2020-01-02,02-01", "2019-12-30 2019-12-31 2020-01-02 2020-02-01"),
            ("2018,2019", "2018 2019"),
            ("2019-03,03-05,2019-04", "2019-03 2019-03-05 2019-04"),
        ] {
            let dates = standard(text).unwrap();
            assert_eq!(dates.iter().map(Date::to_string).collect::<Vec<_>>().join(" "), full);
            let mut written = String::new();
            write(&dates, &mut written);
            assert_eq!(written, text);
        }
    }

    #[test]
    fn other_forms_are_not_standard() {
        for text in ["", "2019,03", "2019-3-9", "2019-02-30", "03-09", "2019-03-09,", "2019-03-09-01", "2019-+3"] {
            assert_eq!(standard(text), None, "{text}");
        }
    }
}
