//! The words in which collections of problems say who plays, and whether a line is right.

use crate::record::color::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    Right,
    Wrong,
    /// The opponent resists in another way.
    SideLine,
}

/// The wrong ones come first, since some of them hold a right one.
const EASTERN_WORDS: [(&[&str], Verdict); 3] = [
    (&["不正解", "不正确", "不正確", "失败", "失敗", "错误", "錯誤", "실패", "오답"], Verdict::Wrong),
    (&["正解", "正确", "正確", "정답", "정해"], Verdict::Right),
    (&["变化", "變化", "変化", "변화"], Verdict::SideLine),
];
/// Alone in a clause they are verdicts, and in a longer one too often something else.
const EASTERN_SIGNS: [(&[&str], Verdict); 2] =
    [(&["错", "錯", "错了", "錯了", "不对", "不對"], Verdict::Wrong), (&["对", "對", "对了", "對了"], Verdict::Right)];
/// After "Correct", these speak of another move or of only a part, as in "Correct is A" and "Correct idea, but slow".
const LEADING_ON: [&str; 9] = ["is", "was", "would", "direction", "first", "idea", "point", "shape", "start"];
/// The same in the rest of a phrase, as in 正确答案是A and 正解と比べて.
const EASTERN_LEADING_ON: [char; 12] = ['是', '应', '應', '在', '比', 'は', 'と', 'よ', '은', '는', '보', '과'];
/// After a verdict, these deny it.
const EASTERN_DENIALS: [&str; 6] = ["ではありません", "ではない", "じゃない", "이아니", "이아닙", "가아닙"];
/// What may stand before a verdict that is plainly stated, as in "That is also correct".
const LEAD_INS: [&str; 14] =
    ["a", "also", "answer", "equally", "is", "it", "line", "move", "s", "still", "that", "the", "this", "too"];
/// What may follow it, as in "This is the right answer".
const ENDINGS: [&str; 9] = ["again", "also", "answer", "as", "line", "move", "solution", "too", "well"];
/// With one of these before or after it, RIGHT is a direction.
const BEFORE_DIRECTION: [&str; 8] = ["upper", "lower", "top", "bottom", "the", "far", "on", "to"];
const AFTER_DIRECTION: [&str; 6] = ["side", "corner", "edge", "hand", "group", "now"];

/// The first verdict in a comment or a name.
pub(super) fn verdict_of(text: &str, solver: Color) -> Option<Verdict> {
    let text = text.trim();
    match text.chars().next()? {
        // Before a number, it is a score.
        '+' if text[1..].starts_with(|next: char| next.is_ascii_digit()) => {}
        '+' | '✓' | '✔' => return Some(Verdict::Right),
        '✗' | '✘' => return Some(Verdict::Wrong),
        _ => {}
    }
    let mut clauses = clauses(text);
    let opening = clauses.next().and_then(|first| verdict_in_clause(first, true, solver));
    let marked = || has_right_mark(text).then_some(Verdict::Right);
    opening.or_else(marked).or_else(|| clauses.find_map(|clause| verdict_in_clause(clause, false, solver)))
}

/// Each with the sign that ends it.
fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|sign| ".!?,:;\n()–—。！？，、：；（）".contains(sign))
}

fn verdict_in_clause(clause: &str, is_opening: bool, solver: Color) -> Option<Verdict> {
    if clause.ends_with(['?', '？']) {
        return None;
    }
    let words: Vec<_> = words(clause).map(str::to_lowercase).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    // A Korean denial is a word of its own.
    let is_denied = words.iter().any(|word| word.starts_with('아'));
    let phrases = if is_denied { vec![words.concat()] } else { words.iter().map(|&word| word.to_owned()).collect() };
    let eastern = || phrases.iter().find_map(|phrase| eastern_verdict(phrase, is_opening, solver));
    let opening = || opening_verdict(&words).filter(|_| is_opening);
    stated_verdict(&words, solver).or_else(opening).or_else(eastern)
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

/// A clause that says nothing else, such as "That is correct" or "Black fails".
fn stated_verdict(words: &[&str], solver: Color) -> Option<Verdict> {
    let solver_name = solver.pick("black", "white");
    let first = words.iter().position(|word| !LEAD_INS.contains(word) && *word != solver_name)?;
    let last = words.iter().rposition(|word| !ENDINGS.contains(word))?;
    match words.get(first..=last)? {
        ["correct" | "right"] if words != ["the", "right"] => Some(Verdict::Right),
        ["success" | "solved"] => Some(Verdict::Right),
        ["try"] if words.ends_with(&["again"]) => Some(Verdict::Wrong),
        ["wrong" | "incorrect" | "failure" | "fail" | "fails" | "failed"] => Some(Verdict::Wrong),
        ["not", "correct" | "right"] | ["isn", "t", "correct" | "right"] => Some(Verdict::Wrong),
        [sign] => EASTERN_SIGNS.iter().find(|(signs, _)| signs.contains(sign)).map(|&(_, verdict)| verdict),
        _ => None,
    }
}

/// A text's first word, whatever follows. "Right" is too often a direction for that.
fn opening_verdict(words: &[&str]) -> Option<Verdict> {
    let (verdict, rest) = match words {
        ["correct", rest @ ..] | ["also", "correct", rest @ ..] => (Verdict::Right, rest),
        ["wrong" | "incorrect" | "failure", ..] | ["not", "correct", ..] => return Some(Verdict::Wrong),
        ["variation", ..] => return Some(Verdict::SideLine),
        _ => return None,
    };
    let next = rest.iter().find(|word| !ENDINGS.contains(word));
    next.is_none_or(|word| !LEADING_ON.contains(word)).then_some(verdict)
}

/// These scripts have no blanks, so a `phrase` may be a whole clause. It must open or end with the verdict.
fn eastern_verdict(phrase: &str, is_opening: bool, solver: Color) -> Option<Verdict> {
    let found = |&(words, verdict): &(&[&str], Verdict)| {
        words.iter().find_map(|word| phrase.split_once(word)).map(|around| (around, verdict))
    };
    let ((before, after), verdict) = EASTERN_WORDS.iter().find_map(found)?;
    if EASTERN_DENIALS.iter().any(|denial| after.starts_with(denial)) {
        return (verdict == Verdict::Right).then_some(Verdict::Wrong);
    }
    let leads_on = verdict == Verdict::Right && after.contains(EASTERN_LEADING_ON);
    let opens = is_opening && before.is_empty() && !leads_on;
    let ends = ["", "图", "圖", "図", "了", "です", "도", "입니다"].contains(&after) && verdict != Verdict::SideLine;
    let is_of_opponent = before.contains(color_signs(solver.opponent()));
    let is_denied = before.contains(['不', '非']);
    (opens || (ends && !is_of_opponent && !is_denied)).then_some(verdict)
}

/// goproblems.com appends RIGHT to a comment, with no blank between.
fn has_right_mark(text: &str) -> bool {
    clauses(text).any(|clause| {
        clause.match_indices("RIGHT").any(|(at, mark)| {
            let before = &clause[..at];
            let is_one_of =
                |word: Option<&str>, list: &[&str]| word.is_some_and(|word| list.contains(&&*word.to_lowercase()));
            let word_before = words(before).next_back();
            let is_in_word = ["AL", "COPY", "UP", "OUT", "DOWN"].iter().any(|start| before.ends_with(start));
            let is_glued = before.ends_with(char::is_alphabetic);
            let is_direction = (!is_glued && is_one_of(word_before, &BEFORE_DIRECTION))
                || is_one_of(words(&clause[at + mark.len()..]).next(), &AFTER_DIRECTION);
            !is_in_word && !is_direction && !is_one_of(word_before, &["not"]) && !clause.ends_with('?')
        })
    })
}

fn color_signs(color: Color) -> &'static [char] {
    color.pick(&['黑', '黒', '흑'][..], &['白', '백'][..])
}

/// Whose turn a text says it is, as in "White to play" or 黑先.
pub(super) fn stated_turn(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let place_of = |color: Color| {
        let name = color.pick("black", "white");
        let english = [" to ", " first", " plays", "'s turn"].map(|rest| format!("{name}{rest}"));
        let eastern = color_signs(color).iter().flat_map(|sign| ['先', '番', '선'].map(|rest| format!("{sign}{rest}")));
        english.into_iter().chain(eastern).filter_map(|phrase| text.find(&phrase)).min()
    };
    Color::BOTH.into_iter().filter_map(|color| Some((place_of(color)?, color))).min().map(|(_, color)| color)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(texts: &str, expected: Option<Verdict>) {
        for text in texts.split('|') {
            assert_eq!(verdict_of(text, Color::Black), expected, "{text}");
        }
    }

    #[test]
    fn verdicts_open_a_text_or_are_plainly_stated() {
        let right = "Correct|Correct  A and B are miai.|Also correct, but slow.|Right, two eyes.|That is correct|\
            Well done! That's right.|This is also correct.|This is the right answer.|livesRIGHT|It is a KORIGHT|\
            RIGHT\nThe upper right lives.|Nowhere to go toRIGHT|+|✓ 正确|正解图|黑活，正解|【正解】|정답입니다|정답 아래쪽이 산다|对|Solved!|정해 1";
        assert_all(right, Some(Verdict::Right));
        let wrong = "Wrong: the UPPER RIGHT dies|Wrong direction|Incorrect.|Not correct|No, this isn't right.|Failure|\
            Black fails.|WRONG\nCorrect.|NOT RIGHT|✗ Correct is A|失败图1|黒失敗|不正解|错|정답이 아닙니다|正解ではありません|Try again.|실패|오답";
        assert_all(wrong, Some(Verdict::Wrong));
        assert_all("Variation 2|变化图|変化1", Some(Verdict::SideLine));
    }

    #[test]
    fn directions_questions_and_other_moves_are_no_verdicts() {
        let texts = "The upper right dies.|UPPER RIGHT|The RIGHT SIDE is big|Right side first|the right side|\
            On the left, the right.|COPYRIGHT|Correct?|Almost correct.|Correctly refuted.|This isn't wrong|\
            This is the right idea, but slow.|Correct is A.|Correct move would be A|The correct answer is A.|White fails.|\
            Better is the main variation.|正解はAです|正解是A|正确答案是A|正解と比べて損|Correct shape, but White lives|+1 for White|ALRIGHT|对杀|这不是正解|白失败|정답은 A||…";
        assert_all(texts, None);
    }

    #[test]
    fn the_first_statement_says_whose_turn_it_is() {
        let turns = ["White to play; Black to die", "白先黑死", "흑선 백사", "Kill Black."].map(stated_turn);
        assert_eq!(turns, [Some(Color::White), Some(Color::White), Some(Color::Black), None]);
    }
}
