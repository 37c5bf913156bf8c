//! Prints the moves of the classic tower in Chinese: `echo 3 | cargo run --example hanoi`.

use puzzle_lab_core::hanoi::{Format, transcript};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line)?;
    print!("{}", transcript(line.trim().parse()?, Format::Chinese)?);
    Ok(())
}
