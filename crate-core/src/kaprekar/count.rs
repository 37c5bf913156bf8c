//! Exact counts of digit strings.

use ruint::aliases::U192;
use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::AddAssign;

/// An exact count below 2^192. It prints in decimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Count(U192);

impl Count {
    pub(super) const BITS: u32 = 192;

    pub(super) fn of(small: usize) -> Self {
        Self(U192::from_limbs([small as u64, 0, 0]))
    }

    #[inline(always)]
    pub(super) fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    pub(super) fn times(self, factor: u64) -> Self {
        Self(self.0.wrapping_mul(U192::from_limbs([factor, 0, 0])))
    }

    pub(super) fn minus(self, smaller: Self) -> Self {
        Self(self.0.saturating_sub(smaller.0))
    }
}

impl AddAssign for Count {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
