//! The fate of every short number, one by one.

use super::census::Census;
use super::number::Number;
use serde::Serialize;

const MAX_CELLS: usize = 100_000;
const CELLS_A_SLICE: usize = 1000;
const UNKNOWN: u8 = u8::MAX;

/// Both lists are indexed by a number's value. A test shows that a byte holds every entry.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Heat {
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub steps: Vec<u8>,
    /// The census's cycles from 1; 0 is zero.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub cycle: Vec<u8>,
    #[serde(skip)]
    filled: usize,
}

impl Heat {
    /// With only the cycles filled in. `None` past 100,000 numbers.
    pub fn begin(census: &Census) -> Option<Self> {
        let cells = (census.base as usize).checked_pow(census.digits).filter(|&cells| cells <= MAX_CELLS)?;
        let mut heat = Self { steps: vec![0; cells], cycle: vec![UNKNOWN; cells], filled: 0 };
        heat.cycle[0] = 0;
        for (cycle, number) in census.cycles.iter().zip(1..) {
            for member in &cycle.members {
                heat.cycle[usize::from_str_radix(member, census.base).ok()?] = number;
            }
        }
        Some(heat)
    }

    /// Returns false once all is filled.
    pub fn fill_a_slice(&mut self, census: &Census) -> bool {
        let (slice, mut path) = (self.filled..self.cycle.len().min(self.filled + CELLS_A_SLICE), Vec::new());
        self.filled = slice.end;
        for mut index in slice {
            while self.cycle[index] == UNKNOWN {
                path.push(index);
                index = Number::from_index(index, census.digits as usize, census.base as u8).step().index();
            }
            while let Some(earlier) = path.pop() {
                (self.steps[earlier], self.cycle[earlier]) = (self.steps[index] + 1, self.cycle[index]);
                index = earlier;
            }
        }
        self.filled < self.cycle.len()
    }
}
