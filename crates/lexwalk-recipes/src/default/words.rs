//! The words of the default method's model, and the order of their rows.

use lexwalk_core::{Result, Vocabulary, WordId};
use lexwalk_wordnet::Graph;
use ndarray::{Array2, Axis};

use super::links::Links;
use super::space::Space;
use super::sparse::Sparse;

/// The graph's words, commonest first, then any that only starting vectors have.
#[derive(Debug)]
pub(super) struct Words {
    pub(super) vocabulary: Vocabulary,
    of_graph: Vec<WordId>,
    rows_of_start: Vec<usize>,
}

impl Words {
    pub(super) fn new(graph: &Graph, links: &Links, space: &Space) -> Result<Self> {
        let mut counted = graph.vocabulary().clone();
        for (word, count) in counted.counts_mut().iter_mut().enumerate() {
            *count = u64::from(!links.senses.row(word).is_empty());
        }
        space.shared().for_each(|(row, word)| {
            counted.counts_mut()[word.index()] += space.words.counts()[row]
        });
        // No walk counts function words, but they are as common as any word.
        let highest = counted.counts().iter().copied().max().unwrap_or(1);
        links.function.words().for_each(|word| counted.counts_mut()[word.index()] = highest);
        let of_graph = counted.commonest(1);
        let mut vocabulary = counted.select(&of_graph)?;
        let others = space.words.ids().filter(|word| {
            space.in_graph[word.index()].is_none_or(|word| counted.counts()[word.index()] == 0)
        });
        let rows_of_start = others
            .map(|word| vocabulary.add_from(&space.words, word, 0).map(|_| word.index()))
            .collect::<Result<_>>()?;
        Ok(Self { vocabulary, of_graph, rows_of_start })
    }

    /// The rows in the model's order, from those of the graph's words and those that were trained.
    pub(super) fn arrange(
        &self,
        of_graph: &Array2<f32>,
        trained: &Array2<f32>,
    ) -> Result<Array2<f32>> {
        let mut rows = self.arrange_graph_words(of_graph)?;
        for (mut row, &source) in
            rows.axis_iter_mut(Axis(0)).skip(self.of_graph.len()).zip(&self.rows_of_start)
        {
            row.assign(&trained.row(source));
        }
        Ok(rows)
    }

    /// The same, with zeros for the words that the graph lacks.
    pub(super) fn arrange_graph_words(&self, vectors: &Array2<f32>) -> Result<Array2<f32>> {
        Sparse::new(
            self.vocabulary.len(),
            (0..).zip(&self.of_graph).map(|(row, word)| (row, word.0, 1.0)),
        )
        .times(vectors)
    }
}
