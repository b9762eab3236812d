//! Starts that name no command: a double click on the program, or "Open with" on a record. They open the app.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

/// `is_command` tells the names of commands, which go before files of those names.
pub fn is_launch(first_argument: Option<&OsString>, is_command: impl Fn(&OsString) -> bool) -> bool {
    match first_argument {
        Some(first) => Path::new(first).exists() && !is_command(first),
        // These systems give a program that is double-clicked a terminal of its own. A script's pipe is none.
        None if cfg!(any(windows, target_os = "macos")) => io::stdout().is_terminal(),
        None => has_desktop() && !has_terminal(),
    }
}

/// Whether there is anywhere to read an error, or to press Ctrl+C.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() || io::stderr().is_terminal() || File::open("/dev/tty").is_ok()
}

pub fn has_desktop() -> bool {
    let needs_display = cfg!(all(unix, not(target_os = "macos")));
    let has = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    !needs_display || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].into_iter().any(has)
}
