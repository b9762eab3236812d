//! What a table is made of, in any format.

use kifu::Date;

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    Integer,
    Real,
    Boolean,
    Day,
}

pub struct Column {
    pub name: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Null,
    Text(&'a str),
    /// A text that need not be copied.
    Word(&'static str),
    Integer(i64),
    Real(f64),
    Boolean(bool),
    Day(Date),
}

/// Takes rows, a cell for each column in their order.
pub trait Sink {
    fn cell(&mut self, cell: Cell<'_>);
    fn end_row(&mut self);
}
