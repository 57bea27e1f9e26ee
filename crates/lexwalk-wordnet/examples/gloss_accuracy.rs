//! Scores derived gloss links against links from sense-tagged glosses.
//!
//! The arguments are a wordnet and a UKB graph of tagged links, each from the defined synset (`u:`)
//! to a sense in its gloss (`v:`). Only the synsets that the tagged graph defines are scored.

use std::collections::HashSet;
use std::error::Error;
use std::path::Path;

use lexwalk_core::io::Lines;
use lexwalk_wordnet::{ConceptId, Loader, Relation};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wordnet, tagged] = &arguments[..] else {
        return Err("usage: gloss_accuracy WORDNET TAGGED_UKB_GRAPH".into());
    };
    let (graph, _) = Loader::new().gloss_links(false).load([wordnet])?;

    let mut truth = HashSet::<[ConceptId; 2]>::new();
    let mut lines = Lines::open(Path::new(tagged))?;
    while let Some((_, line)) = lines.next_line()? {
        let end = |key| graph.find_concept(line.split(' ').find_map(|f| f.strip_prefix(key))?);
        if let (Some(defined), Some(sense)) = (end("u:"), end("v:")) {
            truth.extend(Some([defined, sense]).filter(|_| defined != sense));
        }
    }
    let scored: HashSet<ConceptId> = truth.iter().map(|link| link[0]).collect();

    let (nearby, frequent) = (Relation::GLOSS_NEARBY, Relation::GLOSS_FREQUENT);
    let overruled = Relation::GLOSS_OVERRULED;
    let links = graph.gloss_links();
    println!("{} tagged links from {} synsets", truth.len(), scored.len());
    for kinds in [
        &[nearby][..],
        &[frequent],
        &[overruled],
        &[nearby, frequent],
        &[nearby, frequent, overruled],
    ] {
        let links = links.iter().filter(|link| kinds.contains(&link.relation));
        let links: HashSet<_> =
            links.map(|link| link.concepts).filter(|link| scored.contains(&link[0])).collect();
        let right = links.intersection(&truth).count() as f64;
        let names: Vec<&str> = kinds.iter().map(|&kind| graph.relation_name(kind)).collect();
        println!(
            "{:>6} links  precision {:.3}  recall {:.3}  {}",
            links.len(),
            right / links.len() as f64,
            right / truth.len() as f64,
            names.join(" + ")
        );
    }
    Ok(())
}
