//! Taking walks, a batch at a time.

use lexwalk_core::{Chunk, Result, WordId};
use lexwalk_wordnet::{ConceptId, Graph};
use rand::{Rng, RngExt};
use rand_pcg::Pcg64Mcg;

use lexwalk_core::draws::{Draws, NOTHING, index_below};

/// Walks advance in turn, this many together, so that their cache misses overlap.
const BATCH: usize = 256;

/// The three choices that a walk makes.
#[derive(Clone, Debug)]
pub(crate) struct Walker {
    pub(crate) graph: Graph,
    pub(crate) starts: Draws,
    /// `None` if every neighbour is as likely as the next.
    pub(crate) steps: Option<Draws>,
    pub(crate) words: Draws,
    pub(crate) damping: f64,
}

/// The stretch of [`Batch::visits`] that a walk has yet to fill.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    next: u32,
    end: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Batch {
    /// Each visit's concept, later replaced by its word. [`NOTHING`] follows a dead end.
    visits: Vec<u32>,
    ends: Vec<u32>,
    unfinished: Vec<Stretch>,
}

impl Walker {
    pub(crate) fn weighted_steps(graph: &Graph) -> Result<Option<Draws>> {
        let is_weighted =
            graph.concept_ids().next().and_then(|first| graph.weights(first)).is_some();
        let list = |concept: usize, choices: &mut Vec<(u32, f32)>| {
            let concept = ConceptId(concept as u32);
            let weights = graph.weights(concept).unwrap_or_default();
            choices.extend(
                graph
                    .neighbours(concept)
                    .iter()
                    .zip(weights)
                    .map(|(neighbour, &weight)| (neighbour.0, weight)),
            );
        };
        is_weighted.then(|| Draws::new(graph.concepts(), list)).transpose()
    }

    /// Takes a batch of walks, and adds those that are not empty until `chunk` has `most_walks`.
    pub(crate) fn walk(
        &self,
        batch: &mut Batch,
        random: &mut Pcg64Mcg,
        most_walks: usize,
        chunk: &mut Chunk,
    ) {
        self.start(batch, random);
        match &self.steps {
            Some(steps) => advance(batch, |concept| steps.draw(concept.index(), random.next_u64())),
            None => advance(batch, |concept| {
                let neighbours = self.graph.neighbours(concept);
                neighbours
                    .get(index_below(neighbours.len(), random.next_u64()))
                    .map_or(NOTHING, |neighbour| neighbour.0)
            }),
        }
        for visit in batch.visits.iter_mut().filter(|concept| **concept != NOTHING) {
            *visit = self.words.draw(*visit as usize, random.next_u64());
        }
        let mut start = 0;
        for &end in &batch.ends {
            let (walk, mut kept) = (&mut batch.visits[start..end as usize], 0);
            for position in 0..walk.len() {
                walk[kept] = walk[position];
                kept += usize::from(walk[kept] != NOTHING);
            }
            if chunk.sentences().len() < most_walks {
                chunk.push_sentence(walk[..kept].iter().map(|&word| WordId(word)));
            }
            start = end as usize;
        }
    }

    /// Draws each walk's start, and its length: tossing the coin at each step gives a geometric one.
    fn start(&self, batch: &mut Batch, random: &mut Pcg64Mcg) {
        let scale = self.damping.ln().recip();
        batch.ends.clear();
        batch.unfinished.clear();
        let mut start = 0;
        for _ in 0..BATCH {
            let end = start + 1 + ((1.0 - random.random::<f64>()).ln() * scale) as u32;
            batch.ends.push(end);
            batch.unfinished.push(Stretch { next: start + 1, end });
            start = end;
        }
        batch.visits.clear();
        batch.visits.resize(start as usize, NOTHING);
        for walk in &batch.unfinished {
            batch.visits[walk.next as usize - 1] = self.starts.draw(0, random.next_u64());
        }
        batch.unfinished.retain(|walk| walk.next < walk.end);
    }
}

/// Gives every unfinished walk a step, round after round.
#[inline]
fn advance(batch: &mut Batch, mut step: impl FnMut(ConceptId) -> u32) {
    while !batch.unfinished.is_empty() {
        let mut going_on = 0;
        for number in 0..batch.unfinished.len() {
            let Stretch { next, end } = batch.unfinished[number];
            let here = batch.visits[next as usize - 1];
            if here != NOTHING {
                batch.visits[next as usize] = step(ConceptId(here));
            }
            batch.unfinished[going_on] = Stretch { next: next + 1, end };
            going_on += usize::from(next + 1 < end);
        }
        batch.unfinished.truncate(going_on);
    }
}
