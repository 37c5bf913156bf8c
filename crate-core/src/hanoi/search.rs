//! Exact breadth-first search on four or more pegs, from both ends and up to 64 positions at a time.
//!
//! A *block* is one placing of the large disks. The placings of the two or three smallest disks within it
//! are the bits of one word. A small disk's move shuffles bits; a large disk's move carries them to another block.

use super::position::{Move, Position};
use super::setup::{MAX_PEGS, Setup};

const MAX_POSITIONS: u64 = 1 << 24;
const BLOCKS_A_SLICE: usize = 2048;

pub fn is_within_reach(disks: u8, pegs: u8) -> bool {
    u64::from(pegs).checked_pow(disks.into()).is_some_and(|positions| positions <= MAX_POSITIONS)
}

struct Space {
    pegs: u8,
    small: u8,
    disks: u8,
    blocks: usize,
    /// For each byte of a word and each value of it, the placings one small move away.
    neighbours: Vec<[u64; 256]>,
    /// For each peg, the placings that leave it free of small disks.
    clear: [u64; MAX_PEGS],
}

impl Space {
    fn new(setup: &Setup, disks: u8) -> Self {
        let pegs = setup.pegs;
        let small = disks.min(if pegs == 4 { 3 } else { 2 });
        let blocks = usize::from(pegs).pow((disks - small).into());
        let mut space = Self { pegs, small, disks, blocks, neighbours: vec![[0; 256]; 8], clear: [0; MAX_PEGS] };
        for bit in 0..usize::from(pegs).pow(small.into()) {
            let placing = Position::new(space.digits(bit).take(small.into()));
            let mut near = 0;
            for step in setup.legal_moves(&placing) {
                let mut next = placing;
                next.apply(step);
                near |= 1 << space.number(next.pegs_by_disk());
            }
            for (byte, entry) in space.neighbours[bit / 8].iter_mut().enumerate() {
                *entry |= if byte >> (bit % 8) & 1 == 1 { near } else { 0 };
            }
            for peg in (0..pegs).filter(|peg| !placing.pegs_by_disk().contains(peg)) {
                space.clear[usize::from(peg)] |= 1 << bit;
            }
        }
        space
    }

    fn digits(&self, mut number: usize) -> impl Iterator<Item = u8> + use<> {
        let pegs = usize::from(self.pegs);
        std::iter::repeat_with(move || {
            let digit = number % pegs;
            number /= pegs;
            digit as u8
        })
    }

    fn number(&self, digits: &[u8]) -> usize {
        digits.iter().rev().fold(0, |number, &digit| number * usize::from(self.pegs) + usize::from(digit))
    }

    fn locate(&self, position: &Position) -> (usize, u64) {
        let (small, large) = position.pegs_by_disk()[..self.disks.into()].split_at(self.small.into());
        (self.number(large), 1 << self.number(small))
    }

    /// `PEGS` is a constant so that the divisions become shifts or multiplications.
    #[inline(always)]
    fn expand<const PEGS: usize>(&self, block: usize, placings: u64, mut reach: impl FnMut(usize, u64)) {
        let mut near = 0;
        for (byte, table) in self.neighbours.iter().enumerate() {
            near |= table[(placings >> (8 * byte)) as usize & 255];
        }
        reach(block, near);
        // From the smallest large disk up: a top disk can go to any peg not yet seen to be taken.
        let (mut untaken, mut rest, mut weight) = ((1u32 << PEGS) - 1, block, 1);
        while weight < self.blocks && untaken & (untaken - 1) != 0 {
            let from = rest % PEGS;
            if untaken >> from & 1 == 1 {
                untaken ^= 1 << from;
                let uncovered = placings & self.clear[from];
                let mut targets = if uncovered == 0 { 0 } else { untaken };
                while targets != 0 {
                    let to = targets.trailing_zeros() as usize % MAX_PEGS;
                    targets &= targets - 1;
                    if uncovered & self.clear[to] != 0 {
                        reach(block + to * weight - from * weight, uncovered & self.clear[to]);
                    }
                }
            }
            (rest, weight) = (rest / PEGS, weight * PEGS);
        }
    }
}

/// What one end of the search has reached.
struct Side {
    /// For each block, two words that spell a placing's distance modulo 3, plus 1. That is enough to walk back.
    marks: Vec<[u64; 2]>,
    frontier: Vec<(u32, u64)>,
    distance: usize,
    /// The next frontier, as far as the first `grown` blocks of this one make it.
    next: Vec<(u32, u64)>,
    grown: usize,
}

impl Side {
    fn new(space: &Space, origin: &Position) -> Self {
        let (block, bit) = space.locate(origin);
        Self {
            marks: Vec::with_capacity(space.blocks),
            frontier: vec![(block as u32, bit)],
            distance: 0,
            next: Vec::new(),
            grown: 0,
        }
    }

    /// Clears a slice of the marks, which take megabytes. Returns false once they are ready.
    fn prepare(&mut self, space: &Space) -> bool {
        if self.marks.len() == space.blocks {
            return false;
        }
        self.marks.resize(space.blocks.min(self.marks.len() + 8 * BLOCKS_A_SLICE), [0; 2]);
        let (block, bit) = self.frontier[0];
        if let Some(origin) = self.marks.get_mut(block as usize) {
            *origin = [bit, 0];
        }
        true
    }

    fn mark_of(distance: usize) -> [u64; 2] {
        [[u64::MAX, 0], [0, u64::MAX], [u64::MAX; 2]][distance % 3]
    }

    /// Takes a slice of the frontier one move further. `slots` finds a block in `next`, counting from 1.
    fn grow<const PEGS: usize>(&mut self, space: &Space, slots: &mut [u32]) {
        let ([low, high], next) = (Self::mark_of(self.distance + 1), &mut self.next);
        let slice = self.grown..self.frontier.len().min(self.grown + BLOCKS_A_SLICE);
        self.grown = slice.end;
        for &(block, placings) in &self.frontier[slice] {
            space.expand::<PEGS>(
                block as usize,
                placings,
                #[inline(always)]
                |block, placings| {
                    let marks = &mut self.marks[block];
                    let fresh = placings & !(marks[0] | marks[1]);
                    if fresh == 0 {
                        return;
                    }
                    *marks = [marks[0] | fresh & low, marks[1] | fresh & high];
                    if slots[block] == 0 {
                        next.push((block as u32, fresh));
                        slots[block] = next.len() as u32;
                    } else {
                        next[slots[block] as usize - 1].1 |= fresh;
                    }
                },
            );
        }
    }

    fn close_level(&mut self, slots: &mut [u32]) {
        for &(block, _) in &self.next {
            slots[block as usize] = 0;
        }
        std::mem::swap(&mut self.frontier, &mut self.next);
        self.next.clear();
        (self.grown, self.distance) = (0, self.distance + 1);
    }

    fn meets(&self, other: &Self) -> Option<(usize, u32)> {
        self.frontier.iter().find_map(|&(block, placings)| {
            let [low, high] = other.marks[block as usize];
            let shared = placings & (low | high);
            (shared != 0).then(|| (block as usize, shared.trailing_zeros()))
        })
    }

    /// The moves from a position on the frontier back to this side's origin.
    fn walk_back(&self, space: &Space, setup: &Setup, mut position: Position) -> Vec<Move> {
        let steps = (0..self.distance).rev().filter_map(|distance| {
            let step = setup.legal_moves(&position).into_iter().find(|&step| {
                let mut next = position;
                next.apply(step);
                let (block, bit) = space.locate(&next);
                self.marks[block].map(|word| word & bit) == Self::mark_of(distance).map(|word| word & bit)
            })?;
            position.apply(step);
            Some(step)
        });
        steps.collect()
    }
}

pub struct Search {
    setup: Setup,
    space: Space,
    forward: Side,
    backward: Side,
    slots: Vec<u32>,
}

impl Search {
    /// Some disks must be misplaced, and they must be within reach.
    pub fn new(setup: &Setup, start: &Position) -> Self {
        let space = Space::new(setup, start.largest_misplaced(&setup.goal));
        let (forward, backward) = (Side::new(&space, start), Side::new(&space, &setup.goal));
        Self { setup: *setup, slots: vec![0; space.blocks], space, forward, backward }
    }

    /// Does a slice of work at one end. Returns a shortest route once the ends meet.
    pub fn advance(&mut self) -> Option<Vec<Move>> {
        let Self { setup, space, forward, backward, slots } = self;
        if forward.prepare(space) || backward.prepare(space) {
            return None;
        }
        let grow = match setup.pegs {
            4 => Side::grow::<4>,
            5 => Side::grow::<5>,
            6 => Side::grow::<6>,
            7 => Side::grow::<7>,
            _ => Side::grow::<8>,
        };
        let (smaller, larger) = if forward.frontier.len() <= backward.frontier.len() {
            (&mut *forward, &*backward)
        } else {
            (&mut *backward, &*forward)
        };
        grow(smaller, space, slots);
        if smaller.grown < smaller.frontier.len() {
            return None;
        }
        smaller.close_level(slots);
        let (block, bit) = smaller.meets(larger)?;
        let middle = Position::new(
            space.digits(bit as usize).take(space.small.into()).chain(space.digits(block)).take(space.disks.into()),
        );
        let first_half = forward.walk_back(space, setup, middle).into_iter().rev().map(Move::reversed);
        Some(first_half.chain(backward.walk_back(space, setup, middle)).collect())
    }

    pub fn run(mut self) -> Vec<Move> {
        loop {
            if let Some(moves) = self.advance() {
                return moves;
            }
        }
    }
}
