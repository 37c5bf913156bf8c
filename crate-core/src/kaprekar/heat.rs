//! The fate of every short number, one by one.

use super::census::Census;
use super::number::Number;
use serde::Serialize;

const MAX_CELLS: usize = 100_000;

/// Both lists are indexed by a number's value.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Heat {
    pub steps: Vec<u16>,
    /// The census's cycles from 1; 0 is zero.
    pub cycle: Vec<u16>,
}

/// `None` past 100,000 numbers.
pub fn heat(census: &Census) -> Option<Heat> {
    const UNKNOWN: u16 = u16::MAX;
    let (width, base) = (census.digits as usize, census.base);
    let cells = (base as usize).checked_pow(census.digits).filter(|&cells| cells <= MAX_CELLS)?;
    let mut heat = Heat { steps: vec![0; cells], cycle: vec![UNKNOWN; cells] };
    heat.cycle[0] = 0;
    for (cycle, number) in census.cycles.iter().zip(1..) {
        for member in &cycle.members {
            heat.cycle[usize::from_str_radix(member, base).ok()?] = number;
        }
    }
    let mut path = Vec::new();
    for mut index in 0..cells {
        while heat.cycle[index] == UNKNOWN {
            path.push(index);
            index = Number::from_index(index, width, base as u8).step().index();
        }
        while let Some(earlier) = path.pop() {
            (heat.steps[earlier], heat.cycle[earlier]) = (heat.steps[index] + 1, heat.cycle[index]);
            index = earlier;
        }
    }
    Some(heat)
}
