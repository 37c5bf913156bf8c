//! Choosing the method that finds a route, and remembering routes that were costly to find.

use super::position::Position;
use super::route::{Route, Steps};
use super::search::Search;
use super::setup::Setup;
use super::three_pegs::Formula;
use super::{many_pegs, search};

/// More than one view can ask for, or finding the last would push out the first.
const REMEMBERED: usize = 8;
/// A search of no more positions than this is too quick to be worth slicing.
const QUICK_SEARCH: u32 = 1 << 18;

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
    if needs_search(setup, &start) {
        Route::listed(start, Search::new(setup, &start).run(), true)
    } else {
        Route { optimal: is_provable(setup, &start), ..unproved(setup, &start) }
    }
}

fn needs_search(setup: &Setup, start: &Position) -> bool {
    setup.pegs > 3 && is_provable(setup, start) && !is_tower_to_tower(setup, start)
}

fn needs_long_search(setup: &Setup, start: &Position) -> bool {
    needs_search(setup, start)
        && u32::from(setup.pegs).saturating_pow(start.largest_misplaced(&setup.goal).into()) > QUICK_SEARCH
}

fn unproved(setup: &Setup, start: &Position) -> Route {
    Route::listed(*start, many_pegs::route(start, &setup.goal, setup.pegs), false)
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

pub struct Planner {
    setup: Setup,
    /// The route from the start comes first, and stays.
    known: Vec<Route>,
    /// The position that `estimate` could not settle, and its search once `think` has begun it.
    pending: Option<(Position, Option<Search>)>,
}

impl Planner {
    pub fn new(setup: Setup) -> Self {
        let pending = needs_long_search(&setup, &setup.start).then_some((setup.start, None));
        let par = if pending.is_some() { unproved(&setup, &setup.start) } else { solve(&setup) };
        Self { setup, known: vec![par], pending }
    }

    /// The route from the start. It too may be a bound until `think` has finished.
    pub fn par(&self) -> &Route {
        &self.known[0]
    }

    pub fn final_par(&mut self) -> &Route {
        while self.pending.as_ref().is_some_and(|(position, _)| *position == self.setup.start) {
            self.think();
        }
        self.par()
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
        if !needs_long_search(&self.setup, position) {
            return self.route_from(position);
        }
        let route = self.reuse(position).map_or_else(|| unproved(&self.setup, position), |(route, _)| route);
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
            if let Some(moves) = search.advance() {
                let route = Route::listed(*position, moves, true);
                self.remember(route);
                self.pending = None;
            }
        }
        self.is_thinking()
    }

    fn remember(&mut self, route: Route) {
        if route.optimal && route.start == self.setup.start {
            self.known[0] = route;
            return;
        }
        if self.known.len() == REMEMBERED {
            self.known.remove(1);
        }
        self.known.push(route);
    }

    fn reuse(&self, position: &Position) -> Option<(Route, bool)> {
        self.known
            .iter()
            .filter_map(|route| self.join(route, position))
            .min_by_key(|(route, is_on)| (!route.optimal, route.length(), !is_on))
    }

    /// The rest of `route`, if `position` is on it (true) or one move from it (false).
    fn join(&self, route: &Route, position: &Position) -> Option<(Route, bool)> {
        let Steps::Listed(moves) = &route.steps else { return None };
        let mut walker = route.start;
        let mut apart =
            walker.pegs_by_disk().iter().zip(position.pegs_by_disk()).filter(|(one, other)| one != other).count();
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
}
