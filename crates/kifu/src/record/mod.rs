//! What the records of every game share: the tree, annotations, game information and findings.

pub(crate) mod annotations;
pub(crate) mod clock;
pub(crate) mod code;
pub(crate) mod color;
pub(crate) mod date;
pub(crate) mod diagnostic;
pub(crate) mod edited;
pub(crate) mod expected;
pub(crate) mod info;
pub(crate) mod layout;
pub(crate) mod number;
pub(crate) mod piece;
pub(crate) mod rearrange;
pub(crate) mod report;
pub(crate) mod result;
pub(crate) mod stripped;
pub(crate) mod tree;

/// A value read from text, and whether the text had the form that its standard asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reading<T> {
    Standard(T),
    Repaired(T),
}

impl<T> Reading<T> {
    pub(crate) fn value(self) -> T {
        match self {
            Self::Standard(value) | Self::Repaired(value) => value,
        }
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reading<U> {
        match self {
            Self::Standard(value) => Reading::Standard(convert(value)),
            Self::Repaired(value) => Reading::Repaired(convert(value)),
        }
    }
}
