//! Reading arguments strictly. wasm-bindgen's own conversions would wrap, round or coerce them.

use crate::{Result, fresh_seed};
use js_sys::{Array, JsString, Reflect};
use puzzle_lab_core::internal::{Choice, Kind, Problem, at_most, quote};
use wasm_bindgen::prelude::*;

/// Both are checked before the text is copied. Each reader of long text has its own limit within this one.
const MAX_TEXT: usize = 20_000;
const MAX_LONG_TEXT: usize = 200_000_000;
const MAX_ITEMS: usize = 1000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn string_of(value: &JsValue) -> String;
}

pub struct Arg {
    field: &'static str,
    pub value: JsValue,
}

impl Arg {
    pub fn new(field: &'static str, value: JsValue) -> Self {
        Self { field, value }
    }

    /// An object of named arguments, which may be left out.
    pub fn options(value: JsValue) -> Result<Self> {
        let options = Self::new("options", value);
        let is_usable = options.value.is_undefined() || options.value.is_object() && !options.value.is_array();
        if is_usable { Ok(options) } else { Err(options.not(Kind::Object).into()) }
    }

    pub fn get(&self, field: &'static str) -> Self {
        let value = self.value.is_object().then(|| Reflect::get(&self.value, &field.into()).ok());
        Self::new(field, value.flatten().unwrap_or_default())
    }

    pub fn optional<T>(&self, field: &'static str, read: fn(&Self) -> Result<T>) -> Result<Option<T>> {
        let arg = self.get(field);
        if arg.value.is_undefined() { Ok(None) } else { read(&arg).map(Some) }
    }

    fn not(&self, expected: Kind) -> Problem {
        if self.value.is_undefined() {
            Problem::Missing { field: self.field }
        } else {
            Problem::WrongType { field: self.field, expected }
        }
    }

    /// One past 128 bits saturates, so that the caller's range refuses it.
    pub fn big(&self) -> Result<u128> {
        let not_whole = || Problem::NotWhole { field: self.field, value: quote(&string_of(&self.value)) }.into();
        match self.value.as_f64() {
            Some(number) if number < 0.0 || number.fract() != 0.0 => Err(not_whole()),
            // Past 2^53 a number may already have been rounded.
            Some(number) if number > js_sys::Number::MAX_SAFE_INTEGER => {
                Err(Problem::NeedsBigint { field: self.field }.into())
            }
            Some(number) => Ok((number as u64).into()),
            None if !self.value.is_bigint() => Err(self.not(Kind::Number).into()),
            None if self.value.lt(&0.into()) => Err(not_whole()),
            None => Ok(u128::try_from(self.value.clone()).unwrap_or(u128::MAX)),
        }
    }

    pub fn whole(&self) -> Result<u32> {
        if self.value.as_f64().is_some_and(|number| number.is_finite() && number > u32::MAX.into()) {
            return Ok(u32::MAX);
        }
        Ok(self.big()?.try_into().unwrap_or(u32::MAX))
    }

    fn text_within(&self, limit: usize) -> Result<String> {
        let text = self.value.dyn_ref::<JsString>().ok_or_else(|| self.not(Kind::Text))?;
        at_most(self.field, text.length() as usize, limit)?;
        Ok(text.into())
    }

    pub fn text(&self) -> Result<String> {
        self.text_within(MAX_TEXT)
    }

    pub fn long_text(&self) -> Result<String> {
        self.text_within(MAX_LONG_TEXT)
    }

    pub fn flag(&self) -> Result<bool> {
        Ok(self.value.as_bool().ok_or_else(|| self.not(Kind::Flag))?)
    }

    pub fn choice<T: Choice>(&self) -> Result<T> {
        Ok(T::read(self.field, &self.text()?)?)
    }

    pub fn items(&self) -> Result<Vec<Self>> {
        let items = self.value.dyn_ref::<Array>().ok_or_else(|| self.not(Kind::List))?;
        at_most(self.field, items.length() as usize, MAX_ITEMS)?;
        Ok(items.iter().map(|item| Self::new(self.field, item)).collect())
    }

    /// A number or any text; a fresh one if none is given.
    pub fn seed(&self) -> Result<String> {
        match self.value.as_f64() {
            Some(number) if number.is_finite() => Ok(string_of(&self.value)),
            _ if self.value.is_bigint() => Ok(string_of(&self.value)),
            _ if self.value.is_undefined() => Ok(fresh_seed()),
            _ => self.text(),
        }
    }
}
