//! Exact counts of digit strings.

use serde::{Serialize, Serializer};
use std::fmt::{self, Write};

const LIMBS: usize = 6;

/// An exact count below 2^192. It prints in decimal.
// Limbs are 32 bits, least significant first, as wasm has no wider multiplication. That halves the time of a
// census beside ruint's `U192`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Count([u32; LIMBS]);

/// Repeats `$body` for each limb. A build for size would not unroll the loop.
macro_rules! each_limb {
    ($limb:ident => $body:block) => { each_limb!($limb => $body, 0 1 2 3 4 5) };
    ($limb:ident => $body:block, $($index:literal)+) => { $({ let $limb: usize = $index; $body })+ };
}

impl Count {
    pub(super) const BITS: u32 = 32 * LIMBS as u32;

    pub(super) fn of(small: usize) -> Self {
        Self([small as u32, 0, 0, 0, 0, 0])
    }

    #[inline(always)]
    pub(super) fn is_zero(&self) -> bool {
        let mut bits = 0;
        each_limb!(limb => { bits |= self.0[limb] });
        bits == 0
    }

    /// Adds `count × factor`. Every count is of strings of one length, so none can overflow.
    pub(super) fn add_times(&mut self, count: &Self, factor: u64) {
        let (low, high) = (factor & 0xffff_ffff, factor >> 32);
        let mut sum = 0;
        each_limb!(limb => {
            sum = (sum >> 32) + u64::from(self.0[limb]) + u64::from(count.0[limb]) * low;
            self.0[limb] = sum as u32;
        });
        if high > 0 {
            sum = 0;
            each_limb!(limb => {
                sum = (sum >> 32) + u64::from(self.0[limb]) + u64::from(count.0[limb - 1]) * high;
                self.0[limb] = sum as u32;
            }, 1 2 3 4 5);
        }
    }

    pub(super) fn add(&mut self, count: &Self) {
        self.add_times(count, 1);
    }

    pub(super) fn minus(mut self, smaller: Self) -> Self {
        let mut difference = 0i64;
        for (limb, other) in self.0.iter_mut().zip(smaller.0) {
            difference = (difference >> 32) + i64::from(*limb) - i64::from(other);
            *limb = difference as u32;
        }
        self
    }
}

impl fmt::Display for Count {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, mut digits) = (*self, Vec::new());
        while digits.is_empty() || !rest.is_zero() {
            let mut remainder = 0;
            for limb in rest.0.iter_mut().rev() {
                let value = remainder << 32 | u64::from(*limb);
                (*limb, remainder) = ((value / 10) as u32, value % 10);
            }
            digits.push(char::from(b'0' + remainder as u8));
        }
        digits.into_iter().rev().try_for_each(|digit| formatter.write_char(digit))
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
