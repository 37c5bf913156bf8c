//! Splitting text into rows of cells. The `csv` crates take only one-byte separators, and decks have longer ones.

use crate::error::{Problem, Result};

pub struct Row {
    pub line: u32,
    /// Trimmed. Empty ones are kept.
    pub cells: Vec<String>,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

fn tidy(cell: &str) -> String {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')).to_owned()
}

/// `text` has LF line ends. `marks` are the spellings of one separator.
pub fn split(text: &str, first_line: u32, marks: &[&str]) -> Result<Vec<Row>> {
    let mark_at = |rest: &str| marks.iter().find(|mark| rest.starts_with(**mark)).map(|mark| mark.len());
    let ends_cell = |rest: &str| rest.is_empty() || rest.starts_with('\n') || mark_at(rest).is_some();
    // Most bytes start no mark, and this is asked of each at every keystroke.
    let mut may_end_cell = [false; 256];
    marks
        .iter()
        .chain(&["\n"])
        .flat_map(|mark| mark.bytes().next())
        .for_each(|byte| may_end_cell[usize::from(byte)] = true);
    let (mut rows, mut rest, mut line) = (Vec::new(), text, first_line);
    let mut row = Row { line, cells: Vec::new() };
    loop {
        let mut quoted = None;
        if let Some(inside) = rest.trim_start_matches(' ').strip_prefix('"') {
            let (content, after) = closing_quote(inside).ok_or(Problem::DeckOpenQuote { line })?;
            // Quotes with more text after them are part of the text.
            quoted = [after, after.trim_start_matches(' ')]
                .into_iter()
                .find(|after| ends_cell(after))
                .map(|after| (content, after));
        }
        let (cell, after) = match quoted {
            Some((content, after)) => {
                line += content.matches('\n').count() as u32;
                (tidy(&content.replace("\"\"", "\"")), after)
            }
            None => {
                let is_end = |&at: &usize| may_end_cell[usize::from(rest.as_bytes()[at])] && ends_cell(&rest[at..]);
                let end = (0..rest.len()).find(is_end).unwrap_or(rest.len());
                (tidy(&rest[..end]), &rest[end..])
            }
        };
        row.cells.push(cell);
        if let Some(length) = mark_at(after) {
            rest = &after[length..];
            continue;
        }
        line += 1;
        let done = std::mem::replace(&mut row, Row { line, cells: Vec::new() });
        if done.filled().next().is_some() {
            rows.push(done);
        }
        match after.strip_prefix('\n') {
            Some(next) => rest = next,
            None => return Ok(rows),
        }
    }
}

fn closing_quote(inside: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let at = from + inside[from..].find('"')?;
        if !inside[at + 1..].starts_with('"') {
            return Some((&inside[..at], &inside[at + 1..]));
        }
        from = at + 2;
    }
}
