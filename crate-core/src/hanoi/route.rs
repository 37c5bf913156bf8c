//! A way from one position to another, readable at any index.

use super::position::{Move, Position};
use super::three_pegs::Formula;
use crate::error::{Problem, Result, within};

#[derive(Clone, Debug)]
pub enum Steps {
    Formula(Formula),
    Listed(Vec<Move>),
}

/// A sequence of legal moves. On three pegs, any move or position costs time linear in the disks.
#[derive(Clone, Debug)]
pub struct Route {
    pub(super) start: Position,
    pub(super) steps: Steps,
    pub(super) optimal: bool,
}

impl Route {
    pub(super) fn listed(start: Position, moves: Vec<Move>, optimal: bool) -> Self {
        Self { start, steps: Steps::Listed(moves), optimal }
    }

    /// The number of moves.
    pub fn length(&self) -> u128 {
        match &self.steps {
            Steps::Formula(formula) => formula.length,
            Steps::Listed(moves) => moves.len() as u128,
        }
    }

    /// False where the route is only the best known.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// Move `k`, counting from 1.
    pub fn move_at(&self, k: u128) -> Result<Move> {
        within("k", k, 1, self.length())?;
        match &self.steps {
            Steps::Formula(formula) => {
                Ok(formula.move_at(k).ok_or(Problem::OutOfRange { field: "k", min: 1, max: formula.length })?)
            }
            Steps::Listed(moves) => Ok(moves[k as usize - 1]),
        }
    }

    /// The position after `k` moves.
    pub fn position_at(&self, k: u128) -> Result<Position> {
        within("k", k, 0, self.length()).map(|k| self.after(k))
    }

    pub(super) fn after(&self, k: u128) -> Position {
        match &self.steps {
            Steps::Formula(formula) => formula.position_at(&self.start, k),
            Steps::Listed(moves) => {
                let mut position = self.start;
                moves.iter().take(k as usize).for_each(|&step| position.apply(step));
                position
            }
        }
    }

    pub(super) fn first_move_of(&self, disk: u8) -> Option<Move> {
        match &self.steps {
            Steps::Formula(formula) => formula.first_move_of(disk),
            Steps::Listed(moves) => moves.iter().copied().find(|step| step.disk == disk),
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        (1..).map_while(|k| self.move_at(k).ok())
    }
}
