//! Cutting text into clauses, and deciding which lines may be passed over.

use super::clause::{Clause, Meaning};
use super::pairing::Written;
use super::tokens::{Name, Token, Tokens};

/// A clause this long is a row of moves, and is cut wherever it is whole.
const LONG_CLAUSE: usize = 64;
const MAX_HEADINGS: usize = 2;

pub struct Reader {
    tokens: Tokens,
    clause: Clause,
    pub line: u32,
    depth: u32,
    /// Whether the last token lets a bracketed list run on to the next line.
    runs_on: bool,
    /// Whether a move has been read on this line, and since the last opening bracket.
    move_on_line: bool,
    move_in_bracket: bool,
    /// Whether a table's header has put "to" before "from".
    columns_reversed: bool,
    is_terse: bool,
    /// The latest line that only talks about moves.
    remark: Option<u32>,
    /// The first line of prose after a move. It is a footer only if no move follows.
    footer: Option<u32>,
    pub moves: Vec<Written>,
    pub unreadable: Option<u32>,
    /// Lines of prose above and below the moves.
    pub skipped: u32,
    pub first_text: Option<u32>,
}

impl Reader {
    pub fn new(pegs: u8) -> Self {
        Self {
            tokens: Tokens::new(pegs),
            clause: Clause::default(),
            line: 1,
            depth: 0,
            runs_on: false,
            move_on_line: false,
            move_in_bracket: false,
            columns_reversed: false,
            is_terse: false,
            remark: None,
            footer: None,
            moves: Vec::new(),
            unreadable: None,
            skipped: 0,
            first_text: None,
        }
    }

    /// Reads about `bytes` from the front of `rest`. Returns false once the text, or all that is readable, has been read.
    pub fn read(&mut self, rest: &mut &str, bytes: usize) -> bool {
        let stop = rest.len().saturating_sub(bytes);
        while rest.len() > stop && self.unreadable.is_none() {
            let is_suffix = rest.starts_with(|c| ('一'..='鿿').contains(&c));
            if let Some(token) = self.tokens.next(rest) {
                self.take(token, is_suffix);
            }
        }
        if rest.is_empty() && self.unreadable.is_none() {
            self.end_clause(self.move_on_line);
        }
        !rest.is_empty() && self.unreadable.is_none()
    }

    fn take(&mut self, token: Token, is_suffix: bool) {
        match token {
            Token::Newline => {
                if !(self.runs_on && self.depth > 0) {
                    self.end_clause(self.move_on_line);
                    (self.move_on_line, self.move_in_bracket) = (false, false);
                }
                self.line += 1;
                return;
            }
            Token::Open => (self.depth, self.move_in_bracket) = (self.depth + 1, false),
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.runs_on = matches!(token, Token::Open | Token::Comma);
        let may_end = match token {
            Token::Close => true,
            // In "1;1;A;C" semicolons part the cells of one move.
            Token::Semicolon => self.clause.has_direction() || !self.clause.has_cells(),
            Token::Comma => self.clause.has_direction(),
            _ => false,
        };
        if may_end && self.clause.is_complete() || token == Token::Close && self.move_in_bracket {
            self.end_clause(self.move_in_bracket);
            self.move_in_bracket &= token != Token::Close;
            return;
        }
        self.clause.push(token, is_suffix, self.line);
        if self.clause.len() >= LONG_CLAUSE && (self.clause.len() >= 2 * LONG_CLAUSE || self.clause.is_complete()) {
            self.end_clause(false);
        }
    }

    fn end_clause(&mut self, trails_move: bool) {
        let line = self.clause.first_line().unwrap_or(self.line);
        let (mut before, is_wordy) = (self.moves.len(), self.clause.is_wordy());
        let is_bare = !self.clause.has_direction();
        self.columns_reversed |= before == 0 && self.clause.is_reversed_header();
        let mut meaning = self.clause.finish(&mut self.moves, trails_move);
        for written in self.moves[before..].iter_mut().filter(|_| is_bare && self.columns_reversed) {
            std::mem::swap(&mut written.from, &mut written.to);
        }
        // A list's moves are all wordy or all terse. Beside terse ones, a wordy line is a heading or a footer.
        let is_remark = match meaning {
            Meaning::Broken => is_wordy && (self.is_terse || before == 0) || self.remark == Some(line),
            _ => meaning == Meaning::Moves && is_wordy && self.is_terse,
        };
        if is_remark {
            self.remark = Some(line);
            self.moves.truncate(before);
            meaning = Meaning::Prose;
        } else if !is_wordy && !self.is_terse && self.moves.len() > before && before <= MAX_HEADINGS {
            self.skipped += self.moves.drain(..before).len() as u32;
            (self.is_terse, self.footer, before) = (true, None, 0);
        }
        if meaning != Meaning::Blank {
            self.first_text.get_or_insert(line);
        }
        let is_numeric = self.moves.last().is_some_and(|last| matches!(last.to, Name::Number(_)));
        let is_broken = match meaning {
            Meaning::Blank => false,
            Meaning::Broken => true,
            Meaning::Moves => {
                (self.move_on_line, self.move_in_bracket) = (true, true);
                self.footer.is_some()
            }
            // Under a list of numbers, a lone number that is not their total is half a move.
            Meaning::Number(value) if is_numeric && value as usize != before && self.footer.is_none() => true,
            Meaning::Prose | Meaning::Number(_) => {
                if !self.move_on_line {
                    self.skipped += 1;
                    self.footer = self.footer.or((before > 0).then_some(line));
                }
                false
            }
        };
        if is_broken {
            self.moves.truncate(before);
            self.unreadable = Some(self.footer.unwrap_or(line));
        }
    }
}
