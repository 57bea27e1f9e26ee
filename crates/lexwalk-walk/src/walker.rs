//! Taking walks. A batch of them advances in turn, so that their cache misses overlap.

use lexwalk_core::draws::{Draws, NOTHING, choose_each};
use lexwalk_core::{Chunk, Result, WordId};
use lexwalk_graph::{ConceptId, Graph};
use rand::{Rng, RngCore};
use rand_pcg::Pcg64Mcg;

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
    /// Where each unfinished walk is.
    places: Vec<u32>,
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

    /// Takes `walks` walks, and adds those that are not empty to `chunk`.
    pub(crate) fn walk(
        &self,
        walks: usize,
        batch: &mut Batch,
        random: &mut Pcg64Mcg,
        chunk: &mut Chunk,
    ) {
        self.start(walks, batch, random);
        while batch.record_places() {
            self.step(&mut batch.places, random);
        }
        self.words.draw_each(&mut batch.visits, || random.next_u64());
        let words = batch.visits.iter().map(|&word| (word != NOTHING).then_some(WordId(word)));
        chunk.push_sentences(words, &batch.ends);
    }

    fn step(&self, places: &mut [u32], random: &mut Pcg64Mcg) {
        let random = || random.next_u64();
        let neighbours = |place| match place {
            NOTHING => &[],
            place => self.graph.neighbours(ConceptId(place)),
        };
        match &self.steps {
            Some(steps) => steps.draw_each(places, random),
            None => choose_each(places, neighbours, &ConceptId(NOTHING), random, |next, _| next.0),
        }
    }

    /// Draws each walk's start, and its length: tossing the coin at each step gives a geometric one.
    fn start(&self, walks: usize, batch: &mut Batch, random: &mut Pcg64Mcg) {
        let scale = self.damping.ln().recip();
        batch.ends.clear();
        let mut next = 0;
        for _ in 0..walks {
            let end = next + 1 + ((1.0 - random.random::<f64>()).ln() * scale) as u32;
            batch.ends.push(end);
            batch.unfinished.push(Stretch { next, end });
            next = end;
        }
        batch.visits.resize(next as usize, NOTHING);
        batch.places.resize(walks, 0);
        self.starts.draw_each(&mut batch.places, || random.next_u64());
    }
}

impl Batch {
    /// Records each unfinished walk's visit, drops those that end there, and says if any is left.
    fn record_places(&mut self) -> bool {
        let (visits, unfinished) = (&mut self.visits[..], &mut self.unfinished[..]);
        let (places, mut going_on) = (&mut self.places[..unfinished.len()], 0);
        for number in 0..unfinished.len() {
            let (Stretch { next, end }, place) = (unfinished[number], places[number]);
            visits[next as usize] = place;
            (unfinished[going_on], places[going_on]) = (Stretch { next: next + 1, end }, place);
            going_on += usize::from(next + 1 < end);
        }
        self.unfinished.truncate(going_on);
        self.places.truncate(going_on);
        going_on > 0
    }
}
