//! Deciding which nodes are concepts.
//!
//! Classes, statuses, notes and data sets are nodes too, and any one of them would tie unrelated
//! concepts together. A predicate that we have never seen says nothing of its ends, so a node
//! needs other evidence to be a concept.

use lexwalk_core::{Names, Result};

use super::predicates::NodeRole;
use super::statements::Statements;
use super::statements::evidence::*;

/// Gives each file the evidence that the others have on its nodes.
pub(super) fn share_evidence(files: &mut [&mut Statements]) -> Result<()> {
    if files.len() < 2 {
        return Ok(());
    }
    let (mut names, mut shared) = (Names::default(), Vec::new());
    for file in &*files {
        // A blank node's name holds only within its file.
        for (name, evidence) in
            file.nodes.iter().zip(&file.evidence).filter(|(name, _)| !name.starts_with("_:"))
        {
            let number = names.add(name)? as usize;
            shared.resize(names.len(), 0);
            shared[number] |= evidence;
        }
    }
    let is_thesaurus = files.iter().any(|file| file.is_thesaurus);
    for file in files {
        for (name, evidence) in file.nodes.iter().zip(&mut file.evidence) {
            *evidence |= names.find(name).map_or(0, |number| shared[number as usize]);
        }
        // A file that only adds labels to a thesaurus is a piece of it.
        file.is_thesaurus |= is_thesaurus && file.evidence.iter().any(|own| own & DECLARED != 0);
    }
    Ok(())
}

/// For each node, whether it is a concept. If no file `has_labels`, they may come from a table, so
/// a node needs none.
pub(super) fn decide(file: &Statements, has_labels: bool) -> Vec<bool> {
    let mut evidence = file.evidence.clone();
    // A class whose members are concepts says what kind of record they are.
    for link in file.links.iter().filter(|link| link.role == NodeRole::Type) {
        if evidence[link.subject as usize] & (DECLARED | RELATED | PREFERRED | LEXICAL) != 0 {
            evidence[link.object as usize] |= METADATA;
        }
    }
    let any =
        |bits: u8| file.is_thesaurus && evidence.iter().any(|own| own & (bits | LEXICAL) == bits);
    let (declares, prefers) = (any(DECLARED), any(PREFERRED));
    let is_concept = |&own: &u8| {
        let has = |bits: u8| own & bits != 0;
        // In a thesaurus, a label is not enough for a node that is described unlike its concepts.
        let is_odd = declares && has(TYPED)
            || prefers && !has(PREFERRED)
            || file.is_thesaurus && has(IN_TAXONOMY);
        let has_label = has(LABELLED) || !has_labels && !file.is_thesaurus;
        !has(LEXICAL) && (has(DECLARED) || !has(METADATA) && (has(RELATED) || has_label && !is_odd))
    };
    let mut concepts: Vec<bool> = evidence.iter().map(is_concept).collect();
    drop_hubs(file, &mut concepts);
    for link in file.links.iter().filter(|link| link.role == NodeRole::SameAs) {
        let [subject, object] = [link.subject, link.object].map(|node| node as usize);
        let is_meaning =
            concepts[subject] || evidence[subject] & (LEXICAL | DECLARED) == LEXICAL | DECLARED;
        concepts[object] |= is_meaning && evidence[object] & (LEXICAL | METADATA) == 0;
    }
    concepts
}

/// Drops each node that most concepts point at, if it has no place in a hierarchy: a status, say.
fn drop_hubs(file: &Statements, concepts: &mut [bool]) {
    let mut pointers = vec![0_usize; concepts.len()];
    for link in file.links.iter().filter(|link| link.role == NodeRole::Other) {
        pointers[link.object as usize] += usize::from(concepts[link.subject as usize]);
    }
    // Where all predicates are unknown, a small star may be all that the file has to say.
    let fewest = if file.is_thesaurus { 3 } else { 10 };
    let total = concepts.iter().filter(|&&is_concept| is_concept).count();
    for (node, is_concept) in concepts.iter_mut().enumerate() {
        let is_hub = pointers[node] >= fewest && 2 * pointers[node] > total;
        *is_concept &= !is_hub || file.evidence[node] & (RELATED | IN_TAXONOMY) != 0;
    }
}
