//! Choosing the method that finds a route, and remembering routes that were costly to find.

use super::position::{Move, Position};
use super::route::{Route, Steps};
use super::search::Search;
use super::setup::Setup;
use super::three_pegs::Formula;
use super::{many_pegs, search};

const REMEMBERED: usize = 6;
/// A search of no more positions than this is too quick to be worth slicing.
const QUICK_SEARCH: u32 = 1 << 18;
const LEVELS_A_SLICE: usize = 4;

/// The shortest route on three pegs. On more, the shortest where that can be proved, and else a legal one.
pub fn solve(setup: &Setup) -> Route {
    solve_from(setup, &setup.start)
}

pub fn solve_from(setup: &Setup, &start: &Position) -> Route {
    if setup.pegs == 3 {
        return Route {
            start,
            steps: Steps::Formula(Formula::shortest(setup.rule, &start, &setup.goal)),
            optimal: true,
        };
    }
    let proved = is_provable(setup, &start);
    let moves = if needs_search(setup, &start) {
        Search::new(setup, &start).run()
    } else {
        many_pegs::route(&start, &setup.goal, setup.pegs)
    };
    Route::listed(start, moves, proved)
}

fn needs_search(setup: &Setup, start: &Position) -> bool {
    setup.pegs > 3 && is_provable(setup, start) && !is_tower_to_tower(setup, start)
}

fn is_tower_to_tower(setup: &Setup, start: &Position) -> bool {
    let disks = start.largest_misplaced(&setup.goal);
    start.tower_peg(disks).and(setup.goal.tower_peg(disks)).is_some()
}

/// Frame–Stewart is proved for four pegs (Bousch 2014), and matches search wherever search reaches.
fn is_provable(setup: &Setup, start: &Position) -> bool {
    search::is_within_reach(start.largest_misplaced(&setup.goal), setup.pegs)
        || (setup.pegs == 4 && is_tower_to_tower(setup, start))
}

/// The first move after which the goal was not one move nearer.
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

pub struct Planner {
    setup: Setup,
    /// The route from the start comes first, and stays.
    known: Vec<Route>,
    /// The position that `estimate` could not settle, and its search once `think` has begun it.
    pending: Option<(Position, Option<Search>)>,
}

impl Planner {
    pub fn new(setup: Setup) -> Self {
        Self { setup, known: vec![solve(&setup)], pending: None }
    }

    pub fn par(&self) -> &Route {
        &self.known[0]
    }

    /// Each move along the result shortens the next result, proved or not, so following hints always ends.
    pub fn route_from(&mut self, position: &Position) -> Route {
        let route = match self.reuse(position) {
            Some((route, true)) if route.optimal || !is_provable(&self.setup, position) => return route,
            Some((detour, _)) => {
                let fresh = solve_from(&self.setup, position);
                if fresh.optimal || fresh.length() < detour.length() { fresh } else { detour }
            }
            None => solve_from(&self.setup, position),
        };
        if self.setup.pegs > 3 {
            self.remember(route.clone());
        }
        route
    }

    /// As `route_from`, but where that would take a long search, an unproved route until `think` has done it.
    pub fn estimate(&mut self, position: &Position) -> Route {
        let positions = u32::from(self.setup.pegs).saturating_pow(position.largest_misplaced(&self.setup.goal).into());
        if positions <= QUICK_SEARCH || !needs_search(&self.setup, position) {
            return self.route_from(position);
        }
        let route = self.reuse(position).map_or_else(
            || Route::listed(*position, many_pegs::route(position, &self.setup.goal, self.setup.pegs), false),
            |(route, _)| route,
        );
        if !route.optimal && self.pending.is_none() {
            self.pending = Some((*position, None));
        }
        route
    }

    pub fn is_thinking(&self) -> bool {
        self.pending.is_some()
    }

    /// Does a slice of the pending search. Returns whether there is more to do.
    pub fn think(&mut self) -> bool {
        if let Some((position, search)) = &mut self.pending {
            let search = search.get_or_insert_with(|| Search::new(&self.setup, position));
            if let Some(moves) = (0..LEVELS_A_SLICE).find_map(|_| search.advance()) {
                let route = Route::listed(*position, moves, true);
                self.remember(route);
                self.pending = None;
            }
        }
        self.is_thinking()
    }

    fn remember(&mut self, route: Route) {
        if self.known.len() == REMEMBERED {
            self.known.remove(1);
        }
        self.known.push(route);
    }

    fn reuse(&self, position: &Position) -> Option<(Route, bool)> {
        self.known
            .iter()
            .filter_map(|route| self.join(route, position))
            .min_by_key(|(route, _)| (!route.optimal, route.length()))
    }

    /// The rest of `route`, if `position` is on it (true) or one move from it (false).
    fn join(&self, route: &Route, position: &Position) -> Option<(Route, bool)> {
        let Steps::Listed(moves) = &route.steps else { return None };
        let mut walker = route.start;
        let mut apart = walker.pegs().iter().zip(position.pegs()).filter(|(one, other)| one != other).count();
        let mut detour = None;
        for at in 0..=moves.len() {
            if apart == 0 {
                return Some((Route::listed(walker, moves[at..].to_vec(), route.optimal), true));
            }
            if apart == 1 {
                let disk = position.largest_misplaced(&walker);
                let back = self.setup.judge(position, position.peg_of(disk), walker.peg_of(disk));
                detour = back.ok().filter(|back| back.disk == disk).map(|back| (back, at)).or(detour);
            }
            if let Some(&step) = moves.get(at) {
                let wanted = position.peg_of(step.disk);
                apart = apart + usize::from(step.from == wanted) - usize::from(step.to == wanted);
                walker.apply(step);
            }
        }
        detour.map(|(back, at)| (Route::listed(*position, [&[back], &moves[at..]].concat(), false), false))
    }

    /// What move number `step` lost, where both distances are proved.
    pub fn waste(&mut self, step: u128, before: &Position, made: Move) -> Option<Waste> {
        let mut after = *before;
        after.apply(made);
        let (before, after) = (self.route_from(before), self.route_from(&after));
        let cost = (after.length() + 1).saturating_sub(before.length());
        // A move made at the goal has no better one; taking it back is the advice.
        let better = before.move_at(1).unwrap_or(made.reversed());
        (before.optimal && after.optimal && cost > 0).then_some(Waste { step, made, better, cost })
    }

    /// The first wasted move of `played`. Waste is never won back, so bisection finds it.
    pub fn first_waste(&mut self, played: u128, position_at: impl Fn(u128) -> Position) -> Option<Waste> {
        let par = self.par().length();
        let (mut clean, mut wasteful) = (0, played + 1);
        while wasteful - clean > 1 {
            let middle = clean + (wasteful - clean) / 2;
            if middle + self.route_from(&position_at(middle)).length() <= par {
                clean = middle
            } else {
                wasteful = middle
            }
        }
        if wasteful > played {
            return None;
        }
        let (before, after) = (position_at(clean), position_at(wasteful));
        let disk = before.largest_misplaced(&after);
        self.waste(wasteful, &before, Move { disk, from: before.peg_of(disk), to: after.peg_of(disk) })
    }
}
