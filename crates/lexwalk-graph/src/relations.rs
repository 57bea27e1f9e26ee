//! The types of edges, and a caller's weights for them.

use std::collections::BTreeMap;
use std::str::FromStr;

use lexwalk_core::{Error, NameMap, Names, Result, normalise};
use serde::{Deserialize, Serialize};

/// The type of an edge in one [`Graph`](crate::Graph). The constants hold in every graph.
///
/// Edges have no direction, so a relation and its inverse are one: `hyponym` is `hypernym`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Relation(pub(crate) u32);

impl Relation {
    /// `antonym`.
    pub const ANTONYM: Self = Self(0);
    /// `ili`: joins a synset that stays a node of its own to the concept with the same ILI.
    pub const ILI: Self = Self(1);
    /// `gloss`: a gloss link that a file supplied.
    pub const GLOSS: Self = Self(2);
    /// `gloss_nearby`: a derived link to a sense that lies near the defined concept.
    pub const GLOSS_NEARBY: Self = Self(3);
    /// `gloss_frequent`: a derived link to a word's most frequent sense, when none lies near.
    pub const GLOSS_FREQUENT: Self = Self(4);
    /// `gloss_overruled`: a derived link to a word's most frequent sense, when another lies near.
    pub const GLOSS_OVERRULED: Self = Self(5);

    /// Whether this is a gloss link of any kind.
    pub fn is_gloss(self) -> bool {
        (Self::GLOSS..=Self::GLOSS_OVERRULED).contains(&self)
    }

    /// The relation's place in [`Graph::relations`](crate::Graph::relations).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The names of [`Relation`]'s constants, in order.
const FIXED: [&str; 6] =
    ["antonym", "ili", "gloss", "gloss_nearby", "gloss_frequent", "gloss_overruled"];

/// The name that the graph uses, then its inverses and the names that other formats give it.
#[rustfmt::skip]
const SAME: &[&[&str]] = &[
    &["antonym", "anto_gradable", "anto_simple", "anto_converse"],
    &["hypernym", "hyponym"], &["instance_hypernym", "instance_hyponym"], &["meronym", "holonym"],
    &["mero_member", "holo_member", "member_meronym", "member_holonym"],
    &["mero_part", "holo_part", "part_meronym", "part_holonym"],
    &["mero_substance", "holo_substance", "substance_meronym", "substance_holonym"],
    &["mero_portion", "holo_portion"], &["mero_location", "holo_location"],
    &["domain_topic", "has_domain_topic", "domain_of_synset_topic", "member_of_this_domain_topic"],
    &["domain_region", "has_domain_region", "domain_of_synset_region", "member_of_this_domain_region"],
    &["exemplifies", "is_exemplified_by", "domain_of_synset_usage", "member_of_this_domain_usage"],
    &["causes", "is_caused_by", "cause"], &["entails", "is_entailed_by", "entailment"],
    &["also", "also_see"], &["similar", "similar_to", "verb_group"], &["attribute"],
    &["derivation", "derivationally_related_form"], &["pertainym", "derived_from_adjective"],
    &["participle", "participle_of_verb"], &["subevent", "is_subevent_of"],
    &["classifies", "classified_by"], &["restricts", "restricted_by"],
    &["be_in_state", "state_of"], &["in_manner", "manner_of"], &["role", "involved"],
    &["agent", "involved_agent"], &["patient", "involved_patient"], &["result", "involved_result"],
    &["instrument", "involved_instrument"], &["location", "involved_location"],
    &["direction", "involved_direction"], &["source_direction", "involved_source_direction"],
    &["target_direction", "involved_target_direction"], &["co_agent_patient", "co_patient_agent"],
    &["co_agent_instrument", "co_instrument_agent"], &["co_agent_result", "co_result_agent"],
    &["co_patient_instrument", "co_instrument_patient"],
    &["co_result_instrument", "co_instrument_result"], &["feminine", "has_feminine"],
    &["masculine", "has_masculine"], &["young", "has_young"], &["diminutive", "has_diminutive"],
    &["augmentative", "has_augmentative"], &["metaphor", "has_metaphor"],
    &["metonym", "has_metonym"], &["simple_aspect_ip", "simple_aspect_pi"],
    &["secondary_aspect_ip", "secondary_aspect_pi"],
];

fn canonical(name: &str) -> String {
    let name = normalise(name);
    let known = SAME.iter().find(|names| names.contains(&&*name));
    known.map_or_else(|| name.into_owned(), |names| names[0].to_owned())
}

/// The relations of one graph.
#[derive(Clone, Debug)]
pub(crate) struct Relations {
    pub(crate) names: Names,
    as_written: NameMap<Relation>,
}

impl Default for Relations {
    fn default() -> Self {
        let mut names = Names::default();
        for name in FIXED {
            names.add(name).expect("the fixed names are within the limits");
        }
        Self { names, as_written: NameMap::default() }
    }
}

impl Relations {
    pub(crate) fn find(&self, name: &str) -> Option<Relation> {
        self.names.find(&canonical(name)).map(Relation)
    }

    /// The relation with this name. One with no name is `related`.
    pub(crate) fn add(&mut self, name: &str) -> Result<Relation> {
        if let Some(relation) = self.as_written.get(name) {
            return Ok(relation);
        }
        let canonical = canonical(name);
        if canonical.is_empty() {
            return self.add("related");
        }
        let relation = Relation(self.names.add(&canonical)?);
        self.as_written.insert(name, relation)?;
        Ok(relation)
    }
}

/// A factor for the edges of each relation. A factor of 0 removes them.
///
/// `gloss` stands for every kind of gloss link that has no factor of its own, and `*` for every
/// relation that has none. As text it is a list such as `antonym=0,gloss=0.5`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, f32>", into = "BTreeMap<String, f32>")]
pub struct RelationWeights(BTreeMap<String, f32>);

impl RelationWeights {
    /// A factor of 1 for every relation.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a relation's factor, which must be finite and not negative.
    pub fn with(mut self, relation: &str, weight: f32) -> Result<Self> {
        check_weight(weight)?;
        self.0.insert(canonical(relation), weight);
        Ok(self)
    }

    /// Whether no factor has been set.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The factor of each relation, by number. A name that is probably mistyped is an error.
    pub(crate) fn factors(&self, relations: &Relations) -> Result<Vec<f32>> {
        for name in self.0.keys() {
            let is_standard = name == "*" || SAME.iter().any(|names| names[0] == name);
            if !is_standard && relations.names.find(name).is_none() {
                let known: Vec<&str> = relations.names.iter().take(60).collect();
                let expected = format!("one of the graph's: {}", known.join(", "));
                return Err(Error::parameter("the relation", format!("{name:?}"), expected));
            }
        }
        let factor = |(name, number)| {
            let family = if Relation(number).is_gloss() { "gloss" } else { name };
            [name, family, "*"].iter().find_map(|&name| self.0.get(name).copied()).unwrap_or(1.0)
        };
        Ok(relations.names.iter().zip(0..).map(factor).collect())
    }
}

pub(crate) fn check_weight(weight: f32) -> Result<()> {
    Error::check(weight >= 0.0 && weight.is_finite(), "a weight", weight, "finite and not negative")
}

impl FromStr for RelationWeights {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let mut items = list.split(',').filter(|item| !item.trim().is_empty());
        items.try_fold(Self::new(), |weights, item| {
            let parsed = item.split_once('=').map(|(name, weight)| (name, weight.trim().parse()));
            let Some((name, Ok(weight))) = parsed else {
                let expected = "a name and a number, such as antonym=0";
                return Err(Error::parameter("a relation's weight", format!("{item:?}"), expected));
            };
            weights.with(name, weight)
        })
    }
}

impl TryFrom<BTreeMap<String, f32>> for RelationWeights {
    type Error = Error;

    fn try_from(map: BTreeMap<String, f32>) -> Result<Self> {
        map.iter().try_fold(Self::new(), |weights, (name, &weight)| weights.with(name, weight))
    }
}

impl From<RelationWeights> for BTreeMap<String, f32> {
    fn from(weights: RelationWeights) -> Self {
        weights.0
    }
}
