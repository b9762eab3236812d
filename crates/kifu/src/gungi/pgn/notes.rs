//! A move's glyphs and comments as annotations, and back.

use std::fmt::Write;

use super::comments;
use super::lexer::Note;
use super::parser::PlacedNote;
use crate::record::annotations::Emphasis::{self, Normal, Strong};
use crate::record::annotations::{Annotations, MoveValuation, PositionValuation};
use crate::record::code::Code;
use crate::record::color::Color::{Black, White};
use crate::record::number;
use crate::record::report::{Report, brief};
use crate::record::stripped::Stripped;
use crate::record::tree::NodeId;
use crate::text::Span;

const SIGNATURE: &str = "review ";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Notes {
    pub(super) annotations: Annotations,
    /// The glyph that gave the position valuation. Several mean the same to us, but not to others.
    position_glyph: Option<u8>,
    /// Those that are unknown or were ignored.
    other_glyphs: Vec<u8>,
    other_commands: Vec<String>,
}

fn move_valuation(glyph: u8) -> Option<MoveValuation> {
    use MoveValuation::{Bad, Doubtful, Good, Interesting};
    [Good(Normal), Bad(Normal), Good(Strong), Bad(Strong), Interesting, Doubtful]
        .get(usize::from(glyph).checked_sub(1)?)
        .copied()
}

fn position_valuation(glyph: u8) -> Option<PositionValuation> {
    use PositionValuation::{Even, GoodFor, Unclear};
    Some(match glyph {
        10 => Even(Normal),
        11 => Even(Strong),
        13 => Unclear(Normal),
        14 | 16 => GoodFor(White, Normal),
        15 | 17 => GoodFor(Black, Normal),
        18 => GoodFor(White, Strong),
        19 => GoodFor(Black, Strong),
        _ => return None,
    })
}

impl Notes {
    pub(super) fn read(text: &str, placed: &[PlacedNote], report: &mut Report) -> Self {
        let mut notes = Self::default();
        // Commands come first, since they can say more than glyphs.
        for &PlacedNote { note, span, .. } in placed {
            if let Note::Comment(contents) = note {
                let comment = comments::read(contents.of(text));
                let joined = &mut notes.annotations.comment;
                joined.extend((!joined.is_empty() && !comment.text.is_empty()).then_some('\n'));
                joined.push_str(&comment.text);
                comment.commands.into_iter().for_each(|command| notes.command(command, span, report));
            }
        }
        for &PlacedNote { note, span, node } in placed {
            if let Note::Glyph(glyph) = note {
                notes.glyph(glyph, node != NodeId::ROOT, (span.of(text), span), report);
            }
        }
        notes
    }

    fn command(&mut self, command: &str, span: Span, report: &mut Report) {
        fn settle<T>(slot: &mut Option<T>, value: Option<T>, expected: &str) -> Result<(), (Code, String)> {
            match (slot.is_some(), value) {
                (_, None) => Err((Code::IgnoredValue, format!("is not {expected}"))),
                (true, _) => Err((Code::RepeatedProperty, "repeats a command of its move".into())),
                (false, value) => {
                    *slot = value;
                    Ok(())
                }
            }
        }
        let (name, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
        let (argument, annotations) = (comments::unescape(argument), &mut self.annotations);
        let outcome = match name {
            "name" => {
                let mut name = Some(std::mem::take(&mut annotations.name)).filter(|name| !name.is_empty());
                let outcome = settle(&mut name, Some(argument.replace(['\n', '\r'], " ")), "text");
                annotations.name = name.unwrap_or_default();
                outcome
            }
            // PGN counts for White, as chess does.
            "eval" => {
                settle(&mut annotations.value, number::strict_real(&argument).map(|value| 0.0 - value), "a number")
            }
            "hotspot" => {
                settle(&mut annotations.hotspot, argument.parse().ok().and_then(Emphasis::from_level), "1 or 2")
            }
            "position" => {
                settle(&mut annotations.position_valuation, argument.parse().ok(), "a valuation of a position")
            }
            _ => return self.keep(command),
        };
        if let Err((code, reason)) = outcome {
            report.add(code, span, || format!("[%{}] {reason}, and is kept but ignored", brief(command)));
            self.keep(command);
        }
    }

    fn keep(&mut self, command: &str) {
        self.other_commands.push(command.replace("\r\n", "\n").replace('\r', "\n").replace('}', "&#125;"));
    }

    fn glyph(&mut self, glyph: u8, has_move: bool, (written, span): (&str, Span), report: &mut Report) {
        let annotations = &mut self.annotations;
        let second = |what| (Code::ConflictingProperties, format!("is a second valuation of one {what}"));
        let fault = match (move_valuation(glyph), position_valuation(glyph)) {
            (Some(_), _) if !has_move => Some((Code::NeedsMove, "needs a move before it".to_owned())),
            (Some(valuation), _) if annotations.move_valuation.is_none() => {
                return annotations.move_valuation = Some(valuation);
            }
            (_, Some(valuation)) if annotations.position_valuation.is_none() => {
                (annotations.position_valuation, self.position_glyph) = (Some(valuation), has_move.then_some(glyph));
                return;
            }
            (Some(valuation), _) => (annotations.move_valuation != Some(valuation)).then(|| second("move")),
            (_, Some(valuation)) => (annotations.position_valuation != Some(valuation)).then(|| second("position")),
            (None, None) => None,
        };
        if let Some((code, reason)) = fault {
            report.add(code, span, || format!("{written} {reason}, and is kept but ignored"));
        }
        self.other_glyphs.push(glyph);
    }

    /// Takes other annotations. What had been ignored as a repetition of a changed one would now be read, and so goes.
    pub(super) fn set(&mut self, wanted: &Annotations, has_move: bool) {
        let held = std::mem::replace(&mut self.annotations, wanted.clone());
        let position_changes = held.position_valuation != wanted.position_valuation;
        if position_changes {
            let mut glyphs = [10, 11, 13, 16, 17, 18, 19].into_iter().filter(|_| has_move);
            self.position_glyph = glyphs.find(|&glyph| position_valuation(glyph) == wanted.position_valuation);
            self.other_glyphs.retain(|&glyph| position_valuation(glyph).is_none());
        }
        if held.move_valuation != wanted.move_valuation {
            self.other_glyphs.retain(|&glyph| move_valuation(glyph).is_none());
        }
        self.other_commands.retain(|command| match command.split_whitespace().next() {
            Some("name") => held.name == wanted.name,
            Some("eval") => held.value.is_none() || wanted.value.is_some(),
            Some("hotspot") => held.hotspot.is_none() || wanted.hotspot.is_some(),
            Some("position") => !position_changes,
            _ => true,
        });
    }

    /// Chess programs write marks as `[%csl]` and `[%cal]`, and clocks as `[%clk]` and the like.
    pub(super) fn strip(&mut self, kind: Stripped, has_move: bool) {
        let mut rest = self.annotations.clone();
        match kind {
            Stripped::Comments => rest.comment.clear(),
            Stripped::Names => rest.name.clear(),
            Stripped::Valuations => {
                rest = Annotations { name: rest.name, comment: rest.comment, ..Annotations::default() }
            }
            Stripped::Private => self.other_glyphs.clear(),
            Stripped::Markup | Stripped::Clocks | Stripped::Variations => {}
        }
        self.set(&rest, has_move);
        let kind_of = |command: &str| match command.split_whitespace().next() {
            Some("csl" | "cal") => Stripped::Markup,
            Some("clk" | "emt" | "egt" | "mct") => Stripped::Clocks,
            _ => Stripped::Private,
        };
        self.other_commands.retain(|command| kind_of(command) != kind);
    }

    pub(super) fn signature(&self) -> Option<&str> {
        self.other_commands.iter().find_map(|command| command.strip_prefix(SIGNATURE))
    }

    pub(super) fn sign(&mut self, signature: &str) {
        self.other_commands.retain(|command| !command.starts_with(SIGNATURE));
        self.other_commands.extend((!signature.is_empty()).then(|| format!("{SIGNATURE}{signature}")));
    }

    /// The words that follow the move and its sign: numeric glyphs, and then one comment.
    pub(super) fn words(&self) -> Vec<String> {
        let Annotations { name, comment, position_valuation, value, hotspot, .. } = &self.annotations;
        let mut inside = String::new();
        if !name.is_empty() {
            inside += "[%name ";
            comments::escape(name, true, &mut inside);
            inside += "] ";
        }
        let position = position_valuation.filter(|_| self.position_glyph.is_none());
        let known = [
            position.map(|position| format!("position {}:{}", position.kind(), position.emphasis().level())),
            value.map(|value| format!("eval {}", 0.0 - value)),
            hotspot.map(|emphasis| format!("hotspot {}", emphasis.level())),
        ];
        for command in known.iter().flatten().chain(&self.other_commands) {
            let _ = write!(inside, "[%{command}] ");
        }
        comments::escape(comment, false, &mut inside);

        let glyphs = self.position_glyph.iter().chain(&self.other_glyphs).map(|glyph| format!("${glyph}"));
        glyphs.chain((!inside.is_empty()).then(|| format!("{{{}}}", inside.trim_end()))).collect()
    }

    /// Whether there is more than a comment's text.
    pub(super) fn has_more_than_text(&self) -> bool {
        let only_text = Annotations { comment: self.annotations.comment.clone(), ..Annotations::default() };
        *self != Self { annotations: only_text, ..Self::default() }
    }
}
