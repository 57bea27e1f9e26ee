//! Bringing several languages into one model.

use lexwalk_core::{Error, Language, Monitor, Result, Vocabulary, WordId, WordPairs};
use lexwalk_vectors::{Embeddings, Metadata, zeros};

use crate::fitting::Problem;
use crate::matrices::{blocks, check_same};
use crate::transform::Transform;
use crate::{Fit, Mapping, Side, Steps};

/// Several languages in one space, and how each source got there.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Alignment {
    /// The pivot's words, then each source's.
    pub embeddings: Embeddings,
    /// The mapping of each source.
    pub mappings: Vec<Mapping>,
}

/// Maps each source onto `pivot` as [`Mapping::fit`] does, and joins them all.
///
/// Other languages of the pivot's model come along, unless a source replaces them. With several
/// sources, a fit that would move the pivot differently for each leaves it fixed instead. Every
/// source is checked before any is fitted.
pub fn align(
    sources: &[Side<'_>],
    pivot: Side<'_>,
    dictionary: &WordPairs,
    steps: impl Into<Steps>,
    monitor: &dyn Monitor,
) -> Result<Alignment> {
    align_by(sources, pivot, dictionary, steps.into(), monitor)
}

fn align_by(
    sources: &[Side<'_>],
    pivot: Side<'_>,
    dictionary: &WordPairs,
    mut steps: Steps,
    monitor: &dyn Monitor,
) -> Result<Alignment> {
    Error::check(!sources.is_empty(), "the number of sources", 0, "1 or more")?;
    check_distinct(sources.iter().chain([&pivot]).map(|side| side.language))?;
    steps.fixed_target |= sources.len() > 1 && matches!(steps.fit, Fit::Whitened { .. });
    let problems =
        sources.iter().map(|&source| Problem::new([source, pivot], dictionary, steps.clone()));
    let problems = problems.collect::<Result<Vec<_>>>()?.into_iter();
    let mappings =
        problems.map(|problem| Mapping::solve(problem, monitor)).collect::<Result<Vec<_>>>()?;

    let pivot_model = pivot.model.clone().with_language(pivot.language)?;
    let kept = sides_of(&pivot_model)
        .filter(|kept| sources.iter().all(|source| source.language != kept.language));
    let mut parts: Vec<_> = kept.map(|side| (side, &mappings[0].target)).collect();
    parts.extend(sources.iter().zip(&mappings).map(|(&side, mapping)| (side, &mapping.source)));
    Ok(Alignment { embeddings: assemble(&parts)?, mappings })
}

/// Joins models that are already in one space, with a row for each word of each language.
///
/// Listed forms and sources are kept, and the first model's settings. Fails if two models have the
/// same language or differ in dimensions.
pub fn join(models: &[Embeddings]) -> Result<Embeddings> {
    models.iter().try_for_each(Embeddings::check_intact)?;
    let unchanged = Transform::default();
    let parts: Vec<_> = models.iter().flat_map(sides_of).map(|side| (side, &unchanged)).collect();
    Error::check(!parts.is_empty(), "the number of models with words", 0, "1 or more")?;
    check_distinct(parts.iter().map(|(side, _)| side.language))?;
    assemble(&parts)
}

fn sides_of(model: &Embeddings) -> impl Iterator<Item = Side<'_>> {
    model.languages().iter().map(move |&language| Side { model, language })
}

fn check_distinct(languages: impl Iterator<Item = Language>) -> Result<()> {
    let languages: Vec<Language> = languages.collect();
    let are_distinct =
        (1..languages.len()).all(|last| !languages[..last].contains(&languages[last]));
    Error::check(
        are_distinct,
        "the list of languages",
        format_args!("{languages:?}"),
        "without repeats",
    )
}

fn assemble(parts: &[(Side<'_>, &Transform)]) -> Result<Embeddings> {
    let dimensions = parts[0].0.model.dimensions();
    for (side, _) in parts {
        check_same("a model's number of dimensions", side.model.dimensions(), dimensions)?;
    }
    let ids: Vec<Vec<WordId>> = parts.iter().map(|(side, _)| side.ids()).collect();
    let mut vectors = zeros(ids.iter().map(Vec::len).sum(), dimensions)?;
    let fill = || {
        let mut rest = vectors.as_slice_mut().expect("the layout is standard");
        for ((side, transform), ids) in parts.iter().zip(&ids) {
            let values =
                rest.split_off_mut(..ids.len() * dimensions).expect("there is a row a word");
            blocks::fill(values, dimensions, &|range, values| {
                transform.write(side.model, &ids[range], values)
            });
        }
    };
    let (vocabulary, forms) = rayon::join(fill, || words(parts, &ids)).1?;
    let mut joined = Embeddings::new(vocabulary, vectors)?;
    joined.set_forms(&forms);
    joined.set_metadata(metadata(parts));
    Ok(joined)
}

fn words(parts: &[(Side<'_>, &Transform)], ids: &[Vec<WordId>]) -> Result<(Vocabulary, WordPairs)> {
    let (mut vocabulary, mut forms) = (Vocabulary::new(), WordPairs::new());
    for ((Side { model, language }, _), ids) in parts.iter().zip(ids) {
        vocabulary.hold_words_of(model.spelling_rule());
        for &id in ids {
            vocabulary.add(*language, model.spelling(id), model.counts()[id.index()])?;
        }
        for [form, lemma] in model.forms().iter().filter(|[form, _]| form.0 == *language) {
            forms.push_spellings(form, lemma)?;
        }
    }
    Ok((vocabulary, forms))
}

fn metadata(parts: &[(Side<'_>, &Transform)]) -> Metadata {
    let mut metadata = parts[0].0.model.metadata().clone();
    for source in parts.iter().flat_map(|(side, _)| &side.model.metadata().sources) {
        if !metadata.sources.contains(source) {
            metadata.sources.push(source.clone());
        }
    }
    metadata
}
