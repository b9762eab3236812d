//! Records that start from a position to solve.

use kifu::go::{Position, Size};
use kifu::{Color, Game, InfoKey, MoveValuation, Node, Scene};

use super::diagram::{Marks, stones};
use super::frame::Frame;
use kifu::internal::lines::{self, played_point};

/// A solution is rarely longer.
const MOST_USUAL_MOVES: usize = 25;
/// A longer main line is a game or a lesson, whatever else the record says.
const MOST_MOVES: usize = 100;

/// The last node before the first move, if both sides have stones there. A handicap is no problem, and nor is a whole game.
pub fn start(game: &Game) -> Option<Scene> {
    let scene = before_first_move(game)?;
    let position = scene.go()?.position();
    let has = |color| Frame::whole(position.size()).points().any(|point| position.stone(point) == Some(color));
    let is_problem = has(Color::Black) && has(Color::White) && !is_whole_game(game, position);
    is_problem.then_some(scene)
}

/// Old Chinese games and Korean sunjang start with stones of both colours.
fn is_whole_game(game: &Game, start: &Position) -> bool {
    let moves = game.move_count();
    moves > MOST_MOVES || (moves > MOST_USUAL_MOVES && is_spread(start) && has_players_or_result(game))
}

/// Whether the stones span more than half of the board, both across and down.
fn is_spread(position: &Position) -> bool {
    let Some(held) = Frame::holding(stones(position).into_keys()) else { return false };
    let size = position.size();
    held.columns() > size.columns() / 2 && held.rows() > size.rows() / 2
}

fn has_players_or_result(game: &Game) -> bool {
    let info = game.info();
    let keys = [InfoKey::Player(Color::Black), InfoKey::Player(Color::White), InfoKey::Result];
    keys.into_iter().any(|key| info.text(key).is_some())
}

fn before_first_move(game: &Game) -> Option<Scene> {
    lines::main_scenes(game).take_while(|scene| scene.mover().is_none()).last()
}

/// Around every stone and mark of every variation, so that the frame gives no answer away.
pub fn frame(game: &Game) -> Option<Frame> {
    let size = Size::new(game.size().0, game.size().1)?;
    let mut used = None;
    for scene in game.scenes() {
        let go = scene.go()?;
        let added = [Color::Black, Color::White].map(|color| go.became(Some(color)));
        let marks = Marks::of(go.markup());
        for point in added.iter().flat_map(|points| points.iter()).chain(marks.points()).chain(played_point(go)) {
            let own = Frame::of_point(point);
            used = Some(used.map_or(own, |used: Frame| used.joined(own)));
        }
        // The app asks after every edit, and a large tree soon fills the board.
        if used.is_some_and(|used| used.with_room(size) == Frame::whole(size)) {
            break;
        }
    }
    Some(used?.with_room(size))
}

/// A node whose line is the answer: the first line that is called right, or else the main line.
pub fn answer(game: &Game) -> Node<'_> {
    let mut annotated = game.annotations().filter(|(node, _)| node.parent().is_some());
    let called_right =
        annotated.find(|(_, annotations)| annotations.name().into_iter().chain(annotations.comment()).any(says_right));
    called_right.map(|(node, _)| node).or_else(|| first_good_move(game)).unwrap_or(game.root())
}

/// Of the solver, who is whoever moves first.
fn first_good_move(game: &Game) -> Option<Node<'_>> {
    let solver = game.scenes().find_map(|scene| scene.mover());
    let is_praised = |scene: &Scene| {
        matches!(scene.annotations().move_valuation(), Some(MoveValuation::Good(_))) && scene.mover() == solver
    };
    game.node(game.scenes().skip(1).find(is_praised)?.node_number())
}

/// The words of problem collections. goproblems.com writes RIGHT anywhere in the comment.
fn says_right(text: &str) -> bool {
    let words = || text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let first = words().find(|word| !word.eq_ignore_ascii_case("also")).unwrap_or_default();
    words().any(|word| word == "RIGHT")
        || first.eq_ignore_ascii_case("correct")
        || ["正解", "正确", "正確", "정답", "정해"].iter().any(|word| first.starts_with(word))
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    #[test]
    fn the_answer_is_the_line_that_is_called_right() {
        let answer = |lines: &str| {
            let document = Document::from_bytes(format!("(;AB[aa]AW[bb]C[Correct play?]{lines})"));
            lines::through(answer(&document.games()[0])).iter().map(|node| node.number()).collect::<Vec<_>>()
        };
        assert_eq!(answer("(;B[cc]C[Incorrect])(;B[dd];W[ee]C[Correct.])"), [0, 2, 3]);
        assert_eq!(answer("(;B[cc])(;B[dd]TE[1];W[ee])"), [0, 2, 3]);
        assert_eq!(answer("(;B[cc]C[Correctly refuted. COPYRIGHT];W[ee]TE[1])(;B[dd]TE[1])"), [0, 3]);
        assert_eq!(answer("(;B[cc])(;B[dd])"), [0, 1]);
    }

    #[test]
    fn a_whole_game_with_stones_of_both_colours_is_no_problem() {
        let is_problem = |root: &str, moves: usize| {
            let document = Document::from_bytes(format!("(;{root}{})", ";B[]".repeat(moves)));
            start(&document.games()[0]).is_some()
        };
        let old_chinese = "AB[pd][dp]AW[dd][pp]";
        assert!(!is_problem(&format!("{old_chinese}PW[Fan Xiping]"), 26));
        assert!(!is_problem(&format!("{old_chinese}RE[B+]"), 26));
        assert!(is_problem(&format!("{old_chinese}RE[B+]"), 25));
        assert!(is_problem(old_chinese, 100));
        assert!(!is_problem(old_chinese, 101));
        assert!(is_problem("AB[bb]AW[rc]PB[Black]", 60));
        assert!(is_problem("AB[bb]AW[cr]PB[Black]", 60));
    }

    #[test]
    fn a_problem_is_framed_up_to_near_edges() {
        let document = Document::from_bytes("(;AB[qc]AW[pd](;B[ob])(;B[mg]))(;AB[dd][pp];W[cc])");
        assert_eq!(frame(&document.games()[0]), Some(Frame { left: 11, top: 0, right: 18, bottom: 7 }));
        assert_eq!(document.games().iter().map(|game| start(game).is_some()).collect::<Vec<_>>(), [true, false]);
    }
}
