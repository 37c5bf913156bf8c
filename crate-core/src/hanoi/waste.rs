//! Moves that bring the goal no nearer. An answer of `None` is final only once the planner has stopped thinking.

use super::planner::Planner;
use super::position::Move;
use super::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Waste {
    /// The move's number, from 1.
    pub step: u128,
    pub made: Move,
    pub better: Move,
    /// How much longer it makes the whole game.
    pub cost: u128,
}

/// What move number `step` lost, where both distances are proved.
pub fn waste_at(step: u128, timeline: &Timeline, planner: &mut Planner) -> Option<Waste> {
    let made = timeline.move_at(step)?;
    let after = Some(planner.estimate(&timeline.position_at(step))).filter(|route| route.optimal)?;
    let before = planner.estimate(&timeline.position_at(step - 1));
    let cost = (after.length() + 1).saturating_sub(before.length());
    // A move made at the goal has no better one; taking it back is the advice.
    let better = before.move_at(1).unwrap_or(made.reversed());
    (before.optimal && cost > 0).then_some(Waste { step, made, better, cost })
}

/// The hunt for a game's first wasted move. Waste is never won back, so bisection finds it.
pub struct FirstWaste {
    /// The first `clean` moves waste nothing. The first `wasteful` do, or are more than were played.
    clean: u128,
    wasteful: u128,
}

impl FirstWaste {
    pub fn new(timeline: &Timeline) -> Self {
        Self { clean: 0, wasteful: timeline.length + 1 }
    }

    /// Goes on from where the last call had to stop.
    pub fn find(&mut self, timeline: &Timeline, planner: &mut Planner) -> Option<Waste> {
        while self.wasteful - self.clean > 1 {
            let middle = self.clean + (self.wasteful - self.clean) / 2;
            let total = middle + planner.estimate(&timeline.position_at(middle)).length();
            match total <= planner.par().length() {
                _ if planner.is_thinking() => return None,
                true => self.clean = middle,
                false => self.wasteful = middle,
            }
        }
        waste_at(self.wasteful, timeline, planner)
    }
}
