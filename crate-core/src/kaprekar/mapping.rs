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

pub struct Mapping {
    survey: Survey,
    wants_heat: bool,
    /// Once the survey is done: the atlas so far, and the cycles that it lacks.
    draft: Option<(Atlas, std::vec::IntoIter<Cycle>)>,
}

impl Mapping {
    pub fn new(digits: u32, base: u32, wants_heat: bool) -> Result<Self> {
        Ok(Self { survey: Survey::new(digits, base)?, wants_heat, draft: None })
    }

    fn draft(&mut self) -> (Atlas, std::vec::IntoIter<Cycle>) {
        self.draft.take().unwrap_or_else(|| {
            let mut census = self.survey.take_census();
            let heat = self.wants_heat.then(|| Heat::begin(&census)).flatten();
            let cycles = std::mem::take(&mut census.cycles).into_iter();
            (Atlas { census, cycles: String::new(), heat }, cycles)
        })
    }
}

impl Job for Mapping {
    type Output = Atlas;

    fn advance(&mut self) -> Option<f64> {
        if self.draft.is_none()
            && let Some(progress) = self.survey.advance()
        {
            return Some(progress);
        }
        let draft = self.draft();
        let (Atlas { census, cycles, heat }, unwritten) = self.draft.insert(draft);
        let Some(Cycle { members, basin }) = unwritten.next() else {
            return heat.as_mut()?.fill_a_slice(census).then_some(1.0);
        };
        // Writing to a `String` cannot fail.
        let _ = writeln!(cycles, "{basin} {}", members.join(" "));
        Some(1.0)
    }

    fn finish(mut self) -> Result<Atlas> {
        Ok(self.draft().0)
    }
}
