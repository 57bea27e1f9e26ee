//! Walks as a corpus.

use lexwalk_core::{
    CHUNK_TOKENS, Chunk, Corpus, Error, Language, Result, Vocabulary, WordId, derive_seed,
};
use lexwalk_graph::{ConceptId, Graph, Lexicon};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use crate::bias::LanguageThenWord;
use crate::visits::expected_visits;
use crate::walker::{Batch, Walker};
use crate::{Bias, Length, Settings};
use lexwalk_core::draws::{Draws, NOTHING};

/// The walks in a chunk, when they are what is counted.
const CHUNK_WALKS: u64 = 4096;
/// With fewer words for each visit than this, a run would spend days on silent steps.
const LEAST_WORDS_A_VISIT: f64 = 1e-4;

/// Random walks over a graph: each starts at a random concept, writes one of its words, and either
/// steps to a neighbour or halts. A walk also halts at a concept with no neighbours.
///
/// Each epoch has fresh walks. The vocabulary holds every word that a walk can write, with its
/// expected count rounded up.
#[derive(Clone, Debug)]
pub struct Walks {
    walker: Walker,
    settings: Settings,
    vocabulary: Vocabulary,
    /// The expected share of the tokens for each word of the vocabulary.
    shares: Vec<f64>,
    tokens: u64,
}

impl Walks {
    /// The paper's walks: Algorithm 1 for one language, and Algorithm 2 for more.
    pub fn new(graph: &Graph, settings: Settings) -> Result<Self> {
        let bias = LanguageThenWord {
            lexicons: lexicons(graph, &settings)?,
            sense_frequency: settings.sense_frequency,
        };
        Self::with_bias(graph, settings, &bias)
    }

    /// Walks whose starts and words `bias` chooses, in place of the settings' rule.
    pub fn with_bias(graph: &Graph, settings: Settings, bias: &dyn Bias) -> Result<Self> {
        lexicons(graph, &settings)?;
        let (mut words, mut choices) = (WordNumbers::new(graph), Vec::new());
        let word_draws =
            Draws::new(graph.concepts(), |concept, numbered| {
                choices.clear();
                bias.words(ConceptId(concept as u32), &mut choices);
                let possible = choices.iter().filter(|(_, weight)| *weight != 0.0);
                numbered.extend(possible.map(|&(word, weight)| {
                    (word.map_or(NOTHING, |word| words.number(word)), weight)
                }));
            })?;
        let starts = Draws::new(1, |_, choices| {
            choices.extend(graph.concept_ids().map(|concept| (concept.0, bias.start(concept))))
        })?;
        let walker = Walker {
            graph: graph.clone(),
            starts,
            steps: Walker::weighted_steps(graph)?,
            words: word_draws,
            damping: settings.damping,
        };
        let vocabulary = words.into_vocabulary(graph)?;
        let shares = word_shares(&walker, vocabulary.len())?;
        let length = settings.length;
        Self { walker, settings, vocabulary, shares, tokens: 0 }.with_length(length)
    }

    /// The same walks, with an epoch of another size.
    pub fn with_length(mut self, length: Length) -> Result<Self> {
        self.settings.length = length;
        self.settings.check()?;
        self.tokens = match length {
            Length::Tokens(tokens) => tokens,
            Length::Walks(_) => {
                let count = |chunk: &mut Chunk, number| {
                    self.read(0, number, chunk).map(|()| chunk.words().len() as u64)
                };
                (0..self.chunks())
                    .into_par_iter()
                    .map_init(Chunk::default, count)
                    .sum::<Result<u64>>()?
            }
        };
        for (count, share) in self.vocabulary.counts_mut().iter_mut().zip(&self.shares) {
            *count = ((share * self.tokens as f64).ceil() as u64).max(1);
        }
        Ok(self)
    }

    /// The share of the tokens that is expected to be in a language.
    pub fn language_share(&self, language: Language) -> f64 {
        let is_in_language =
            |word: &WordId| self.vocabulary.languages_of(*word).any(|own| own == language);
        self.vocabulary.ids().filter(is_in_language).map(|word| self.shares[word.index()]).sum()
    }
}

impl Corpus for Walks {
    fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    fn tokens(&self) -> u64 {
        self.tokens
    }

    fn chunks(&self) -> u64 {
        match self.settings.length {
            Length::Walks(walks) => walks.div_ceil(CHUNK_WALKS),
            Length::Tokens(tokens) => tokens.div_ceil(CHUNK_TOKENS as u64),
        }
    }

    fn read(&self, epoch: u32, number: u64, chunk: &mut Chunk) -> Result<()> {
        let part_of = |total: u64, size: u64| {
            total.saturating_sub(number.saturating_mul(size)).min(size) as usize
        };
        let (walks, tokens) = match self.settings.length {
            Length::Walks(walks) => (part_of(walks, CHUNK_WALKS), usize::MAX),
            Length::Tokens(tokens) => (usize::MAX, part_of(tokens, CHUNK_TOKENS as u64)),
        };
        let mut random =
            Pcg64Mcg::seed_from_u64(derive_seed(self.settings.seed, &[epoch.into(), number]));
        let mut batch = Batch::default();
        chunk.clear();
        while chunk.sentences().len() < walks && chunk.words().len() < tokens {
            // Large batches are faster, but walks past the chunk's end are wasted.
            let to_fill =
                ((tokens - chunk.words().len()) as f64 * (1.0 - self.settings.damping)) as usize;
            let size = to_fill.min(walks - chunk.sentences().len()).clamp(64, 4096);
            self.walker.walk(size, &mut batch, &mut random, chunk);
        }
        let wanted = &chunk.ends()[..walks.min(chunk.ends().len())];
        chunk.truncate(tokens.min(wanted.last().map_or(0, |&end| end as usize)));
        Ok(())
    }
}

fn lexicons<'g>(graph: &'g Graph, settings: &Settings) -> Result<Vec<&'g Lexicon>> {
    settings.check()?;
    let missing = |language| {
        Error::parameter(
            "a language",
            language,
            format_args!("one that the graph has words in: {:?}", graph.languages()),
        )
    };
    settings
        .languages
        .iter()
        .map(|&language| graph.lexicon(language).ok_or_else(|| missing(language)))
        .collect()
}

/// Numbers the graph's words in the order in which concepts offer them.
struct WordNumbers {
    numbers: Vec<u32>,
    words: Vec<WordId>,
    stray: Option<WordId>,
}

impl WordNumbers {
    fn new(graph: &Graph) -> Self {
        Self { numbers: vec![NOTHING; graph.vocabulary().len()], words: Vec::new(), stray: None }
    }

    fn number(&mut self, word: WordId) -> u32 {
        let Some(number) = self.numbers.get_mut(word.index()) else {
            self.stray = Some(word);
            return NOTHING;
        };
        if *number == NOTHING {
            *number = self.words.len() as u32;
            self.words.push(word);
        }
        *number
    }

    fn into_vocabulary(self, graph: &Graph) -> Result<Vocabulary> {
        match self.stray {
            Some(word) => Err(Error::parameter(
                "a word id from the bias",
                word.0,
                format_args!("under {}", self.numbers.len()),
            )),
            None => graph.vocabulary().select(&self.words),
        }
    }
}

fn word_shares(walker: &Walker, words: usize) -> Result<Vec<f64>> {
    let mut starts = vec![0.0; walker.graph.concepts()];
    for (concept, chance) in walker.starts.chances(0) {
        Error::check(
            concept != NOTHING,
            "the weight of every start",
            0,
            "positive for some concept",
        )?;
        starts[concept as usize] += chance as f32;
    }
    let visits = expected_visits(&walker.graph, starts, walker.damping as f32);
    let mut shares = vec![0.0; words];
    for (concept, &visits) in visits.iter().enumerate() {
        for (word, chance) in walker.words.chances(concept).filter(|&(word, _)| word != NOTHING) {
            shares[word as usize] += chance * f64::from(visits);
        }
    }
    let tokens: f64 = shares.iter().sum();
    let rate = tokens / visits.iter().map(|&visits| f64::from(visits)).sum::<f64>();
    let expected = format_args!(
        "{LEAST_WORDS_A_VISIT} or more; add words, or leave out the part of the graph that has none"
    );
    Error::check(
        rate >= LEAST_WORDS_A_VISIT,
        "the share of steps that write a word",
        rate,
        expected,
    )?;
    shares.iter_mut().for_each(|share| *share /= tokens);
    Ok(shares)
}
