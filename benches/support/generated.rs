//! Seeded models, prose and wordnets of any size.

use std::fmt::Write;

use lexwalk::vectors::Embeddings;
use lexwalk::wordnet::{Graph, Loader};
use lexwalk::{Language, Vocabulary, WordPairs};
use ndarray::Array2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

const DIMENSIONS: usize = 300;

pub(crate) fn random() -> Pcg64Mcg {
    Pcg64Mcg::seed_from_u64(1)
}

pub(crate) fn spanish() -> Language {
    "es".parse().unwrap()
}

/// Every fifth word is Spanish, and the rest are English.
pub(crate) fn model(rows: usize) -> Embeddings {
    let (mut vocabulary, spanish) = (Vocabulary::new(), spanish());
    for row in 0..rows {
        let language = if row % 5 == 4 { spanish } else { Language::ENGLISH };
        vocabulary.add(language, &format!("w{row}"), 1).unwrap();
    }
    let mut random = random();
    let value = || (0..3).map(|_| random.random_range(-0.2..0.2f32)).sum();
    Embeddings::new(vocabulary, Array2::from_shape_simple_fn((rows, DIMENSIONS), value)).unwrap()
}

/// Words `w0`, `w1` and so on, whose vectors differ between the languages only by noise, and a
/// dictionary of the first `pairs` of them.
pub(crate) fn bilingual(words: usize, pairs: usize) -> (Embeddings, WordPairs, [Language; 2]) {
    let languages = [spanish(), Language::ENGLISH];
    let mut random = random();
    let meanings =
        Array2::from_shape_simple_fn((words, DIMENSIONS), || random.random_range(-1.0..1.0));
    let vectors = Array2::from_shape_fn((2 * words, DIMENSIONS), |(row, column)| {
        meanings[[row % words, column]] + random.random_range(-1.0_f32..1.0)
    });
    let (mut vocabulary, mut dictionary) = (Vocabulary::new(), WordPairs::new());
    for row in 0..2 * words {
        let word = format!("w{}", row % words);
        vocabulary.add(languages[row / words], &word, 1).expect("the word is valid");
        if row < pairs {
            dictionary
                .push((languages[0], &word), (languages[1], &word))
                .expect("the word is valid");
        }
    }
    (Embeddings::new(vocabulary, vectors).expect("there is a row a word"), dictionary, languages)
}

const PROSE_WORDS: f64 = 200_000.0;
const SYLLABLES: [&str; 16] = [
    "a", "de", "lo", "ri", "un", "ta", "se", "mi", "con", "por", "ben", "gu", "el", "va", "is",
    "ñe",
];

/// A word drawn with Zipf's frequencies.
pub(crate) fn word(random: &mut Pcg64Mcg) -> String {
    let rank = PROSE_WORDS.powf(random.random()) as usize;
    let digits = std::iter::successors(Some(rank), |rank| (*rank >= 16).then_some(rank / 16));
    digits.map(|digit| SYLLABLES[digit % 16]).collect()
}

/// Sentences with punctuation, one a line.
pub(crate) fn prose(tokens: u64) -> String {
    let random = &mut random();
    let mut prose = String::new();
    for _ in 0..tokens {
        prose += &word(random);
        prose += [".\n", ", ", ", "].get(random.random_range(0..25)).unwrap_or(&" ");
    }
    prose
}

/// A number under `limit`. Small ones are commonest, as with words and hypernyms.
pub(crate) fn skewed(random: &mut Pcg64Mcg, limit: u32) -> u32 {
    (random.random::<f64>().powi(3) * f64::from(limit)) as u32
}

/// An English lexicon in WN-LMF, and Spanish words for it as a tab file.
pub(crate) fn wordnets(concepts: u32) -> Result<(String, String), std::fmt::Error> {
    let mut random = random();
    let mut lmf = String::from("<LexicalResource>\n<Lexicon id=\"en\" language=\"en\">\n");
    let mut tab = String::new();
    for word in 0..concepts {
        writeln!(lmf, "<LexicalEntry id=\"en-word{word}-n\">")?;
        writeln!(lmf, "  <Lemma writtenForm=\"word{word}\" partOfSpeech=\"n\"/>")?;
        for (sense, synset) in [word, random.random_range(0..concepts)].iter().enumerate() {
            writeln!(lmf, "  <Sense id=\"en-word{word}-{sense}\" synset=\"en-{synset:08}-n\"/>")?;
        }
        writeln!(lmf, "</LexicalEntry>")?;
        writeln!(tab, "{:08}-n\tspa:lemma\tpalabra{word}", random.random_range(0..concepts))?;
    }
    for synset in 0..concepts {
        write!(lmf, "<Synset id=\"en-{synset:08}-n\" ili=\"i{synset}\">\n  <Definition>a")?;
        for link in [" or", "s of the", ",", " with", "s"] {
            write!(lmf, " word{}{link}", skewed(&mut random, concepts))?;
        }
        writeln!(lmf, "</Definition>")?;
        for relation in ["hypernym", "mero_part"] {
            let target = skewed(&mut random, synset);
            writeln!(
                lmf,
                "  <SynsetRelation relType=\"{relation}\" target=\"en-{target:08}-n\"/>"
            )?;
        }
        writeln!(lmf, "</Synset>")?;
    }
    Ok((lmf + "</Lexicon>\n</LexicalResource>\n", tab))
}

/// The graph of [`wordnets`], with gloss links.
pub(crate) fn graph(concepts: u32) -> Graph {
    let (lmf, tab) = wordnets(concepts).unwrap();
    Loader::new().load_bytes([("en.xml", lmf.as_bytes()), ("es.tab", tab.as_bytes())]).unwrap().0
}
