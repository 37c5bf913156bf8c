//! Following one number until a value repeats.

use super::number::Number;
use crate::error::{Problem, Result};
use rustc_hash::FxHashMap;
use serde::Serialize;

const MAX_ROWS: usize = 10_000;

choice! {
    /// What happens to leading zeros.
    Zeros {
        /// The width stays fixed: 999 from four digits is 0999.
        Keep = "keep",
        /// The start and every difference lose them, as in the OEIS.
        Drop = "drop",
    }
}

impl Zeros {
    pub(super) fn apply(self, number: Number) -> Number {
        if self == Self::Drop { number.without_leading_zeros() } else { number }
    }
}

/// One subtraction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Row {
    pub descending: String,
    pub ascending: String,
    pub difference: String,
}

/// One number's way to its cycle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trace {
    /// Until a value repeats.
    pub rows: Vec<Row>,
    /// The subtractions before the first value on the cycle.
    pub steps: usize,
    /// From its smallest member.
    pub cycle: Vec<String>,
}

/// Refuses a number that has not repeated after 10,000 subtractions.
pub fn trace(number: &Number, zeros: Zeros) -> Result<Trace> {
    trace_within(MAX_ROWS, number, zeros)
}

fn trace_within(limit: usize, number: &Number, zeros: Zeros) -> Result<Trace> {
    let mut value = zeros.apply(number.clone());
    let mut seen = FxHashMap::default();
    let mut rows: Vec<Row> = Vec::new();
    let steps = loop {
        if let Some(earlier) = seen.insert(value.clone(), rows.len()) {
            break earlier;
        }
        if rows.len() == limit {
            return Err(Problem::TooManySteps { limit }.into());
        }
        let sorted = value.ascending();
        value = zeros.apply(value.step());
        rows.push(Row {
            ascending: sorted.to_string(),
            descending: sorted.reversed().to_string(),
            difference: value.to_string(),
        });
    };
    let cycle = from_smallest(rows[steps..].iter().map(|row| row.difference.clone()).collect());
    Ok(Trace { rows, steps, cycle })
}

/// A cycle's members all have one length, so they compare as text.
pub fn from_smallest(mut cycle: Vec<String>) -> Vec<String> {
    let smallest = (0..cycle.len()).min_by_key(|&at| &cycle[at]).unwrap_or(0);
    cycle.rotate_left(smallest);
    cycle
}

#[cfg(test)]
mod tests {
    use super::*;

    // No number is known that takes exactly `MAX_ROWS`.
    #[test]
    fn the_limit_on_rows_holds_from_both_sides() -> Result<()> {
        let number = Number::read("3524", None, 10)?;
        assert_eq!(trace_within(4, &number, Zeros::Keep)?.rows.len(), 4);
        assert_eq!(trace_within(3, &number, Zeros::Keep), Err(Problem::TooManySteps { limit: 3 }.into()));
        let refusal =
            (0..500).find_map(|seed| trace(&Number::random(909, 33, &seed.to_string()).ok()?, Zeros::Keep).err());
        assert_eq!(refusal, Some(Problem::TooManySteps { limit: 10_000 }.into()));
        Ok(())
    }
}
