//! The strengths of the default method's ingredients.

use lexwalk_core::{Error, Result};
use serde::{Deserialize, Serialize};

/// The strength of each ingredient of the default method. docs/method.md says what each is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// The weight of a gloss link in the walks, where another edge weighs 1.
    pub gloss_weight: f32,
    /// An edge's weight is divided by the product of its ends' degrees, raised to this power.
    pub hub_damping: f32,
    /// How often walks write in each smaller language, where the largest has 1.
    pub smaller_languages: f32,
    /// How far corpus counts decide which senses and concepts matter; 0 treats all alike.
    pub counts: f32,
    /// The share of a word's vector that comes from its concepts, and not from its own row.
    pub from_senses: f32,
    /// The weight, in a concept's vector, of the concepts that its relations lead to.
    pub relations: f32,
    /// How much of the mean of its antonyms is taken from a word.
    pub antonyms: f32,
    /// The share of a cosine that text decides, if there is plenty of it.
    pub text: f32,
    /// The same for fully trusted pretrained word vectors, were they the only other source.
    pub pretrained: f32,
    /// The same for pretrained vectors of concepts.
    pub concept_vectors: f32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            gloss_weight: 0.5,
            hub_damping: 0.2,
            smaller_languages: 0.3,
            counts: 1.0,
            from_senses: 0.85,
            relations: 0.5,
            antonyms: 0.2,
            text: 0.4,
            pretrained: 0.4,
            concept_vectors: 0.4,
        }
    }
}

impl Tuning {
    pub(crate) fn check(&self) -> Result<()> {
        for (name, value, most) in [
            ("gloss_weight", self.gloss_weight, 10.0),
            ("hub_damping", self.hub_damping, 1.0),
            ("counts", self.counts, 2.0),
            ("from_senses", self.from_senses, 1.0),
            ("relations", self.relations, 10.0),
            ("antonyms", self.antonyms, 0.9),
            ("text", self.text, 0.9),
            ("pretrained", self.pretrained, 0.9),
            ("concept_vectors", self.concept_vectors, 0.9),
        ] {
            Error::check(
                (0.0..=most).contains(&value),
                name,
                value,
                format_args!("from 0 to {most}"),
            )?;
        }
        let share = self.smaller_languages;
        Error::check(
            share > 0.0 && share <= 10.0,
            "smaller_languages",
            share,
            "above 0 and at most 10",
        )
    }
}
