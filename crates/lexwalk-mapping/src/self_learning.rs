//! Growing a dictionary from the rotation that it gives.

use lexwalk_core::{Monitor, Progress, Result, WordId};
use lexwalk_vectors::{CSLS_NEIGHBOURS, SearchIndex};
use ndarray::{Array2, ArrayView2};

use crate::fitting::{Normalised, on_pairs};
use crate::matrices::solve;
use crate::{SelfLearning, multiply};

/// A round that raises the pairs' mean score by less than this share is the last. On real vectors
/// the score creeps up for dozens of rounds more, while the translations get no better.
const LEAST_GAIN: f64 = 1e-3;

/// The seed with the pairs of the last round, and the number of rounds.
pub(crate) fn grow(
    sides: &[Normalised<'_>; 2],
    seed: &[[WordId; 2]],
    settings: SelfLearning,
    monitor: &dyn Monitor,
) -> Result<(Vec<[WordId; 2]>, usize)> {
    let ids = sides.each_ref().map(|Normalised { side, .. }| {
        side.model.ids_of(side.language).take(settings.words).collect::<Vec<_>>()
    });
    let [source, target] = [0, 1].map(|column| {
        let Normalised { side, transform } = &sides[column];
        transform.matrix(side.model, &ids[column])
    });
    let (source, target) = (source?, target?);
    let (mut pairs, mut best) = (seed.to_vec(), f64::NEG_INFINITY);
    for round in 1..=settings.rounds {
        Progress::new("self-learning", round as u64 - 1, settings.rounds as u64).send(monitor)?;
        let rotation = on_pairs(sides, &pairs, &solve::partial_rotation)?;
        let mapped = multiply(source.view(), rotation.view())?;
        let induced = induce(&mapped, &target)?;
        // A pair that is found from both sides counts twice.
        pairs.truncate(seed.len());
        pairs.extend(induced.iter().map(|&[source, target]| [ids[0][source], ids[1][target]]));
        let products =
            induced.iter().map(|&[row, other]| f64::from(mapped.row(row).dot(&target.row(other))));
        let score = products.sum::<f64>() / induced.len() as f64;
        if score - best <= LEAST_GAIN * score.abs() {
            return Ok((pairs, round));
        }
        best = score;
    }
    Ok((pairs, settings.rounds))
}

/// Each source row with its best target row by CSLS, then each target row with its best source row.
fn induce(source: &Array2<f32>, target: &Array2<f32>) -> Result<Vec<[usize; 2]>> {
    let indexes = [SearchIndex::new(source.view())?, SearchIndex::new(target.view())?];
    let best = |side: usize,
                queries: ArrayView2<'_, f32>,
                candidates: ArrayView2<'_, f32>|
     -> Result<Vec<usize>> {
        let radii = indexes[side].radii(candidates, CSLS_NEIGHBOURS)?;
        let hits = indexes[1 - side].nearest_csls(queries, &radii, 1)?;
        Ok(hits.iter().flatten().map(|hit| hit.row).collect())
    };
    let forward = best(0, source.view(), target.view())?.into_iter().enumerate();
    let backward = best(1, target.view(), source.view())?.into_iter().zip(0..);
    Ok(forward.chain(backward).map(Into::into).collect())
}
