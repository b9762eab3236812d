//! The command line: one file for each subcommand.

mod analyze;
mod annotate;
mod check;
mod draw;
mod edit;
mod export;
mod find;
mod fmt;
mod gungi;
mod info;
mod list;
mod manual;
mod merge;
mod problems;
mod review;
mod score;
mod show;
mod split;
mod view;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::desktop;
use crate::status::Status;

const MORE_HELP: &str = "\
Examples:
  kifu view game.sgf              Read and edit a game in the browser
  kifu show game.sgf --move 57    See one position in the terminal
  kifu check *.sgf                Find what is wrong in some files
  kifu find games/ --player Lee   Search folders and archives

A file named - is standard input. With a record and no command, kifu is `kifu view`.

Exit status:
  0  done, perhaps with warnings
  1  a record has errors (with --strict, warnings), or `find` or `problems` found nothing
  2  wrong use, a file could not be opened or written, or an engine failed";

/// A workbench for Go and Gungi records
#[derive(Parser)]
#[command(name = "kifu", version, after_help = MORE_HELP, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    View(view::View),
    Show(show::Show),
    List(list::List),
    Info(info::Info),
    Check(check::Check),
    Find(Box<find::Find>),
    Problems(problems::Problems),
    Score(score::Score),
    Fmt(fmt::Fmt),
    Annotate(annotate::Annotate),
    Edit(Box<edit::Edit>),
    Split(split::Split),
    Merge(Box<merge::Merge>),
    Analyze(analyze::Analyze),
    Review(review::Review),
    Draw(draw::Draw),
    Export(export::Export),
    Gungi(Box<gungi::Gungi>),
    Manual(manual::Manual),
}

impl Arguments {
    /// Wrong use ends the process, with its help.
    pub fn of(mut words: Vec<OsString>) -> Self {
        let is_command =
            |word: &OsString| word.to_str().is_some_and(|word| word == "help" || Command::has_subcommand(word));
        let is_launch = desktop::is_launch(words.get(1), is_command);
        if is_launch {
            words.insert(words.len().min(1), "view".into());
        }
        let mut arguments = Self::parse_from(words);
        if let Command::View(view) = &mut arguments.command {
            view.is_unattended = is_launch && !desktop::has_terminal();
        }
        arguments
    }

    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::View(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::List(command) => command.run(),
            Command::Info(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Find(command) => command.run(),
            Command::Problems(command) => command.run(),
            Command::Score(command) => command.run(),
            Command::Fmt(command) => command.run(),
            Command::Annotate(command) => command.run(),
            Command::Edit(command) => command.run(),
            Command::Split(command) => command.run(),
            Command::Merge(command) => command.run(),
            Command::Analyze(command) => command.run(),
            Command::Review(command) => command.run(),
            Command::Manual(command) => command.run(Self::command()),
            Command::Draw(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Gungi(command) => command.run(),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    fn flags(command: &clap::Command, above: &str) -> String {
        let name = format!("{above}{}", command.get_name());
        let line = |argument: &clap::Arg| {
            let short = argument.get_short().map(|short| format!("-{short}"));
            let long = argument.get_long().map(|long| format!("--{long}"));
            let is_valued = argument.get_action().takes_values();
            let choices = argument.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect::<Vec<_>>();
            let value = if choices.is_empty() {
                argument.get_value_names().map(|names| names.join(" "))
            } else {
                Some(choices.join("|"))
            };
            let variable = argument.get_env().map(|variable| format!("${}", variable.display()));
            let words = [Some(name.clone()), short, long, value.filter(|_| is_valued), variable];
            words.into_iter().flatten().collect::<Vec<_>>().join(" ") + "\n"
        };
        let own = command.get_arguments().map(line);
        own.chain(command.get_subcommands().map(|below| flags(below, &format!("{name} ")))).collect()
    }

    /// A release may add to that file, and never takes anything out of it.
    #[test]
    fn the_flags_are_the_listed_ones() {
        let listed = snapbox::file!["../../tests/program/expected/flags.txt": Text];
        snapbox::assert_data_eq!(flags(&super::Arguments::command(), ""), listed.raw());
    }
}
