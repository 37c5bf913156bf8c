//! Routes on four or more pegs without search: Frame–Stewart, widened to any position.

use super::position::{MAX_DISKS, Move, Position};
use super::setup::MAX_PEGS;
use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;

/// How many of `disks` Frame–Stewart parks on a spare peg while the rest move with one peg fewer.
fn parked(disks: usize, pegs: usize) -> u8 {
    static SPLITS: OnceLock<[[u8; MAX_DISKS + 1]; MAX_PEGS + 1]> = OnceLock::new();
    SPLITS.get_or_init(|| {
        let mut splits = [[0; MAX_DISKS + 1]; MAX_PEGS + 1];
        let mut with_one_fewer = [u64::MAX; MAX_DISKS + 1];
        with_one_fewer[1] = 1;
        for splits in &mut splits[3..] {
            let mut moves = with_one_fewer;
            for disks in 2..=MAX_DISKS {
                let total = |top: usize| moves[top].saturating_mul(2).saturating_add(with_one_fewer[disks - top]);
                let best = (1..disks).rev().min_by_key(|&top| total(top)).unwrap_or(1);
                (moves[disks], splits[disks]) = (total(best), best as u8);
            }
            with_one_fewer = moves;
        }
        splits
    })[pegs][disks]
}

struct Gathering {
    position: Position,
    moves: Vec<Move>,
}

impl Gathering {
    /// Stacks `disks` on `target`, using only the pegs whose bits are set in `free`.
    fn gather(&mut self, mut disks: Range<u8>, target: u8, free: u8) {
        while !disks.is_empty() && self.position.peg_of(disks.end - 1) == target {
            disks.end -= 1;
        }
        let Some(largest) = disks.clone().next_back() else { return };
        let source = self.position.peg_of(largest);
        if disks.len() == 1 {
            self.position.put(largest, target);
            self.moves.push(Move { disk: largest, from: source, to: target });
            return;
        }
        // Whatever lies on the parking peg would be buried there, so it has to be parked too.
        let ideal = disks.start + parked(disks.len(), free.count_ones() as usize);
        let spares = (0..MAX_PEGS as u8).filter(|&peg| free >> peg & 1 == 1 && peg != source && peg != target);
        let choices = spares.map(|peg| {
            let bottom = disks.clone().rev().find(|&disk| self.position.peg_of(disk) == peg).unwrap_or(0);
            (ideal.max(bottom + 1), Reverse(bottom), peg)
        });
        let Some((split, _, spare)) = choices.min() else { return };
        self.gather(disks.start..split, spare, free);
        self.gather(split..disks.end, target, free ^ 1 << spare);
        self.gather(disks.start..split, target, free);
    }
}

/// A legal route. From tower to tower it is Frame–Stewart's.
pub fn route(start: &Position, goal: &Position, pegs: u8) -> Vec<Move> {
    let largest = start.largest_misplaced(goal);
    if largest == 0 {
        return Vec::new();
    }
    let through_tower = |peg| {
        let [mut there, mut back] = [start, goal].map(|&position| {
            let mut gathering = Gathering { position, moves: Vec::new() };
            gathering.gather(1..largest + 1, peg, u8::MAX >> (8 - pegs));
            gathering.moves
        });
        while !there.is_empty() && there.last() == back.last() {
            there.pop();
            back.pop();
        }
        there.extend(back.iter().rev().map(|step| step.reversed()));
        there
    };
    let [by_goal, by_start] = [goal, start].map(|position| through_tower(position.peg_of(largest)));
    if by_start.len() < by_goal.len() { by_start } else { by_goal }
}
