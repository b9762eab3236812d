//! Runs of nodes that are exactly like `;B[pd]`, each with the same white space after it. They are nearly all the bytes
//! of most games, and are measured many at a time.

use crate::go::point::Point;
use crate::record::color::Color;
use crate::record::tree::RUN_NODE as NODE;

/// The letters of a run are those of this board, so on it no move of a run needs a second look.
pub(super) const RUN_SIDE: u8 = 19;
const LANES: usize = 32;

/// For each byte of a block, what may stand there: one of `span + 1` bytes from `low` on, or `other`.
struct Mould {
    low: [u8; LANES],
    span: [u8; LANES],
    other: [u8; LANES],
    stride: usize,
}

impl Mould {
    const fn new(blanks: &[u8]) -> Self {
        let stride = NODE + blanks.len();
        let mut mould = Self { low: [0; LANES], span: [u8::MAX; LANES], other: [0; LANES], stride };
        let mut lane = 0;
        while lane < LANES / stride * stride {
            let at = lane % stride;
            mould.low[lane] = if at < NODE { b";B[aa]"[at] } else { blanks[at - NODE] };
            mould.span[lane] = if matches!(at, 3 | 4) { RUN_SIDE - 1 } else { 0 };
            mould.other[lane] = if at == 1 { b'W' } else { mould.low[lane] };
            lane += 1;
        }
        mould
    }

    /// Without a branch, so that the compiler makes vector instructions of it.
    #[inline(always)]
    fn fits(&self, bytes: &[u8]) -> bool {
        let lanes = bytes.iter().zip(&self.low).zip(&self.span).zip(&self.other);
        lanes.fold(true, |all, (((&byte, &low), &span), &other)| {
            all & ((byte.wrapping_sub(low) <= span) | (byte == other))
        })
    }

    #[inline(always)]
    fn count(&self, text: &[u8]) -> usize {
        let (stride, mut at) = (self.stride, 0);
        while text[at..].first_chunk::<LANES>().is_some_and(|block| self.fits(block)) {
            at += LANES / stride * stride;
        }
        at / stride + self.count_singly(&text[at..])
    }

    #[inline(always)]
    fn count_singly(&self, text: &[u8]) -> usize {
        text.chunks_exact(self.stride).take_while(|node| self.fits(node)).count()
    }
}

const MOULDS: [Mould; 3] = [Mould::new(b""), Mould::new(b"\n"), Mould::new(b"\r\n")];

/// How many nodes the run at the start of the text has, and how far apart they are. Each is followed by another node,
/// so none can have further properties.
#[inline]
pub(super) fn measure(text: &[u8]) -> (usize, usize) {
    let (count, stride) = match text.get(NODE) {
        Some(b';') => (MOULDS[0].count(text), NODE),
        Some(b'\n') => (MOULDS[1].count(text), NODE + 1),
        Some(b'\r') => (MOULDS[2].count(text), NODE + 2),
        _ => (0, NODE),
    };
    (count.saturating_sub(usize::from(text.get(count * stride) != Some(&b';'))), stride)
}

/// The move of a node of a run.
#[inline(always)]
pub(super) fn read(node: &[u8]) -> (Color, Point) {
    (if node[1] == b'B' { Color::Black } else { Color::White }, Point { column: node[3] - b'a', row: node[4] - b'a' })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_stop_where_single_nodes_do_whatever_byte_is_wrong() {
        for (mould, blanks) in MOULDS.iter().zip(["", "\n", "\r\n"]) {
            let run = format!(";B[as]{blanks};W[sa]{blanks}").repeat(7).into_bytes();
            assert_eq!(mould.count(&run), 14);
            for (at, byte) in (0..run.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte))) {
                let mut text = run.clone();
                text[at] = byte;
                let is_node = |node: &&[u8]| {
                    matches!(node[..NODE], [b';', b'B' | b'W', b'[', b'a'..=b's', b'a'..=b's', b']'])
                        && node[NODE..] == *blanks.as_bytes()
                };
                assert_eq!(mould.count(&text), text.chunks_exact(mould.stride).take_while(is_node).count());
            }
        }
    }
}
