//! No input makes a reader panic.

use lexwalk_wordnet::Loader;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::support::*;

const PIECES: [&str; 24] = [
    "",
    "<",
    ">",
    "/>",
    "</Sense>",
    "<Sense synset='x'>",
    "</LexicalEntry>",
    "<LexicalEntry>",
    "\"",
    "&",
    "&#0;",
    "<!--",
    "<![CDATA[",
    "\t",
    "\n",
    " ",
    "|",
    ":",
    "-",
    "é",
    "+的",
    "ffffffff",
    "4294967295",
    "%",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mangled_files_load_or_give_one_line(
        chosen in 0..9_usize,
        alone: bool,
        edits in prop::collection::vec((any::<Index>(), 0..12_usize, 0..PIECES.len()), 1..4),
    ) {
        let files = [&[("en.xml", ENGLISH), ("es.tab", SPANISH), ("map.tab", MAP)][..], &WNDB, &UKB].concat();
        let mut bytes = files[chosen].1.as_bytes().to_vec();
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), PIECES[piece].bytes());
        }
        let others = files.iter().filter(|file| !alone && file.0 != files[chosen].0);
        let others = others.map(|(name, text)| (*name, text.as_bytes()));
        if let Err(error) = Loader::new().load_bytes(others.chain([(files[chosen].0, &bytes[..])])) {
            prop_assert!(!error.to_string().contains('\n'), "{}", error);
        }
    }
}
