//! The moves of one game: stretches that were played, and stretches along a solution of any length.

use super::planner::solve_from;
use super::position::{Move, Position};
use super::route::{Route, Steps};
use super::setup::Setup;
use crate::error::{Problem, Result};
use serde::{Deserialize, Serialize};

pub const MAX_LISTED_MOVES: usize = 5_000_000;
/// More than a checked list can make: one for each `LISTED_LEG` moves.
const MAX_SOLVED_LEGS: usize = 10_000;
/// A listed leg is no longer than this, so that any position is a short walk from a leg's start.
pub const LISTED_LEG: usize = 1024;

/// The first `taken` moves of a route.
struct Leg {
    route: Route,
    taken: u128,
    /// For a three-peg route to a tower that is not the goal, the tower's peg.
    tower: Option<u8>,
}

impl Leg {
    fn is_listed(&self) -> bool {
        matches!(self.route.steps, Steps::Listed(_))
    }
}

/// A leg in a record.
#[derive(Serialize, Deserialize)]
pub enum StoredLeg {
    /// Each byte is 8 × from + to.
    Moves(#[serde(with = "serde_bytes")] Vec<u8>),
    /// This many moves along the shortest three-peg route to the goal.
    Solution(u128),
    /// The same, to a tower on this peg.
    Tower(u8, u128),
}

pub struct Timeline {
    legs: Vec<Leg>,
    listed_moves: usize,
    solved_legs: usize,
    pub length: u128,
    pub end: Position,
}

fn towards(setup: &Setup, tower: Option<u8>) -> Setup {
    Setup { goal: tower.map_or(setup.goal, |peg| Position::tower(setup.goal.disks(), peg)), ..*setup }
}

impl Timeline {
    pub fn new(start: Position) -> Self {
        Self { legs: Vec::new(), listed_moves: 0, solved_legs: 0, length: 0, end: start }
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
        (k < self.length).then(|| self.find(k)).flatten().map_or(self.end, |(leg, k)| self.legs[leg].route.after(k))
    }

    pub fn move_at(&self, k: u128) -> Option<Move> {
        self.find(k).and_then(|(leg, k)| self.legs[leg].route.move_at(k).ok())
    }

    /// The listed moves that `truncate(length)` would keep.
    fn listed_within(&self, mut length: u128) -> usize {
        let kept = self.legs.iter().map(|leg| {
            let taken = leg.taken.min(length);
            length -= taken;
            if leg.is_listed() { taken as usize } else { 0 }
        });
        kept.sum()
    }

    pub fn truncate(&mut self, length: u128) {
        let Some((index, taken)) = (length < self.length).then(|| self.find(length)).flatten() else { return };
        (self.end, self.length, self.listed_moves) = (self.position_at(length), length, self.listed_within(length));
        let leg = &mut self.legs[index];
        leg.taken = taken;
        if let Steps::Listed(moves) = &mut leg.route.steps {
            moves.truncate(taken as usize);
        }
        self.legs.truncate(index + usize::from(taken > 0));
        self.solved_legs = self.legs.iter().filter(|leg| !leg.is_listed()).count();
    }

    /// Cuts off the leg that would bring the listed moves past `most`, and all after it.
    pub fn keep_listed(&mut self, most: usize) {
        let mut listed = 0;
        let kept = self.legs.iter().take_while(|leg| {
            listed += if leg.is_listed() { leg.taken as usize } else { 0 };
            listed <= most
        });
        self.truncate(kept.map(|leg| leg.taken).sum());
    }

    /// Replaces all after the first `kept` moves with `steps`, which are legal from there. A refusal changes nothing.
    pub fn branch(&mut self, kept: u128, steps: &[Move]) -> Result<()> {
        let listed = if kept < self.length { self.listed_within(kept) } else { self.listed_moves };
        if listed + steps.len() > MAX_LISTED_MOVES {
            return Err(Problem::TooManyMoves { limit: MAX_LISTED_MOVES }.into());
        }
        self.truncate(kept);
        for &step in steps {
            match self.legs.last_mut() {
                Some(Leg { route: Route { steps: Steps::Listed(moves), .. }, taken, .. })
                    if moves.len() < LISTED_LEG =>
                {
                    moves.push(step);
                    *taken += 1;
                }
                _ => self.legs.push(Leg { route: Route::listed(self.end, vec![step], false), taken: 1, tower: None }),
            }
            self.end.apply(step);
        }
        self.listed_moves += steps.len();
        self.length += steps.len() as u128;
        Ok(())
    }

    /// Appends the first `count` moves of a route from the end: to the goal, or to a tower on another peg.
    pub fn follow(&mut self, route: Route, count: u128, tower: Option<u8>) -> Result<()> {
        if let Steps::Listed(moves) = &route.steps {
            return self.branch(self.length, &moves[..count as usize]);
        }
        if self.legs.last().is_none_or(|leg| leg.is_listed() || leg.tower != tower) {
            if self.solved_legs == MAX_SOLVED_LEGS {
                return Err(Problem::TooManyMoves { limit: MAX_SOLVED_LEGS }.into());
            }
            self.solved_legs += 1;
            self.legs.push(Leg { route, taken: 0, tower });
        }
        if let Some(leg) = self.legs.last_mut() {
            leg.taken += count;
            self.end = leg.route.after(leg.taken);
        }
        self.length += count;
        Ok(())
    }

    /// Appends legal moves that end at `end`. On three pegs only one route to a tower is shortest, so a count can stand
    /// for moves that keep to it. A million lines that build their tower on any peg then make a short record.
    pub fn append_compactly(&mut self, setup: &Setup, steps: &[Move], end: &Position) -> Result<()> {
        let count = steps.len() as u128;
        for peg in (0..3).filter(|_| setup.pegs == 3 && count > 0) {
            let aim = towards(setup, Some(peg));
            let route = solve_from(&aim, &self.end);
            if route.position_at(count).is_ok_and(|reached| reached == *end) {
                return self.follow(route, count, (aim.goal != setup.goal).then_some(peg));
            }
        }
        self.branch(self.length, steps)
    }

    pub fn store(&self) -> Vec<StoredLeg> {
        let mut stored = Vec::new();
        for Leg { route, taken, tower } in &self.legs {
            let Steps::Listed(moves) = &route.steps else {
                stored.push(tower.map_or(StoredLeg::Solution(*taken), |peg| StoredLeg::Tower(peg, *taken)));
                continue;
            };
            let mut bytes = moves.iter().map(|step| step.from * 8 + step.to).collect();
            match stored.last_mut() {
                Some(StoredLeg::Moves(earlier)) => earlier.append(&mut bytes),
                _ => stored.push(StoredLeg::Moves(bytes)),
            }
        }
        stored
    }

    /// `None` if the legs break a rule or a limit.
    pub fn replay(setup: &Setup, legs: Vec<StoredLeg>) -> Option<Self> {
        // Each leg costs a route, and no game is stored with more.
        if legs.len() > 2 * MAX_SOLVED_LEGS + 1 {
            return None;
        }
        let mut timeline = Self::new(setup.start);
        for leg in legs {
            match leg {
                StoredLeg::Moves(bytes) => timeline.replay_moves(setup, &bytes)?,
                StoredLeg::Solution(count) => timeline.replay_route(setup, None, count)?,
                StoredLeg::Tower(peg, count) => timeline.replay_route(setup, Some(peg), count)?,
            }
        }
        Some(timeline)
    }

    fn replay_moves(&mut self, setup: &Setup, bytes: &[u8]) -> Option<()> {
        let (mut position, mut moves) = (self.end, Vec::with_capacity(bytes.len()));
        for byte in bytes {
            let step = setup.judge(&position, byte / 8, byte % 8).ok()?;
            position.apply(step);
            moves.push(step);
        }
        self.branch(self.length, &moves).ok()
    }

    fn replay_route(&mut self, setup: &Setup, tower: Option<u8>, count: u128) -> Option<()> {
        let route = (setup.pegs == 3 && tower < Some(3)).then(|| solve_from(&towards(setup, tower), &self.end))?;
        (1..=route.length()).contains(&count).then_some(())?;
        self.follow(route, count, tower).ok()
    }
}
