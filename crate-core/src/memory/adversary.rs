//! The worst luck possible (Foerster and Wattenhofer 2013).

use super::round::Round;
use super::table::{Card, Mark};

/// Just before `card` is first seen, swaps it for the worst of the cards that nobody has seen.
/// `revealed` includes those seen in moves that were undone.
pub fn rig(round: &mut Round, card: Card, revealed: &[bool]) {
    let Round { deal, table, .. } = &*round;
    let twin_is_shown = |place: usize| {
        (0..revealed.len()).any(|twin| deal[twin] == deal[place] ^ 1 && table.marks[twin] == Mark::Shown)
    };
    // A first card should be a new face. A second should miss, and better still leave a known pair to be collected.
    let harm = |&place: &usize| match table.up {
        None => u8::from(!twin_is_shown(place)),
        Some(up) if up.face == deal[place] / 2 => 0,
        Some(_) => 1 + u8::from(twin_is_shown(place)),
    };
    let card = usize::from(card);
    if !revealed[card] {
        let worst = (0..revealed.len()).filter(|&place| !revealed[place]).chain([card]).max_by_key(harm);
        round.deal.swap(card, worst.unwrap_or(card));
    }
}
