//! The bytes of one record, which are yet to be read.

use std::io::Read;

use anyhow::{Context, Result, ensure};

/// A file is read whole to be shown or edited, so something must stop an endless stream.
const MAX_FILE_BYTES: u64 = 1 << 30;

pub struct Contents<'a> {
    pub reader: &'a mut dyn Read,
    /// As its file system or archive states it.
    pub length: Option<u64>,
}

impl Contents<'_> {
    pub fn read_all(self, name: &str) -> Result<Vec<u8>> {
        let check = |length: u64| {
            let limit = MAX_FILE_BYTES >> 30;
            ensure!(length <= MAX_FILE_BYTES, "cannot open {name}: it is larger than the limit of {limit} GiB");
            Ok(())
        };
        check(self.length.unwrap_or(0))?;
        let mut bytes = Vec::new();
        self.reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
        check(bytes.len() as u64)?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_known_to_be_too_large_is_refused_unread() {
        let mut unread = &b"(;)"[..];
        let refused = Contents { reader: &mut unread, length: Some(MAX_FILE_BYTES + 1) }.read_all("big.sgf");
        assert_eq!(refused.unwrap_err().to_string(), "cannot open big.sgf: it is larger than the limit of 1 GiB");
        assert_eq!(unread, b"(;)");
    }
}
