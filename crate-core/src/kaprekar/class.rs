//! Classes of numbers that one step sends to the same difference, and how many strings each holds.
//!
//! `docs/kaprekar.md` explains the method and its words.

use super::count::Count;
use super::number::{MAX_BASE, Number};

pub const MAX_WIDTH: usize = 64;

/// How often each digit occurs.
pub type Multiset = [u8; MAX_BASE];

/// A class, packed: for each gap from 1 up, a 1 bit for each pair with that gap and then a 0 bit.
pub type Class = u64;

pub struct Shape {
    pub width: usize,
    /// The largest digit.
    pub last: usize,
    binomials: Vec<[u64; MAX_WIDTH + 1]>,
}

impl Shape {
    pub fn new(width: usize, base: u8) -> Self {
        let mut binomials = vec![[0; MAX_WIDTH + 1]; width + 1];
        for n in 0..=width {
            binomials[n][0] = 1;
            for k in 1..=n {
                binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            }
        }
        Self { width, last: usize::from(base) - 1, binomials }
    }

    /// Pairs the largest digit with the smallest, and so on inward.
    pub fn class_of(&self, mut digits: Multiset) -> Class {
        let (mut low, mut high, mut class) = (0, self.last, 0);
        while low < high {
            let pairs = digits[low].min(digits[high]);
            class = (class << 1 << pairs) | ((1 << pairs) - 1);
            digits[low] -= pairs;
            digits[high] -= pairs;
            if digits[low] == 0 { low += 1 } else { high -= 1 }
        }
        class
    }

    /// The number of pairs with each gap; none are counted for a gap of 0.
    fn pairs_of(&self, mut class: Class) -> Multiset {
        let mut pairs = [0; MAX_BASE];
        for count in &mut pairs[1..=self.last] {
            *count = class.trailing_ones() as u8;
            class = class >> *count >> 1;
        }
        pairs
    }

    /// The digits of the difference, without subtracting. A pair with gap g gives the digits g and last − g,
    /// so `pairs` may count it under either. `top` and `bottom` are the largest and smallest gaps above 0.
    pub fn difference_digits(&self, pairs: &[u8], top: usize, bottom: usize) -> Multiset {
        let mut digits = [0; MAX_BASE];
        let mut unpaired = self.width as u8;
        for (gap, &count) in pairs.iter().enumerate() {
            digits[gap] += count;
            digits[self.last - gap] += count;
            unpaired -= 2 * count;
        }
        digits[self.last] += unpaired;
        // The borrowing starts in the last column and is paid by the innermost pair.
        digits[bottom - 1] += 1;
        digits[self.last - top + 1] += 1;
        digits[bottom] -= 1;
        digits[self.last - top] -= 1;
        digits
    }

    pub fn next(&self, class: Class) -> Class {
        let pairs = &self.pairs_of(class)[..=self.last];
        match (pairs.iter().rposition(|&count| count > 0), pairs.iter().position(|&count| count > 0)) {
            (Some(top), Some(bottom)) => self.class_of(self.difference_digits(pairs, top, bottom)),
            _ => 0,
        }
    }

    /// The difference that every number of the class gives.
    pub fn difference(&self, class: Class) -> Number {
        let pairs = self.pairs_of(class);
        let mut digits: Vec<u8> = (1..=self.last).flat_map(|gap| (0..pairs[gap]).map(move |_| gap as u8)).collect();
        digits.resize(self.width, 0);
        Number { digits, base: self.last as u8 + 1 }.step()
    }

    pub fn size(&self, class: Class) -> Count {
        let pairs = self.pairs_of(class);
        let (mut ways, mut size) = (Ways::start(1), Count::default());
        for gap in (1..=self.last).rev() {
            let mut next = Ways::none(ways.pairs() + usize::from(pairs[gap]));
            next.add(&ways, self);
            if pairs[gap] > 0 {
                size = next.ending(gap, self);
            }
            ways = next;
        }
        size
    }
}

/// The ways to choose and place the outer pairs of a string, as the gap narrows by one at a time.
#[derive(Default)]
pub struct Ways {
    /// By the length of the run of equal digits that may still grow. The other side starts a new run.
    open: Vec<Count>,
    /// With both runs of the latest pairs closed.
    closed: Count,
}

impl Ways {
    /// No pairs yet, and `places` choices of digits for the first.
    pub fn start(places: usize) -> Self {
        Self { open: vec![Count::of(places)], closed: Count::of(1) }
    }

    pub fn none(pairs: usize) -> Self {
        Self { open: vec![Count::default(); pairs + 1], closed: Count::default() }
    }

    pub fn pairs(&self) -> usize {
        self.open.len() - 1
    }

    /// Adds the ways of `before`, with as many pairs at the current gap as make up the difference between the two.
    pub fn add(&mut self, before: &Self, shape: &Shape) {
        let added = self.pairs() - before.pairs();
        if added == 0 {
            self.open.iter_mut().zip(&before.open).for_each(|(sum, ways)| sum.add(ways));
            // Skipping a gap gives one more way for both sides to have moved on.
            self.open[0].add(&before.closed);
            self.closed.add(&before.closed);
            return;
        }
        for (run, ways) in before.open.iter().enumerate().filter(|(_, ways)| !ways.is_zero()) {
            let (places, longer) = (shape.width - 2 * before.pairs() + run, run + added);
            let mut new_run_closed = Count::default();
            new_run_closed.add_times(ways, shape.binomials[places][added]);
            self.open[longer].add(&new_run_closed);
            self.open[added].add_times(ways, shape.binomials[places][longer]);
            self.closed.add_times(&new_run_closed, shape.binomials[places - added][longer]);
        }
    }

    /// The whole strings, if the pairs just added at `gap` are the last that differ.
    pub fn ending(&self, gap: usize, shape: &Shape) -> Count {
        if 2 * self.pairs() == shape.width {
            return self.closed;
        }
        // The digits left are all equal: to one of the two runs, or to something between them.
        let mut strings = Count::default();
        strings.add_times(&self.closed, gap as u64 - 1);
        self.open.iter().for_each(|ways| strings.add(ways));
        strings
    }
}
