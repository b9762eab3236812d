//! The `kifu` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    // The shells of Windows leave `*.sgf` for the program to expand.
    ExitCode::from(kifu_cli::run(wild::args_os()))
}
