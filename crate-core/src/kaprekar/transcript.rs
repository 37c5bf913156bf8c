//! A number's subtractions as text.

use super::number::Number;
use super::orbit::{Row, Trace, Zeros, trace};
use crate::error::Result;

choice! {
    /// How subtractions are written, one to a line.
    #[cfg_attr(feature = "typescript", tsify(rename = "WorkFormat"))]
    Format {
        /// `1: 720 - 27 = 693`, and the single line `0` for a repdigit.
        Numbered = "numbered",
        /// `9810 - 0189 = 9621`
        Padded = "padded",
    }
}

/// Stops at the first difference that is a constant, or once round a longer cycle.
pub fn transcript(number: &Number, zeros: Zeros, format: Format) -> Result<String> {
    if format == Format::Numbered && number.is_repdigit() {
        return Ok("0\n".into());
    }
    let Trace { rows, steps, cycle } = trace(number, zeros)?;
    let count = if cycle.len() == 1 { steps.max(1) } else { rows.len() };
    let line = |(index, Row { descending, ascending, difference }): (usize, &Row)| match format {
        Format::Numbered => {
            format!("{}: {} - {} = {}\n", index + 1, bare(descending), bare(ascending), bare(difference))
        }
        Format::Padded => format!("{descending} - {ascending} = {difference}\n"),
    };
    Ok(rows[..count].iter().enumerate().map(line).collect())
}

fn bare(digits: &str) -> &str {
    &digits[digits.find(|digit| digit != '0').unwrap_or(digits.len() - 1)..]
}
