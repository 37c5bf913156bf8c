//! Any job of the core, advanced by the clock.

use crate::{Result, plain};
use puzzle_lab_core::internal::Job;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// Pages, workers and Node all have this global.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// Repeats `slice` for about this long. Both return whether there is more to do.
pub fn work_for(milliseconds: f64, slice: &mut dyn FnMut() -> bool) -> bool {
    let deadline = now() + milliseconds;
    while slice() {
        if now() >= deadline {
            return true;
        }
    }
    false
}

trait AnyJob {
    fn advance(&mut self) -> Option<f64>;
    fn finish(self: Box<Self>) -> Result<JsValue>;
}

impl<J: Job<Output: Serialize>> AnyJob for J {
    fn advance(&mut self) -> Option<f64> {
        Job::advance(self)
    }

    fn finish(self: Box<Self>) -> Result<JsValue> {
        Ok(plain(&Job::finish(*self)?))
    }
}

#[wasm_bindgen]
pub struct Task(Box<dyn AnyJob>);

impl Task {
    pub fn of(job: impl Job<Output: Serialize> + 'static) -> Self {
        Self(Box::new(job))
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about this long. Returns the share done, or nothing when it is time to `finish`.
    pub fn advance(&mut self, milliseconds: f64) -> Option<f64> {
        let mut progress = None;
        work_for(milliseconds, &mut || {
            progress = self.0.advance();
            progress.is_some()
        });
        progress
    }

    /// Frees the task.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn finish(self) -> Result<JsValue> {
        self.0.finish()
    }
}
