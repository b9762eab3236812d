//! Numbers as records spell them.

use super::Reading;

/// `split_once` for a few bytes, where its search would take longer to set up than to run.
#[inline]
pub(crate) fn split_at_byte(text: &str, separator: u8) -> Option<(&str, &str)> {
    text.bytes().position(|byte| byte == separator).map(|at| (&text[..at], &text[at + 1..]))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads exactly `[+-]digits[.digits]`.
pub(crate) fn strict_real(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (whole, fraction) = split_at_byte(unsigned, b'.').unwrap_or((unsigned, "0"));
    if let ([units @ b'0'..=b'9'], [tenths @ b'0'..=b'9'], false) =
        (whole.as_bytes(), fraction.as_bytes(), text.starts_with('-'))
    {
        // Most komi and margins. One division rounds as parsing does.
        return Some(f64::from((units - b'0') * 10 + (tenths - b'0')) / 10.0);
    }
    if is_digits(whole) && is_digits(fraction) { finite(text) } else { None }
}

/// Also reads padding, full-width digits, a decimal comma, `.5`, `6.` and `1e3`.
pub(crate) fn real(text: &str) -> Option<Reading<f64>> {
    if let Some(value) = strict_real(text) {
        return Some(Reading::Standard(value));
    }
    let narrowed: String = text.trim().chars().map(crate::text::narrow).collect();
    // `1,800` is 1.8 or 1800, depending on who wrote it.
    let grouped = narrowed.split_once(',').is_some_and(|(whole, fraction)| whole != "0" && fraction.len() == 3);
    if grouped { None } else { finite(&narrowed.replacen(',', ".", 1)).map(Reading::Repaired) }
}

/// Reads a whole number, also when it is padded or spelled `3.0`.
pub(crate) fn whole(text: &str) -> Option<Reading<i32>> {
    if let Ok(value) = text.parse() {
        return Some(Reading::Standard(value));
    }
    let value = real(text)?.value();
    (f64::from(value as i32) == value).then_some(Reading::Repaired(value as i32))
}

fn finite(text: &str) -> Option<f64> {
    // Adding zero turns -0 into 0.
    text.parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| value + 0.0)
}

#[cfg(test)]
mod tests {
    use super::Reading::{Repaired, Standard};
    use super::*;

    #[test]
    fn reals() {
        for (text, value) in [("7", 7.0), ("+7", 7.0), ("-0.50", -0.5)] {
            assert_eq!(real(text), Some(Standard(value)), "{text}");
        }
        for (text, value) in [(".5", 0.5), ("6.", 6.0), ("6,5", 6.5), ("1e3", 1000.0), (" 2 ", 2.0), ("６．５", 6.5)]
        {
            assert_eq!(real(text), Some(Repaired(value)), "{text}");
        }
        for text in ["", "inf", "NaN", "1e999", "1,800", "six", "1.2.3"] {
            assert_eq!(real(text), None, "{text}");
        }
    }

    #[test]
    fn whole_numbers() {
        assert_eq!(whole("+12"), Some(Standard(12)));
        assert_eq!(whole("3.0"), Some(Repaired(3)));
        assert_eq!(whole("7.5"), None);
        assert_eq!(whole("99999999999"), None);
    }
}
