//! The rows of the default method's model: its words, commonest first, and then its concepts.

use lexwalk_core::{Result, Vocabulary, WordId};
use lexwalk_vectors::zeros;
use ndarray::{Array2, Axis};
use rayon::prelude::*;

/// Vectors for the graph's words and for its concepts, by their ids.
#[derive(Debug)]
pub(super) struct GraphVectors {
    pub(super) words: Array2<f32>,
    pub(super) concepts: Array2<f32>,
}

/// The graph's words that the model has, commonest first.
#[derive(Debug)]
pub(super) struct Words {
    pub(super) vocabulary: Vocabulary,
    /// The graph's word at each row.
    pub(super) of_graph: Vec<WordId>,
}

impl Words {
    /// The words of `graph_words` that have a frequency.
    pub(super) fn new(graph_words: &Vocabulary, frequencies: &[u64]) -> Result<Self> {
        let mut counted = graph_words.clone();
        counted.counts_mut().copy_from_slice(frequencies);
        let of_graph = counted.commonest(1);
        Ok(Self { vocabulary: counted.select(&of_graph)?, of_graph })
    }

    /// A row for each word of the model, then one for each concept.
    pub(super) fn arrange(&self, vectors: GraphVectors) -> Result<Array2<f32>> {
        let (GraphVectors { words, concepts }, count) = (vectors, self.of_graph.len());
        let mut rows = zeros(count + concepts.nrows(), concepts.ncols())?;
        rows.axis_iter_mut(Axis(0)).into_par_iter().enumerate().for_each(|(number, mut row)| {
            match self.of_graph.get(number) {
                Some(word) => row.assign(&words.row(word.index())),
                None => row.assign(&concepts.row(number - count)),
            }
        });
        Ok(rows)
    }
}
