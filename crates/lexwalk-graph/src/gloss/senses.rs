//! Choosing the sense of each word of a definition.

use super::classes::{Classes, for_each_context};
use super::terms::{Candidate, Parsed};
use crate::{ConceptId, Edge, Graph, Relation};

/// How many times likelier a sense is at 0, 1, 2 and 3 edges from the defined concept.
const NEARNESS: [f32; 4] = [300.0, 300.0, 40.0, 6.0];

/// A path through a concept with more neighbours than this says little, and is slow to follow.
const HUB_DEGREE: usize = 30;

/// How many times likelier a name is if its word has a capital, and less likely if it has none.
const CAPITAL: f32 = 10.0;

pub(super) struct Chooser<'a> {
    graph: &'a Graph,
    /// For each concept, whether it is a named individual, such as a city, and not a kind.
    is_name: Vec<bool>,
}

/// The concepts near the one being defined.
struct Surroundings {
    /// For each concept, its distance, or `FAR`.
    distances: Vec<u8>,
    reached: Vec<ConceptId>,
}

const FAR: u8 = u8::MAX;

impl Surroundings {
    fn centre_on(&mut self, graph: &Graph, centre: ConceptId) {
        self.reached.drain(..).for_each(|concept| self.distances[concept.index()] = FAR);
        self.reached.push(centre);
        self.distances[centre.index()] = 0;
        let mut next = 0;
        while let Some(&concept) = self.reached.get(next) {
            next += 1;
            let (distance, neighbours) =
                (self.distances[concept.index()] + 1, graph.neighbours(concept));
            if usize::from(distance) == NEARNESS.len() {
                break;
            }
            if distance > 1 && neighbours.len() > HUB_DEGREE {
                continue;
            }
            for &neighbour in neighbours {
                if self.distances[neighbour.index()] == FAR {
                    self.distances[neighbour.index()] = distance;
                    self.reached.push(neighbour);
                }
            }
        }
    }

    fn nearness(&self, concept: ConceptId) -> f32 {
        NEARNESS.get(usize::from(self.distances[concept.index()])).copied().unwrap_or(1.0)
    }
}

impl<'a> Chooser<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        // Edges have no direction, but only the kind of an instance has a hypernym too.
        let mut is_name = vec![false; graph.concepts()];
        for (name, value) in [("instance_hypernym", true), ("hypernym", false)] {
            let Some(relation) = graph.find_relation(name) else { break };
            for edge in graph.edges().filter(|edge| edge.relation == relation) {
                edge.concepts.iter().for_each(|concept| is_name[concept.index()] = value);
            }
        }
        Self { graph, is_name }
    }

    pub(super) fn link(&self, parsed: &Parsed, classes: &Classes) -> Vec<Edge> {
        let mut links = Vec::new();
        let mut near =
            Surroundings { distances: vec![FAR; self.graph.concepts()], reached: vec![] };
        for (defined, tokens) in parsed.definitions() {
            if near.reached.first() != Some(&defined) {
                near.centre_on(self.graph, defined);
            }
            for_each_context(
                parsed,
                self.graph.part_of_speech(defined),
                tokens,
                |token, contexts| {
                    let candidates = &parsed.candidates[parsed.term(token).candidates.clone()];
                    let (fit, name) = (
                        classes.fit(contexts),
                        if token.is_capitalised { CAPITAL } else { 1.0 / CAPITAL },
                    );
                    let [mut frequent, mut chosen]: [(f32, &Candidate); 2] =
                        [(0.0, &candidates[0]); 2];
                    for candidate in candidates {
                        let mut score = candidate.prior * fit[candidate.class as usize];
                        if self.is_name[candidate.concept.index()] {
                            score *= name;
                        }
                        if score > frequent.0 {
                            frequent = (score, candidate);
                        }
                        score *= near.nearness(candidate.concept);
                        if score > chosen.0 {
                            chosen = (score, candidate);
                        }
                    }
                    let (frequent, class, chosen) =
                        (frequent.1.concept, chosen.1.class, chosen.1.concept);
                    let is_near = near.nearness(chosen) > 1.0;
                    let relation =
                        if is_near { Relation::GLOSS_NEARBY } else { Relation::GLOSS_FREQUENT };
                    if chosen != defined {
                        links.push(Edge::new(defined, chosen, relation));
                    }
                    if frequent != chosen && chosen != defined && frequent != defined {
                        links.push(Edge::new(defined, frequent, Relation::GLOSS_OVERRULED));
                    }
                    class as usize
                },
            );
        }
        links
    }
}
