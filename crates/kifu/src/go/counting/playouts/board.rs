//! A board for playouts, which knows at once whether a chain is in atari.

use crate::go::counting::grid::{Cell, Grid};

/// A chain's liberties, each counted once for every stone that it touches. The sums tell whether all are one point.
#[derive(Clone, Copy, Default)]
pub(super) struct Liberties {
    count: u32,
    sum: u32,
    sum_of_squares: u64,
}

impl Liberties {
    #[inline]
    fn add(&mut self, at: usize) {
        self.join(Self { count: 1, sum: at as u32, sum_of_squares: (at * at) as u64 });
    }

    #[inline]
    fn remove(&mut self, at: usize) {
        self.count -= 1;
        self.sum -= at as u32;
        self.sum_of_squares -= (at * at) as u64;
    }

    #[inline]
    fn join(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.sum_of_squares += other.sum_of_squares;
    }

    #[inline]
    pub(super) fn are_none(self) -> bool {
        self.count == 0
    }

    #[inline]
    pub(super) fn are_fewer_than_two(self) -> bool {
        u64::from(self.count) * self.sum_of_squares == u64::from(self.sum) * u64::from(self.sum)
    }

    /// The only liberty, if there is exactly one.
    #[inline]
    pub(super) fn only(self) -> Option<usize> {
        (self.count > 0 && self.are_fewer_than_two()).then(|| (self.sum / self.count) as usize)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    pub(super) liberties: Liberties,
    pub(super) size: u32,
}

#[derive(Clone, Copy, Default)]
struct Links {
    /// The stone at which the `Chain` of this one is kept.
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

    /// Gives a stone's chain two liberties off the board, so that it can never be captured.
    pub(super) fn protect(&mut self, stone: usize) {
        let head = self.head(stone);
        self.chains[head].liberties.add(0);
        self.chains[head].liberties.add(1);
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

    /// The chain that a stone at `at` would be part of, before it captures anything.
    pub(super) fn chain_after(&self, at: usize, color: Cell) -> Chain {
        let mut joined = Chain { size: 1, ..Chain::default() };
        let mut heads = [0; 4];
        for (side, next) in self.grid.neighbours(at).into_iter().enumerate() {
            let cell = self.grid.cells[next];
            if cell == Cell::Empty {
                joined.liberties.add(next);
            } else if cell == color {
                let head = self.head(next);
                if !heads.contains(&head) {
                    heads[side] = head;
                    joined.liberties.join(self.chains[head].liberties);
                    joined.size += self.chains[head].size;
                }
                joined.liberties.remove(at);
            }
        }
        joined
    }

    /// Whether a stone of this colour beside the empty point `at` is in atari.
    #[inline]
    pub(super) fn is_last_liberty(&self, at: usize, color: Cell) -> bool {
        let is_in_atari = |next| self.grid.cells[next] == color && self.chain(next).liberties.are_fewer_than_two();
        self.grid.neighbours(at).into_iter().any(is_in_atari)
    }

    /// The move must be legal.
    pub(super) fn play(&mut self, at: usize, color: Cell) {
        self.place(at, color);
        let mut captured = 0;
        for next in self.grid.neighbours(at) {
            if self.grid.cells[next] == color.opponent() && self.chain(next).liberties.are_none() {
                captured += self.chain(next).size;
                self.remove_chain(next);
            }
        }
        let chain = self.chain(at);
        self.ko = if captured == 1 && chain.size == 1 { chain.liberties.only() } else { None };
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
            let cell = self.grid.cells[next];
            if cell == Cell::Empty {
                let head = self.head(at);
                self.chains[head].liberties.add(next);
            } else if cell.is_stone() {
                let head = self.head(next);
                self.chains[head].liberties.remove(at);
                if cell == color && head != self.head(at) {
                    self.merge(head, self.head(at));
                }
            }
        }
    }

    fn merge(&mut self, first: usize, second: usize) {
        let is_first_larger = self.chains[first].size >= self.chains[second].size;
        let (kept, absorbed) = if is_first_larger { (first, second) } else { (second, first) };
        let Chain { liberties, size } = self.chains[absorbed];
        self.chains[kept].liberties.join(liberties);
        self.chains[kept].size += size;
        let mut at = absorbed;
        for _ in 0..size {
            self.links[at].head = kept as u16;
            at = self.links[at].next.into();
        }
        let after_kept = self.links[kept].next;
        self.links[kept].next = self.links[absorbed].next;
        self.links[absorbed].next = after_kept;
    }

    fn remove_chain(&mut self, stone: usize) {
        let captor = self.grid.cells[stone].opponent();
        let mut at = stone;
        for _ in 0..self.chain(stone).size {
            self.grid.cells[at] = Cell::Empty;
            self.list_as_empty(at);
            for next in self.grid.neighbours(at) {
                if self.grid.cells[next] == captor {
                    let head = self.head(next);
                    self.chains[head].liberties.add(at);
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
