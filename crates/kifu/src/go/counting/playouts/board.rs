//! A board for playouts, which knows at once how many liberties a chain has.

use super::few::Few;
use crate::go::counting::grid::{Cell, Grid};

/// More liberties than moves can take away.
const ENDLESS: u32 = 1 << 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    pub(super) size: u32,
    pub(super) liberties: u32,
    /// The sum of the liberties' indices, which gives the last one without a search.
    liberty_sum: u32,
}

impl Chain {
    #[inline]
    pub(super) fn last_liberty(self) -> Option<usize> {
        (self.liberties == 1).then_some(self.liberty_sum as usize)
    }

    #[inline]
    fn gain(&mut self, liberty: usize) {
        self.liberties += 1;
        self.liberty_sum += liberty as u32;
    }

    #[inline]
    fn lose(&mut self, liberty: usize) {
        self.liberties -= 1;
        self.liberty_sum -= liberty as u32;
    }
}

#[derive(Clone, Copy, Default)]
struct Links {
    /// The stone at which the `Chain` of this one is kept, or 0 where there is no stone.
    head: u16,
    /// The next stone of the chain, in a ring.
    next: u16,
    /// Of an empty point, its place in the list of those.
    place: u16,
}

#[derive(Clone)]
pub(super) struct Board {
    pub(super) grid: Grid,
    pub(super) empty: Vec<u16>,
    links: Vec<Links>,
    chains: Vec<Chain>,
    /// The point at which the next move would retake a ko.
    pub(super) ko: Option<usize>,
}

impl Board {
    /// Chains without liberties, which setup can leave, stay on the board.
    pub(super) fn new(grid: &Grid) -> Self {
        let length = grid.cells.len();
        let mut board = Self {
            grid: grid.cleared(),
            empty: Vec::new(),
            links: vec![Links::default(); length],
            chains: vec![Chain::default(); length],
            ko: None,
        };
        for at in board.grid.all(Cell::Empty) {
            board.list_as_empty(at);
        }
        for (at, &cell) in grid.cells.iter().enumerate() {
            if cell.is_stone() {
                board.place(at, cell);
            }
        }
        board
    }

    /// Makes every stone on the board safe from capture.
    pub(super) fn protect_stones(&mut self) {
        for chain in &mut self.chains {
            chain.liberties += ENDLESS;
        }
    }

    #[inline]
    pub(super) fn head(&self, stone: usize) -> usize {
        self.links[stone].head.into()
    }

    #[inline]
    pub(super) fn chain(&self, stone: usize) -> Chain {
        self.chains[self.head(stone)]
    }

    #[inline]
    pub(super) fn stones(&self, stone: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(stone), move |&at| Some(self.links[at].next.into()).filter(|&next| next != stone))
    }

    /// The heads of the chains beside a point.
    #[inline]
    pub(super) fn chains_beside(&self, at: usize) -> Few<4> {
        let mut heads = Few::new();
        for next in self.grid.neighbours(at) {
            if self.grid.cells[next].is_stone() {
                heads.insert(self.head(next));
            }
        }
        heads
    }

    /// The liberties that a stone at `at` would have before it captures anything. Above two, it is a close guess.
    pub(super) fn liberties_after(&self, at: usize, color: Cell, chains_beside: &[usize]) -> u32 {
        let mut known = Few::<4>::new();
        let mut largest = None;
        let mut most = 2;
        for &head in chains_beside.iter().filter(|&&head| self.grid.cells[head] == color) {
            let chain = self.chains[head];
            if chain.liberties == 2 {
                known.insert(chain.liberty_sum as usize - at);
            } else if chain.liberties > most {
                largest = Some(head);
                most = chain.liberties;
            }
        }
        for next in self.grid.neighbours(at) {
            if self.grid.cells[next] == Cell::Empty {
                known.insert(next);
            }
        }
        match largest {
            Some(head) => most - 1 + known.iter().filter(|&&liberty| !self.is_liberty(liberty, head)).count() as u32,
            None => known.len() as u32,
        }
    }

    /// Whether a point touches the chain with this head.
    #[inline]
    pub(super) fn is_liberty(&self, at: usize, head: usize) -> bool {
        self.grid.neighbours(at).into_iter().any(|next| self.head(next) == head)
    }

    /// The move must be legal.
    pub(super) fn play(&mut self, at: usize, color: Cell) {
        self.place(at, color);
        let mut captured = 0;
        for next in self.grid.neighbours(at) {
            if self.grid.cells[next] == color.opponent() && self.chain(next).liberties == 0 {
                captured += self.chain(next).size;
                self.remove_chain(next);
            }
        }
        let chain = self.chain(at);
        self.ko = if captured == 1 && chain.size == 1 { chain.last_liberty() } else { None };
    }

    fn place(&mut self, at: usize, color: Cell) {
        let place = self.links[at].place;
        self.empty.swap_remove(place.into());
        if let Some(&moved) = self.empty.get(usize::from(place)) {
            self.links[usize::from(moved)].place = place;
        }
        self.grid.cells[at] = color;
        self.links[at] = Links { head: at as u16, next: at as u16, place: 0 };
        self.chains[at] = Chain { size: 1, ..Chain::default() };
        for next in self.grid.neighbours(at) {
            if self.grid.cells[next] == Cell::Empty {
                self.chains[at].gain(next);
            }
        }
        for &head in self.chains_beside(at).iter() {
            self.chains[head].lose(at);
            if self.grid.cells[head] == color {
                self.merge(head, self.head(at));
            }
        }
    }

    fn merge(&mut self, first: usize, second: usize) {
        // A protected chain must keep its count of liberties, whatever its size.
        let rank = |head: usize| self.chains[head].size + self.chains[head].liberties;
        let (kept, absorbed) = if rank(first) >= rank(second) { (first, second) } else { (second, first) };
        let mut at = absorbed;
        for _ in 0..self.chains[absorbed].size {
            for next in self.grid.neighbours(at) {
                if self.grid.cells[next] == Cell::Empty && !self.is_liberty(next, kept) {
                    self.chains[kept].gain(next);
                }
            }
            self.links[at].head = kept as u16;
            at = self.links[at].next.into();
        }
        self.chains[kept].size += self.chains[absorbed].size;
        let after_kept = self.links[kept].next;
        self.links[kept].next = self.links[absorbed].next;
        self.links[absorbed].next = after_kept;
    }

    fn remove_chain(&mut self, stone: usize) {
        let captor = self.grid.cells[stone].opponent();
        let mut at = stone;
        for _ in 0..self.chain(stone).size {
            self.grid.cells[at] = Cell::Empty;
            self.links[at].head = 0;
            self.list_as_empty(at);
            for &head in self.chains_beside(at).iter() {
                if self.grid.cells[head] == captor {
                    self.chains[head].gain(at);
                }
            }
            at = self.links[at].next.into();
        }
    }

    fn list_as_empty(&mut self, at: usize) {
        self.links[at].place = self.empty.len() as u16;
        self.empty.push(at as u16);
    }
}
