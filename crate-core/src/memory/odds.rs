//! Exact values for one player with perfect memory.

use crate::error::{Result, within};
use serde::Serialize;

const MAX_PAIRS: u32 = 1000;

/// What can happen when a turn starts with a new card. The last three split `first_is_new`.
pub struct Odds {
    /// The card is the twin of a known one.
    pub twin_known: f64,
    pub first_is_new: f64,
    /// A second new card matches the first.
    pub lucky: f64,
    /// It is the twin of another known card.
    pub exposes: f64,
    /// It has a new face too.
    pub both_new: f64,
}

impl Odds {
    pub fn at(pairs: usize, known: usize) -> Self {
        let (unseen, known) = ((2 * pairs - known) as f64, known as f64);
        let first_is_new = (unseen - known) / unseen;
        let each = if first_is_new > 0.0 { first_is_new / (unseen - 1.0) } else { 0.0 };
        Self {
            twin_known: known / unseen,
            first_is_new,
            lucky: each,
            exposes: each * known,
            both_new: each * (unseen - 2.0 - known).max(0.0),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub expected: f64,
    pub worst: u32,
}

impl Outlook {
    /// Folds in a branch that has this chance, and takes `turns` before `rest`.
    pub fn add(&mut self, chance: f64, turns: u32, rest: impl FnOnce() -> Self) {
        if chance > 0.0 {
            let rest = rest();
            self.expected += chance * (f64::from(turns) + rest.expected);
            self.worst = self.worst.max(turns + rest.worst);
        }
    }
}

/// The turns still to play, by pairs and known cards.
pub fn outlooks(pairs: usize) -> Vec<Vec<Outlook>> {
    let mut table = vec![vec![Outlook::default()]];
    for n in 1..=pairs {
        let (fewer, mut row) = (&table[n - 1], vec![Outlook::default(); n + 1]);
        for k in (0..=n).rev() {
            let (odds, mut outlook) = (Odds::at(n, k), Outlook::default());
            outlook.add(odds.twin_known, 1, || fewer[k - 1]);
            outlook.add(odds.lucky, 1, || fewer[k]);
            outlook.add(odds.exposes, 2, || fewer[k]);
            outlook.add(odds.both_new, 1, || row[k + 2]);
            row[k] = outlook;
        }
        table.push(row);
    }
    table
}

/// The chance that a game takes exactly this many turns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TurnProbability {
    pub turns: u32,
    pub probability: f64,
}

/// The turns that best play still needs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solitaire {
    pub expected: f64,
    /// The fewest that can be guaranteed.
    pub worst: u32,
    /// By rising turns, without those whose chance is 0 or below 10^-300.
    pub distribution: Vec<TurnProbability>,
}

/// For 1 to 1,000 pairs.
pub fn solitaire(pairs: u32, known: u32) -> Result<Solitaire> {
    let (n, k) = (within("pairs", pairs, 1, MAX_PAIRS)? as usize, within("known", known, 0, pairs)? as usize);
    let Outlook { expected, worst } = outlooks(n)[n][k];
    let distribution = miss_chances(n).swap_remove(k).into_iter().zip(pairs..).filter(|&(chance, _)| chance > 0.0);
    Ok(Solitaire {
        expected,
        worst,
        distribution: distribution.map(|(probability, turns)| TurnProbability { turns, probability }).collect(),
    })
}

/// By known cards, the chance of each number of turns without a match.
fn miss_chances(pairs: usize) -> Vec<Vec<f64>> {
    let mut fewer = vec![vec![1.0]];
    for n in 1..=pairs {
        let mut row = vec![Vec::new(); n + 1];
        for k in (0..=n).rev() {
            let (odds, mut chances) = (Odds::at(n, k), vec![0.0; n - k + 1]);
            let branches = [
                (odds.twin_known, 0, fewer.get(k.wrapping_sub(1))),
                (odds.lucky, 0, fewer.get(k)),
                (odds.exposes, 1, fewer.get(k)),
                (odds.both_new, 1, row.get(k + 2)),
            ];
            for (chance, misses, rest) in branches {
                for (sum, rest) in chances.iter_mut().skip(misses).zip(rest.map_or(&[][..], Vec::as_slice)) {
                    *sum += chance * rest;
                }
            }
            // Subnormal numbers are slow, and mean nothing here.
            chances.iter_mut().filter(|chance| **chance < 1e-300).for_each(|chance| *chance = 0.0);
            row[k] = chances;
        }
        fewer = row;
    }
    fewer
}
