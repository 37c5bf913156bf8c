//! Moves as text.

use super::game::Game;
use super::planner::solve;
use super::position::{Move, letter};
use super::setup::Setup;
use crate::error::{Result, within};
use std::fmt::Write;

const MAX_DISKS: u32 = 20;
const MAX_PIECE: u32 = 100_000;

choice! {
    /// How moves are written, one to a line.
    Format {
        /// `Move disk 1 from A to C`
        English = "en",
        /// `从a上移动第1个圆盘到c上`
        Chinese = "zh",
        /// `step,disk,from,to`, under that header.
        Csv = "csv",
    }
}

/// The classic solution for 1 to 20 disks.
pub fn transcript(disks: u32, format: Format) -> Result<String> {
    Ok(write(solve(&Setup::tower(within("disks", disks, 1, MAX_DISKS)?)?).moves(), 0, format))
}

impl Game {
    /// A piece of the game and the solution that follows it.
    pub fn transcript(&mut self, skip: u128, count: u32, format: Format) -> Result<String> {
        Ok(write(self.moves(skip, within("count", count, 0, MAX_PIECE)? as usize).into_iter(), skip, format))
    }
}

fn write(moves: impl Iterator<Item = Move>, skipped: u128, format: Format) -> String {
    let mut text = String::from(if format == Format::Csv && skipped == 0 { "step,disk,from,to\n" } else { "" });
    for (index, Move { disk, from, to }) in moves.enumerate() {
        let (from, to) = (letter(from), letter(to));
        // Writing to a `String` cannot fail.
        let _ = match format {
            Format::English => writeln!(text, "Move disk {disk} from {from} to {to}"),
            Format::Chinese => {
                writeln!(text, "从{}上移动第{disk}个圆盘到{}上", from.to_ascii_lowercase(), to.to_ascii_lowercase())
            }
            Format::Csv => writeln!(text, "{},{disk},{from},{to}", skipped + index as u128 + 1),
        };
    }
    text
}
