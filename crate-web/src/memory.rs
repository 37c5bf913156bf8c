use crate::args::Arg;
use crate::job::{Task, work_for};
use crate::{Result, plain};
use js_sys::Uint8Array;
use puzzle_lab_core::memory::internal::{
    Arena, Dealer, Game, Pair, PlanTable, Player, Setup, all_knowing_search, read_deck_with_notes, read_players,
};
use puzzle_lab_core::memory::{Forgetting, equilibrium, simulate, solitaire};
use wasm_bindgen::prelude::*;

fn forgetting(args: &Arg) -> Result<Forgetting> {
    Ok(Forgetting::new(args.optional("capacity", Arg::whole)?, args.optional("halfLife", Arg::whole)?))
}

fn passing(args: &Arg) -> Result<bool> {
    Ok(args.optional("passing", Arg::flag)?.unwrap_or(false))
}

fn known(args: &Arg) -> Result<u32> {
    Ok(args.optional("known", Arg::whole)?.unwrap_or(0))
}

fn setup(args: &Arg) -> Result<Setup> {
    Ok(Setup {
        pairs: args.get("pairs").whole()?,
        players: args.optional("players", Arg::text)?.map_or(Ok(vec![Player::Human]), |text| read_players(&text))?,
        forgetting: forgetting(args)?,
        passing: passing(args)?,
        dealer: args.optional("dealer", Arg::choice)?.unwrap_or(Dealer::Fair),
        time_limit: args.optional("timeLimit", Arg::whole)?,
    })
}

/// The cards' `texts` come as one, each ended by a NUL, as two thousand would take a long task to copy one by one.
fn deck(args: &Arg) -> Result<Vec<Pair>> {
    let all = args.get("texts").long_text()?;
    let mut texts = all.split_terminator('\0').map(str::to_owned);
    let mut deck = Vec::new();
    while let (Some(front), Some(back)) = (texts.next(), texts.next()) {
        deck.push(Pair { texts: [front, back], picture: Vec::new(), is_picture_on_both: false });
    }
    for item in args.get("pictures").items()? {
        if let Some(pair) = deck.get_mut(item.get("at").whole()? as usize) {
            pair.picture = item.get("picture").value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
            pair.is_picture_on_both = item.get("isPictureOnBoth").value.is_truthy();
        }
    }
    Ok(deck)
}

#[wasm_bindgen(js_name = memorySolitaire, unchecked_return_type = "Solitaire")]
pub fn solo_values(options: JsValue) -> Result<JsValue> {
    let args = Arg::options(options)?;
    Ok(plain(&solitaire(args.get("pairs").whole()?, known(&args)?)?))
}

#[wasm_bindgen(js_name = memoryEquilibrium, unchecked_return_type = "Equilibrium")]
pub fn shared_values(options: JsValue) -> Result<JsValue> {
    let args = Arg::options(options)?;
    let players = args.optional("players", Arg::whole)?.unwrap_or(2);
    Ok(plain(&equilibrium(args.get("pairs").whole()?, known(&args)?, players, passing(&args)?)?))
}

#[wasm_bindgen(js_name = memoryPlanTable)]
pub fn plan_table(options: JsValue) -> Result<Task> {
    let args = Arg::options(options)?;
    Ok(Task::of(PlanTable::new(args.get("pairs").whole()?, args.get("players").whole()?, passing(&args)?)?))
}

#[wasm_bindgen(js_name = memorySimulate, unchecked_return_type = "Simulation")]
pub fn solo_games(options: JsValue) -> Result<JsValue> {
    let args = Arg::options(options)?;
    let (pairs, games, strategy) =
        (args.get("pairs").whole()?, args.get("games").whole()?, args.get("strategy").choice()?);
    Ok(plain(&simulate(pairs, games, strategy, &args.get("seed").seed()?, forgetting(&args)?)?))
}

#[wasm_bindgen(js_name = memoryArena)]
pub fn arena(options: JsValue) -> Result<Task> {
    let args = Arg::options(options)?;
    let lineups = args.get("lineups").items()?.iter().map(setup).collect::<Result<_>>()?;
    Ok(Task::of(Arena::new(lineups, args.get("games").whole()?, &args.get("seed").seed()?)?))
}

#[wasm_bindgen(js_name = memorySearch, unchecked_return_type = "SearchLevel[]")]
pub fn search(pairs: u32) -> Result<JsValue> {
    Ok(plain(&all_knowing_search(pairs)?))
}

/// The cards' texts, joined as [`deck`] takes them, and then each line that was skipped.
#[wasm_bindgen(js_name = memoryReadDeck, unchecked_return_type = "[string, string[]]")]
pub fn read_deck(text: JsValue) -> Result<JsValue> {
    let reading = read_deck_with_notes(&Arg::new("deck", text).long_text()?)?;
    let mut texts = String::new();
    for (front, back) in &reading.pairs {
        for text in [front, back] {
            texts.push_str(text);
            texts.push('\0');
        }
    }
    Ok(plain(&(texts, reading.skipped)))
}

#[wasm_bindgen]
pub struct MemoryGame(Game);

#[wasm_bindgen]
impl MemoryGame {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Self> {
        let args = Arg::options(options)?;
        Ok(Self(Game::new(setup(&args)?, deck(&args)?, &args.get("seed").seed()?)?))
    }

    pub fn load(record: JsValue) -> Result<Self> {
        Ok(Self(Game::load(&Arg::new("record", record).long_text()?)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    #[wasm_bindgen(unchecked_return_type = "MemoryView")]
    pub fn view(&self) -> JsValue {
        plain(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Pair[]")]
    pub fn deck(&self) -> JsValue {
        plain(&self.0.deck())
    }

    pub fn think(&mut self, milliseconds: f64) -> bool {
        work_for(milliseconds, &mut || self.0.think())
    }

    pub fn play(&mut self, card: JsValue) -> Result<()> {
        Ok(self.0.play(Arg::new("card", card).whole()?)?)
    }

    #[wasm_bindgen(js_name = letComputerFlip)]
    pub fn let_computer_flip(&mut self) -> Result<bool> {
        Ok(self.0.let_computer_flip()?)
    }

    #[wasm_bindgen(js_name = hideMiss)]
    pub fn hide_miss(&mut self) {
        self.0.hide_miss();
    }

    #[wasm_bindgen(js_name = addTime)]
    pub fn add_time(&mut self, milliseconds: u32) {
        self.0.add_time(milliseconds);
    }

    pub fn seek(&mut self, step: JsValue) -> Result<()> {
        Ok(self.0.seek(Arg::new("step", step).whole()?)?)
    }

    pub fn undo(&mut self) -> Result<()> {
        Ok(self.0.undo()?)
    }

    pub fn redo(&mut self) -> Result<()> {
        Ok(self.0.redo()?)
    }

    #[wasm_bindgen(unchecked_return_type = "Advice | undefined")]
    pub fn advice(&mut self) -> JsValue {
        plain(&self.0.advice())
    }

    #[wasm_bindgen(unchecked_return_type = "Review | undefined")]
    pub fn review(&self) -> JsValue {
        plain(&self.0.review())
    }

    #[wasm_bindgen(unchecked_return_type = "Remembered[]")]
    pub fn remembered(&mut self, seat: u32) -> JsValue {
        plain(&self.0.remembered(seat))
    }
}
