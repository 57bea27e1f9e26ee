//! How often a walk visits each concept, worked out without walking.

use lexwalk_graph::{ConceptId, Graph};
use rayon::prelude::*;

/// After this many steps, walks are spread nearly as they will stay.
const STEPS: usize = 16;

/// The expected visits of one walk to each concept, given its chance of starting at each.
pub(crate) fn expected_visits(graph: &Graph, starts: Vec<f32>, damping: f32) -> Vec<f32> {
    let concept = |index: usize| ConceptId(index as u32);
    let going_on: Vec<f32> = (0..graph.concepts())
        .into_par_iter()
        .map(|index| {
            let total = graph
                .weights(concept(index))
                .map_or(graph.neighbours(concept(index)).len() as f32, |weights| {
                    weights.iter().sum()
                });
            damping / total.max(f32::MIN_POSITIVE)
        })
        .collect();
    let (mut visits, mut here) = (starts.clone(), starts);
    for step in 1..=STEPS {
        let leaving: Vec<f32> =
            here.par_iter().zip(&going_on).map(|(here, going_on)| here * going_on).collect();
        // The last two steps stand for all later ones: two, since walks on a tree alternate.
        let steps = if step + 1 >= STEPS { 1.0 / (1.0 - damping * damping) } else { 1.0 };
        here.par_iter_mut().zip(&mut visits).enumerate().for_each(|(index, (here, visits))| {
            // An edge weighs the same both ways.
            let arriving =
                graph.neighbours(concept(index)).iter().map(|neighbour| leaving[neighbour.index()]);
            *here = match graph.weights(concept(index)) {
                Some(weights) => {
                    arriving.zip(weights).map(|(arriving, weight)| arriving * weight).sum()
                }
                None => arriving.sum(),
            };
            *visits += *here * steps;
        });
    }
    visits
}
