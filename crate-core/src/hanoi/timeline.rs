//! The moves of one game: stretches that were played, and stretches along a solution of any length.

use super::position::{Move, Position};
use super::route::{Route, Steps};
use super::setup::Setup;
use crate::error::{Problem, Result};
use serde::{Deserialize, Serialize};

pub const MAX_LISTED_MOVES: usize = 5_000_000;
const MAX_LEGS: usize = 20_000;

/// The first `taken` moves of a route.
struct Leg {
    route: Route,
    taken: u128,
}

/// A leg in a record.
#[derive(Serialize, Deserialize)]
pub enum StoredLeg {
    /// Each byte is 8 × from + to.
    Moves(Vec<u8>),
    /// This many moves along the shortest three-peg route to the goal.
    Solution(u128),
}

pub struct Timeline {
    legs: Vec<Leg>,
    listed: usize,
    pub length: u128,
    pub end: Position,
}

impl Timeline {
    pub fn new(start: Position) -> Self {
        Self { legs: Vec::new(), listed: 0, length: 0, end: start }
    }

    /// The leg that holds move `k`, and the move's number within it.
    fn find(&self, mut k: u128) -> Option<(usize, u128)> {
        for (index, leg) in self.legs.iter().enumerate() {
            if k <= leg.taken {
                return Some((index, k));
            }
            k -= leg.taken;
        }
        None
    }

    pub fn position_at(&self, k: u128) -> Position {
        self.find(k).filter(|_| k < self.length).map_or(self.end, |(leg, k)| self.legs[leg].route.after(k))
    }

    pub fn move_at(&self, k: u128) -> Option<Move> {
        self.find(k).and_then(|(leg, k)| self.legs[leg].route.move_at(k).ok())
    }

    pub fn truncate(&mut self, length: u128) {
        let Some((index, taken)) = self.find(length).filter(|_| length < self.length) else { return };
        (self.end, self.length) = (self.position_at(length), length);
        let leg = &mut self.legs[index];
        leg.taken = taken;
        if let Steps::Listed(moves) = &mut leg.route.steps {
            moves.truncate(taken as usize);
        }
        self.legs.truncate(index + usize::from(taken > 0));
        self.listed = self
            .legs
            .iter()
            .filter(|leg| matches!(leg.route.steps, Steps::Listed(_)))
            .map(|leg| leg.taken as usize)
            .sum();
    }

    fn begin(&mut self, route: Route) -> Result<()> {
        if self.legs.len() == MAX_LEGS {
            return Err(Problem::TooManyMoves { limit: MAX_LEGS }.into());
        }
        self.legs.push(Leg { route, taken: 0 });
        Ok(())
    }

    /// Appends moves that are legal from the end.
    pub fn extend(&mut self, steps: &[Move]) -> Result<()> {
        if self.listed + steps.len() > MAX_LISTED_MOVES {
            return Err(Problem::TooManyMoves { limit: MAX_LISTED_MOVES }.into());
        }
        if !steps.is_empty()
            && !matches!(self.legs.last(), Some(Leg { route: Route { steps: Steps::Listed(_), .. }, .. }))
        {
            self.begin(Route::listed(self.end, Vec::new(), false))?;
        }
        if let Some(Leg { route: Route { steps: Steps::Listed(moves), .. }, taken }) = self.legs.last_mut() {
            moves.extend_from_slice(steps);
            *taken += steps.len() as u128;
        }
        steps.iter().for_each(|&step| self.end.apply(step));
        self.listed += steps.len();
        self.length += steps.len() as u128;
        Ok(())
    }

    /// Appends the first `count` moves of a route from the end to the goal.
    pub fn follow(&mut self, route: Route, count: u128) -> Result<()> {
        if let Steps::Listed(moves) = &route.steps {
            return self.extend(&moves[..count as usize]);
        }
        if !matches!(self.legs.last(), Some(Leg { route: Route { steps: Steps::Formula(_), .. }, .. })) {
            self.begin(route)?;
        }
        if let Some(leg) = self.legs.last_mut() {
            leg.taken += count;
            self.end = leg.route.after(leg.taken);
        }
        self.length += count;
        Ok(())
    }

    pub fn store(&self) -> Vec<StoredLeg> {
        let store = |leg: &Leg| match &leg.route.steps {
            Steps::Listed(moves) => StoredLeg::Moves(moves.iter().map(|step| step.from * 8 + step.to).collect()),
            Steps::Formula(_) => StoredLeg::Solution(leg.taken),
        };
        self.legs.iter().map(store).collect()
    }

    pub fn replay(setup: &Setup, legs: Vec<StoredLeg>) -> Option<Self> {
        let mut timeline = Self::new(setup.start);
        if legs.len() > MAX_LEGS {
            return None;
        }
        for leg in legs {
            match leg {
                StoredLeg::Moves(bytes) => {
                    let mut position = timeline.end;
                    let mut moves = Vec::with_capacity(bytes.len());
                    for byte in bytes {
                        let step = setup.judge(&position, byte / 8, byte % 8).ok()?;
                        position.apply(step);
                        moves.push(step);
                    }
                    timeline.extend(&moves).ok()?;
                }
                StoredLeg::Solution(count) => {
                    let route = (setup.pegs == 3).then(|| super::planner::solve_from(setup, &timeline.end))?;
                    (1..=route.length()).contains(&count).then_some(())?;
                    timeline.follow(route, count).ok()?;
                }
            }
        }
        Some(timeline)
    }
}
