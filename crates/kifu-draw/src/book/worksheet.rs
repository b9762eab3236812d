//! Problems, several to a page, and then their answers.

use anyhow::{Context, Result};
use kifu::internal::lines;
use kifu::{Color, Game, Problem, Scene};
use kifu_messages::message;

use super::booklet::{caption, fitted, notation, remark_blocks};
use super::pages::{Pages, block, text_blocks};
use super::remarks::Remark;
use crate::go::diagram::Diagram;
use crate::go::figure::{Figure, Flags};
use crate::go::notes;
use crate::gungi;
use crate::options::Options;
use crate::picture::{Ink, Paint, Picture, segments};
use crate::subject::Subject;
use crate::text::{TextStyle, Typesetter};

/// A cell's text is cut after this many lines, so that a row fits on a page.
const MOST_LINES: usize = 24;

/// A problem as it is printed.
struct Exercise {
    task: String,
    question: Subject,
    comment: Option<String>,
    answer: Answer,
    /// What is to be said of the answer, if it is missing or only assumed.
    caveat: String,
}

struct Answer {
    board: Subject,
    /// In Gungi, the moves that lead to the board.
    notation: Vec<String>,
    remarks: Vec<Remark>,
}

impl Exercise {
    fn of(game: &Game, problem: &Problem<'_>, options: &Options) -> Result<Self> {
        let say = |message| options.catalogue.say(&message);
        let start = problem.start().scene();
        let moves = problem.answer().map(|end| lines::scenes_between(problem.start(), end)).unwrap_or_default();
        let (question, answer) = match start.go() {
            Some(go) => {
                let crop = options.problem_cropper(game, problem.start())?;
                let mut question = Diagram::of_scene(go);
                crop(&mut question);
                let mut figure = Figure::new(go, Flags::BOOK);
                figure.add(&start);
                (Subject::Go(Box::new(question)), go_answer(figure, &moves, crop, options))
            }
            None => (gungi_board(&start)?, gungi_answer(&start, &moves, options)?),
        };
        let task = say(match problem.to_play() {
            Color::Black => message!("worksheet.black-to-play"),
            Color::White => message!("worksheet.white-to-play"),
        });
        // Most collections open the comment with what the caption says.
        let without_task = |text: &str| text.trim().strip_prefix(&format!("{task}.")).unwrap_or(text).trim().to_owned();
        let comment = start.annotations().comment().map(without_task);
        let caveat = match problem.answer() {
            None => say(message!("worksheet.no-answer")),
            Some(_) if !problem.is_marked() => say(message!("worksheet.main-line")),
            Some(_) => String::new(),
        };
        Ok(Self { task, question, comment, answer, caveat })
    }

    fn is_wide(&self) -> bool {
        match &self.question {
            Subject::Go(diagram) => diagram.frame.columns() > 14,
            Subject::Gungi(_) => false,
        }
    }
}

fn go_answer(mut figure: Figure, moves: &[Scene], crop: impl Fn(&mut Diagram), options: &Options) -> Answer {
    let mut remarks = Vec::new();
    for scene in moves {
        figure.add(scene);
        remarks.extend(Remark::of(scene, figure.last_number(), options.catalogue));
    }
    Answer { board: Subject::Go(Box::new(figure.finish(crop))), notation: Vec::new(), remarks }
}

fn gungi_answer(start: &Scene, moves: &[Scene], options: &Options) -> Result<Answer> {
    Ok(Answer {
        board: gungi_board(moves.last().unwrap_or(start))?,
        notation: moves.iter().filter_map(Scene::move_text).collect(),
        remarks: moves.iter().filter_map(|scene| Remark::of(scene, None, options.catalogue)).collect(),
    })
}

fn gungi_board(scene: &Scene) -> Result<Subject> {
    let gungi = scene.gungi().context("this game cannot be drawn")?;
    Ok(Subject::Gungi(Box::new(gungi::Diagram::of_scene(gungi.clone()))))
}

pub fn add(
    pages: &mut Pages,
    problems: &[(&Game, Problem<'_>)],
    title: &str,
    options: &Options,
    setter: &mut Typesetter,
) -> Result<()> {
    let exercises = problems.iter().map(|(game, problem)| Exercise::of(game, problem, options));
    let exercises = exercises.collect::<Result<Vec<_>>>()?;
    let is_mostly_wide = exercises.iter().filter(|exercise| exercise.is_wide()).count() * 2 > exercises.len();

    let mut questions = Vec::new();
    let mut answers = Vec::new();
    for (exercise, number) in exercises.iter().zip(1..) {
        let width = match (is_mostly_wide, exercise.is_wide()) {
            (true, _) => pages.share(1.0 / 2.0),
            (false, true) => pages.share(2.0 / 3.0),
            (false, false) => pages.share(1.0 / 3.0),
        };
        questions.push(question_cell(exercise, number, options, width, setter));
        answers.extend(options.has_answers.then(|| answer_cell(exercise, number, options, width, setter)));
    }
    pages.begin(title, heading(title, options.has_name_line, pages.full_width(), setter), 1);
    pages.add_rows(questions);
    if options.has_answers {
        let words = setter.say(&message!("worksheet.answers"));
        pages.begin(title, heading(&words, false, pages.full_width(), setter), 1);
        pages.add_rows(answers);
    }
    Ok(())
}

fn heading(title: &str, has_name_line: bool, width: f64, setter: &mut Typesetter) -> Picture {
    const NAME_WIDTH: f64 = 200.0;
    const BASELINE: f64 = 20.5;

    let room = if has_name_line { width - NAME_WIDTH - 16.0 } else { width };
    let mut heading = block(setter.line(title, TextStyle::bold(19.0), room), 0.0, Ink::BLACK);
    if has_name_line {
        let words = setter.say(&message!("worksheet.name"));
        let label = setter.lettering(&words, TextStyle::regular(10.0));
        let line_start = width - NAME_WIDTH + label.width() + 6.0;
        heading.text((width - NAME_WIDTH, BASELINE), label, Ink::BLACK);
        heading
            .shape(segments([[(line_start, BASELINE + 2.0), (width, BASELINE + 2.0)]]), Paint::stroke(Ink::GRAY, 0.5));
    }
    heading
}

fn question_cell(exercise: &Exercise, number: i64, options: &Options, width: f64, setter: &mut Typesetter) -> Picture {
    let comment = exercise.comment.as_deref().unwrap_or_default();
    let words = text_blocks(comment, TextStyle::regular(8.0), Ink::GRAY, 0.0, width, setter);
    let heading = setter.say(&message!("worksheet.problem", number = number));
    cell(caption(&heading, &exercise.task, width, setter), &exercise.question, words, options, width, setter)
}

fn answer_cell(exercise: &Exercise, number: i64, options: &Options, width: f64, setter: &mut Typesetter) -> Picture {
    let Answer { board, notation: moves, remarks } = &exercise.answer;
    let mut words = match board {
        Subject::Go(diagram) => notes::draw(&diagram.notes, 11.0, width, setter),
        Subject::Gungi(_) => notation(moves, width, setter),
    };
    words.extend(remarks.iter().flat_map(|remark| remark_blocks(remark, width, setter)));
    let heading = setter.say(&message!("worksheet.answer", number = number));
    cell(caption(&heading, &exercise.caveat, width, setter), board, words, options, width, setter)
}

fn cell(
    caption: Picture,
    subject: &Subject,
    mut words: Vec<Picture>,
    options: &Options,
    width: f64,
    setter: &mut Typesetter,
) -> Picture {
    if words.len() > MOST_LINES {
        words.truncate(MOST_LINES);
        words.push(block(setter.lettering("…", TextStyle::regular(9.0)), 0.0, Ink::GRAY));
    }
    // A board of Gungi has the hands above and below it.
    let height = if matches!(subject, Subject::Gungi(_)) { 1.3 * width } else { width.min(260.0) };
    let board = fitted(subject, options, (width, height), setter);
    Picture::stack([caption, board, Picture::new(width, 2.0)].into_iter().chain(words))
}
