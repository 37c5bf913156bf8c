//! The wasm boundary: JavaScript values in, plain data out. A refusal is thrown as a `Problem`.

mod args;
mod hanoi;
mod job;
mod kaprekar;
mod memory;

use args::Arg;
use puzzle_lab_core::Error;
use puzzle_lab_core::internal::{problem_in, read_flag, read_whole};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator, and quicker.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// wasm-bindgen can throw only what converts to a `JsValue`, which the core's `Error` does not.
pub struct Refusal(JsValue);

type Result<T> = std::result::Result<T, Refusal>;

impl<E: Into<Error>> From<E> for Refusal {
    #[inline(never)]
    fn from(error: E) -> Self {
        Self(plain(&problem_in(error.into())))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}

fn plain(data: &impl Serialize) -> JsValue {
    // Only a 64-bit integer can fail to convert, and no view holds one.
    serde_wasm_bindgen::to_value(data).unwrap_or_default()
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> String {
    getrandom::u64().unwrap_or_else(|_| job::now().to_bits()).to_string()
}

#[wasm_bindgen(js_name = readWhole)]
pub fn read_whole_text(text: JsValue) -> Result<u128> {
    Ok(read_whole("value", &Arg::new("value", text).text()?)?)
}

#[wasm_bindgen(js_name = readFlag)]
pub fn read_flag_text(text: JsValue) -> Result<bool> {
    Ok(read_flag("value", &Arg::new("value", text).text()?)?)
}
