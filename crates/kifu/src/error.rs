use std::fmt;

/// A request that cannot be met. Faults in a record are not errors but [`Diagnostic`](crate::Diagnostic)s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    is_illegal_move: bool,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_illegal_move: false }
    }

    pub(crate) fn illegal_move(message: String) -> Self {
        Self { message, is_illegal_move: true }
    }

    /// An edit whose text does not read back as it was meant.
    pub(crate) fn unwritable() -> Self {
        Self::new("the record is damaged around this place, so that the edit would be misread; it is not made")
    }

    /// Whether an edit was refused because the rules of the game forbid its move.
    pub fn is_illegal_move(&self) -> bool {
        self.is_illegal_move
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
