//! What the front end shows of a game.

use super::game::Game;
use super::position::{Move, Position};
use super::setup::Setup;
use super::waste::{FirstWaste, Waste, waste_at};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HanoiView {
    pub setup: Setup,
    pub position: Position,
    pub solved: bool,
    pub assisted: bool,
    pub legal: Vec<Move>,
    pub last: Option<Move>,
    pub step: u128,
    /// The moves made, including any that were undone.
    pub made: u128,
    /// The moves made and the solution after them.
    pub length: u128,
    pub par: u128,
    pub par_proved: bool,
    pub remaining: u128,
    pub remaining_proved: bool,
    /// What the latest move lost, unless it is undone, and once the game is solved, where it first left every shortest route.
    pub waste: Option<Waste>,
    pub first_waste: Option<Waste>,
    /// Whether the counts may be only bounds, and the waste unknown, until `think` has finished.
    pub is_thinking: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HanoiHint {
    pub next: Move,
    pub reason: HintReason,
    /// The coming move that this one prepares; the move itself if it prepares none.
    pub aim: Move,
}

choice! {
    HintReason {
        /// The largest misplaced disk goes to its goal.
        Settle = "settle",
        /// The largest misplaced disk goes part of the way.
        Halfway = "halfway",
        /// A smaller disk makes way for the largest misplaced one.
        MakeWay = "make-way",
    }
}

impl Game {
    pub fn view(&mut self) -> HanoiView {
        let position = self.position();
        let rest = self.planner.estimate(&position);
        let onward = if position == self.timeline.end {
            rest.length()
        } else {
            self.planner.estimate(&self.timeline.end).length()
        };
        let solved = position == self.setup.goal;
        HanoiView {
            waste: (self.cursor == self.timeline.length)
                .then(|| waste_at(self.cursor, &self.timeline, &mut self.planner))
                .flatten(),
            first_waste: solved.then(|| self.first_waste()).flatten(),
            setup: self.setup,
            position,
            solved,
            assisted: self.assisted,
            legal: self.setup.legal_moves(&position),
            last: self.timeline.move_at(self.cursor),
            step: self.cursor,
            made: self.timeline.length,
            length: self.timeline.length + onward,
            par: self.planner.par().length(),
            par_proved: self.planner.par().is_optimal(),
            remaining: rest.length(),
            remaining_proved: rest.is_optimal(),
            is_thinking: self.planner.is_thinking(),
        }
    }

    pub fn think(&mut self) -> bool {
        self.planner.think()
    }

    /// The view's `par` as it will be once `think` has finished.
    pub fn final_par(&mut self) -> u128 {
        self.planner.final_par().length()
    }

    pub fn hint(&mut self) -> Option<HanoiHint> {
        let position = self.position();
        let route = self.planner.route_from(&position);
        let next = route.move_at(1).ok()?;
        self.assisted = true;
        let largest = position.largest_misplaced(&self.setup.goal);
        let aim = route.first_move_of(largest)?;
        let reason = match (next.disk == largest, next.to == self.setup.goal.peg_of(largest)) {
            (false, _) => HintReason::MakeWay,
            (true, true) => HintReason::Settle,
            (true, false) => HintReason::Halfway,
        };
        Some(HanoiHint { next, reason, aim })
    }

    pub fn first_waste(&mut self) -> Option<Waste> {
        let review = self.review.get_or_insert_with(|| FirstWaste::new(&self.timeline));
        review.find(&self.timeline, &mut self.planner).filter(|waste| waste.step <= self.cursor)
    }
}
