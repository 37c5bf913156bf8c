//! Finding what stands between the two cards of a pair.

use super::rows::{Row, split};
use crate::error::{Error, Result};

const TAB: &[&str] = &["\t"];
const COMMA: &[&str] = &[",", "，"];
const SEMICOLON: &[&str] = &[";", "；"];
const COLON: &[&str] = &[":", "："];
const ARROW: &[&str] = &["→", "-->", "->", "=>", "↔"];
const PIPE: &[&str] = &["|", "｜"];
const EQUALS: &[&str] = &["=", "＝"];
const MARKED: [&[&str]; 8] =
    [ARROW, PIPE, SEMICOLON, COMMA, EQUALS, &[" - ", " -- ", " – ", "——", "—", "－"], COLON, &["、"]];
/// Tried only when no other separator serves.
const GAP: &[&str] = &["  ", "\u{3000}"];

pub fn named(name: &str) -> Option<&'static [&'static str]> {
    let names = [("tab", TAB), ("comma", COMMA), ("semicolon", SEMICOLON), ("pipe", PIPE), ("colon", COLON)];
    names
        .into_iter()
        .find(|(word, marks)| name.trim().eq_ignore_ascii_case(word) || marks.contains(&name))
        .map(|(_, marks)| marks)
}

fn divided(rows: &[Row]) -> impl Iterator<Item = &Row> {
    rows.iter().filter(|row| row.filled().count() > 1)
}

fn pairs_in(rows: &[Row]) -> usize {
    rows.iter().filter(|row| row.filled().count() == 2).count()
}

/// Whether every use of `marks` belongs to the text itself, as in 0,5 or 3:15, if `rival` is the separator.
fn is_punctuation(text: &str, marks: &[&str], rival: &[&str]) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut uses = marks
        .iter()
        .flat_map(|mark| text.match_indices(mark))
        .map(|(at, mark)| (&text[..at], mark, &text[at + mark.len()..]));
    uses.all(|(before, mark, after)| {
        let is_in_number = [COMMA, COLON].contains(&marks) && before.ends_with(is_digit) && after.starts_with(is_digit);
        let is_in_prose = [COMMA, COLON, SEMICOLON].contains(&marks) && (after.starts_with(' ') || !mark.is_ascii());
        let has_words = before.ends_with(|c: char| !c.is_ascii() || c.is_ascii_alphabetic());
        is_in_number
            || mark == "、"
            || is_in_prose && has_words && rival != COLON
            || marks == EQUALS && after.starts_with('>')
    })
}

/// The rows of `text`, cut at its separator. Without one, each row has one cell.
pub fn rows(text: &str, first_line: u32) -> Result<Vec<Row>> {
    if let Some(rows) = split(text, first_line, TAB).ok().filter(|rows| divided(rows).next().is_some()) {
        return Ok(rows);
    }
    let column = split(text, first_line, &[])?;
    let mut tries: Vec<(&[&str], Vec<Row>)> = Vec::new();
    for marks in MARKED.into_iter().filter(|marks| marks.iter().any(|mark| text.contains(mark))) {
        tries.push((marks, split(text, first_line, marks)?));
    }
    let is_divided = |row: &&Row| {
        let is_cut = |rows: &[Row]| {
            rows.binary_search_by_key(&row.line, |other| other.line).is_ok_and(|at| rows[at].cells.len() > 1)
        };
        tries.iter().any(|(_, rows)| is_cut(rows))
    };
    let with_a_separator = column.iter().filter(is_divided).count();
    let score = |rows: &[Row]| (divided(rows).count(), pairs_in(rows));
    let best = tries.iter().map(|(_, rows)| score(rows)).max().unwrap_or_default();
    // A single column saved from a wider sheet still has the sheet's separators.
    let padded = tries.iter().position(|(_, rows)| best.0 == 0 && rows.iter().all(|row| row.cells.len() > 1));
    if let Some(at) = padded {
        return Ok(tries.swap_remove(at).1);
    }
    let filled_rows = tries.iter().map(|(_, rows)| rows.len()).fold(column.len(), usize::min);
    if 2 * with_a_separator < filled_rows || best.0 == 0 {
        let by_gap = split(text, first_line, GAP)?;
        return Ok(if 2 * pairs_in(&by_gap) > column.len() { by_gap } else { by_script(column) });
    }
    tries.retain(|(_, rows)| score(rows) == best);
    let tied: Vec<&[&str]> = tries.iter().map(|(marks, _)| *marks).collect();
    let is_text = |marks| tied.iter().any(|&rival| rival != marks && is_punctuation(text, marks, rival));
    let line = tries.first().and_then(|(_, rows)| divided(rows).next()).map_or(first_line, |row| row.line);
    tries.retain(|(marks, _)| !is_text(*marks));
    match (tries.pop(), tries.is_empty()) {
        (Some((_, rows)), true) => Ok(rows),
        _ => Err(Error::DeckAmbiguous { line, separators: tied.iter().map(|marks| marks[0].trim()).collect() }),
    }
}

/// "ice cream 冰淇淋": a space or hyphen where Latin letters meet Chinese, if most rows have exactly one such place.
fn by_script(column: Vec<Row>) -> Vec<Row> {
    let is_chinese = |c: char| c >= '\u{2e80}';
    let cut = |row: &Row| {
        let cell = row.cells.first()?;
        let mut places = cell.match_indices([' ', '-']).map(|(at, _)| (&cell[..at], &cell[at + 1..]));
        let is_boundary = |(left, right): &(&str, &str)| {
            let is_latin = |side: &str| !side.contains(is_chinese) && side.contains(|c: char| c.is_ascii_alphabetic());
            is_latin(left) && right.starts_with(is_chinese) || left.ends_with(is_chinese) && is_latin(right)
        };
        places.find(is_boundary).map(|(left, right)| vec![left.trim().to_owned(), right.trim().to_owned()])
    };
    let is_short = column.iter().all(|row| row.cells[0].len() <= 2000);
    if !is_short || 2 * column.iter().filter_map(cut).count() <= column.len() {
        return column;
    }
    column.into_iter().map(|row| Row { cells: cut(&row).unwrap_or(row.cells), line: row.line }).collect()
}
