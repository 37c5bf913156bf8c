use crate::args::Arg;
use crate::job::{Task, work_for};
use crate::{Result, plain};
use puzzle_lab_core::hanoi::internal::{Check, Game, GraphNode, Options, Trace, graph, read_peg};
use puzzle_lab_core::hanoi::{Format, Route, Setup, solve, transcript};
use wasm_bindgen::prelude::*;

fn with_options<T>(args: &Arg, then: impl FnOnce(Options) -> Result<T>) -> Result<T> {
    let (start, goal) = (args.optional("start", Arg::text)?, args.optional("goal", Arg::text)?);
    let (disks, pegs, rule) =
        (args.optional("disks", Arg::whole)?, args.optional("pegs", Arg::whole)?, args.optional("rule", Arg::choice)?);
    then(Options { disks, start: start.as_deref(), goal: goal.as_deref(), pegs, rule })
}

fn setup(args: &Arg) -> Result<Setup> {
    with_options(args, |options| Ok(options.setup()?))
}

#[wasm_bindgen(js_name = hanoiSetup, unchecked_return_type = "Setup")]
pub fn checked_setup(options: JsValue) -> Result<JsValue> {
    Ok(plain(&setup(&Arg::options(options)?)?))
}

#[wasm_bindgen(js_name = hanoiScramble, unchecked_return_type = "Setup")]
pub fn scramble(options: JsValue) -> Result<JsValue> {
    let args = Arg::options(options)?;
    with_options(&args, |options| Ok(plain(&options.scrambled(&args.get("seed").seed()?)?)))
}

#[wasm_bindgen(js_name = hanoiTranscript)]
pub fn tower_transcript(options: JsValue) -> Result<String> {
    let args = Arg::options(options)?;
    Ok(transcript(args.get("disks").whole()?, args.optional("lang", Arg::choice)?.unwrap_or(Format::English))?)
}

/// A move list that arrives in pieces, as copying a long one at once would stall the page.
#[wasm_bindgen]
pub struct MoveList(String);

#[wasm_bindgen]
impl MoveList {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: usize) -> Self {
        Self(String::with_capacity(bytes))
    }

    pub fn push(&mut self, piece: &str) {
        self.0.push_str(piece);
    }
}

/// Takes `list`, or else `options.text`.
#[wasm_bindgen(js_name = hanoiCheck)]
pub fn check(options: JsValue, list: Option<MoveList>) -> Result<Task> {
    let args = Arg::options(options)?;
    let setup = setup(&args)?;
    Ok(Task::of(Check::new(list.map_or_else(|| args.get("text").long_text(), |list| Ok(list.0))?, setup)?))
}

#[wasm_bindgen]
pub struct HanoiRoute(Route);

#[wasm_bindgen]
impl HanoiRoute {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self> {
        Ok(Self(solve(&setup(&Arg::options(options)?)?)))
    }

    pub fn length(&self) -> u128 {
        self.0.length()
    }

    pub fn optimal(&self) -> bool {
        self.0.is_optimal()
    }

    #[wasm_bindgen(js_name = moveAt, unchecked_return_type = "Move")]
    pub fn move_at(&self, k: JsValue) -> Result<JsValue> {
        Ok(plain(&self.0.move_at(Arg::new("k", k).big()?)?))
    }

    #[wasm_bindgen(js_name = positionAt, unchecked_return_type = "string")]
    pub fn position_at(&self, k: JsValue) -> Result<JsValue> {
        Ok(plain(&self.0.position_at(Arg::new("k", k).big()?)?))
    }
}

#[wasm_bindgen]
pub struct HanoiGame(Game);

#[wasm_bindgen]
impl HanoiGame {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self> {
        Ok(Self(Game::new(setup(&Arg::options(options)?)?)))
    }

    pub fn load(record: JsValue) -> Result<Self> {
        Ok(Self(Game::load(&Arg::new("record", record).long_text()?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "HanoiView")]
    pub fn view(&mut self) -> JsValue {
        plain(&self.0.view())
    }

    pub fn think(&mut self, milliseconds: f64) -> bool {
        work_for(milliseconds, &mut || self.0.think())
    }

    #[wasm_bindgen(js_name = finalPar)]
    pub fn final_par(&mut self) -> u128 {
        self.0.final_par()
    }

    fn pegs(&self, from: JsValue, to: JsValue) -> Result<(u8, u8)> {
        let peg = |field, value| Result::Ok(read_peg(field, &Arg::new(field, value).text()?, &self.0.setup)?);
        Ok((peg("from", from)?, peg("to", to)?))
    }

    pub fn play(&mut self, from: JsValue, to: JsValue) -> Result<()> {
        let (from, to) = self.pegs(from, to)?;
        Ok(self.0.play(from, to).map(drop)?)
    }

    pub fn seek(&mut self, step: JsValue) -> Result<()> {
        Ok(self.0.seek(Arg::new("step", step).big()?)?)
    }

    #[wasm_bindgen(js_name = dropFuture)]
    pub fn drop_future(&mut self) {
        self.0.drop_future();
    }

    #[wasm_bindgen(js_name = walkTo)]
    pub fn walk_to(&mut self, node: usize) -> Result<()> {
        Ok(self.0.walk_to(node)?)
    }

    #[wasm_bindgen(unchecked_return_type = "HanoiHint | undefined")]
    pub fn hint(&mut self) -> JsValue {
        plain(&self.0.hint())
    }

    pub fn transcript(&mut self, skip: u128, count: u32, format: JsValue) -> Result<String> {
        Ok(self.0.transcript(skip, count, Arg::new("format", format).choice()?)?)
    }

    /// Five numbers for each node: its x and y, and its neighbours, filled up with −1. Objects would be slow to make.
    pub fn graph(&self) -> Result<Vec<f64>> {
        let flat = |GraphNode { x, y, next }| {
            let neighbour = |at: usize| next.get(at).map_or(-1.0, |&number| number as f64);
            [x, y, neighbour(0), neighbour(1), neighbour(2)]
        };
        Ok(graph(&self.0.setup)?.into_iter().map(flat).collect::<Vec<_>>().into_flattened())
    }

    #[wasm_bindgen(js_name = graphPaths, unchecked_return_type = "GraphPaths")]
    pub fn graph_paths(&mut self) -> Result<JsValue> {
        Ok(plain(&self.0.graph_paths()?))
    }

    fn trace(&self) -> Result<Trace> {
        Ok(Trace::of(&self.0.setup)?)
    }

    #[wasm_bindgen(js_name = traceView, unchecked_return_type = "RecursionView")]
    pub fn trace_view(&self, depth: u8) -> Result<JsValue> {
        Ok(plain(&self.trace()?.view(self.0.trace_cursor, depth)))
    }

    /// Goes to a step of the trace, or to the call of the folded block that holds it.
    #[wasm_bindgen(js_name = traceSeek)]
    pub fn trace_seek(&mut self, step: u128, depth: u8) -> Result<()> {
        self.0.trace_cursor = self.trace()?.fold(step, depth);
        Ok(())
    }

    #[wasm_bindgen(js_name = traceSeekMove)]
    pub fn trace_seek_move(&mut self, step: JsValue) -> Result<()> {
        self.0.trace_cursor = self.trace()?.step_after_move(Arg::new("step", step).big()?)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = traceAdvance)]
    pub fn trace_advance(&mut self, depth: u8, stride: JsValue, forward: bool) -> Result<()> {
        self.0.trace_cursor =
            self.trace()?.advance(self.0.trace_cursor, depth, Arg::new("stride", stride).choice()?, forward);
        Ok(())
    }

    #[wasm_bindgen(js_name = traceShift, unchecked_return_type = "Shift | undefined")]
    pub fn trace_shift(&self, depth: u8) -> Result<JsValue> {
        Ok(plain(&self.trace()?.next_shift(self.0.trace_cursor, depth)))
    }

    #[wasm_bindgen(js_name = tracePredict)]
    pub fn trace_predict(&mut self, depth: u8, from: JsValue, to: JsValue) -> Result<()> {
        let (from, to) = self.pegs(from, to)?;
        self.0.trace_cursor = self.trace()?.predict(self.0.trace_cursor, depth, from, to)?;
        Ok(())
    }
}
