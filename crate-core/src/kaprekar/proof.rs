//! Why three and four digits must end at their constant: the few differences that one step can give.

use super::number::Number;
use super::orbit::{Zeros, trace};
use crate::error::{Problem, Result};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ProofCase {
    pub difference: String,
    /// The largest digit minus the smallest, and for four digits the same of the middle two.
    pub outer: u8,
    pub inner: u8,
    /// The numbers without a leading zero that give this difference.
    pub numbers: Vec<usize>,
    pub next: String,
    pub steps: usize,
}

/// In rising order of difference, without the repdigits' zero.
pub fn proof(digits: u32, base: u32) -> Result<Vec<ProofCase>> {
    if !(3..=4).contains(&digits) || base != 10 {
        return Err(Problem::WrongWidth { min: 3, max: 4 }.into());
    }
    let width = digits as usize;
    let mut cases: [Option<ProofCase>; 100] = std::array::from_fn(|_| None);
    for number in (10usize.pow(digits - 1)..10usize.pow(digits)).map(|index| Number::from_index(index, width, 10)) {
        let sorted = number.ascending().digits;
        let (outer, inner) = (sorted[width - 1] - sorted[0], sorted[width - 2] - sorted[1]);
        match &mut cases[usize::from(outer * 10 + inner)] {
            Some(case) => case.numbers.push(number.index()),
            empty => {
                let difference = number.step();
                let (next, steps) = (difference.step().to_string(), trace(&difference, Zeros::Keep)?.steps);
                *empty = Some(ProofCase {
                    difference: difference.to_string(),
                    outer,
                    inner,
                    numbers: vec![number.index()],
                    next,
                    steps,
                });
            }
        }
    }
    Ok(cases.into_iter().flatten().filter(|case| case.outer > 0).collect())
}
