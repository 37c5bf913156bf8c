//! Reading a program's output as moves: characters to tokens, tokens to clauses, clauses to moves, names to pegs.

mod atom;
mod clause;
mod naming;
mod pairing;
mod reader;
mod tokens;

pub use naming::Naming;
pub use pairing::Written;
pub use reader::Reader;
