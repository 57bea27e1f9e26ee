//! Interlingual indexes, on which wordnets join.

use std::borrow::Cow;

use lexwalk_core::{Names, Result};

use super::Part;
use crate::ConceptId;

/// The interlingual index of each concept of a part that has one.
#[derive(Debug, Default)]
pub(crate) struct Ilis {
    names: Names,
    /// For each of `names`, the number of concepts that have it.
    holders: Vec<u32>,
    of_concept: Vec<Option<u32>>,
}

impl Ilis {
    /// Whether this has the form of an id in the Collaborative Interlingual Index: `i46360`.
    pub(crate) fn is_standard(ili: &str) -> bool {
        let number = ili.strip_prefix(['i', 'I']).and_then(|digits| digits.parse::<u32>().ok());
        number.is_some_and(|number| number > 0)
    }

    /// The ILI that an IRI such as `http://globalwordnet.org/ili/i46360` names.
    pub(crate) fn in_iri(iri: &str) -> Option<&str> {
        let ili = iri.split_once("globalwordnet.org/ili/")?.1;
        Self::is_standard(ili).then_some(ili)
    }

    /// Gives a concept its ILI, unless the value is one of the two standard ways to say "none".
    pub(crate) fn set(&mut self, concept: ConceptId, ili: &str) -> Result<()> {
        let mut ili =
            Cow::Borrowed(if ili.len() > 20 { Self::in_iri(ili).unwrap_or(ili) } else { ili });
        if ili.bytes().any(|byte| byte.is_ascii_uppercase()) {
            ili.to_mut().make_ascii_lowercase();
        }
        if !["", "in"].contains(&&*ili) {
            let number = self.names.add(&ili)?;
            self.of_concept.resize(self.of_concept.len().max(concept.index() + 1), None);
            self.holders.resize(self.names.len(), 0);
            let is_first = self.of_concept[concept.index()].replace(number).is_none();
            self.holders[number as usize] += u32::from(is_first);
        }
        Ok(())
    }

    /// Removes and counts the values that stand in for a missing ILI, such as `nil` or `-1`.
    ///
    /// A project's own ids stay. Like any id they hold a number, and name one synset each.
    pub(crate) fn drop_placeholders(&mut self, part: &mut Part) {
        for (concept, slot) in (0..).map(ConceptId).zip(&mut self.of_concept) {
            let Some(number) = *slot else { continue };
            let ili = self.names.get(number);
            let is_own_id = || {
                self.holders[number as usize] == 1
                    && ili.contains(|character| matches!(character, '1'..='9'))
                    && !ili.starts_with('-')
            };
            if !Self::is_standard(ili) && !is_own_id() {
                part.skip_concept(concept, "ILIs that are placeholders, and join nothing", ili);
                *slot = None;
            }
        }
    }

    pub(crate) fn get(&self, concept: ConceptId) -> Option<&str> {
        Some(self.names.get(self.number(concept)?))
    }

    /// Whether another concept has the same ILI.
    pub(crate) fn is_shared(&self, concept: ConceptId) -> bool {
        self.number(concept).is_some_and(|number| self.holders[number as usize] > 1)
    }

    fn number(&self, concept: ConceptId) -> Option<u32> {
        *self.of_concept.get(concept.index())?
    }
}
