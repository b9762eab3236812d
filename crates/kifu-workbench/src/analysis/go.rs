//! What an engine is asked about a position of Go.
//!
//! Each position is a question of its own: the stones as they stood a few moves earlier, and the plain moves since. So setup,
//! illegal moves, passes and two moves of one colour never reach the engine, which would refuse some and end the game at others.

use std::hash::{Hash, Hasher};

use kifu::Color::{Black, White};
use kifu::go::{Point, Rules, Size};
use kifu::internal::lines::{has_setup, played_point};
use kifu::internal::{RecordedRules, counts_prisoners, handicap_compensation};
use kifu::{Color, GameInfo, GoScene, InfoKey, Scene};
use kifu_messages::{Message, message};

/// KataGo's network looks at five moves, and kos need hardly more.
pub const HISTORY: usize = 8;

#[derive(Clone)]
pub struct GoQuestion {
    pub size: Size,
    /// Before the `moves`.
    pub stones: Vec<(Color, Point)>,
    /// They alternate, and end with the opponent of `to_play`.
    pub moves: Vec<(Color, Point)>,
    pub to_play: Color,
    pub rules: Rules,
    /// With all that White gets for handicap stones, and for the prisoners before the `moves`.
    pub komi: f64,
}

impl Hash for GoQuestion {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { size, stones, moves, to_play, rules, komi } = self;
        (size, stones, moves, to_play, rules, komi.to_bits()).hash(state);
    }
}

/// Row by row, as an engine lists them.
pub fn points(size: Size) -> impl Iterator<Item = Point> {
    (0..size.rows()).flat_map(move |row| (0..size.columns()).filter_map(move |column| Point::new(column, row)))
}

fn rules(info: &GameInfo, notes: &mut Vec<Message>) -> Rules {
    let recorded = RecordedRules::of(info);
    if recorded.are_rules_assumed
        && let Some(written) = kifu_messages::info::written(info, InfoKey::Rules)
    {
        notes.push(match recorded.rules {
            Rules::Chinese => message!("review.note.rules-taken-as-chinese", rules = written),
            _ => message!("review.note.rules-taken-as-japanese", rules = written),
        });
    }
    recorded.rules
}

fn komi(info: &GameInfo, rules: Rules, notes: &mut Vec<Message>) -> f64 {
    info.komi().unwrap_or_else(|| {
        let assumed = if info.handicap() > 0 {
            0.5
        } else if counts_prisoners(rules) {
            6.5
        } else {
            7.5
        };
        notes.push(message!("review.note.komi-assumed", komi = assumed));
        assumed
    })
}

/// The komi that an engine takes a game to have.
pub fn assumed_komi(info: &GameInfo) -> f64 {
    komi(info, RecordedRules::of(info).rules, &mut Vec::new())
}

/// The point of a move that is legal under any rules, in a node without setup.
fn plain_move(go: &GoScene) -> Option<Point> {
    let point = played_point(go)?;
    let stands_on_free_point = go.previous().stone(point).is_none() && go.position().stone(point).is_some();
    (stands_on_free_point && !has_setup(go)).then_some(point)
}

/// The rules, and the komi with what White gets for a handicap.
fn terms(info: &GameInfo, notes: &mut Vec<Message>) -> (Rules, f64) {
    let rules = rules(info, notes);
    (rules, komi(info, rules, notes) + f64::from(handicap_compensation(rules, info.handicap())))
}

/// One for each scene of a line. What has to be assumed goes to `notes`.
pub fn questions(info: &GameInfo, scenes: &[Scene], notes: &mut Vec<Message>) -> Vec<GoQuestion> {
    let (rules, komi) = terms(info, notes);
    (0..scenes.len()).filter_map(|index| question(scenes, index, rules, komi)).collect()
}

/// The last of the [`questions`].
pub fn last_question(info: &GameInfo, scenes: &[Scene], notes: &mut Vec<Message>) -> Option<GoQuestion> {
    let (rules, komi) = terms(info, notes);
    question(scenes, scenes.len().checked_sub(1)?, rules, komi)
}

fn question(scenes: &[Scene], index: usize, rules: Rules, komi: f64) -> Option<GoQuestion> {
    let to_play = scenes[index + 1..].iter().find_map(Scene::mover).unwrap_or(scenes[index].to_play());
    let mut start = scenes[index].go()?.position();
    let mut moves = Vec::new();
    let mut mover = to_play.opponent();
    for earlier in scenes[..=index].iter().rev().take(HISTORY) {
        let go = earlier.go()?;
        if earlier.mover().is_none() && !has_setup(go) {
            continue;
        }
        let Some(point) = plain_move(go).filter(|_| earlier.mover() == Some(mover)) else { break };
        moves.insert(0, (mover, point));
        start = go.previous();
        mover = mover.opponent();
    }
    let size = start.size();
    let stones = points(size).filter_map(|point| Some((start.stone(point)?, point))).collect();
    let prisoners =
        if counts_prisoners(rules) { start.captures(White) as f64 - start.captures(Black) as f64 } else { 0.0 };
    Some(GoQuestion { size, stones, moves, to_play, rules, komi: komi + prisoners })
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    fn question_at_end(sgf: &str) -> GoQuestion {
        let document = Document::from_bytes(sgf);
        let game = &document.games()[0];
        questions(&game.info(), &game.scenes().collect::<Vec<_>>(), &mut Vec::new()).pop().unwrap()
    }

    #[test]
    fn history_starts_after_anything_irregular() {
        let point = |name| Point::from_sgf(name).unwrap();
        for irregular in [";AB[cc]", ";B[]", ";B[aa]", ";W[cc]"] {
            let question = question_at_end(&format!("(;SZ[9:5];B[aa];W[bb]{irregular};W[dd];B[ee])"));
            assert_eq!(question.moves, [(White, point("dd")), (Black, point("ee"))], "{irregular}");
            assert_eq!((question.to_play, question.size.rows()), (White, 5));
        }
    }

    #[test]
    fn komi_carries_prisoners_and_handicap() {
        let komi = |root: &str| question_at_end(&format!("(;{root};B[ba];W[aa];B[ab];W[])")).komi;
        assert_eq!(komi("KM[6.5]"), 5.5);
        assert_eq!(komi("RU[Chinese]KM[0.5]HA[2]AB[pd][dp]"), 2.5);
        assert_eq!(komi("RU[AGA]KM[0.5]HA[2]AB[pd][dp]"), 1.5);
        assert_eq!(komi("RU[NZ]KM[-160]"), -160.0);
    }
}
