//! A trained space, laid out by the graph's word ids.

use lexwalk_core::{Result, Vocabulary, WordId};
use lexwalk_mapping::{centre_columns, normalise_rows};
use lexwalk_vectors::Embeddings;
use ndarray::Array2;

use super::sparse::Sparse;

#[derive(Debug)]
pub(super) struct Space {
    /// The trained words, and their vectors at unit length about their mean.
    pub(super) words: Vocabulary,
    pub(super) vectors: Array2<f32>,
    /// For each trained word, the same word of the graph.
    pub(super) in_graph: Vec<Option<WordId>>,
    graph_words: usize,
}

impl Space {
    pub(super) fn new(trained: &Embeddings, graph_words: &Vocabulary) -> Result<Self> {
        let (words, mut vectors) = (trained.to_vocabulary()?, trained.to_matrix()?);
        normalise_rows(&mut vectors);
        centre_columns(&mut vectors);
        normalise_rows(&mut vectors);
        let find = |word| {
            words
                .languages_of(word)
                .find_map(|language| graph_words.find(language, words.spelling(word)))
        };
        let in_graph = words.ids().map(find).collect();
        Ok(Self { words, vectors, in_graph, graph_words: graph_words.len() })
    }

    /// The trained row and the graph's word, for the words that both have.
    pub(super) fn shared(&self) -> impl Iterator<Item = (usize, WordId)> + Clone {
        self.in_graph.iter().enumerate().filter_map(|(row, word)| Some((row, (*word)?)))
    }

    /// For each word of the graph, a function of its count in training, or 0.
    pub(super) fn trust(&self, of_count: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut trust = vec![0.0; self.graph_words];
        self.shared().for_each(|(row, word)| {
            trust[word.index()] = of_count(self.words.counts()[row] as f32)
        });
        trust
    }

    /// For each word of the graph, its vector, or zeros.
    pub(super) fn by_graph_word(&self) -> Result<Array2<f32>> {
        Sparse::new(self.graph_words, self.shared().map(|(row, word)| (word.0, row as u32, 1.0)))
            .times(&self.vectors)
    }
}
