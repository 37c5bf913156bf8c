use crate::args::Arg;
use crate::job::Task;
use crate::{Result, plain};
use puzzle_lab_core::kaprekar::internal::{Mapping, Walk, census_limit, proof};
use puzzle_lab_core::kaprekar::{Format, Number, Zeros, trace, transcript};
use wasm_bindgen::prelude::*;

fn base(args: &Arg) -> Result<u32> {
    Ok(args.optional("base", Arg::whole)?.unwrap_or(10))
}

fn zeros(args: &Arg) -> Result<Zeros> {
    Ok(args.optional("zeros", Arg::choice)?.unwrap_or(Zeros::Keep))
}

fn number(args: &Arg) -> Result<Number> {
    Ok(Number::read(&args.get("number").text()?, args.optional("digits", Arg::whole)?, base(args)?)?)
}

#[wasm_bindgen(js_name = kaprekarTrace, unchecked_return_type = "Trace")]
pub fn trace_number(options: JsValue) -> Result<JsValue> {
    let args = Arg::options(options)?;
    Ok(plain(&trace(&number(&args)?, zeros(&args)?)?))
}

#[wasm_bindgen(js_name = kaprekarTranscript)]
pub fn number_transcript(options: JsValue) -> Result<String> {
    let args = Arg::options(options)?;
    Ok(transcript(&number(&args)?, zeros(&args)?, args.optional("format", Arg::choice)?.unwrap_or(Format::Numbered))?)
}

#[wasm_bindgen(js_name = kaprekarCensus)]
pub fn census(options: JsValue, with_heat: bool) -> Result<Task> {
    let args = Arg::options(options)?;
    Ok(Task::of(Mapping::new(args.get("digits").whole()?, base(&args)?, with_heat)?))
}

#[wasm_bindgen(js_name = kaprekarCensusLimit)]
pub fn longest_census(base: u32) -> Result<u32> {
    Ok(census_limit(base)?)
}

#[wasm_bindgen(js_name = kaprekarProof, unchecked_return_type = "Proof")]
pub fn proof_cases(digits: u32, base: u32) -> Result<JsValue> {
    Ok(plain(&proof(digits, base)?))
}

#[wasm_bindgen]
pub struct KaprekarWalk(Walk);

#[wasm_bindgen]
impl KaprekarWalk {
    /// Without a `number`, it draws one of `digits` digits from `seed`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self> {
        let args = Arg::options(options)?;
        if args.get("number").value.is_undefined() {
            return Ok(Self(Walk::random(
                args.get("digits").whole()?,
                base(&args)?,
                zeros(&args)?,
                &args.get("seed").seed()?,
            )?));
        }
        Ok(Self(Walk::new(number(&args)?, zeros(&args)?)?))
    }

    pub fn load(record: JsValue) -> Result<Self> {
        Ok(Self(Walk::load(&Arg::new("record", record).long_text()?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "KaprekarView")]
    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Trace")]
    pub fn trace(&self) -> JsValue {
        plain(&self.0.trace)
    }

    pub fn seek(&mut self, step: JsValue) -> Result<()> {
        Ok(self.0.seek(Arg::new("step", step).whole()?)?)
    }

    pub fn transcript(&self, format: JsValue) -> Result<String> {
        Ok(self.0.transcript(Arg::new("format", format).choice()?)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Reply")]
    pub fn mark(&self, stage: JsValue, answer: JsValue) -> Result<JsValue> {
        Ok(plain(&self.0.mark(Arg::new("stage", stage).choice()?, &Arg::new("number", answer).text()?)?))
    }
}
