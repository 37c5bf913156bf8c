#![no_main]

use puzzle_lab_core::internal::read_whole;
use puzzle_lab_core::kaprekar::internal::{Stage, Walk};
use puzzle_lab_core::kaprekar::{Format, Number, Zeros};

libfuzzer_sys::fuzz_target!(|input: (u8, Option<u8>, bool, &str)| {
    let (base, digits, keeps_zeros, text) = input;
    let (text, answer) = text.split_once('=').unwrap_or((text, "0"));
    let _ = read_whole("count", text);
    let Ok(number) = Number::read(text, digits.map(u32::from), base.into()) else { return };
    assert_eq!(Number::read(&number.to_string(), None, base.into()).as_ref(), Ok(&number));
    let Ok(walk) = Walk::new(number, if keeps_zeros { Zeros::Keep } else { Zeros::Drop }) else { return };
    let _ = (walk.view(), walk.transcript(Format::Numbered));
    for stage in [Stage::Descending, Stage::Ascending, Stage::Difference] {
        let _ = walk.mark(stage, answer);
    }
});
