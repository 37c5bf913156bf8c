//! Long work that its caller can interleave with other things, or drop.

use crate::error::Result;

pub trait Job: Sized {
    type Output;

    /// Does about a millisecond of work. Returns the share done so far, or `None` when nothing is left.
    fn advance(&mut self) -> Option<f64>;

    /// The result, once `advance` has returned `None`.
    fn finish(self) -> Result<Self::Output>;

    fn run(mut self) -> Result<Self::Output> {
        while self.advance().is_some() {}
        self.finish()
    }
}
