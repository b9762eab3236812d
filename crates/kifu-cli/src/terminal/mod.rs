//! Output for people.

pub mod analysis;
pub mod collecting;
pub mod continuations;
pub mod counting;
pub mod engine_start;
pub mod findings;
pub mod go_board;
pub mod gungi_board;
pub mod labels;
pub mod panel;
pub mod progress;
pub mod reading;
pub mod review;
pub mod text;
pub mod writing;
pub mod years;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use kifu::MoveValuation;

use crate::status::Status;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
pub const HOTSPOT: Style = AnsiColor::Yellow.on_default().bold();

pub fn valuation_style(valuation: MoveValuation) -> Style {
    let color = match valuation {
        MoveValuation::Bad(_) => AnsiColor::Red,
        MoveValuation::Doubtful => AnsiColor::Yellow,
        MoveValuation::Good(_) => AnsiColor::Green,
        _ => AnsiColor::Cyan,
    };
    color.on_default().bold()
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Standard output, which drops colours where they are not wanted.
pub fn styled_output() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

/// Standard output for programs, which passes on every byte.
pub fn plain_output() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// One line of `--json`.
pub fn write_json(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

pub fn output(is_for_programs: bool) -> Box<dyn Write> {
    if is_for_programs { Box::new(plain_output()) } else { Box::new(styled_output()) }
}

/// Prints lines whose ends may be coloured blanks, which are only worth printing in colour.
pub fn print_lines(lines: &[String]) -> io::Result<()> {
    let mut out = styled_output();
    let colored = has_color();
    for line in lines {
        let plain = (!colored).then(|| anstream::adapter::strip_str(line).to_string());
        writeln!(out, "{}", plain.as_deref().map_or(line.as_str(), str::trim_end))?;
    }
    out.flush()
}

/// On standard error, for when a record has the standard output.
pub fn print_aside(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(anstream::stderr(), "{line}"))
}

pub fn has_color() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The terminal's width, if the output goes to one.
pub fn columns() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

fn say(style: Style, heading: &str, message: &str) {
    // Only indented lines are kept apart, so that a file's name cannot pose as another message.
    const FURTHER: &str = "\n  ";
    let lines: Vec<_> = message.split(FURTHER).map(text::one_line).collect();
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{} {}", paint(style, heading), lines.join(FURTHER));
}

/// Draws a QR code on standard error, dark on light whatever the terminal's own colours are.
pub fn show_qr_code(text: &str) -> anyhow::Result<()> {
    use qrcode::render::unicode::Dense1x2;
    let style = AnsiColor::Black.on(AnsiColor::BrightWhite);
    let code = qrcode::QrCode::with_error_correction_level(text, qrcode::EcLevel::L).map_err(anyhow::Error::msg)?;
    for line in code.render::<Dense1x2>().build().lines() {
        writeln!(anstream::stderr(), "{}", paint(style, line))?;
    }
    Ok(())
}

pub fn note(message: &str) {
    say(BOLD, "note:", message);
}

/// Reports what could not be done, and returns the status that follows from it.
pub fn fail(error: &anyhow::Error) -> Status {
    if error.is::<kifu_files::PassedOver>() {
        note(&error.to_string());
        return Status::Done;
    }
    say(ERROR, "error:", &format!("{error:#}"));
    Status::Failed
}
