//! From the words that the app shows in any language back to the notation that games are compared in.

use kifu::{Color, GameResult, Victory};
use kifu_messages::{Catalogue, Language, info};

use super::text::{Rank, folded};

/// `2017-06` for `2017年6月`, `2017/6` and `２０１７-０６`. Any other text stays.
pub fn date_notation(text: &str) -> String {
    let text = folded(text);
    let parts = text.split(['-', '/', ' ', '年', '月', '日', '년', '월', '일']).filter(|part| !part.is_empty());
    let numbers: Option<Vec<u16>> = parts.map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some([year, rest @ ..]) if *year >= 1000 => {
            rest.iter().fold(year.to_string(), |date, part| format!("{date}-{part:02}"))
        }
        _ => text.into_owned(),
    }
}

/// Not English, which shows the notation.
fn translations() -> impl Iterator<Item = &'static Catalogue> {
    Language::all().skip(1).map(Language::catalogue)
}

/// The results without a margin that some language says with these words, such as `B+R` and `W+R` for 中押し.
pub fn results_with(words: &str) -> Vec<GameResult> {
    let victories = [Victory::Resignation, Victory::Time, Victory::Forfeit];
    let wins =
        [Color::Black, Color::White].into_iter().flat_map(|color| victories.map(|how| GameResult::Win(color, how)));
    let is_said =
        |result: &GameResult| translations().any(|catalogue| catalogue.say(&info::result(*result)).contains(words));
    wins.chain([GameResult::Draw, GameResult::Void]).filter(is_said).collect()
}

/// The ranks whose words in some language fit, such as `9p` where 九段 does.
pub fn ranks_said(fits: impl Fn(&str) -> bool) -> Vec<Rank> {
    let scales = [('k', 30), ('d', 9), ('p', 9)];
    let ranks = scales.into_iter().flat_map(|(kind, last)| (1..=last).map(move |number| format!("{number}{kind}")));
    let is_said = |rank: &String| translations().any(|catalogue| fits(&catalogue.say_argument(&info::rank(rank))));
    ranks.filter(is_said).map(|rank| Rank::from(rank.as_str())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shown_dates_and_results_lead_back() {
        let dates = ["2017年6月1日", "2017년 6월", "２０１７", "2017/6/1", "0999", "soon"].map(date_notation);
        assert_eq!(dates, ["2017-06-01", "2017-06", "2017", "2017-06-01", "0999", "soon"]);
        assert_eq!(date_notation("2017年06月01日"), "2017-06-01");
        let results = |words| results_with(words).iter().map(ToString::to_string).collect::<Vec<_>>();
        assert_eq!(results("中押し"), ["B+R", "W+R"]);
        assert_eq!(results("白中盤勝"), ["W+R"]);
        assert_eq!(results("time"), [""; 0]);
    }

    #[test]
    fn shown_ranks_lead_back() {
        assert_eq!(ranks_said(|words| words == "九段"), [Rank::from("9p")]);
        assert_eq!(ranks_said(|words| words.contains("9단")), ["9d", "9p"].map(Rank::from));
    }
}
