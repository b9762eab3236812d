//! Problems, several to a page, and then their answers.

use anyhow::{Context, Result};
use kifu::{Game, Node};

use super::booklet::{caption, fitted, remark_blocks};
use super::pages::{Pages, block, text_blocks};
use super::remarks::Remark;
use crate::draw::go::diagram::Diagram;
use crate::draw::go::figure::{Figure, Flags};
use crate::draw::go::{notes, problem};
use crate::draw::picture::{Ink, Picture};
use crate::draw::text::{Type, Typesetter};
use crate::draw::{Look, Region, Subject};

/// A cell's text is cut after this many lines, so that a row fits on a page.
const MOST_LINES: usize = 24;

struct Problem {
    task: String,
    question: Diagram,
    comment: Option<String>,
    has_answer: bool,
    answer: Diagram,
    remarks: Vec<Remark>,
}

impl Problem {
    fn of(game: &Game, look: &Look) -> Result<Self> {
        let mut scenes = problem::answer(game).into_iter().map(Node::scene).peekable();
        let mut start = game.root().scene();
        while let Some(scene) = scenes.next_if(|scene| scene.mover().is_none()) {
            start = scene;
        }
        let go = start.go().context("a worksheet is made of Go problems")?;
        let has_answer = scenes.peek().is_some();
        let to_play = scenes.peek().and_then(|scene| scene.mover()).unwrap_or(start.to_play());
        let region = if look.region == Region::Usual && go.position().view().is_none() {
            Region::Auto
        } else {
            look.region.clone()
        };
        let crop = Look { region, ..look.clone() }.cropper(game)?;

        let (mut figure, mut remarks) = (Figure::new(go, Flags::BOOK), Vec::new());
        figure.add(&start);
        for scene in scenes {
            figure.add(&scene);
            remarks.extend(Remark::of(&scene, Some(figure.printed(scene.move_number()))));
        }
        let mut question = Diagram::of_scene(go);
        crop(&mut question);
        let task = format!("{to_play} to play");
        // Most collections open the comment with what the caption says.
        let comment = start
            .annotations()
            .comment()
            .map(|text| text.trim().strip_prefix(&format!("{task}.")).unwrap_or(text).trim().to_owned());
        Ok(Self { task, question, comment, has_answer, answer: figure.finish(crop), remarks })
    }
}

pub fn add(pages: &mut Pages, games: &[&Game], title: &str, look: &Look, setter: &mut Typesetter) -> Result<()> {
    let problems = games.iter().map(|game| Problem::of(game, look)).collect::<Result<Vec<_>>>()?;
    let is_wide = |problem: &Problem| problem.question.frame.right - problem.question.frame.left > 13;
    let is_mostly_wide = problems.iter().filter(|problem| is_wide(problem)).count() * 2 > problems.len();

    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (problem, number) in problems.into_iter().zip(1..) {
        let width = match (is_mostly_wide, is_wide(&problem)) {
            (true, _) => pages.share(1.0 / 2.0),
            (false, true) => pages.share(2.0 / 3.0),
            (false, false) => pages.share(1.0 / 3.0),
        };
        let small = Type::regular(8.0);
        let comment =
            problem.comment.iter().flat_map(|text| text_blocks(text, small, Ink::GRAY, 0.0, width, setter)).collect();
        questions.push(cell(
            caption(&format!("Problem {number}"), &problem.task, width, setter),
            problem.question,
            comment,
            look,
            width,
            setter,
        ));

        let mut words = notes::draw(&problem.answer.notes, 11.0, width, setter);
        words.extend(problem.remarks.iter().flat_map(|remark| remark_blocks(remark, width, setter)));
        answers.push(cell(
            caption(
                &format!("Answer {number}"),
                if problem.has_answer { "" } else { "is not recorded" },
                width,
                setter,
            ),
            problem.answer,
            words,
            look,
            width,
            setter,
        ));
    }
    for (heading, cells) in [(title, questions), ("Answers", answers)] {
        pages.begin(title, block(setter.line(heading, Type::bold(19.0), pages.full_width()), 0.0, Ink::BLACK), 1);
        pages.add_rows(cells);
    }
    Ok(())
}

fn cell(
    caption: Picture,
    diagram: Diagram,
    mut words: Vec<Picture>,
    look: &Look,
    width: f64,
    setter: &mut Typesetter,
) -> Picture {
    if words.len() > MOST_LINES {
        words.truncate(MOST_LINES);
        words.push(block(setter.lettering("…", Type::regular(9.0)), 0.0, Ink::GRAY));
    }
    let board = fitted(&Subject::Go(Box::new(diagram)), look, (width, width.min(260.0)), setter);
    Picture::stack([caption, board, Picture::new(width, 2.0)].into_iter().chain(words))
}
