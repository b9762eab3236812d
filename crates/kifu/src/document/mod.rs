//! Bytes in, games out, and bytes out again.

mod apart;
mod body;
pub(crate) mod collecting;
mod counting;
mod editing;
mod formatting;
mod game;
mod identify;
mod line_shifts;
mod node;
mod reading;
mod scanning;
mod trial;

pub use editing::{Applied, Change, Edit, Editor, Made, NewMove, Rewrite, Rewritten, Sweep, foreseen_annotations};
pub use formatting::{FormatOptions, Formatted};
pub use game::{Format, Game, GameKind};
pub use node::{Node, annotations, written_properties};
pub use reading::ReadOptions;
pub use scanning::{Feed, Scanner};
pub use trial::tried_scenes;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use self::reading::StreamFormat;
use crate::record::code::Severity;
use crate::record::diagnostic::Diagnostic;
use crate::record::piece::{Piece, Progress};
use crate::text::FileContents;

/// The contents of one file: its games, and whatever else it holds.
#[derive(Debug)]
pub struct Document {
    file: FileContents,
    options: ReadOptions,
    games: Vec<Game>,
    /// The rest, each with the number of playable games before it.
    others: Vec<(usize, Other)>,
    game_count: usize,
    apart: Apart,
    /// A game lacks its `)`, which changes how later ones are read.
    has_unclosed_game: bool,
    /// An edit has made as much of it UTF-8 as can be.
    has_been_converted: bool,
}

/// What edits have made of the file's bytes: see `apart.rs`.
#[derive(Debug, Default)]
struct Apart {
    /// The numbers of the games that have a text of their own.
    games: BTreeSet<usize>,
    /// How many bytes these add to the file.
    growth: isize,
    bytes: OnceLock<Vec<u8>>,
}

#[derive(Debug)]
enum Other {
    /// A game that has a number and is written back, but cannot be replayed.
    Unplayable(Game),
    Notice(Diagnostic),
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Game(&'a Game),
    Notice(&'a Diagnostic),
}

/// The name of the encoding that a document was told to be in, if it was not detected.
pub fn chosen_encoding(document: &Document) -> Option<&'static str> {
    document.options.encoding.map(|encoding| encoding.name())
}

/// The length of a document's bytes, without putting them together.
pub fn length(document: &Document) -> usize {
    document.length()
}

/// A game as it is written, in UTF-8. For an import, that is the SGF that it stands for.
pub fn game_text(game: &Game) -> &str {
    game.text()
}

impl Document {
    /// Opens the contents of a file. This cannot fail: [`check`](Self::check) says what is wrong with them.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Self {
        Self::read(bytes, &ReadOptions::new())
    }

    /// Like [`from_bytes`](Self::from_bytes), with some things given instead of inferred.
    pub fn read(bytes: impl Into<Vec<u8>>, options: &ReadOptions) -> Self {
        Self::of(reading::open(bytes.into(), options), options, None, &mut { Progress::WHOLE })
    }

    fn read_part(
        bytes: Vec<u8>,
        options: &ReadOptions,
        format: StreamFormat,
        file_has_mark: bool,
        progress: &mut Progress,
    ) -> Self {
        Self::of(reading::open_part(bytes, options, file_has_mark), options, Some(format), progress)
    }

    fn of(file: FileContents, options: &ReadOptions, format: Option<StreamFormat>, progress: &mut Progress) -> Self {
        let mut games = Vec::new();
        let mut others = Vec::new();
        let mut game_count = 0;
        let take = |piece: Piece<reading::ReadGame>| match piece {
            Piece::Notice(finding) => others.push((games.len(), Other::Notice(finding))),
            Piece::Game((body, origin)) => {
                game_count += 1;
                let game = Game { number: game_count, body, origin, line_shifts: None };
                if game.is_playable() { games.push(game) } else { others.push((games.len(), Other::Unplayable(game))) }
            }
        };
        reading::read(&file, options, format, progress, take);
        Self {
            file,
            options: options.clone(),
            games,
            others,
            game_count,
            apart: Apart::default(),
            has_unclosed_game: progress.has_unclosed_game,
            has_been_converted: false,
        }
    }

    /// The games that can be replayed. A record of another game than ours, say, is left out but keeps its number.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game with this [number](Game::number), if there is one and it can be replayed.
    pub fn game(&self, number: usize) -> Option<&Game> {
        self.games.binary_search_by_key(&number, Game::number).ok().map(|index| &self.games[index])
    }

    /// How many games the file has, those that cannot be replayed included.
    pub fn game_count(&self) -> usize {
        self.game_count
    }

    /// Reads and replays every variation of every game, and yields the findings in the order of the file.
    pub fn check(&self) -> impl Iterator<Item = Diagnostic> {
        self.findings(Severity::Warning)
    }

    /// The errors among the findings of [`check`](Self::check). They take much less time to find.
    pub fn errors(&self) -> impl Iterator<Item = Diagnostic> {
        self.findings(Severity::Error)
    }

    /// The findings that belong to none of the [`games`](Self::games): about text between games, and games that
    /// cannot be replayed.
    pub fn check_outside_games(&self) -> impl Iterator<Item = Diagnostic> {
        self.others.iter().flat_map(|(_, other)| match other {
            Other::Unplayable(game) => game.check(),
            Other::Notice(finding) => vec![finding.clone()],
        })
    }

    /// The file's bytes, exactly as they came or as an [`Editor`] has left them. The first call after an edit puts
    /// them together.
    pub fn as_bytes(&self) -> &[u8] {
        if self.has_games_apart() { self.assembled_bytes() } else { self.file.original() }
    }

    fn findings(&self, least: Severity) -> impl Iterator<Item = Diagnostic> {
        self.parts().flat_map(move |part| match part {
            Part::Game(game) => game.findings(least),
            Part::Notice(finding) => Vec::from_iter((finding.severity() >= least).then(|| finding.clone())),
        })
    }

    /// Everything in the order of the file.
    fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let mut games = self.games.iter().enumerate().peekable();
        let mut others = self.others.iter().peekable();
        std::iter::from_fn(move || {
            let next_game = games.peek().map_or(usize::MAX, |&(index, _)| index);
            match others.next_if(|(games_before, _)| *games_before <= next_game) {
                Some((_, Other::Unplayable(game))) => Some(Part::Game(game)),
                Some((_, Other::Notice(finding))) => Some(Part::Notice(finding)),
                None => games.next().map(|(_, game)| Part::Game(game)),
            }
        })
    }
}
