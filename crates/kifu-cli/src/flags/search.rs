//! The flags of `kifu find` that say what to look for and where. Python's `scan` spells its keywords as these.

use std::error::Error;
use std::ffi::OsString;

use anyhow::{Result, anyhow};
use clap::Parser;
use clap::error::{ContextKind, ErrorKind};
use kifu_files::Collection;
use kifu_workbench::query::Criteria;

use super::criteria::CriteriaFlags;
use super::reading::Inputs;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Search {
    #[command(flatten)]
    criteria: CriteriaFlags,
    #[command(flatten)]
    inputs: Inputs,
}

/// The records and the criteria that some arguments of `kifu find` name.
///
/// # Errors
///
/// If the arguments are wrong, or name a file of aliases or a position that cannot be read.
pub fn search(arguments: Vec<OsString>) -> Result<(Collection, Criteria)> {
    let Search { criteria, inputs } = Search::try_parse_from(arguments).map_err(|error| without_usage(&error))?;
    Ok((inputs.collection()?, criteria.criteria(&inputs.reading)?.0))
}

fn without_usage(error: &clap::Error) -> anyhow::Error {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (flag, value) = (keyword(&part(ContextKind::InvalidArg)), part(ContextKind::InvalidValue));
    match (error.kind(), error.source()) {
        (_, Some(cause)) => anyhow!("{flag} cannot be {value:?}: {cause}"),
        (ErrorKind::InvalidValue, _) => anyhow!("{flag} cannot be {value:?}: give {}", part(ContextKind::ValidValue)),
        (ErrorKind::ArgumentConflict, _) => anyhow!("{flag} cannot go with {}", keyword(&part(ContextKind::PriorArg))),
        (ErrorKind::MissingRequiredArgument, _) => anyhow!("{flag} is needed too"),
        (kind, _) => anyhow!("{flag}: {kind}"),
    }
}

/// `won_by` for `--won-by <NAME>`.
fn keyword(flag: &str) -> String {
    flag.split(' ').next().unwrap_or(flag).trim_start_matches('-').replace('-', "_")
}
