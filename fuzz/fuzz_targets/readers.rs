//! No bytes make a reader panic, and whatever is read can be written and read back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use soundoku::format::{self, Format, Reader};

fuzz_target!(|bytes: &[u8]| {
    for item in Reader::new(bytes).flatten().take(8) {
        let position = item.position();
        let read_back = |format: Format| {
            let text = format.write(&position);
            let items: Vec<_> = format::read_str(&text).collect();
            match &items[..] {
                [Ok(item)] => item.position(),
                _ => panic!("{text} reads back as {items:?}"),
            }
        };
        assert_eq!(read_back(Format::Json), position);
        assert_eq!(read_back(Format::Line).values(), position.values());
        assert_eq!(read_back(Format::Grid).values(), position.values());
        if position.puzzle().is_classic() {
            assert_eq!(read_back(Format::Hodoku), position);
        }
    }
});
