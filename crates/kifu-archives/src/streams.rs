//! Compressed streams. Each may be several joined end to end, and padded with zeros as tapes and some servers do.

use std::io::{self, BufRead, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy::UptoBlocks, FrameDecoder};

use crate::packing::Compression;

/// For the dictionary of xz, zstd and 7z, whose strongest presets take 64, 128 and 256 MiB.
pub const MOST_MEMORY_KIB: u32 = 512 << 10;

pub fn decoder<'a>(compression: Compression, source: impl BufRead + 'a) -> Box<dyn Read + 'a> {
    match compression {
        Compression::Gzip => Box::new(Joined::<_, GzDecoder<_>>::Between(source)),
        Compression::Bzip2 => Box::new(Joined::<_, BzDecoder<_>>::Between(source)),
        Compression::Zstd => Box::new(Joined::<_, ZstdFrame<_>>::Between(source)),
        Compression::Xz => Box::new(lzma_rust2::XzReader::new_mem_limit(source, true, MOST_MEMORY_KIB)),
    }
}

/// Decodes one of the joined streams.
trait Part<R>: Read + Sized {
    fn start(source: R) -> io::Result<Joined<R, Self>>;

    /// Called when all of it has been read.
    fn end(self) -> io::Result<R>;
}

enum Joined<R, P> {
    Between(R),
    Within(P),
    Ended,
}

impl<R: BufRead, P: Part<R>> Read for Joined<R, P> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Self::Within(part) = self {
                let count = part.read(buffer)?;
                if count > 0 || buffer.is_empty() {
                    return Ok(count);
                }
            }
            *self = match std::mem::replace(self, Self::Ended) {
                Self::Within(part) => Self::Between(part.end()?),
                Self::Between(mut source) => {
                    if !skip_padding(&mut source)? {
                        return Ok(0);
                    }
                    P::start(source)?
                }
                Self::Ended => return Ok(0),
            };
        }
    }
}

/// Returns whether anything follows the zeros.
fn skip_padding(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let ahead = source.fill_buf()?;
        match ahead.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!ahead.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}

impl<R: BufRead> Part<R> for GzDecoder<R> {
    fn start(source: R) -> io::Result<Joined<R, Self>> {
        Ok(Joined::Within(Self::new(source)))
    }

    fn end(self) -> io::Result<R> {
        Ok(self.into_inner())
    }
}

impl<R: BufRead> Part<R> for BzDecoder<R> {
    fn start(source: R) -> io::Result<Joined<R, Self>> {
        Ok(Joined::Within(Self::new(source)))
    }

    fn end(self) -> io::Result<R> {
        Ok(self.into_inner())
    }
}

struct ZstdFrame<R> {
    decoder: FrameDecoder,
    source: R,
}

impl<R: BufRead> Read for ZstdFrame<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoder.can_collect() == 0 && !self.decoder.is_finished() {
            self.decoder.decode_blocks(&mut self.source, UptoBlocks(1)).map_err(damaged_zstd)?;
        }
        self.decoder.read(buffer)
    }
}

impl<R: BufRead> Part<R> for ZstdFrame<R> {
    fn start(mut source: R) -> io::Result<Joined<R, Self>> {
        let mut decoder = FrameDecoder::new();
        decoder.set_max_window_size(u64::from(MOST_MEMORY_KIB) << 10);
        match decoder.init(&mut source) {
            Ok(()) => Ok(Joined::Within(Self { decoder, source })),
            // Such a frame holds a note or an index.
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                let skipped = io::copy(&mut source.by_ref().take(length.into()), &mut io::sink())?;
                if skipped < length.into() {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
                Ok(Joined::Between(source))
            }
            Err(error) => Err(damaged_zstd(error)),
        }
    }

    /// ruzstd leaves the comparison to its caller.
    fn end(self) -> io::Result<R> {
        let stated = self.decoder.get_checksum_from_data();
        if stated.is_some() && stated != self.decoder.get_calculated_checksum() {
            return Err(io::Error::other("its checksum does not match"));
        }
        Ok(self.source)
    }
}

/// Some of the library's errors print as Rust values.
fn damaged_zstd(error: FrameDecoderError) -> io::Error {
    io::Error::other(match error {
        FrameDecoderError::WindowSizeTooBig { .. } => too_much_memory(),
        FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::BadMagicNumber(_)) => {
            "something other than zstd follows its data".to_owned()
        }
        _ => "its zstd data is damaged or cut short".to_owned(),
    })
}

pub fn too_much_memory() -> String {
    format!("it needs over {} MiB of memory; unpack it first", MOST_MEMORY_KIB >> 10)
}
