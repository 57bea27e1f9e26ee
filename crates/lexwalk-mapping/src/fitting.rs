//! Running the steps of a mapping.

use std::ops::Range;

use lexwalk_core::{Error, Monitor, Progress, Result, WordId, WordPairs};
use ndarray::{Array2, Axis, CowArray};

use crate::matrices::{Rows, check_dimensions, check_same, solve};
use crate::side::{turned_round, usable_pairs};
use crate::transform::{Operation, Transform};
use crate::{Fit, Normalisation, Report, Side, Steps, self_learning};

/// Self-learning has nothing to grow from with fewer pairs.
const LEAST_SEED_PAIRS: usize = 10;

/// A mapping whose inputs have been checked.
pub(crate) struct Problem<'a> {
    pub(crate) sides: [Side<'a>; 2],
    pub(crate) steps: Steps,
    listed: usize,
    reversed: bool,
    pairs: Vec<[WordId; 2]>,
}

/// A side with its normalisation.
pub(crate) struct Normalised<'a> {
    pub(crate) side: Side<'a>,
    pub(crate) transform: Transform,
}

impl<'a> Problem<'a> {
    pub(crate) fn new(sides: [Side<'a>; 2], dictionary: &WordPairs, steps: Steps) -> Result<Self> {
        steps.check()?;
        let dimensions = sides[0].model.dimensions();
        check_same("the target's number of dimensions", sides[1].model.dimensions(), dimensions)?;
        check_dimensions(dimensions)?;
        let turned = turned_round(sides, dictionary)?;
        let reversed = turned.is_some();
        let (listed, pairs) = usable_pairs(sides, turned.as_ref().unwrap_or(dictionary));
        let (least, cure) = match steps.self_learning {
            Some(_) => (LEAST_SEED_PAIRS.min(dimensions), ""),
            None => (dimensions, ", one a dimension (self-learning needs fewer)"),
        };
        let [source, target] = sides.map(|side| side.language);
        Error::check(
            pairs.len() >= least,
            "the number of dictionary pairs that have vectors",
            format_args!("{} of {listed} from {source} to {target}", pairs.len()),
            format_args!("at least {least}{cure}"),
        )?;
        Ok(Self { sides, steps, listed, reversed, pairs })
    }

    /// The transforms of the source and of the target.
    pub(crate) fn solve(&self, monitor: &dyn Monitor) -> Result<([Transform; 2], Report)> {
        Progress::new("mapping", 0, 1).send(monitor)?;
        let (source, _) = Normalised::new(self.sides[0], &self.steps.normalise, false);
        let (target, undo) =
            Normalised::new(self.sides[1], &self.steps.normalise, self.steps.fixed_target);
        let sides = [source, target];
        let (pairs, rounds) = match self.steps.self_learning {
            Some(settings) => self_learning::grow(&sides, &self.pairs, settings, monitor)?,
            None => (self.pairs.clone(), 0),
        };
        let (forward, backward) =
            on_pairs(&sides, &pairs, &|source, target| match self.steps.fit {
                Fit::Orthogonal => Ok((solve::rotation(source, target)?, None)),
                Fit::LeastSquares { ridge } => {
                    Ok((solve::least_squares(source, target, ridge)?, None))
                }
                Fit::Whitened { reweighting } => solve::whitened(source, target, reweighting)
                    .map(|[source, target]| (source, Some(target))),
            })?;
        let [mut source, mut target] = sides.map(|side| side.transform);
        if self.steps.fixed_target {
            // Folding the target's matrix into the source's keeps every dot product between them.
            let folded = backward.map_or(forward.clone(), |backward| forward.dot(&backward.t()));
            source.0.push(Operation::multiply(folded.view()));
            source.0.extend(undo.into_iter().rev());
            target.0.clear();
        } else {
            source.0.push(Operation::multiply(forward.view()));
            target.0.extend(backward.map(|backward| Operation::multiply(backward.view())));
        }
        Progress::new("mapping", 1, 1).send(monitor)?;
        let report = Report {
            listed: self.listed,
            usable: self.pairs.len(),
            fitted: pairs.len(),
            rounds,
            reversed: self.reversed,
        };
        Ok(([source, target], report))
    }
}

impl<'a> Normalised<'a> {
    /// With `reversible`, also gives for each step the operation that undoes it on average.
    fn new(side: Side<'a>, steps: &[Normalisation], reversible: bool) -> (Self, Vec<Operation>) {
        let (ids, mut transform, mut undo) = (side.ids(), Transform::default(), Vec::new());
        for step in steps {
            let mean_of = |columns, measure: fn(Array2<f32>) -> Array2<f32>| {
                let block = |range: Range<usize>| {
                    CowArray::from(measure(transform.rows(side.model, &ids[range])))
                };
                Rows { rows: ids.len(), columns, block: &block }.mean()
            };
            let operation = match step {
                Normalisation::Unit => {
                    undo.extend(reversible.then(|| Operation::Scale(mean_of(1, lengths)[0])));
                    Operation::Unit
                }
                Normalisation::Centre => {
                    let mean = mean_of(side.model.dimensions(), |rows| rows);
                    undo.extend(reversible.then(|| Operation::add(mean.clone())));
                    Operation::add(-mean)
                }
            };
            transform.0.push(operation);
        }
        (Self { side, transform }, undo)
    }
}

fn lengths(rows: Array2<f32>) -> Array2<f32> {
    rows.map_axis(Axis(1), |row| row.dot(&row).sqrt()).insert_axis(Axis(1))
}

/// Calls `solve` with the normalised source and target rows of some pairs.
pub(crate) fn on_pairs<T>(
    sides: &[Normalised<'_>; 2],
    pairs: &[[WordId; 2]],
    solve: &dyn Fn(Rows<'_>, Rows<'_>) -> T,
) -> T {
    let [source, target] = [0, 1].map(|column| {
        move |range: Range<usize>| {
            let ids: Vec<WordId> = pairs[range].iter().map(|pair| pair[column]).collect();
            CowArray::from(sides[column].transform.rows(sides[column].side.model, &ids))
        }
    });
    let (rows, columns) = (pairs.len(), sides[0].side.model.dimensions());
    solve(Rows { rows, columns, block: &source }, Rows { rows, columns, block: &target })
}
