//! Prints a number's way to its constant: `echo 123 | cargo run --example kaprekar`.

use puzzle_lab_core::kaprekar::{Format, Number, Zeros, transcript};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line)?;
    print!("{}", transcript(&Number::read(&line, None, 10)?, Zeros::Keep, Format::Numbered)?);
    Ok(())
}
