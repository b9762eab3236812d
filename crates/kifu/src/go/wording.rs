//! Results and komi as servers and people really word them, in English, Chinese, Japanese and Korean.

use crate::record::color::Color;
use crate::record::result::{GameResult, Victory};
use crate::record::{Reading, number};
use crate::text::narrow;
use crate::text::numerals::arabic_numerals;

/// The signs in a record that change what its numbers mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Habits {
    /// `AP` names the Fox server.
    pub(super) fox_program: bool,
    /// The komi is in Fox's hundredths, so the record is Fox's or a copy of one.
    pub(super) fox_komi: bool,
    pub(super) chinese_rules: bool,
    /// In NGF a whole number before 子 is a difference in points.
    pub(super) whole_stones_are_points: bool,
}

/// Komi that Fox wrote in hundredths of a point or of a stone.
pub(super) fn fox_komi(written: f64) -> Option<f64> {
    if [550.0, 650.0, 700.0, 750.0].contains(&written) {
        Some(written / 100.0)
    } else {
        [275.0, 325.0, 350.0, 375.0].contains(&written).then_some(written / 50.0)
    }
}

pub(super) fn komi(text: &str, habits: Habits) -> Option<Reading<f64>> {
    let reading = number::real(text).or_else(|| {
        let words = normalise(text);
        let sign = if words.starts_with(['-', '白', '백']) { -1.0 } else { 1.0 };
        amount(&words, habits).map(|points| Reading::Repaired(sign * points + 0.0))
    })?;
    let written = reading.value();
    let scaled = fox_komi(written)
        .or((habits.fox_program && written == 50.0).then_some(0.5))
        .or((habits.chinese_rules && [2.75, 3.75].contains(&written)).then_some(written * 2.0));
    Some(scaled.map_or(reading, Reading::Repaired))
}

pub(super) fn result(text: &str, habits: Habits) -> Option<Reading<GameResult>> {
    let reading = standard_result(text)
        .map(Reading::Standard)
        .or_else(|| worded_result(&normalise(text), habits).map(Reading::Repaired))?;
    let GameResult::Win(winner, Victory::Points(margin)) = reading.value() else { return Some(reading) };
    let victory = match margin {
        _ if !(habits.fox_program || habits.fox_komi) => return Some(reading),
        // Fox writes these when nobody counted.
        0.0 | 0.02 | 0.03 => Victory::Unstated,
        _ if [0.25, 0.75].contains(&margin.fract()) => Victory::Points(margin * 2.0),
        _ => return Some(reading),
    };
    Some(Reading::Repaired(GameResult::Win(winner, victory)))
}

fn standard_result(text: &str) -> Option<GameResult> {
    let (winner, how) = match number::split_at_byte(text, b'+').unwrap_or((text, "none")) {
        ("0" | "Draw", "none") => return Some(GameResult::Draw),
        ("Void", "none") => return Some(GameResult::Void),
        ("?", "none") => return Some(GameResult::Unknown),
        ("B", how) => (Color::Black, how),
        ("W", how) => (Color::White, how),
        _ => return None,
    };
    let victory = match how {
        "" => Victory::Unstated,
        "R" | "Resign" => Victory::Resignation,
        "T" | "Time" => Victory::Time,
        "F" | "Forfeit" => Victory::Forfeit,
        margin => Victory::Points(number::strict_real(margin).filter(|&margin| margin >= 0.0)?),
    };
    Some(GameResult::Win(winner, victory))
}

/// Lower case, ASCII twins and no blanks. Anything longer than a sentence is no result or komi.
fn normalise(text: &str) -> String {
    let mut words = String::new();
    let mut after_blank = false;
    for c in text.chars().map(narrow).take_while(|_| text.len() <= 300) {
        // The blank in "3 3/4" separates two numbers.
        if after_blank && c.is_ascii_digit() && words.ends_with(|c: char| c.is_ascii_digit()) {
            words.push('又');
        }
        after_blank = c.is_whitespace();
        words.extend((!after_blank).then_some(c.to_ascii_lowercase()));
    }
    words
}

const VOID: &[&str] = &["void", "无胜负", "無勝負", "무효"];
const DRAW: &[&str] = &["draw", "jigo", "和棋", "持碁", "ジゴ", "引き分け", "무승부"];
const UNKNOWN: &[&str] = &["?", "不明", "不详", "不詳", "알수없음"];
const SIDES: [(Color, &[&str]); 2] =
    [(Color::Black, &["black", "黑", "黒", "흑"]), (Color::White, &["white", "白", "백"])];
const WON: &[&str] = &["+", "win", "won", "胜", "勝", "승"];
const LOST: &[&str] = &["lose", "lost", "resigns", "resigned", "forfeits", "负", "負", "패"];
const MANNERS: [(Victory, &[&str]); 3] = [
    (Victory::Resignation, &["res", "中盘", "中盤", "中押", "不计点", "불계"]),
    (Victory::Time, &["time", "超时", "超時", "时间", "時間", "시간"]),
    (Victory::Forfeit, &["forfeit", "不戦", "反則", "判胜", "判勝", "기권", "반칙", "부전"]),
];

fn worded_result(words: &str, habits: Habits) -> Option<GameResult> {
    let first_of = |text: &str, options: &[&str]| options.iter().filter_map(|word| text.find(word)).min();
    if first_of(words, VOID).is_some() {
        return Some(GameResult::Void);
    }
    if words == "0" || words.starts_with("d+") || first_of(words, DRAW).is_some() {
        return Some(GameResult::Draw);
    }
    if UNKNOWN.contains(&words) {
        return Some(GameResult::Unknown);
    }

    let by_letter = [(Color::Black, "b"), (Color::White, "w")].into_iter().find_map(|(color, letter)| {
        let rest = words.strip_prefix(letter)?;
        (rest.is_empty() || ["+", "win", "won", "los"].iter().any(|word| rest.starts_with(word))).then_some((color, 0))
    });
    let by_word =
        || SIDES.iter().filter_map(|&(color, names)| Some((color, first_of(words, names)?))).min_by_key(|side| side.1);
    let (side, at) = by_letter.or_else(by_word)?;
    // A move count may come before the side, and is not the margin.
    let claim = &words[at..];
    // A problem's goal, such as "Black to play and win", is no result.
    if first_of(claim, &["先", "toplay", "선"]).is_some() {
        return None;
    }
    let winner = match (first_of(claim, WON), first_of(claim, LOST)) {
        (Some(won), lost) if lost.is_none_or(|lost| won < lost) => side,
        (_, Some(_)) => side.opponent(),
        _ if claim.len() == 1 => side,
        _ => return None,
    };

    let letter = [("+r", Victory::Resignation), ("+t", Victory::Time), ("+f", Victory::Forfeit)];
    let victory = (letter.iter().find(|(suffix, _)| claim.ends_with(suffix)).map(|&(_, victory)| victory))
        .or_else(|| MANNERS.iter().find(|(_, signs)| first_of(claim, signs).is_some()).map(|&(victory, _)| victory))
        .or_else(|| amount(claim, habits).filter(|_| !claim.contains('-')).map(Victory::Points));
    Some(GameResult::Win(winner, victory.unwrap_or(Victory::Unstated)))
}

/// The one quantity in some words, in points. A stone (子) is two points.
fn amount(words: &str, habits: Habits) -> Option<f64> {
    let words = in_digits(words);
    let is_numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '/' | '又');
    let has_half =
        |text: &str| ["半", "½", "반집", "집반"].iter().any(|half| text.contains(half)) || text.starts_with('반');
    let Some(start) = words.find(|c: char| c.is_ascii_digit()) else {
        return has_half(&words).then_some(if words.contains('子') { 1.0 } else { 0.5 });
    };
    let start = start - usize::from(words[..start].ends_with('.'));
    let (written, rest) =
        words[start..].split_at(words[start..].find(|c| !is_numeric(c)).unwrap_or(words.len() - start));
    let rest = rest.split('(').next().unwrap_or_default();
    if rest.contains(|c: char| c.is_ascii_digit()) || rest.starts_with(['手', '수']) || rest.starts_with("move") {
        return None;
    }
    let term = |term: &str| match term.split_once('/') {
        Some((top, bottom)) => Some(
            number::strict_real(top)? / number::strict_real(bottom).filter(|&n| n > top.parse().unwrap_or(f64::MAX))?,
        ),
        None => number::real(term).map(Reading::value),
    };
    let sum = written.trim_end_matches(['.', ',']).split('又').map(term).sum::<Option<f64>>()?;
    let count = sum + if has_half(rest) { 0.5 } else { 0.0 };
    let in_stones = rest.contains('子') && !(habits.whole_stones_are_points && count.fract() == 0.0);
    Some(if in_stones { count * 2.0 } else { count })
}

/// Rewrites Chinese numerals, and 四分之三 as 3/4.
fn in_digits(words: &str) -> String {
    arabic_numerals(words).replace("4分之3", "3/4").replace("4分之1", "1/4").replace("2分之1", "1/2")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn short(text: &str, habits: Habits) -> Option<String> {
        result(text, habits).map(|reading| reading.value().to_string())
    }

    #[test]
    fn worded_results() {
        for (text, expected) in [
            ("White wins by  resi!", "W+R"),
            ("White loses on time", "B+T"),
            ("Black resigned", "W+R"),
            ("Black wins by 3.5 points.", "B+3.5"),
            ("White 19Win", "W+19"),
            ("W wins by 2,5", "W+2.5"),
            ("b+r", "B+R"),
            ("W+ 2.5 ", "W+2.5"),
            ("B+.5", "B+0.5"),
            ("W", "W+"),
            ("W+AW", "W+"),
            ("D+J", "0"),
            ("黑胜1又3/4子", "B+3.5"),
            ("白胜四分之三子", "W+1.5"),
            ("黑胜半子", "B+1"),
            ("白中盘负", "B+R"),
            ("197手完、黒２目半勝ち", "B+2.5"),
            ("黒十二目半勝ち", "B+12.5"),
            ("黑胜 共211手", "B+"),
            ("白半目勝ち", "W+0.5"),
            ("흑 반집승", "B+0.5"),
            ("백 반칙승", "W+F"),
            ("백 3집반승", "W+3.5"),
            ("無勝負", "Void"),
            ("무승부", "0"),
        ] {
            assert_eq!(short(text, Habits::default()).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn what_is_no_result() {
        for text in ["", "黑先活", "黑先胜", "Black to play and win", "Black", "ask the referee", "Progressing!", "1-0"]
        {
            assert_eq!(short(text, Habits::default()), None, "{text}");
        }
    }

    #[test]
    fn fox_margins_need_a_sign_of_fox() {
        let fox = Habits { fox_program: true, ..Habits::default() };
        assert_eq!(short("B+2.25", fox).unwrap(), "B+4.5");
        assert_eq!(short("W+0.02", fox).unwrap(), "W+");
        assert_eq!(short("B+2.25", Habits::default()).unwrap(), "B+2.25");
    }

    #[test]
    fn worded_komi() {
        let points = |text| komi(text, Habits::default()).map(Reading::value);
        for (text, expected) in [
            ("375", 7.5),
            ("50", 50.0),
            ("3.75", 3.75),
            ("黑贴3又3/4子", 7.5),
            ("3 3/4子", 7.5),
            ("6目半", 6.5),
            ("5½", 5.5),
            ("-5.5 points", -5.5),
        ] {
            assert_eq!(points(text), Some(expected), "{text}");
        }
        assert_eq!([points(""), points("none"), points("5.5 or 6.5"), points("33/4子")], [None; 4]);
    }
}
