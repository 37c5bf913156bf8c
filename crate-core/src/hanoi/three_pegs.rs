//! Shortest routes on three pegs, held as a few whole-tower transfers and never as moves.

use super::position::{MAX_DISKS, Move, Position};
use super::setup::Rule;
use std::sync::OnceLock;

/// A single disk, or the tower of all disks up to this one, changing pegs.
#[derive(Clone, Copy, Debug)]
struct Part {
    step: Move,
    is_tower: bool,
}

fn disk(disk: u8, from: u8, to: u8) -> Part {
    Part { step: Move { disk, from, to }, is_tower: false }
}

fn tower(height: u8, from: u8, to: u8) -> Part {
    Part { step: Move { disk: height, from, to }, is_tower: true }
}

fn third(one: u8, other: u8) -> u8 {
    3 - one - other
}

/// How one disk gets from peg to peg, with the smaller disks as a tower that is kept out of its way.
struct Crossing {
    /// Where the smaller disks must be first, and where they are left.
    before: u8,
    after: u8,
    parts: [Part; 3],
}

impl Crossing {
    fn direct(size: u8, from: u8, to: u8) -> Self {
        let (spare, nothing) = (third(from, to), tower(0, from, to));
        Self { before: spare, after: spare, parts: [disk(size, from, to), nothing, nothing] }
    }

    fn by_third_peg(size: u8, from: u8, to: u8) -> Self {
        let spare = third(from, to);
        Self {
            before: to,
            after: from,
            parts: [disk(size, from, spare), tower(size - 1, to, from), disk(size, spare, to)],
        }
    }

    fn simplest(rule: Rule, size: u8, from: u8, to: u8) -> Self {
        if rule.allows(from, to) { Self::direct(size, from, to) } else { Self::by_third_peg(size, from, to) }
    }
}

/// A tower's transfer, opened by one level.
fn open(rule: Rule, Move { disk: height, from, to }: Move) -> [Part; 5] {
    let Crossing { before, after, parts: [first, second, last] } = Crossing::simplest(rule, height, from, to);
    [tower(height - 1, from, before), first, second, last, tower(height - 1, after, to)]
}

/// The moves that a tower needs, by height, from and to.
type Costs = [[[u128; 3]; 3]; MAX_DISKS + 1];

fn cost(costs: &Costs, Part { step, is_tower }: Part) -> u128 {
    if is_tower { costs[usize::from(step.disk)][usize::from(step.from)][usize::from(step.to)] } else { 1 }
}

fn costs(rule: Rule) -> &'static Costs {
    static TABLES: [OnceLock<Box<Costs>>; 3] = [const { OnceLock::new() }; 3];
    TABLES[rule as usize].get_or_init(|| {
        let mut costs = Box::new([[[0; 3]; 3]; MAX_DISKS + 1]);
        for height in 1..=MAX_DISKS as u8 {
            for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
                let total = open(rule, Move { disk: height, from, to }).iter().map(|&part| cost(&costs, part)).sum();
                costs[usize::from(height)][usize::from(from)][usize::from(to)] = total;
            }
        }
        costs
    })
}

#[derive(Clone, Debug)]
pub struct Formula {
    rule: Rule,
    parts: Vec<Part>,
    pub length: u128,
}

impl Formula {
    /// Records count moves along this route, so a tie must always go to the direct crossing.
    pub fn shortest(rule: Rule, start: &Position, goal: &Position) -> Self {
        let largest = start.largest_misplaced(goal);
        if largest == 0 {
            return Self { rule, parts: Vec::new(), length: 0 };
        }
        let (from, to) = (start.peg_of(largest), goal.peg_of(largest));
        let simplest = Self::around(rule, start, goal, Crossing::simplest(rule, largest, from, to));
        // Only the largest disk can gain by moving twice where once is allowed (Romik 2006).
        let twice =
            (rule == Rule::Classic).then(|| Self::around(rule, start, goal, Crossing::by_third_peg(largest, from, to)));
        twice.filter(|twice| twice.length < simplest.length).unwrap_or(simplest)
    }

    /// Gathers the smaller disks into a tower, lets the largest cross, then scatters them to the goal.
    fn around(rule: Rule, start: &Position, goal: &Position, largest: Crossing) -> Self {
        let smaller = 1..largest.parts[0].step.disk;
        let mut parts = Vec::new();
        // Gathering is planned from its end, so its parts are collected backwards.
        let mut peg = largest.before;
        for size in smaller.clone().rev() {
            if start.peg_of(size) != peg {
                let crossing = Crossing::simplest(rule, size, start.peg_of(size), peg);
                parts.push(tower(size - 1, crossing.after, peg));
                parts.extend(crossing.parts.iter().rev());
                peg = crossing.before;
            }
        }
        parts.reverse();
        parts.extend(largest.parts);
        peg = largest.after;
        for size in smaller.rev() {
            if goal.peg_of(size) != peg {
                let crossing = Crossing::simplest(rule, size, peg, goal.peg_of(size));
                parts.push(tower(size - 1, peg, crossing.before));
                parts.extend(crossing.parts);
                peg = crossing.after;
            }
        }
        parts.retain(|part| part.step.disk > 0);
        let length = parts.iter().map(|&part| cost(costs(rule), part)).sum();
        Self { rule, parts, length }
    }

    /// Finds move `k`, from 1, and reports the whole parts that come before it, in order.
    fn descend(&self, mut k: u128, mut passed: impl FnMut(Part)) -> Option<Move> {
        let costs = costs(self.rule);
        let mut opened;
        let mut parts = self.parts.as_slice();
        loop {
            let holder = *parts.iter().find(|&&part| {
                let cost = cost(costs, part);
                if k <= cost {
                    return true;
                }
                k -= cost;
                passed(part);
                false
            })?;
            if !holder.is_tower {
                return Some(holder.step);
            }
            opened = open(self.rule, holder.step);
            parts = &opened;
        }
    }

    pub fn move_at(&self, k: u128) -> Option<Move> {
        self.descend(k, |_| {})
    }

    /// For the largest disk that moves, which is in no tower.
    pub fn first_move_of(&self, largest: u8) -> Option<Move> {
        self.parts.iter().map(|part| part.step).find(|step| step.disk == largest)
    }

    pub fn position_at(&self, start: &Position, k: u128) -> Position {
        let mut done = Vec::with_capacity(4 * MAX_DISKS);
        self.descend(k + 1, |part| {
            if part.step.disk > 0 {
                done.push(part);
            }
        });
        // The last part to touch a disk decides its peg. Going backwards places each disk only once.
        let mut position = *start;
        let mut unplaced = u64::MAX;
        for Part { step, is_tower } in done.into_iter().rev() {
            let own = 1u64 << (step.disk - 1);
            let mut moved = unplaced & if is_tower { own | (own - 1) } else { own };
            unplaced ^= moved;
            while moved != 0 {
                position.put(moved.trailing_zeros() as u8 + 1, step.to);
                moved &= moved - 1;
            }
        }
        position
    }
}
