//! A census and its heat map, in a form that is quick to hand to JavaScript and between threads.

use super::census::{Census, Cycle, Survey};
use super::heat::Heat;
use crate::error::Result;
use crate::job::Job;
use serde::Serialize;
use std::fmt::Write;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Atlas {
    /// Without its cycles.
    pub census: Census,
    /// A line for each cycle: its basin and its members, with spaces between. There can be thousands.
    pub cycles: String,
    pub heat: Option<Heat>,
}

/// The atlas so far, and the cycles that it lacks.
struct Draft {
    atlas: Atlas,
    unwritten: std::vec::IntoIter<Cycle>,
}

impl Draft {
    fn begin(survey: &mut Survey, wants_heat: bool) -> Self {
        let mut census = survey.take_census();
        let heat = wants_heat.then(|| Heat::begin(&census)).flatten();
        let unwritten = std::mem::take(&mut census.cycles).into_iter();
        Self { atlas: Atlas { census, cycles: String::new(), heat }, unwritten }
    }

    /// Returns whether there is more to do.
    fn advance(&mut self) -> bool {
        let Atlas { census, cycles, heat } = &mut self.atlas;
        match self.unwritten.next() {
            Some(Cycle { members, basin }) => writeln!(cycles, "{basin} {}", members.join(" ")).is_ok(),
            None => heat.as_mut().is_some_and(|heat| heat.fill_a_slice(census)),
        }
    }
}

pub struct Mapping {
    survey: Survey,
    wants_heat: bool,
    /// Begun once the survey is done.
    draft: Option<Draft>,
}

impl Mapping {
    pub fn new(digits: u32, base: u32, wants_heat: bool) -> Result<Self> {
        Ok(Self { survey: Survey::new(digits, base)?, wants_heat, draft: None })
    }
}

impl Job for Mapping {
    type Output = Atlas;

    fn advance(&mut self) -> Option<f64> {
        if let Some(draft) = &mut self.draft {
            return draft.advance().then_some(1.0);
        }
        self.survey.advance().or_else(|| {
            self.draft = Some(Draft::begin(&mut self.survey, self.wants_heat));
            Some(1.0)
        })
    }

    fn finish(mut self) -> Result<Atlas> {
        Ok(self.draft.unwrap_or_else(|| Draft::begin(&mut self.survey, self.wants_heat)).atlas)
    }
}
