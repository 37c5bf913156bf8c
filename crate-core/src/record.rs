//! The envelope of a saved game: `h1-` names the puzzle and version, then base64url of postcard bytes and a CRC-32.

use crate::error::{Problem, Result, at_most};
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u32 = 1;
const MAX_LENGTH: usize = 16_000_000;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    // Made at run time, the table takes microseconds. Stored, it takes a kilobyte that will not compress.
    Crc::<u32>::new(std::hint::black_box(&CRC_32_ISO_HDLC)).checksum(bytes).to_le_bytes()
}

/// `puzzle` is `h`, `k` or `m`.
pub fn write(puzzle: char, content: &impl Serialize) -> String {
    let mut bytes = postcard::to_allocvec(content).unwrap_or_default();
    bytes.extend(checksum(&bytes));
    let mut record = format!("{puzzle}{VERSION}-").into_bytes();
    push_base64url(&mut record, bytes);
    String::from_utf8(record).unwrap_or_default()
}

/// The library's encoder takes constant time, for secrets, and is too slow for a deck of pictures.
fn push_base64url(text: &mut Vec<u8>, mut bytes: Vec<u8>) {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let (start, length) = (text.len(), (4 * bytes.len()).div_ceil(3));
    bytes.extend([0, 0]);
    text.resize(start + length + 3, 0);
    for (digits, &[first, second, third]) in text[start..].as_chunks_mut().0.iter_mut().zip(bytes.as_chunks().0) {
        let bits = usize::from(first) << 16 | usize::from(second) << 8 | usize::from(third);
        *digits = [DIGITS[bits >> 18], DIGITS[bits >> 12 & 63], DIGITS[bits >> 6 & 63], DIGITS[bits & 63]];
    }
    text.truncate(start + length);
}

pub fn read<T: DeserializeOwned>(puzzle: char, record: &str) -> Result<T> {
    match postcard::take_from_bytes(&open(puzzle, record)?) {
        Ok((content, [])) => Ok(content),
        _ => Err(Problem::RecordDamaged.into()),
    }
}

fn open(puzzle: char, record: &str) -> Result<Vec<u8>> {
    at_most("record", record.len(), MAX_LENGTH)?;
    let (head, body) = record.trim_start_matches('\u{feff}').trim().split_once('-').ok_or(Problem::RecordDamaged)?;
    let version = head.strip_prefix(['h', 'k', 'm']).and_then(|digits| digits.parse::<u32>().ok());
    match version {
        None | Some(0) => return Err(Problem::RecordDamaged.into()),
        Some(_) if !head.starts_with(puzzle) => return Err(Problem::RecordOfOtherPuzzle.into()),
        Some(VERSION) => {}
        Some(_) => return Err(Problem::RecordTooNew.into()),
    }
    // Mail programs wrap long lines.
    let mut bytes: Vec<u8> = body.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let length = Base64UrlUnpadded::decode_in_place(&mut bytes).map_err(|_| Problem::RecordDamaged)?.len();
    bytes.truncate(length);
    let stored = bytes.split_off(bytes.len().saturating_sub(4));
    if stored == checksum(&bytes) { Ok(bytes) } else { Err(Problem::RecordDamaged.into()) }
}

#[cfg(test)]
#[test]
fn base64url_matches_the_library() {
    for length in 0..=255 {
        let (mut text, bytes) = (b"h1-".to_vec(), (0..length).rev().collect::<Vec<u8>>());
        push_base64url(&mut text, bytes.clone());
        assert_eq!(text, format!("h1-{}", Base64UrlUnpadded::encode_string(&bytes)).as_bytes());
    }
}
