//! Bringing several languages into one model.

use lexwalk_core::{Error, Language, Monitor, Result, Spellings, WordPairs};
use lexwalk_vectors::{Embeddings, ModelBuilder};

use crate::fitting::Problem;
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

    let dimensions = pivot.model.dimensions();
    let mut builder = ModelBuilder::empty(Spellings::Separate, dimensions)?;
    let mut add = |side: Side<'_>, keep: &dyn Fn(Language) -> bool, transform: &Transform| {
        let model = side.model.clone().with_language(side.language)?;
        let apply = |rows: &mut [f32]| transform.apply(rows, dimensions);
        builder.add_model(&model, |_, language| keep(language), &apply)
    };
    let is_kept = |language| sources.iter().all(|source| source.language != language);
    add(pivot, &is_kept, &mappings[0].target)?;
    for (&source, mapping) in sources.iter().zip(&mappings) {
        add(source, &|language| language == source.language, &mapping.source)?;
    }
    Ok(Alignment { embeddings: builder.build()?, mappings })
}

/// Joins models that are already in one space, with a row for each word of each language.
///
/// Senses, listed forms and sources are kept, and the first model's settings. Concepts with the same
/// id become one. Fails if two models have the same language or differ in dimensions.
pub fn join(models: &[Embeddings]) -> Result<Embeddings> {
    let languages = models.iter().flat_map(|model| model.languages().iter().copied());
    let has_words = languages.clone().next().is_some();
    Error::check(has_words, "the number of models with words", 0, "1 or more")?;
    check_distinct(languages)?;
    let mut builder = ModelBuilder::empty(Spellings::Separate, models[0].dimensions())?;
    models.iter().try_for_each(|model| builder.add_model(model, |_, _| true, &|_| {}))?;
    builder.build()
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
