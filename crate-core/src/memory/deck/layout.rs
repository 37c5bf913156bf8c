//! Telling pairs from what surrounds them: an export's settings, a title, a header, list markers.

use super::rows::{Row, split};
use super::separator;
use crate::error::{Problem, Result};
use crate::text::{fold, lines, quote};

/// Words between two semicolons translate each other, so "word,单词" is a pair and no header.
const HEADER_WORDS: &str = "front,正面;back,背面,反面;term,术语;definition,定义;word,words,单词,词语,英文单词;translation,翻译;\
    meaning,释义,意思,中文释义,中文意思;question,问题;answer,答案;english,英文,英语;chinese,中文,汉语;\
    spanish;french;german;side 1,side a,card 1;side 2,side b,card 2;prompt";

pub struct Pairs {
    pub pairs: Vec<(u32, [String; 2])>,
    pub skipped: Vec<String>,
}

pub fn pairs(text: &str) -> Result<Pairs> {
    let text: String =
        text.trim_start_matches('\u{feff}').chars().map(|c| if c == '\u{a0}' { ' ' } else { c }).collect();
    // Text copied from a chat or a README keeps its code fence.
    let mut all: Vec<&str> = lines(&text).map(|line| if line.starts_with("```") { "" } else { line }).collect();
    drop_list_markers(&mut all);
    let settings: Vec<(String, &str)> = all.iter().map_while(|line| setting(line)).collect();
    let (body, first_line) = (all[settings.len()..].join("\n"), settings.len() as u32 + 1);
    let declared = settings.iter().find(|(key, _)| key == "separator").and_then(|(_, value)| separator::named(value));
    let mut rows =
        declared.map_or_else(|| separator::rows(&body, first_line), |marks| split(&body, first_line, marks))?;
    // Anki names the columns that are not cards: "#tags column:3".
    for column in settings
        .iter()
        .filter(|(key, _)| key.ends_with(" column"))
        .filter_map(|(_, value)| value.trim().parse::<usize>().ok())
    {
        rows.iter_mut().filter_map(|row| row.cells.get_mut(column.wrapping_sub(1))).for_each(String::clear);
    }

    let has_two_columns = rows.iter().any(|row| row.filled().count() > 1);
    let opening = opening_rows(&rows, has_two_columns);
    drop_unnamed_columns(&mut rows, opening);
    let text_of = |row: Row| quote(&row.filled().map(String::as_str).collect::<Vec<_>>().join(" | "));
    let skipped = rows.drain(..opening).filter(|row| !is_rule(row)).map(text_of).collect();
    drop_row_numbers(&mut rows);
    // Where few lines are cut, the fault is theirs and not that of the rest.
    let cut = || rows.iter().filter(|row| row.cells.len() > 1);
    if let Some(stray) = cut().next().filter(|_| has_two_columns && 2 * cut().count() < rows.len()) {
        return Err(Problem::DeckStraySeparator { line: stray.line }.into());
    }
    let pair = |row: &Row| match (row.line, row.filled().collect::<Vec<_>>().as_slice()) {
        (line, &[front, back]) => Ok((line, [front.clone(), back.clone()])),
        (line, &[only]) if !has_two_columns => Ok((line, [only.clone(), only.clone()])),
        (line, &[_]) if row.cells.len() == 1 => Err(Problem::DeckNoSeparator { line }.into()),
        (line, &[] | &[_]) => Err(Problem::DeckMissingHalf { line }.into()),
        (line, _) => Err(Problem::DeckExtraCell { line }.into()),
    };
    Ok(Pairs { pairs: rows.iter().map(pair).collect::<Result<_>>()?, skipped })
}

/// Anki's `#key:value`, or Excel's `sep=;`.
fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line
        .strip_prefix("sep=")
        .map(|mark| ("separator", mark))
        .or_else(|| line.strip_prefix('#')?.split_once(':'))?;
    let key = fold(key);
    (["separator", "html", "tags", "columns", "deck", "notetype"].contains(&key.as_str()) || key.ends_with(" column"))
        .then_some((key, value))
}

/// The line under a Markdown table's header.
fn is_rule(row: &Row) -> bool {
    row.filled().all(|cell| cell.len() >= 2 && cell.contains('-') && cell.chars().all(|c| "-:".contains(c)))
}

/// The columns that a header names as cards, each with its word's group.
fn card_columns(row: &Row) -> Vec<(usize, usize)> {
    let group = |cell: String| HEADER_WORDS.split(';').position(|group| group.split(',').any(|word| word == cell));
    row.cells.iter().take(20).enumerate().filter_map(|(column, cell)| Some((column, group(fold(cell))?))).collect()
}

fn is_header(row: &Row) -> bool {
    matches!(card_columns(row)[..], [(_, one), (_, other), ..] if one != other)
}

/// Under "Word, Translation, Notes", the notes are no cards.
fn drop_unnamed_columns(rows: &mut [Row], opening: usize) {
    let Some(header) = rows[..opening].iter().find(|row| row.filled().count() > 2) else { return };
    if let [(front, _), (back, _)] = card_columns(header)[..] {
        for (column, cell) in rows[opening..].iter_mut().flat_map(|row| row.cells.iter_mut().enumerate()) {
            if column != front && column != back {
                cell.clear();
            }
        }
    }
}

/// How many rows come before the first pair.
fn opening_rows(rows: &[Row], has_two_columns: bool) -> usize {
    let lone = rows.iter().take_while(|row| row.filled().count() == 1).count();
    if let Some(last) = rows.iter().take(lone + 2).take(6).rposition(is_rule) {
        return last + 1;
    }
    if lone <= 3 && rows.get(lone).is_some_and(is_header) {
        return lone + 1;
    }
    let is_set_off = |at: usize| {
        rows[at].line > rows[at - 1].line + 1 && rows.get(at + 1).is_some_and(|next| next.line == rows[at].line + 1)
    };
    if has_two_columns && (2..=4).contains(&lone) && lone < rows.len() && is_set_off(lone) {
        return lone;
    }
    let [first, second, third, ..] = rows else { return 0 };
    let title = first.filled().next().map_or("", String::as_str);
    let stands_apart =
        second.line - first.line > third.line - second.line || title.starts_with("# ") || title.ends_with([':', '：']);
    // Lower-case words and a separator are more likely half a pair.
    let is_phrase = first.cells.len() == 1
        || title.contains(' ') && !title.starts_with(|c: char| c.is_ascii_lowercase())
        || title.chars().filter(|c| !c.is_ascii()).count() >= 4;
    usize::from(lone >= 1 && (stands_apart || has_two_columns && lone == 1 && is_phrase))
}

/// "1." or a bullet before every line, but for a title.
fn drop_list_markers(lines: &mut [&str]) {
    fn unmarked(line: &str, number: usize) -> Option<&str> {
        let numbered = || {
            line.strip_prefix(&number.to_string())?
                .strip_prefix(['.', ')', '、', '．', '）'])
                .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let bulleted = line.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with([' ', '\t']));
        bulleted.or_else(numbered).map(str::trim_start)
    }
    let Some(first) = lines.iter().take(4).position(|line| unmarked(line, 1).is_some()) else { return };
    let items = lines[first..].iter().filter(|line| !line.trim().is_empty());
    if items.clone().count() > 1 && items.zip(1..).all(|(line, number)| unmarked(line, number).is_some()) {
        for (line, number) in lines[first..].iter_mut().filter(|line| !line.trim().is_empty()).zip(1..) {
            *line = unmarked(line, number).unwrap_or(line);
        }
    }
}

fn drop_row_numbers(rows: &mut [Row]) {
    if rows
        .iter()
        .zip(1u32..)
        .all(|(row, number)| row.filled().count() == 3 && row.filled().next() == Some(&number.to_string()))
    {
        rows.iter_mut().filter_map(|row| row.cells.iter_mut().find(|cell| !cell.is_empty())).for_each(String::clear);
    }
}
