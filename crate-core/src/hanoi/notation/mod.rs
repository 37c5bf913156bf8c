//! Reading a program's output as moves: characters to tokens, tokens to clauses, clauses to moves, names to pegs.

mod clause;
mod naming;
mod reader;
mod tokens;

pub use clause::Written;
pub use naming::Naming;
pub use reader::Reader;
