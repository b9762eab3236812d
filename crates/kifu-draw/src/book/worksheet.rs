//! Problems, several to a page, and then their answers.

use anyhow::{Context, Result};
use kifu::internal::lines;
use kifu::{Color, Game};
use kifu_messages::message;

use super::booklet::{caption, fitted, remark_blocks};
use super::pages::{Pages, block, text_blocks};
use super::remarks::Remark;
use crate::go::diagram::Diagram;
use crate::go::figure::{Figure, Flags};
use crate::go::{notes, problem};
use crate::options::{Options, Region};
use crate::picture::{Ink, Picture};
use crate::subject::Subject;
use crate::text::{TextStyle, Typesetter};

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
    fn of(game: &Game, options: &Options) -> Result<Self> {
        let mut scenes = lines::scenes_through(game, problem::answer(game)).peekable();
        let mut start = game.root().scene();
        while let Some(scene) = scenes.next_if(|scene| scene.mover().is_none()) {
            start = scene;
        }
        let go = start.go().context("a worksheet is made of Go problems")?;
        let has_answer = scenes.peek().is_some();
        let to_play = scenes.peek().and_then(|scene| scene.mover()).unwrap_or(start.to_play());
        let region = if options.region == Region::Usual && go.position().view().is_none() {
            Region::Auto
        } else {
            options.region.clone()
        };
        let crop = Options { region, ..options.clone() }.cropper(game)?;

        let mut figure = Figure::new(go, Flags::BOOK);
        let mut remarks = Vec::new();
        figure.add(&start);
        for scene in scenes {
            figure.add(&scene);
            remarks.extend(Remark::of(&scene, figure.last_number(), options.catalogue));
        }
        let mut question = Diagram::of_scene(go);
        crop(&mut question);
        let task = options.catalogue.say(&match to_play {
            Color::Black => message!("worksheet.black-to-play"),
            Color::White => message!("worksheet.white-to-play"),
        });
        // Most collections open the comment with what the caption says.
        let comment = start
            .annotations()
            .comment()
            .map(|text| text.trim().strip_prefix(&format!("{task}.")).unwrap_or(text).trim().to_owned());
        Ok(Self { task, question, comment, has_answer, answer: figure.finish(crop), remarks })
    }
}

pub fn add(pages: &mut Pages, games: &[&Game], title: &str, options: &Options, setter: &mut Typesetter) -> Result<()> {
    let problems = games.iter().map(|game| Problem::of(game, options)).collect::<Result<Vec<_>>>()?;
    let is_wide = |problem: &Problem| problem.question.frame.right - problem.question.frame.left > 13;
    let is_mostly_wide = problems.iter().filter(|problem| is_wide(problem)).count() * 2 > problems.len();

    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (problem, number) in problems.into_iter().zip(1..) {
        let width = match (is_mostly_wide, is_wide(&problem)) {
            (true, _) => pages.share(1.0 / 2.0),
            (false, true) => pages.share(2.0 / 3.0),
            (false, false) => pages.share(1.0 / 3.0),
        };
        let small = TextStyle::regular(8.0);
        let comment =
            problem.comment.iter().flat_map(|text| text_blocks(text, small, Ink::GRAY, 0.0, width, setter)).collect();
        let heading = setter.say(&message!("worksheet.problem", number = number));
        questions.push(cell(
            caption(&heading, &problem.task, width, setter),
            problem.question,
            comment,
            options,
            width,
            setter,
        ));

        let mut words = notes::draw(&problem.answer.notes, 11.0, width, setter);
        words.extend(problem.remarks.iter().flat_map(|remark| remark_blocks(remark, width, setter)));
        let heading = setter.say(&message!("worksheet.answer", number = number));
        let lack = if problem.has_answer { String::new() } else { setter.say(&message!("worksheet.no-answer")) };
        answers.push(cell(caption(&heading, &lack, width, setter), problem.answer, words, options, width, setter));
    }
    for (heading, cells) in [(title, questions), (&setter.say(&message!("worksheet.answers")), answers)] {
        pages.begin(title, block(setter.line(heading, TextStyle::bold(19.0), pages.full_width()), 0.0, Ink::BLACK), 1);
        pages.add_rows(cells);
    }
    Ok(())
}

fn cell(
    caption: Picture,
    diagram: Diagram,
    mut words: Vec<Picture>,
    options: &Options,
    width: f64,
    setter: &mut Typesetter,
) -> Picture {
    if words.len() > MOST_LINES {
        words.truncate(MOST_LINES);
        words.push(block(setter.lettering("…", TextStyle::regular(9.0)), 0.0, Ink::GRAY));
    }
    let board = fitted(&Subject::Go(Box::new(diagram)), options, (width, width.min(260.0)), setter);
    Picture::stack([caption, board, Picture::new(width, 2.0)].into_iter().chain(words))
}
