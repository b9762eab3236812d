//! The flags that say what is to change.

use std::str::FromStr;

use anyhow::{Context, Error, Result};
use clap::{ArgGroup, Args, ValueEnum};
use kifu::internal::{Stripped, Sweep, Symmetry};
use kifu::{Edit, InfoKey};
use kifu_messages::info::ITEMS;
use kifu_workbench::housekeeping::Change;

#[derive(Args)]
#[command(group = ArgGroup::new("changes").multiple(true).required(true))]
pub struct ChangeFlags {
    /// Set an item of `info --json`, such as komi=6.5, black=Ada, date=2020-05-01 or result=B+R; with no value it is removed
    #[arg(long, value_name = "KEY=VALUE", group = "changes")]
    set: Vec<Setting>,
    /// Take these out of every node
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', group = "changes")]
    strip: Vec<StripFlag>,
    /// Turn a game of Go
    #[arg(long, value_name = "HOW", group = "changes")]
    orient: Option<Orient>,
}

#[derive(Clone)]
struct Setting {
    key: InfoKey,
    name: &'static str,
    value: String,
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (typed, value) = text.split_once('=').context("give a key and its value, such as komi=6.5")?;
        let wanted = if typed == "dates" { "date" } else { typed };
        let known = || ITEMS.map(|(_, name)| name).join(", ");
        let item = ITEMS.into_iter().find(|(_, name)| *name == wanted);
        let (key, name) = item.with_context(|| format!("{typed} cannot be set; these can: {}", known()))?;
        Change::Edit(Edit::Info(key, value.to_owned())).ensure_possible()?;
        Ok(Self { key, name, value: value.to_owned() })
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum StripFlag {
    /// The comments of nodes
    Comments,
    /// The titles of nodes
    Names,
    /// Opinions of moves and positions, estimated scores and hotspots
    Valuations,
    /// Marks, labels, territory, and dimmed and hidden points
    Markup,
    /// All but the main line
    Variations,
    /// The time that the players have left
    Clocks,
    /// Properties and commands that only one program knows
    Private,
}

impl From<StripFlag> for Stripped {
    fn from(flag: StripFlag) -> Self {
        match flag {
            StripFlag::Comments => Self::Comments,
            StripFlag::Names => Self::Names,
            StripFlag::Valuations => Self::Valuations,
            StripFlag::Markup => Self::Markup,
            StripFlag::Variations => Self::Variations,
            StripFlag::Clocks => Self::Clocks,
            StripFlag::Private => Self::Private,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Orient {
    /// With the first move at the upper right
    Standard,
    /// A quarter turn clockwise
    #[value(name = "90")]
    Quarter,
    /// A half turn
    #[value(name = "180")]
    Half,
    /// A quarter turn the other way
    #[value(name = "270")]
    ThreeQuarters,
    /// With left and right swapped
    Mirror,
}

impl From<Orient> for Sweep {
    fn from(flag: Orient) -> Self {
        match flag {
            Orient::Standard => Self::TurnToStandard,
            Orient::Quarter => Self::Turn(Symmetry::new(false, 1)),
            Orient::Half => Self::Turn(Symmetry::new(false, 2)),
            Orient::ThreeQuarters => Self::Turn(Symmetry::new(false, 3)),
            Orient::Mirror => Self::Turn(Symmetry::new(true, 0)),
        }
    }
}

impl ChangeFlags {
    /// Each change, and the word that a report calls it by. Turning comes first, since it may have to set a damaged value
    /// aside in a private property.
    pub fn changes(&self) -> (Vec<Change>, Vec<String>) {
        let turning = self.orient.map(|how| (Change::Sweep(how.into()), "orientation".to_owned()));
        let set =
            |setting: &Setting| (Change::Edit(Edit::Info(setting.key, setting.value.clone())), setting.name.to_owned());
        let strip = |kind: &StripFlag| {
            let name = kind.to_possible_value().map(|value| value.get_name().to_owned());
            (Change::Sweep(Sweep::Strip((*kind).into())), name.unwrap_or_default())
        };
        turning.into_iter().chain(self.set.iter().map(set)).chain(self.strip.iter().map(strip)).unzip()
    }
}
