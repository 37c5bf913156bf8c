#![no_main]

use puzzle_lab_core::memory::read_deck;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(pairs) = read_deck(text) else { return };
    for (at, (front, back)) in pairs.iter().enumerate() {
        assert!(!front.trim().is_empty() && !back.trim().is_empty());
        assert!(pairs[..at].iter().all(|(one, other)| [one, other].iter().all(|&face| face != front && face != back)));
    }
});
