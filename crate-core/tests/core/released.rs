//! The fixtures were written by the wasm build, so these also show that native and wasm agree.

use crate::{data, list, text, whole};
use puzzle_lab_core::memory::internal::{Game, Player, Setup};
use puzzle_lab_core::memory::{Forgetting, Strategy, simulate};
use puzzle_lab_core::{hanoi, kaprekar};

#[test]
fn released_seeds_give_the_same_deals_and_games() {
    for case in list(&data("released/1")["deals"]) {
        let game = Game::new(Setup::new(whole(&case["pairs"]), &[Player::Human]), Vec::new(), text(&case["seed"]));
        assert_eq!(game.unwrap().save(), text(&case["record"]));
    }
    let forgetting = Forgetting::new(None, Some(2));
    assert_eq!(simulate(8, 1000, Strategy::Forgetful, "42", forgetting).unwrap().mean, 18.757);
}

#[test]
fn released_records_open() {
    for case in list(&data("released/1")["games"]) {
        let (record, state) = (text(&case["link"]).split(['=', '&']).nth(1).unwrap(), &case["state"]);
        match &record[..1] {
            "h" if state["mode"] == "recursion" => {
                assert!(hanoi::internal::Game::load(record).unwrap().trace_cursor > 1 << 62)
            }
            "h" => assert_eq!(
                hanoi::internal::Game::load(record).unwrap().position().to_string(),
                text(&state["position"])
            ),
            "k" => assert_eq!(kaprekar::internal::Walk::load(record).unwrap().view().step, whole(&state["step"])),
            _ => assert_eq!(Game::load(record).unwrap().view().turns, whole(&state["turns"])),
        }
    }
}
