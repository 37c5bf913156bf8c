//! Finding what stands between the two cards of a pair.

use super::rows::{Row, split};
use crate::error::{Problem, Result};

const TAB: &[&str] = &["\t"];
const COMMA: &[&str] = &[",", "，"];
const SEMICOLON: &[&str] = &[";", "；"];
const COLON: &[&str] = &[":", "："];
const ARROW: &[&str] = &["→", "-->", "->", "=>", "↔"];
const PIPE: &[&str] = &["|", "｜"];
const EQUALS: &[&str] = &["=", "＝"];
const MARKED: [&[&str]; 8] =
    [ARROW, PIPE, SEMICOLON, COMMA, EQUALS, &[" - ", "--", "–", "——", "—", "－"], COLON, &["、"]];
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
        is_in_number || mark == "、" || is_in_prose && has_words && rival != COLON || after.starts_with('>')
    })
}

/// The rows of `text`, cut at its separator. Without one, each row has one cell.
pub fn rows(text: &str, first_line: u32) -> Result<Vec<Row>> {
    if text.contains('\t')
        && let Ok(rows) = split(text, first_line, TAB)
        && divided(&rows).next().is_some()
    {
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
    // In "big 大的，巨大的" the comma parts two meanings, not the two cards.
    if tries.iter().all(|(_, rows)| most_mix_scripts(rows)) {
        return Ok(by_script(column));
    }
    let tied: Vec<&[&str]> = tries.iter().map(|(marks, _)| *marks).collect();
    let is_only_clean_cut = tries.iter().filter(|(_, rows)| !most_mix_scripts(rows)).count() == 1;
    let is_text =
        |marks| !is_only_clean_cut && tied.iter().any(|&rival| rival != marks && is_punctuation(text, marks, rival));
    let line = tries.first().and_then(|(_, rows)| divided(rows).next()).map_or(first_line, |row| row.line);
    tries.retain(|(marks, rows)| !is_text(*marks) && !most_mix_scripts(rows));
    match (tries.pop(), tries.is_empty()) {
        (Some((_, rows)), true) => Ok(rows),
        _ => {
            Err(Problem::DeckAmbiguous { line, separators: tied.iter().map(|marks| marks[0].trim()).collect() }.into())
        }
    }
}

fn is_chinese(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c)
}

/// "ice cream 冰淇淋", "猫/cat" or "apple（苹果）", cut where Latin letters meet Chinese.
fn cut_by_script(text: &str) -> Option<[&str; 2]> {
    let is_joint = |c: char| " \u{3000}-–—/:：=（(".contains(c);
    let is_latin = |side: &str| side.bytes().filter(u8::is_ascii_alphabetic).count() >= 2;
    let first = text.find(is_chinese)?;
    let at = if is_latin(&text[..first]) {
        // The T of "T恤" and the n. of "n.苹果" belong with the Chinese.
        text[..first].rfind(' ').filter(|&space| first - space <= 2 || text[..first].ends_with('.')).unwrap_or(first)
    } else {
        text.rfind(is_chinese).map(|last| last + '猫'.len_utf8()).filter(|&end| is_latin(&text[end..]))?
    };
    let (front, back) =
        (text[..at].trim_end_matches(is_joint).trim_end_matches(" ..."), text[at..].trim_start_matches(is_joint));
    let is_bracketed = text[front.len()..text.len() - back.len()].contains(['（', '(']);
    Some([front, if is_bracketed { back.trim_end_matches(['）', ')']) } else { back }])
}

fn most_mix_scripts(rows: &[Row]) -> bool {
    2 * rows.iter().filter_map(|row| cut_by_script(row.cells.first()?)).count() > rows.len()
}

fn by_script(mut column: Vec<Row>) -> Vec<Row> {
    if most_mix_scripts(&column) {
        for row in &mut column {
            row.cells = cut_by_script(&row.cells[0]).map_or(row.cells.clone(), |cells| cells.map(str::to_owned).into());
        }
    }
    column
}
