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
    format!("{puzzle}{VERSION}-{}", Base64UrlUnpadded::encode_string(&bytes))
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
