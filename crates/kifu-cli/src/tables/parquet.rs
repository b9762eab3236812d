//! Parquet, without Arrow.

use std::io::Write;
use std::ops::Range;
use std::sync::Arc;

use anyhow::{Context, Result};
use bytes::Bytes;
use kifu::Date;
use parquet::basic::{Compression, LogicalType, Repetition, Type as Physical};
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DoubleType, Int32Type, Int64Type};
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::{SerializedColumnWriter, SerializedFileWriter};
use parquet::schema::types::Type;

use super::cells::{Cell, Column, Kind, Sink};

/// A row group is held until it is whole, and is written when it has this many bytes.
const GROUP_BYTES: usize = 24 << 20;

/// So many texts are handed over at a time, so that they stay in the processor's cache.
const BATCH: usize = 1024;

enum Values {
    Text(Texts),
    Integer(Vec<i64>),
    Real(Vec<f64>),
    Boolean(Vec<bool>),
    Day(Vec<i32>),
}

#[derive(Default)]
struct Texts {
    all: Vec<Text>,
    /// Those that were copied, one after another. A text that repeats the one before it is not copied again.
    copies: Vec<u8>,
    /// Where each of them lies.
    places: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
enum Text {
    Word(&'static str),
    /// An index into the places.
    Copy(usize),
}

impl Texts {
    #[inline]
    fn push_copy(&mut self, text: &str) {
        if self.places.last().is_none_or(|latest| self.copies[latest.clone()] != *text.as_bytes()) {
            self.places.push(self.copies.len()..self.copies.len() + text.len());
            self.copies.extend_from_slice(text.as_bytes());
        }
        self.all.push(Text::Copy(self.places.len() - 1));
    }
}

struct ColumnChunk {
    /// The rows whose cell is null, up to the last that is not.
    gaps: Vec<Range<usize>>,
    /// The row after that one.
    end: usize,
    values: Values,
}

/// Some rows by column.
pub struct Chunk {
    columns: Vec<ColumnChunk>,
    rows: usize,
    next_column: usize,
}

impl Chunk {
    pub(super) fn new(columns: &[Column], expected_rows: usize) -> Self {
        let room = expected_rows.min(1 << 16);
        let values = |column: &Column| match column.kind {
            Kind::Text => Values::Text(Texts { all: Vec::with_capacity(room), ..Texts::default() }),
            Kind::Integer => Values::Integer(Vec::with_capacity(room)),
            Kind::Real => Values::Real(Vec::new()),
            Kind::Boolean => Values::Boolean(Vec::new()),
            Kind::Day => Values::Day(Vec::new()),
        };
        let columns = columns.iter().map(|column| ColumnChunk { gaps: Vec::new(), end: 0, values: values(column) });
        Self { columns: columns.collect(), rows: 0, next_column: 0 }
    }

    /// About as many as it takes in memory. A chunk of one small file is mostly its empty buffers.
    fn bytes(&self) -> usize {
        let of_values = |values: &Values| match values {
            Values::Text(texts) => size_of_val(&texts.all[..]) + size_of_val(&texts.places[..]) + texts.copies.len(),
            Values::Integer(all) => size_of_val(&all[..]),
            Values::Real(all) => size_of_val(&all[..]),
            Values::Boolean(all) => all.len(),
            Values::Day(all) => size_of_val(&all[..]),
        };
        self.columns.iter().map(|column| 128 + of_values(&column.values)).sum()
    }
}

impl Sink for Chunk {
    #[inline(always)]
    fn cell(&mut self, cell: Cell<'_>) {
        self.next_column += 1;
        if matches!(cell, Cell::Null) {
            return;
        }
        let column = &mut self.columns[self.next_column - 1];
        if column.end < self.rows {
            column.gaps.push(column.end..self.rows);
        }
        column.end = self.rows + 1;
        match (&mut column.values, cell) {
            (Values::Text(texts), Cell::Text(text)) => texts.push_copy(text),
            (Values::Text(texts), Cell::Word(word)) => texts.all.push(Text::Word(word)),
            (Values::Integer(all), Cell::Integer(number)) => all.push(number),
            (Values::Real(all), Cell::Real(number)) => all.push(number),
            (Values::Boolean(all), Cell::Boolean(truth)) => all.push(truth),
            (Values::Day(all), Cell::Day(date)) => all.push(days_since_1970(date)),
            _ => debug_assert!(false, "a cell has another type than its column"),
        }
    }

    fn end_row(&mut self) {
        debug_assert_eq!(self.next_column, self.columns.len());
        self.next_column = 0;
        self.rows += 1;
    }
}

fn days_since_1970(date: Date) -> i32 {
    let month = i32::from(date.month().unwrap_or(1));
    let day = i32::from(date.day().unwrap_or(1));
    // In a year that starts with March, the leap day comes last.
    let year = i32::from(date.year()) - i32::from(month < 3);
    let month = (month + 9) % 12;
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
}

pub struct Writer<W: Write + Send> {
    file: SerializedFileWriter<W>,
    group: Vec<Chunk>,
    group_bytes: usize,
}

impl<W: Write + Send> Writer<W> {
    pub(super) fn new(out: W, columns: &[Column]) -> Result<Self> {
        let field = |column: &Column| {
            let (physical, logical) = match column.kind {
                Kind::Text => (Physical::BYTE_ARRAY, Some(LogicalType::String)),
                Kind::Integer => (Physical::INT64, None),
                Kind::Real => (Physical::DOUBLE, None),
                Kind::Boolean => (Physical::BOOLEAN, None),
                Kind::Day => (Physical::INT32, Some(LogicalType::Date)),
            };
            let field = Type::primitive_type_builder(column.name, physical).with_logical_type(logical);
            field.with_repetition(Repetition::OPTIONAL).build().map(Arc::new)
        };
        let schema = Type::group_type_builder("kifu").with_fields(columns.iter().map(field).collect::<Result<_, _>>()?);
        let mut properties = WriterProperties::builder().set_compression(Compression::SNAPPY);
        // The least and the greatest text let a reader skip rows only where the rows come in its order.
        for column in columns.iter().filter(|column| matches!(column.kind, Kind::Text) && column.name != "file") {
            properties = properties.set_column_statistics_enabled(column.name.into(), EnabledStatistics::None);
        }
        Ok(Self {
            file: SerializedFileWriter::new(out, Arc::new(schema.build()?), Arc::new(properties.build()))?,
            group: Vec::new(),
            group_bytes: 0,
        })
    }

    pub(super) fn add(&mut self, chunk: Chunk) -> Result<()> {
        self.group_bytes += chunk.bytes();
        self.group.extend(Some(chunk).filter(|chunk| chunk.rows > 0));
        if self.group_bytes >= GROUP_BYTES { self.write_group() } else { Ok(()) }
    }

    fn write_group(&mut self) -> Result<()> {
        self.group_bytes = 0;
        let mut chunks: Vec<_> = self.group.drain(..).map(|chunk| (chunk.rows, chunk.columns.into_iter())).collect();
        if !chunks.is_empty() {
            let mut group = self.file.next_row_group()?;
            while let Some(mut column) = group.next_column()? {
                for (rows, columns) in &mut chunks {
                    let ColumnChunk { gaps, end, values } = columns.next().context("a chunk lacks a column")?;
                    let mut levels = vec![1; *rows];
                    gaps.into_iter().chain(std::iter::once(end..*rows)).for_each(|gap| levels[gap].fill(0));
                    write_values(&mut column, &levels, values)?;
                }
                column.close()?;
            }
            group.close()?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<W> {
        self.write_group()?;
        Ok(self.file.into_inner()?)
    }
}

/// A row's level is 1 or, if its cell is null, 0.
fn write_values(column: &mut SerializedColumnWriter<'_>, levels: &[i16], values: Values) -> Result<()> {
    match values {
        Values::Text(texts) => return write_texts(column, levels, texts),
        Values::Integer(all) => column.typed::<Int64Type>().write_batch(&all, Some(levels), None)?,
        Values::Real(all) => column.typed::<DoubleType>().write_batch(&all, Some(levels), None)?,
        Values::Boolean(all) => column.typed::<BoolType>().write_batch(&all, Some(levels), None)?,
        Values::Day(all) => column.typed::<Int32Type>().write_batch(&all, Some(levels), None)?,
    };
    Ok(())
}

fn write_texts(column: &mut SerializedColumnWriter<'_>, levels: &[i16], texts: Texts) -> Result<()> {
    let copies = Bytes::from(texts.copies);
    let mut rest = texts.all.into_iter();
    // Each place keeps its text from one batch to the next, which spares most of the work for a file's name.
    let mut batch = vec![ByteArray::from(Bytes::new()); BATCH.min(rest.len())];
    for levels in levels.chunks(BATCH) {
        let count = levels.iter().filter(|&&level| level == 1).count();
        for (held, text) in batch[..count].iter_mut().zip(&mut rest) {
            match text {
                Text::Word(word) => held.set_data(Bytes::from_static(word.as_bytes())),
                Text::Copy(index) => {
                    let wanted = &copies[texts.places[index].clone()];
                    if !std::ptr::eq(held.data(), wanted) {
                        held.set_data(copies.slice_ref(wanted));
                    }
                }
            }
        }
        column.typed::<ByteArrayType>().write_batch(&batch[..count], Some(levels), None)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_count_from_1970() {
        let days = |year, month, day| days_since_1970(Date::new(year, Some(month), Some(day)).unwrap());
        assert_eq!(
            [days(1970, 1, 1), days(2000, 2, 29), days(2000, 3, 1), days(1846, 9, 11)],
            [0, 11016, 11017, -45037]
        );
    }
}
