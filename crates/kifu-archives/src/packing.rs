//! The kinds of container, which are told from their content.

use std::io::Read;

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Compressed(Compression),
    Tar,
    Zip,
    SevenZip,
    /// One that is not read, by its name.
    Unread(&'static str),
    /// One whose signature has a wrong byte. Records that it stores as they are would otherwise be read, but not the rest.
    Damaged,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Compression {
    Gzip,
    Bzip2,
    Xz,
    Zstd,
}

impl Compression {
    /// How many times its size a file may unpack to. Only nested, overlapping or crafted data does more.
    pub fn most_growth(self) -> u64 {
        match self {
            // Deflate cannot shrink anything more than 1,032 times, nor LZMA more than about 7,000 times.
            Self::Gzip => 1100,
            Self::Xz => 7500,
            // These two go far beyond that on a run of one byte, which no record is.
            Self::Bzip2 | Self::Zstd => 12_000,
        }
    }
}

impl Packing {
    pub const TELLING_BYTES: u64 = 512;

    pub fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x1f, 0x8b, 8, ..] => Self::Compressed(Compression::Gzip),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Compressed(Compression::Bzip2),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Self::Compressed(Compression::Xz),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Self::Compressed(Compression::Zstd),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => Self::SevenZip,
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Self::Unread("RAR"),
            [_, _, b'-', b'l', b'h', _, b'-', ..] => Self::Unread("LHA"),
            _ if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar ")) => Self::Tar,
            _ if head.first_chunk().is_some_and(is_tar_header) => Self::Tar,
            _ if BINARY_SIGNATURES.iter().any(|signature| differs_in_one_byte(head, signature)) => Self::Damaged,
            _ => return None,
        })
    }
}

/// By its checksum, since the oldest tar files have no signature.
fn is_tar_header(block: &[u8; 512]) -> bool {
    let mut header = tar::Header::from_byte_slice(block).clone();
    let Ok(stated) = header.cksum() else { return false };
    header.set_cksum();
    header.cksum().is_ok_and(|counted| counted == stated)
}

/// Those of gzip, xz, zstd, zip and 7z. No text comes within one byte of them.
const BINARY_SIGNATURES: [&[u8]; 5] =
    [b"\x1f\x8b\x08", b"\xfd7zXZ\0", b"\x28\xb5\x2f\xfd", b"PK\x03\x04", b"7z\xbc\xaf\x27\x1c"];

fn differs_in_one_byte(head: &[u8], signature: &[u8]) -> bool {
    head.len() >= signature.len() && head.iter().zip(signature).filter(|(found, sought)| found != sought).count() == 1
}

/// Whether a file is packed, by its first bytes.
pub fn is_archive(file: impl Read) -> bool {
    let mut head = Vec::new();
    file.take(Packing::TELLING_BYTES).read_to_end(&mut head).is_ok() && Packing::of(&head).is_some()
}
