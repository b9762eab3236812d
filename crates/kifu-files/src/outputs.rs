//! No output takes the place of what it is made from.

use std::path::Path;

use anyhow::{Result, bail};
use same_file::Handle;

use crate::sources::is_standard_stream;
use kifu_archives::has_known_ending;

/// Refuses an output that is one of the inputs: a file, a record in a folder, the archive of a member, or the file that
/// standard input comes from.
pub fn ensure_apart<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let Some(target) = output.canonicalize().ok().filter(|target| target.is_file()) else { return Ok(()) };
    let is_target = |input: Option<Handle>| input.is_some() && input == Handle::from_path(&target).ok();
    let is_read = |path: &Path| {
        if is_standard_stream(path) {
            return is_target(Handle::stdin().ok());
        }
        // A member of an archive has no path of its own, so the archive counts.
        let Some(input) = path.ancestors().find_map(|path| path.canonicalize().ok()) else { return false };
        if path.is_dir() {
            target.starts_with(input) && has_known_ending(&target.to_string_lossy())
        } else {
            input == target
        }
    };
    if inputs.into_iter().any(is_read) {
        bail!("{} is one of the files that are read, and is not replaced", output.display());
    }
    Ok(())
}
