//! Where kifu keeps what is its own: drafts, the list of recent records, the progress with problems, and the choice of engine.

use std::path::PathBuf;

/// The path that a variable names, or else one in the user's folder for such things.
pub fn path(variable: &str, name: &str) -> Option<PathBuf> {
    let chosen = std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("kifu").join(name)))
}
