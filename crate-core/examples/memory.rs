//! Rates the greedy player over 1,000 games of 8 pairs: `cargo run --example memory`.

use puzzle_lab_core::memory::{Forgetting, Strategy, simulate, solitaire};

const PAIRS: u32 = 8;
const GAMES: u32 = 1000;

fn main() -> Result<(), puzzle_lab_core::Error> {
    let mean = simulate(PAIRS, GAMES, Strategy::Greedy, "example", Forgetting::default())?.mean;
    println!("Games: {GAMES}");
    println!("Mean turns: {mean:.2} (exactly {:.2} in the long run)", solitaire(PAIRS, 0)?.expected);
    println!("All-knowing bound: {PAIRS}");
    println!("Efficiency: {:.2}%", 100.0 * f64::from(PAIRS) / mean);
    Ok(())
}
