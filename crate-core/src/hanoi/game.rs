//! A game: its setup, its moves and a cursor.

use super::graph::{check_size, node_position};
use super::planner::{Planner, solve};
use super::position::{Move, Position};
use super::recursion::Trace;
use super::setup::{Rule, Setup};
use super::timeline::{StoredLeg, Timeline};
use super::waste::FirstWaste;
use crate::error::{Problem, Result, within};
use crate::record;
use serde::{Deserialize, Serialize};

pub struct Game {
    pub setup: Setup,
    pub(super) planner: Planner,
    pub(super) timeline: Timeline,
    pub(super) cursor: u128,
    /// Dropped whenever the timeline changes.
    pub(super) review: Option<FirstWaste>,
    /// Whether a hint or the solver has helped.
    pub(super) assisted: bool,
    /// The reader's place in the recursive program's trace, which is apart from the moves played.
    pub trace_cursor: u128,
}

#[derive(Serialize, Deserialize)]
struct Record {
    start: String,
    goal: String,
    pegs: u32,
    rule: Rule,
    legs: Vec<StoredLeg>,
    cursor: u128,
    assisted: bool,
    trace_cursor: u128,
}

pub fn write_record(setup: &Setup, legs: Vec<StoredLeg>, cursor: u128, assisted: bool, trace_cursor: u128) -> String {
    let (start, goal, pegs) = (setup.start.to_string(), setup.goal.to_string(), setup.pegs.into());
    record::write('h', &Record { start, goal, pegs, rule: setup.rule, legs, cursor, assisted, trace_cursor })
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let (planner, timeline) = (Planner::new(setup), Timeline::new(setup.start));
        Self { setup, planner, timeline, cursor: 0, review: None, assisted: false, trace_cursor: 0 }
    }

    pub fn save(&self) -> String {
        write_record(&self.setup, self.timeline.store(), self.cursor, self.assisted, self.trace_cursor)
    }

    pub fn load(text: &str) -> Result<Self> {
        let Record { start, goal, pegs, rule, legs, cursor, assisted, trace_cursor } = record::read('h', text)?;
        let setup = Setup::between(&start, &goal, pegs, rule).map_err(|_| Problem::RecordDamaged)?;
        let last_step = Trace::of(&setup).map_or(0, |trace| trace.last());
        let timeline =
            Timeline::replay(&setup, legs).filter(|timeline| cursor <= timeline.length && trace_cursor <= last_step);
        Ok(Self {
            timeline: timeline.ok_or(Problem::RecordDamaged)?,
            cursor,
            assisted,
            trace_cursor,
            ..Self::new(setup)
        })
    }

    pub fn position(&self) -> Position {
        self.timeline.position_at(self.cursor)
    }

    pub fn play(&mut self, from: u8, to: u8) -> Result<Move> {
        let step = self.setup.judge(&self.position(), from, to)?;
        self.branch(&[step]).map(|()| step)
    }

    /// Walks the shortest way to a node of the graph.
    pub fn walk_to(&mut self, node: usize) -> Result<()> {
        check_size(&self.setup)?;
        let setup = Setup { start: self.position(), goal: node_position(&self.setup, node), ..self.setup };
        let moves: Vec<Move> = solve(&setup).moves().collect();
        self.branch(&moves).map(|()| self.assisted |= moves.len() > 1)
    }

    fn branch(&mut self, moves: &[Move]) -> Result<()> {
        self.timeline.branch(self.cursor, moves)?;
        (self.cursor, self.review) = (self.timeline.length, None);
        Ok(())
    }

    /// Forgets the moves that were undone, so that the solution goes on from the position shown.
    pub fn drop_future(&mut self) {
        self.timeline.truncate(self.cursor);
        self.review = None;
    }

    /// Goes to the position after `step` moves. Past the moves made, the solver continues.
    pub fn seek(&mut self, step: u128) -> Result<()> {
        if step > self.timeline.length {
            let onward = self.planner.route_from(&self.timeline.end);
            within("step", step, 0, self.timeline.length + onward.length())?;
            self.timeline.follow(onward, step - self.timeline.length, None)?;
            (self.assisted, self.review) = (true, None);
        }
        self.cursor = step;
        Ok(())
    }

    /// Up to `count` moves after the first `skip`, running on into the solution.
    pub(super) fn moves(&mut self, skip: u128, count: usize) -> Vec<Move> {
        let (onward, made) = (self.planner.route_from(&self.timeline.end), self.timeline.length);
        let at = |k| if k <= made { self.timeline.move_at(k) } else { onward.move_at(k - made).ok() };
        (1..=count as u128).map_while(|offset| at(skip.checked_add(offset)?)).collect()
    }
}
