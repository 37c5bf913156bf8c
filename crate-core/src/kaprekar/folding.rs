//! Counting all classes at once, merged wherever their differences must have the same digits.

use super::class::{Multiset, Shape, Ways};
use super::count::Count;
use super::number::MAX_BASE;
use rustc_hash::FxHashMap;

/// Pairs by folded gap: those with gap g and with gap last − g share a byte.
type Sums = [u8; MAX_BASE / 2];

/// The classes that share their largest gap and, if that is the largest digit, its number of pairs.
/// Classes of two groups never merge, so one group at a time keeps the table small.
#[derive(Clone, Copy)]
pub struct Group {
    pub top: usize,
    pub widest_pairs: usize,
}

pub fn groups(shape: &Shape) -> Vec<Group> {
    let narrower = (1..shape.last).map(|top| Group { top, widest_pairs: 0 });
    (1..=shape.width / 2).map(|widest_pairs| Group { top: shape.last, widest_pairs }).chain(narrower).collect()
}

struct Entry {
    sums: Sums,
    ways: Ways,
}

/// One group's sweep from its largest gap down to 1. Each gap takes three passes over the table.
pub struct Folding {
    group: Group,
    gap: usize,
    pass: Pass,
    cursor: usize,
    /// The table before the current gap, and after it.
    before: Vec<Entry>,
    after: Vec<Entry>,
    places: FxHashMap<Sums, usize>,
}

#[derive(Clone, Copy)]
enum Pass {
    /// Gives every entry one or more pairs with this gap.
    Extend,
    /// Reports the results as strings whose smallest gap is this one.
    Report,
    /// Carries over the entries that take no pair with this gap.
    Skip,
}

impl Folding {
    pub fn new(group: Group, shape: &Shape) -> Self {
        let start = Entry { sums: Sums::default(), ways: Ways::start(shape.last - group.top + 1) };
        Self {
            group,
            gap: group.top,
            pass: Pass::Extend,
            cursor: 0,
            before: vec![start],
            after: Vec::new(),
            places: FxHashMap::default(),
        }
    }

    /// Handles one entry. `found` gets the digits of a difference and the number of strings that give it.
    /// Returns false when the group is done.
    pub fn advance(&mut self, shape: &Shape, mut found: impl FnMut(Multiset, Count)) -> bool {
        let (at, Group { top, widest_pairs }) = (self.cursor, self.group);
        self.cursor += 1;
        let room = self.before.get(at).map(|entry| shape.width / 2 - entry.ways.pairs());
        match (self.pass, room) {
            (Pass::Extend, Some(_)) if self.gap == shape.last => self.carry(at, widest_pairs, shape),
            (Pass::Extend, Some(room)) => (1..=room).for_each(|added| self.carry(at, added, shape)),
            (Pass::Extend, None) => (self.pass, self.cursor) = (Pass::Report, 0),
            (Pass::Report, _) => match self.after.get(at) {
                Some(Entry { sums, ways }) => found(
                    shape.difference_digits(&sums[..=shape.last / 2], top, self.gap),
                    ways.ending(self.gap, shape),
                ),
                // Entries are freed one by one, here and below, as freeing a whole table would stall a slice.
                None if self.gap == 1 => return self.before.pop().or_else(|| self.after.pop()).is_some(),
                None => (self.pass, self.cursor) = (Pass::Skip, 0),
            },
            (Pass::Skip, Some(room)) if self.gap < top => {
                if room > 0 {
                    self.carry(at, 0, shape);
                }
                self.before[at].ways = Ways::default();
            }
            (Pass::Skip, _) => {
                self.before = std::mem::take(&mut self.after);
                self.places.clear();
                (self.gap, self.pass, self.cursor) = (self.gap - 1, Pass::Extend, 0);
            }
        }
        true
    }

    fn carry(&mut self, at: usize, added: usize, shape: &Shape) {
        let Entry { mut sums, ref ways } = self.before[at];
        sums[self.gap.min(shape.last - self.gap)] += added as u8;
        let place = *self.places.entry(sums).or_insert_with(|| {
            self.after.push(Entry { sums, ways: Ways::none(ways.pairs() + added) });
            self.after.len() - 1
        });
        self.after[place].ways.add(ways, shape);
    }
}
