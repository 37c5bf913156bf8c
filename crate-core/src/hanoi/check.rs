//! Judging the output of someone's own program.

use super::game::write_record;
use super::notation::{Naming, Reader, Written};
use super::planner::{Planner, Waste};
use super::position::{MAX_DISKS, Position};
use super::setup::Setup;
use super::timeline::{MAX_LISTED_MOVES, StoredLeg, Timeline};
use crate::error::{Error, Problem, Result, at_most};
use crate::job::Job;
use crate::text::{lines, shorten};
use serde::Serialize;

const MAX_BYTES: usize = 200_000_000;
const BYTES_A_SLICE: usize = 50_000;
const MOVES_A_SLICE: usize = 20_000;

choice! {
    /// What a list of moves achieves.
    Verdict {
        /// It reaches the goal by a route proved shortest.
        Optimal = "optimal",
        /// It reaches the goal.
        Solved = "solved",
        /// Every move is legal, but it ends elsewhere.
        Unfinished = "unfinished",
        Illegal = "illegal",
        Unreadable = "unreadable",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    pub verdict: Verdict,
    /// The legal moves played.
    pub moves: usize,
    /// From 1: the first illegal or unreadable line.
    pub line: Option<u32>,
}

/// A report with what it takes to explain it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub report: Report,
    #[cfg_attr(feature = "typescript", tsify(type = "Problem | undefined"))]
    pub problem: Option<Error>,
    pub waste: Option<Waste>,
    /// The bad line, or else the first wasted one, and the lines around it.
    pub marked: Option<u32>,
    pub excerpt: Vec<(u32, String)>,
    /// The peg on which the list leaves a whole tower.
    pub ends_on: Option<u8>,
    /// Another height of tower, if the list solves that one.
    pub fits_disks: Option<u8>,
    pub aliases: Option<Vec<String>>,
    pub skipped: u32,
    /// The legal moves, as a game.
    pub record: String,
}

/// Reads a list of moves in any common notation and plays it. A line that might be a move is never skipped.
pub fn check(text: &str, setup: &Setup) -> Result<Report> {
    Ok(Check::new(text, *setup)?.run()?.report)
}

struct Replay {
    setup: Setup,
    timeline: Timeline,
    problem: Option<Error>,
}

impl Replay {
    fn new(setup: Setup) -> Self {
        Self { setup, timeline: Timeline::new(setup.start), problem: None }
    }

    fn played(&self) -> usize {
        self.timeline.length as usize
    }

    fn play(&mut self, written: &[Written], naming: &Naming) {
        let mut position = self.timeline.end;
        let mut moves = Vec::with_capacity(written.len());
        let outcome = written.iter().try_for_each(|written| {
            let (from, to) = (naming.peg(written.from)?, naming.peg(written.to)?);
            if let Some((named, top)) = naming.disk(written).zip(position.top_among(position.disks(), from))
                && named != u32::from(top)
            {
                return Err(Problem::NotOnTop { named, top, peg: from }.into());
            }
            let step = self.setup.judge(&position, from, to)?;
            position.apply(step);
            moves.push(step);
            Ok(())
        });
        self.problem = self.timeline.extend(&moves).and(outcome).err();
    }
}

pub struct Check<Text> {
    text: Text,
    read: usize,
    reader: Reader,
    /// Known once the text has been read.
    naming: Option<Naming>,
    replay: Replay,
}

impl<Text: AsRef<str>> Check<Text> {
    pub fn new(text: Text, setup: Setup) -> Result<Self> {
        at_most("text", text.as_ref().len(), MAX_BYTES)?;
        Ok(Self { text, read: 0, reader: Reader::new(setup.pegs), naming: None, replay: Replay::new(setup) })
    }

    fn fitting_height(&self, naming: &Naming) -> Option<u8> {
        let setup = self.replay.setup;
        let (source, target) = (setup.start.tower_peg(setup.start.disks())?, setup.goal.tower_peg(setup.goal.disks())?);
        let arrivals = |peg: fn(&Written) -> _| {
            self.reader.moves.iter().filter(|written| naming.peg(peg(written)) == Ok(target)).count()
        };
        let height = arrivals(|written| written.to).checked_sub(arrivals(|written| written.from))?;
        let height =
            ((1..=MAX_DISKS).contains(&height) && height != setup.start.pegs().len()).then_some(height as u8)?;
        let mut replay = Replay::new(Setup {
            start: Position::tower(height, source),
            goal: Position::tower(height, target),
            ..setup
        });
        replay.play(&self.reader.moves, naming);
        (replay.problem.is_none() && replay.timeline.end == replay.setup.goal).then_some(height)
    }
}

impl<Text: AsRef<str>> Job for Check<Text> {
    type Output = Findings;

    fn advance(&mut self) -> Option<f64> {
        const READING: f64 = 0.9;
        let (text, moves) = (self.text.as_ref(), &self.reader.moves);
        if moves.len() > MAX_LISTED_MOVES {
            return None;
        }
        let Some(naming) = &self.naming else {
            let mut rest = &text[self.read..];
            if !self.reader.read(&mut rest, BYTES_A_SLICE) {
                self.naming = Some(Naming::of(&self.reader.moves, self.replay.setup.pegs));
            }
            self.read = text.len() - rest.len();
            return Some(READING * self.read as f64 / text.len().max(1) as f64);
        };
        let played = self.replay.played();
        if played == moves.len() || self.replay.problem.is_some() {
            return None;
        }
        self.replay.play(&moves[played..moves.len().min(played + MOVES_A_SLICE)], naming);
        Some(READING + (1.0 - READING) * played as f64 / moves.len() as f64)
    }

    fn finish(self) -> Result<Findings> {
        let (written, Replay { setup, timeline, problem }) = (&self.reader.moves, &self.replay);
        let naming = self.naming.as_ref().filter(|_| written.len() <= MAX_LISTED_MOVES);
        let naming = naming.ok_or(Problem::TooManyMoves { limit: MAX_LISTED_MOVES })?;
        let moves = self.replay.played();
        let mut planner = Planner::new(*setup);
        let nothing_read = (written.is_empty() && (setup.start != setup.goal || self.reader.first_text.is_some()))
            .then(|| self.reader.first_text.unwrap_or(1));
        let (verdict, line) = match self.reader.unreadable.or(nothing_read) {
            _ if problem.is_some() => (Verdict::Illegal, written.get(moves).map(|written| written.line)),
            Some(line) => (Verdict::Unreadable, Some(line)),
            None if timeline.end != setup.goal => (Verdict::Unfinished, None),
            None if planner.par().is_optimal() && planner.par().length() == timeline.length => (Verdict::Optimal, None),
            None => (Verdict::Solved, None),
        };
        let may_have_waste = matches!(verdict, Verdict::Solved | Verdict::Unfinished);
        let first_waste = (may_have_waste || setup.pegs == 3)
            .then(|| planner.first_waste(timeline.length, |k| timeline.position_at(k)))
            .flatten();
        let waste = first_waste.filter(|_| may_have_waste);
        let mut legs = timeline.store();
        // Between towers on three pegs the shortest route is unique, so a count can stand for a million good moves.
        let is_unique =
            setup.pegs == 3 && [setup.start, setup.goal].iter().all(|end| end.tower_peg(end.disks()).is_some());
        let good = first_waste.map_or(timeline.length, |waste| waste.step - 1);
        if let [StoredLeg::Moves(bytes)] = &mut legs[..]
            && is_unique
            && good > 0
        {
            bytes.drain(..good as usize);
            legs.insert(0, StoredLeg::Solution(good));
        }
        let marked = line.or(waste.map(|waste| written[waste.step as usize - 1].line));
        let excerpt = marked.map_or_else(Vec::new, |marked| {
            let around = (1..).zip(lines(self.text.as_ref())).skip(marked.saturating_sub(3) as usize).take(5);
            around
                .filter(|&(number, line)| number == marked || !line.trim().is_empty())
                .map(|(number, line)| (number, shorten(line, 120)))
                .collect()
        });
        let is_wrong_size =
            matches!(verdict, Verdict::Illegal | Verdict::Unfinished) && self.reader.unreadable.is_none();
        Ok(Findings {
            report: Report { verdict, moves, line },
            problem: problem.clone(),
            waste,
            marked,
            excerpt,
            ends_on: timeline.end.tower_peg(timeline.end.disks()).filter(|_| moves > 0),
            fits_disks: is_wrong_size.then(|| self.fitting_height(naming)).flatten(),
            aliases: written.first().and_then(|first| naming.aliases(first.from)),
            skipped: self.reader.skipped,
            record: write_record(setup, legs, timeline.length, true, 0),
        })
    }
}
