use std::collections::HashSet;
use std::sync::Arc;

use lexwalk_core::{Chunk, Corpus, Language, Result, Spellings, Vocabulary, WordId};
use lexwalk_text::{HybridBudgets, Mixture, Part, Text, TextReader, language_shares};

use crate::{EN, chunks, language, numbered_lines, on_threads, sentences};

fn text(tag: &str, lines: &str) -> Text {
    TextReader::new().stream(language(tag), lines.as_bytes(), tag).unwrap()
}

fn mix<'a>(parts: impl IntoIterator<Item = Part<'a>>, seed: u64) -> Mixture<'a> {
    Mixture::new(parts, Spellings::Separate, seed).unwrap()
}

#[test]
fn a_long_part_is_cut_to_the_same_random_chunks_in_every_epoch() {
    let long = text("en", &numbered_lines(60_000));
    let cut = |seed| mix([Part::new(&long).tokens(50_000)], seed);
    let lines = |seed| sentences(&cut(seed)).into_iter().collect::<HashSet<_>>();
    assert_eq!((cut(1).tokens(), lines(1).len()), (50_000, 16_667));
    assert!(lines(1) != lines(2));
    assert!(cut(1).vocabulary().counts().iter().all(|&count| count > 0));
    let words = |epoch| {
        chunks(&cut(1), epoch).iter().flat_map(Chunk::words).copied().collect::<HashSet<_>>()
    };
    assert!(words(0) == words(1));
    assert!(on_threads(1, || chunks(&cut(1), 2)) == on_threads(5, || chunks(&cut(1), 2)));
}

#[test]
fn a_short_part_is_repeated_and_the_report_says_how_often() {
    let mixture = mix([Part::shared(Arc::new(text("en", "a b\nc d"))).tokens(10)], 1);
    assert_eq!(sentences(&mixture), ["a b", "c d", "a b", "c d", "a b"]);
    let report = &mixture.report()[0];
    assert_eq!((report.available, report.tokens, report.repeats), (4, 10, 2.5));
}

/// One token an epoch: the epoch's number.
struct Epochs(Vocabulary);

impl Corpus for Epochs {
    fn vocabulary(&self) -> &Vocabulary {
        &self.0
    }

    fn tokens(&self) -> u64 {
        1
    }

    fn chunks(&self) -> u64 {
        1
    }

    fn read(&self, epoch: u32, _: u64, chunk: &mut Chunk) -> Result<()> {
        chunk.clear();
        chunk.push_sentence([WordId(epoch)]);
        Ok(())
    }
}

#[test]
fn repeats_take_later_epochs_and_none_twice() {
    let epochs = Epochs(text("en", "a b c d e f").vocabulary().clone());
    let mixture = mix([Part::new(&epochs).tokens(3)], 1);
    let both = [chunks(&mixture, 0), chunks(&mixture, 1)].concat();
    assert!(both.iter().flat_map(Chunk::words).map(|word| word.0).eq(0..6));
}

#[test]
fn parts_are_shuffled_sentence_by_sentence_through_the_whole_epoch() {
    let (english, spanish) =
        (text("en", &"a b\n".repeat(90_000)), text("es", &"c\n".repeat(90_000)));
    let mixture = mix([Part::new(&english), Part::new(&spanish), Part::new(&spanish).tokens(0)], 1);
    let lines = sentences(&mixture);
    let changes = lines.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(lines.len() == 180_000 && changes > 45_000, "{changes}");
    let early = lines[..90_000].iter().filter(|line| *line == "c").count();
    assert!((30_000..60_000).contains(&early), "{early}");
    assert!(chunks(&mixture, 0) != chunks(&mixture, 1));
    let mut past_the_end = chunks(&mixture, 0).remove(0);
    mixture.read(0, mixture.chunks(), &mut past_the_end).unwrap();
    assert!(past_the_end.words().is_empty());
}

#[test]
fn equal_spellings_share_a_row_on_request() {
    let (english, spanish) = (text("en", "pan hot"), text("es", "pan"));
    for (spellings, counts) in [(Spellings::Separate, &[1, 1, 1][..]), (Spellings::Shared, &[1, 2])]
    {
        let mixture =
            Mixture::new([Part::new(&english), Part::new(&spanish)], spellings, 1).unwrap();
        assert_eq!(sentences(&mixture).len(), 2);
        assert_eq!(mixture.vocabulary().counts(), counts);
        assert!(mixture.vocabulary().find(language("es"), "pan").is_some());
    }
}

#[test]
fn a_minimum_count_ignores_repeats_and_spares_the_words_of_other_parts() {
    let (prose, walks) = (text("en", "the typo the aardvark sol"), text("en", "aardvark"));
    let spanish = text("es", "sol");
    let parts = [Part::new(&prose).tokens(10).min_count(2), Part::new(&walks), Part::new(&spanish)];
    let mixture = mix(parts, 1);
    let mut lines = sentences(&mixture);
    lines.sort();
    assert_eq!(lines, ["aardvark", "sol", "the the aardvark", "the the aardvark"]);
    assert_eq!(mixture.report()[0].rare_tokens, 4);
}

#[test]
fn a_mixture_with_no_tokens_is_refused() {
    let short = text("en", "a b");
    for parts in [vec![], vec![Part::new(&short).tokens(0)], vec![Part::new(&short).min_count(2)]] {
        let error = Mixture::new(parts, Spellings::Separate, 1).unwrap_err();
        assert!(error.to_string().contains("tokens in the mixture is 0"), "{error}");
    }
}

#[test]
fn the_balance_gives_the_papers_table_7() {
    let (spanish, italian) = (language("es"), language("it"));
    let texts = |total, shares: &[(Language, f64)]| {
        HybridBudgets::solve(total, shares).map(|budgets| budgets.texts)
    };
    assert_eq!(texts(860, &[(EN, 283.0), (spanish, 147.0)]).unwrap(), [(EN, 147), (spanish, 283)]);
    let (english, other) = (text("en", "a b c d e f g h"), text("es", "a b"));
    let mut shares = language_shares(mix([Part::new(&english), Part::new(&other)], 1).vocabulary());
    shares.push((italian, 0.0));
    assert_eq!(texts(600, &shares).unwrap(), [(EN, 0), (spanish, 140), (italian, 200)]);
    for bad in [f64::NAN, f64::INFINITY, -1.0, 0.0] {
        assert!(texts(600, &[(EN, bad)]).is_err());
    }
    assert!(texts(0, &shares).is_err());
}
