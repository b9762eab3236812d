//! Games and nodes as rows of typed cells, in three formats.

mod cells;
mod parquet;
mod rows;
mod text;

use std::io::Write;

use anyhow::Result;
use kifu::Document;

use self::cells::Column;
pub use self::rows::Subject;

#[derive(Clone, Copy, PartialEq)]
pub enum TableFormat {
    Parquet,
    Csv,
    JsonLines,
}

/// What every thread needs to know of the table.
pub struct Layout {
    format: TableFormat,
    subject: Subject,
    columns: Vec<Column>,
}

/// Some rows, as near to their final form as a thread can bring them by itself.
pub enum Rows {
    Text(Vec<u8>),
    Columns(parquet::Chunk),
}

impl Layout {
    pub fn new(format: TableFormat, subject: Subject) -> Self {
        Self { format, subject, columns: subject.columns() }
    }

    pub fn rows(&self, file: &str, document: &Document) -> Rows {
        let mut bytes = Vec::new();
        match self.format {
            TableFormat::Csv => self.subject.rows(file, document, &mut text::Csv::new(&mut bytes)),
            TableFormat::JsonLines => {
                self.subject.rows(file, document, &mut text::JsonLines::new(&mut bytes, &self.columns))
            }
            TableFormat::Parquet => {
                let mut chunk = parquet::Chunk::new(&self.columns, self.subject.row_count(document));
                self.subject.rows(file, document, &mut chunk);
                return Rows::Columns(chunk);
            }
        }
        Rows::Text(bytes)
    }
}

pub enum Writer<W: Write + Send> {
    Text(W),
    Parquet(Box<parquet::Writer<W>>),
}

impl<W: Write + Send> Writer<W> {
    pub fn new(mut out: W, layout: &Layout) -> Result<Self> {
        match layout.format {
            TableFormat::Parquet => return Ok(Self::Parquet(Box::new(parquet::Writer::new(out, &layout.columns)?))),
            TableFormat::Csv => out.write_all(&text::csv_heading(&layout.columns))?,
            TableFormat::JsonLines => {}
        }
        Ok(Self::Text(out))
    }

    pub fn add(&mut self, rows: Rows) -> Result<()> {
        match (self, rows) {
            (Self::Text(out), Rows::Text(bytes)) => Ok(out.write_all(&bytes)?),
            (Self::Parquet(writer), Rows::Columns(chunk)) => writer.add(chunk),
            _ => anyhow::bail!("the rows are of another format than the table"),
        }
    }

    pub fn finish(self) -> Result<W> {
        match self {
            Self::Text(out) => Ok(out),
            Self::Parquet(writer) => writer.finish(),
        }
    }
}
