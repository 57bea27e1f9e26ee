//! The rows of the default method's model: its words, commonest first, and then its concepts.

use lexwalk_core::{Result, Vocabulary, WordId};
use ndarray::{Array2, Axis};
use rayon::prelude::*;

use super::space::Space;

/// Vectors for the graph's words and for its concepts, by their ids.
#[derive(Debug)]
pub(super) struct GraphVectors {
    pub(super) words: Array2<f32>,
    pub(super) concepts: Array2<f32>,
}

/// The graph's words, commonest first, then any that only starting vectors have.
#[derive(Debug)]
pub(super) struct Words {
    pub(super) vocabulary: Vocabulary,
    /// The graph's word at each row.
    pub(super) of_graph: Vec<WordId>,
    rows_of_start: Vec<usize>,
}

impl Words {
    /// The words of `graph_words` that have a frequency, and the others of `space`.
    pub(super) fn new(
        graph_words: &Vocabulary,
        frequencies: &[u64],
        space: &Space,
    ) -> Result<Self> {
        let mut counted = graph_words.clone();
        counted.counts_mut().copy_from_slice(frequencies);
        let of_graph = counted.commonest(1);
        let mut vocabulary = counted.select(&of_graph)?;
        let others = space.words.ids().filter(|word| {
            space.in_graph[word.index()].is_none_or(|word| frequencies[word.index()] == 0)
        });
        let rows_of_start = others
            .map(|word| vocabulary.add_from(&space.words, word, 0).map(|_| word.index()))
            .collect::<Result<_>>()?;
        Ok(Self { vocabulary, of_graph, rows_of_start })
    }

    /// A row for each word of the model, then one for each concept. Words that the graph lacks
    /// get their `trained` rows, or zeros.
    pub(super) fn arrange(
        &self,
        vectors: GraphVectors,
        trained: Option<&Array2<f32>>,
    ) -> Result<Array2<f32>> {
        let (words, GraphVectors { words: of_graph, concepts }) = (self.vocabulary.len(), vectors);
        let mut rows = lexwalk_vectors::zeros(words + concepts.nrows(), concepts.ncols())?;
        rows.axis_iter_mut(Axis(0)).into_par_iter().enumerate().for_each(|(number, mut row)| {
            if let Some(word) = self.of_graph.get(number) {
                row.assign(&of_graph.row(word.index()));
            } else if let Some(concept) = number.checked_sub(words) {
                row.assign(&concepts.row(concept));
            } else if let Some(trained) = trained {
                row.assign(&trained.row(self.rows_of_start[number - self.of_graph.len()]));
            }
        });
        Ok(rows)
    }
}
