//! Tables 5, 6, 8, 9 and 10: how the models score.

use lexwalk_eval::SimilarityScores;

use super::published::Published;
use super::sets::{NamedSet, is_same_pair, pair_name};
use super::tables::{Sheet, beside};
use super::{Outcome, Sets};
use crate::{Material, Method};

pub(super) struct Scores<'a> {
    pub(super) sets: &'a Sets,
    pub(super) outcomes: &'a [Outcome],
    pub(super) published: &'a Published,
}

impl Scores<'_> {
    fn ours(&self, set: &NamedSet, method: Method) -> Option<&SimilarityScores> {
        let is_wanted = |outcome: &&Outcome| {
            outcome.method == method && is_same_pair(outcome.languages, set.set.languages())
        };
        self.outcomes.iter().find(is_wanted)?.scores.get(&set.name)
    }

    /// Our score, the published one and our coverage, if the method was run on the set.
    fn figures(&self, set: &NamedSet, method: Method) -> Option<[Option<f64>; 3]> {
        let ours = self.ours(set, method)?;
        let coverage = (ours.pairs > 0).then(|| 100.0 * ours.covered as f64 / ours.pairs as f64);
        Some([
            ours.spearman.map(|spearman| 100.0 * spearman),
            self.published.spearman(set, method),
            coverage,
        ])
    }

    pub(super) fn of_material(&self, number: u8, title: &'static str, material: Material) -> Sheet {
        let was_run =
            |method: &Method| self.outcomes.iter().any(|outcome| outcome.method == *method);
        let methods = Method::of_the_paper()
            .filter(|method| method.material() == Some(material))
            .filter(was_run);
        let row = |set: &NamedSet| {
            let figures: Option<Vec<_>> =
                methods.clone().map(|method| self.figures(set, method)).collect();
            let figures = figures.filter(|figures| !figures.is_empty())?.concat();
            Some((label(set), [vec![Some(set.set.pairs().len() as f64)], figures].concat()))
        };
        Sheet {
            number,
            title,
            note: "Coverage is the percentage of the set's pairs that our score rests on.",
            label: "set",
            columns: [("pairs".to_owned(), 0)]
                .into_iter()
                .chain(methods.clone().flat_map(headings))
                .collect(),
            rows: self.sets.0.iter().filter_map(row).collect(),
        }
    }

    pub(super) fn summary(&self) -> Sheet {
        let is_published =
            |set: &NamedSet| self.published.spearman(set, Method::Map(Material::Text)).is_some();
        let any_published = self.sets.0.iter().any(is_published);
        let row = |method: Method| {
            let counted = self.sets.0.iter().filter(|set| is_published(set) == any_published);
            let scored: Vec<_> =
                counted.filter_map(|set| Some((set, self.figures(set, method)?))).collect();
            let mean_of = |names: &[&str], figure: usize| {
                let is_named = |set: &NamedSet| {
                    names.is_empty() || names.iter().any(|name| set.name.eq_ignore_ascii_case(name))
                };
                mean(
                    scored
                        .iter()
                        .filter(|(set, _)| is_named(set))
                        .map(|(_, figures)| figures[figure]),
                )
            };
            let means = [&[][..], &["WS"], &["SL", "RG"]]
                .map(|names| [mean_of(names, 0), mean_of(names, 1)]);
            let wins = [0, 1].map(|whose| {
                let is_best = |(set, figures): &&(&NamedSet, [Option<f64>; 3])| {
                    let mut rivals =
                        Method::of_the_paper().filter_map(|rival| self.figures(set, rival)?[whose]);
                    figures[whose].is_some_and(|score| rivals.all(|rival| rival <= score))
                };
                (whose == 0 || any_published).then(|| scored.iter().filter(is_best).count() as f64)
            });
            let figures =
                [&[Some(scored.len() as f64)], means.as_flattened(), &wins, &[mean_of(&[], 2)]]
                    .concat();
            (!scored.is_empty()).then(|| (method.to_string(), figures))
        };
        let means = ["all", "relatedness", "similarity"].map(|name| beside(name, 1)).concat();
        Sheet {
            number: 9,
            title: "Summary",
            note: "Both means are over the same sets: the paper's own among those at hand, or all if none is the paper's. \
                   Relatedness is WS, and similarity is SL and RG. Wins are among the methods that were run.",
            label: "method",
            columns: [
                vec![("sets".to_owned(), 0)],
                means,
                beside("wins", 0).into(),
                vec![("coverage".to_owned(), 0)],
            ]
            .concat(),
            rows: Method::of_the_paper().filter_map(row).collect(),
        }
    }

    pub(super) fn against_nasari(&self) -> Sheet {
        let method = Method::JointConstrained(Material::Hybrid);
        let row = |set: &NamedSet| {
            Some((
                label(set),
                [&self.figures(set, method)?[..], &[Some(self.published.nasari(set)?)]].concat(),
            ))
        };
        let mut rows: Vec<_> = self.sets.0.iter().filter_map(row).collect();
        if !rows.is_empty() {
            let means = (0..4)
                .map(|column| mean(rows.iter().map(|(_, figures)| figures[column])))
                .collect();
            rows.push(("mean".to_owned(), means));
        }
        Sheet {
            number: 10,
            title: "Against NASARI",
            note: "NASARI was not run here. The published jointc-hyb figures are those of Table 8.",
            label: "set",
            columns: headings(method)
                .into_iter()
                .chain([("NASARI (paper)".to_owned(), 1)])
                .collect(),
            rows,
        }
    }
}

fn headings(method: Method) -> [(String, usize); 3] {
    let [ours, published] = beside(method, 1);
    [ours, published, (format!("{method} coverage"), 0)]
}

fn label(set: &NamedSet) -> String {
    format!("{} {}", pair_name(set.set.languages()), set.name)
}

/// Undefined if any figure is, since the mean of the rest would be over other sets.
fn mean(figures: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    let figures: Vec<f64> = figures.collect::<Option<_>>()?;
    (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
}
