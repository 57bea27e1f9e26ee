//! Typed edges, and the table of neighbours that walks read.

use lexwalk_core::{Error, Result, SparseRows};

use crate::{ConceptId, Relation};

/// One relation between two concepts. Two concepts may have several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// The two ends. [`Graph::edges`](crate::Graph::edges) gives the lower number first.
    pub concepts: [ConceptId; 2],
    /// The type.
    pub relation: Relation,
    /// The weight: 1, unless a file or the caller said otherwise.
    pub weight: f32,
}

impl Edge {
    /// An edge of weight 1.
    pub fn new(first: ConceptId, second: ConceptId, relation: Relation) -> Self {
        Self { concepts: [first, second], relation, weight: 1.0 }
    }
}

/// An edge, as stored once under its lower end.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    to: ConceptId,
    relation: Relation,
    weight: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct Edges {
    links: SparseRows<Link>,
    pub(crate) neighbours: SparseRows<ConceptId>,
    /// Alongside the items of `neighbours`.
    pub(crate) weights: Option<Vec<f32>>,
}

impl Edges {
    /// Drops loops and edges of weight 0. Of repeated edges the heaviest stays.
    pub(crate) fn new(concepts: usize, edges: Vec<Edge>) -> Result<Self> {
        Error::check(edges.len() < 1 << 31, "the number of edges", edges.len(), "under 2^31")?;
        let links = edges.iter().filter_map(|&Edge { concepts: [a, b], relation, weight }| {
            let link = Link { to: a.max(b), relation, weight };
            (a != b && weight > 0.0).then_some((a.min(b).index(), link))
        });
        let mut links = SparseRows::group(concepts, links);
        drop(edges);
        links.merge_by_key(
            |link| u64::from(link.to.0) << 32 | u64::from(link.relation.0),
            |kept, link| kept.weight = kept.weight.max(link.weight),
        );

        // Pairs come in ascending order, so each concept's neighbours do too.
        let pairs = (0..concepts).flat_map(|from| {
            links.row(from).chunk_by(|a, b| a.to == b.to).map(move |same| {
                (from, same[0].to, same.iter().map(|link| link.weight).fold(0.0, f32::max))
            })
        });
        let ends = |(from, to, _): (usize, ConceptId, f32)| {
            [(from, to), (to.index(), ConceptId(from as u32))]
        };
        let neighbours = SparseRows::group(concepts, pairs.clone().flat_map(ends));
        let first = pairs.clone().next().map(|pair| pair.2);
        let weights = pairs.clone().any(|pair| Some(pair.2) != first).then(|| {
            let weights = pairs.flat_map(|pair| ends(pair).map(|(row, _)| (row, pair.2)));
            SparseRows::group(concepts, weights).into_items()
        });
        Ok(Self { links, neighbours, weights })
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Edge> + Clone {
        self.links.iter().map(|(from, &Link { to, relation, weight })| Edge {
            concepts: [ConceptId(from as u32), to],
            relation,
            weight,
        })
    }

    pub(crate) fn between(
        &self,
        a: ConceptId,
        b: ConceptId,
    ) -> impl Iterator<Item = Relation> + Clone {
        let (row, to) = (self.links.row(a.min(b).index()), a.max(b));
        let links = row[row.partition_point(|link| link.to < to)..].iter();
        links.take_while(move |link| link.to == to).map(|link| link.relation)
    }
}
