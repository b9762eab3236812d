//! CSV and JSON Lines. Both are written to memory, which cannot fail.

use std::io::Write;

use super::cells::{Cell, Column, Sink};

/// With a byte order mark, without which spreadsheets take the file for their system's own encoding.
pub(super) fn csv_heading(columns: &[Column]) -> Vec<u8> {
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut csv = Csv::new(&mut bytes);
    columns.iter().for_each(|column| csv.cell(Cell::Word(column.name)));
    csv.end_row();
    drop(csv);
    bytes
}

/// Its last rows are written when it is dropped.
pub(super) struct Csv<'a> {
    writer: csv::Writer<&'a mut Vec<u8>>,
    field: Vec<u8>,
}

impl<'a> Csv<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>) -> Self {
        Self { writer: csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out), field: Vec::new() }
    }
}

impl Sink for Csv<'_> {
    fn cell(&mut self, cell: Cell<'_>) {
        let field = &mut self.field;
        field.clear();
        let _ = match cell {
            Cell::Null => Ok(()),
            Cell::Text(text) | Cell::Word(text) => write_inert(field, text),
            Cell::Integer(number) => write!(field, "{number}"),
            Cell::Real(number) => write!(field, "{number}"),
            Cell::Boolean(truth) => write!(field, "{truth}"),
            Cell::Day(date) => write!(field, "{date}"),
        };
        let _ = self.writer.write_field(field);
    }

    fn end_row(&mut self) {
        let _ = self.writer.write_record(None::<&[u8]>);
    }
}

/// Puts an apostrophe before what a spreadsheet would run as a formula. In much of the world it splits cells at `;`, and
/// then also at a tab or a line break, whatever the quotes; so a formula may start there too.
fn write_inert(out: &mut Vec<u8>, text: &str) -> std::io::Result<()> {
    for piece in text.split_inclusive([';', '\t', '\n', '\r']) {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        out.extend(start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']).then_some(b'\''));
        out.write_all(piece.as_bytes())?;
    }
    Ok(())
}

pub(super) struct JsonLines<'a> {
    out: &'a mut Vec<u8>,
    columns: &'a [Column],
    next_column: usize,
}

impl<'a> JsonLines<'a> {
    pub(super) fn new(out: &'a mut Vec<u8>, columns: &'a [Column]) -> Self {
        Self { out, columns, next_column: 0 }
    }
}

impl Sink for JsonLines<'_> {
    fn cell(&mut self, cell: Cell<'_>) {
        let out = &mut *self.out;
        let opening = if self.next_column == 0 { "{\"" } else { ",\"" };
        for part in [opening, self.columns[self.next_column].name, "\":"] {
            out.extend_from_slice(part.as_bytes());
        }
        let _ = match cell {
            Cell::Null => serde_json::to_writer(out, &()),
            Cell::Text(text) | Cell::Word(text) => serde_json::to_writer(out, text),
            Cell::Integer(number) => serde_json::to_writer(out, &number),
            Cell::Real(number) => serde_json::to_writer(out, &number),
            Cell::Boolean(truth) => serde_json::to_writer(out, &truth),
            Cell::Day(date) => serde_json::to_writer(out, &date.to_string()),
        };
        self.next_column += 1;
    }

    fn end_row(&mut self) {
        self.out.extend_from_slice(b"}\n");
        self.next_column = 0;
    }
}
