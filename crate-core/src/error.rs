//! Every way that input can be refused. The sentences are the front end's.

use serde::Serialize;
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

choice! {
    /// What an argument should have been.
    Kind {
        Text = "text",
        Number = "number",
        Flag = "flag",
        Object = "object",
        List = "list",
    }
}

/// A refusal of bad or oversized input.
///
/// ```
/// let error = puzzle_lab_core::memory::read_deck("cat,chat\ndog,chien,hund").unwrap_err();
/// assert_eq!((error.code(), error.line()), ("deck-extra-cell", Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Problem>);

impl Error {
    /// The kind of refusal, such as `out-of-range`. It is stable between releases, unlike the text that is displayed.
    pub fn code(&self) -> &'static str {
        self.0.as_ref().into()
    }

    /// From 1, where a line of text is at fault.
    pub fn line(&self) -> Option<u32> {
        use Problem::*;
        match *self.0 {
            DeckTooLarge { line, .. }
            | DeckMissingHalf { line }
            | DeckExtraCell { line }
            | DeckOpenQuote { line }
            | DeckRepeatedFace { line, .. }
            | DeckFaceTooLong { line, .. }
            | DeckAmbiguous { line, .. }
            | DeckNoSeparator { line }
            | DeckStraySeparator { line }
            | NotText { line } => Some(line),
            _ => None,
        }
    }
}

#[doc(hidden)]
impl From<Problem> for Error {
    // One copy of the allocation, not one for each refusal.
    #[inline(never)]
    fn from(problem: Problem) -> Self {
        Self(Box::new(problem))
    }
}

pub fn problem_in(error: Error) -> Problem {
    *error.0
}

/// Why input was refused. `field` names the argument; pegs count from 0, disks and lines from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    Missing { field: &'static str },
    WrongType { field: &'static str, expected: Kind },
    NotWhole { field: &'static str, value: String },
    NeedsBigint { field: &'static str },
    OutOfRange { field: &'static str, min: u128, max: u128 },
    NotAChoice { field: &'static str, value: String, choices: Vec<&'static str> },
    TooLong { field: &'static str, limit: usize },

    RecordDamaged,
    RecordTooNew,
    RecordOfOtherPuzzle,

    NoSuchPeg { field: &'static str, value: String, pegs: u8 },
    DiskCountDiffers { field: &'static str, found: usize, disks: u32 },
    RuleNeedsThreePegs,
    GraphTooLarge { disks: u8 },
    RecursionNeedsTower,
    EmptyPeg { peg: u8 },
    SamePeg { peg: u8 },
    LargerOnSmaller { disk: u8, onto: u8 },
    NotAdjacent,
    NotClockwise { from: u8, allowed: u8 },
    NotOnTop { named: u32, top: u8, peg: u8 },
    NotTheNextMove,
    TooManyMoves { limit: usize },

    NoDigits,
    NegativeNumber,
    AmbiguousSeparator { value: String },
    NotADigit { value: String, base: u32 },
    TooFewDigits,
    MoreDigitsThanWidth { found: usize, digits: u32 },
    WrongWidth { min: u32, max: u32 },
    TooManySteps { limit: usize },
    CensusTooLarge { base: u32, largest: u32 },

    CardMatched { card: u8 },
    CardAlreadyUp { card: u8 },
    ComputersTurn,
    GameOver,
    DeckTooSmall { found: usize, needed: usize },
    DeckTooLarge { line: u32, limit: usize },
    DeckMissingHalf { line: u32 },
    DeckExtraCell { line: u32 },
    DeckOpenQuote { line: u32 },
    DeckRepeatedFace { line: u32, earlier: u32, value: String },
    DeckFaceTooLong { line: u32, limit: usize },
    DeckAmbiguous { line: u32, separators: Vec<&'static str> },
    DeckNoSeparator { line: u32 },
    DeckStraySeparator { line: u32 },
    NotText { line: u32 },
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.0, formatter)
    }
}

impl std::error::Error for Error {}

pub fn within<T: Copy + PartialOrd + Into<u128>>(field: &'static str, value: T, min: T, max: T) -> Result<T> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(Problem::OutOfRange { field, min: min.into(), max: max.into() }.into())
    }
}

pub fn at_most(field: &'static str, length: usize, limit: usize) -> Result<()> {
    if length <= limit { Ok(()) } else { Err(Problem::TooLong { field, limit }.into()) }
}
