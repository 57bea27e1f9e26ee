//! Draws words as an SVG in which distance follows meaning and colour tells the language.

use std::path::Path;

use anyhow::{Result, ensure};
use lexwalk::vectors::{Embeddings, Neighbour};
use lexwalk::{Language, io, normalise};
use ndarray::{Array1, Array2, ArrayView1, Axis};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// More labels than this cannot be read.
const MOST_WORDS: usize = 400;
const MARGIN: f32 = 40.0;
const LINE_HEIGHT: f32 = 22.0;
const LETTER_WIDTH: f32 = 8.5;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
];

pub(crate) fn check_output(path: &Path) -> Result<()> {
    let is_svg = io::format_extension(path).as_deref() == Some("svg");
    ensure!(is_svg, "{}: the plot's name must end in .svg", path.display());
    Ok(io::check_writable(path)?)
}

struct Word {
    language: Language,
    label: String,
    vector: Array1<f32>,
    is_query: bool,
}

impl Word {
    fn width(&self) -> f32 {
        let letters = self.label.chars().map(|letter| if letter < '\u{2e80}' { 1.0 } else { 2.0 });
        20.0 + LETTER_WIDTH * letters.sum::<f32>()
    }
}

/// Queries and their neighbours.
#[derive(Default)]
pub(crate) struct Picture {
    words: Vec<Word>,
    links: Vec<[usize; 2]>,
}

impl Picture {
    pub(crate) fn add(
        &mut self,
        model: &Embeddings,
        query: (Language, &str),
        vector: Vec<f32>,
        neighbours: &[Neighbour<'_>],
    ) -> Result<()> {
        let centre = self.word(query, vector)?;
        self.words[centre].is_query = true;
        for neighbour in neighbours {
            let end = self.word(
                (neighbour.language, neighbour.spelling),
                model.vector(neighbour.id).into(),
            )?;
            self.links.push([centre, end]);
        }
        Ok(())
    }

    fn word(&mut self, (language, word): (Language, &str), vector: Vec<f32>) -> Result<usize> {
        let label = normalise(word).replace('_', " ");
        if let Some(known) =
            self.words.iter().position(|it| it.language == language && it.label == label)
        {
            return Ok(known);
        }
        ensure!(self.words.len() < MOST_WORDS, "a plot holds up to {MOST_WORDS} words; lower -k");
        let vector = Array1::from(vector);
        let vector = &vector / length(vector.view()).max(f32::MIN_POSITIVE);
        self.words.push(Word { language, label, vector, is_query: false });
        Ok(self.words.len() - 1)
    }

    /// Points whose distances are as near as may be to the cosine distances (SMACOF).
    fn scale_down(&self) -> Array2<f32> {
        let count = self.words.len();
        let wanted = Array2::from_shape_fn((count, count), |(a, b)| {
            1.0 - self.words[a].vector.dot(&self.words[b].vector)
        });
        let mut points = Array2::from_shape_fn((count, 2), |(word, axis)| {
            (std::f32::consts::TAU * (word as f32 / count as f32 + axis as f32 / 4.0)).cos()
        });
        for _ in 0..200 {
            points = Array2::from_shape_fn((count, 2), |(a, axis)| {
                let pull = |b: usize| {
                    let offset = [0, 1].map(|axis| points[[a, axis]] - points[[b, axis]]);
                    wanted[[a, b]] * offset[axis] / offset[0].hypot(offset[1]).max(1e-6)
                };
                (0..count).map(pull).sum::<f32>() / count as f32
            });
        }
        points
    }

    /// Pixels for the words, moved up or down until no labels overlap.
    fn lay_out(&self) -> Vec<[f32; 2]> {
        let mut points = self.scale_down();
        let side = 110.0 * (self.words.len() as f32).sqrt();
        for (mut axis, extent) in points.axis_iter_mut(Axis(1)).zip([side, 0.6 * side]) {
            let (low, high) =
                axis.fold((f32::MAX, f32::MIN), |(low, high), &it| (low.min(it), high.max(it)));
            axis.mapv_inplace(|value| (value - low) / (high - low).max(1e-6) * extent);
        }
        let mut pixels: Vec<[f32; 2]> =
            points.outer_iter().map(|point| [point[0], point[1]]).collect();
        let mut order: Vec<usize> = (0..pixels.len()).collect();
        order.sort_by(|&a, &b| pixels[a][1].total_cmp(&pixels[b][1]));
        for (placed, &word) in order.iter().enumerate() {
            for &above in &order[..placed] {
                let gap = pixels[word][0] - pixels[above][0];
                if -self.words[word].width() < gap && gap < self.words[above].width() {
                    pixels[word][1] = pixels[word][1].max(pixels[above][1] + LINE_HEIGHT);
                }
            }
        }
        pixels.into_iter().map(|[x, y]| [x + MARGIN, y + 2.0 * MARGIN]).collect()
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let pixels = self.lay_out();
        let mut languages: Vec<Language> = self.words.iter().map(|word| word.language).collect();
        languages.sort();
        languages.dedup();
        let ends = self.words.iter().zip(&pixels).map(|(word, [x, y])| (x + word.width(), *y));
        let legend = (MARGIN + 60.0 * languages.len() as f32, 0.0f32);
        let (width, height) =
            ends.fold(legend, |(width, height), (x, y)| (width.max(x), height.max(y)));

        let mut svg = String::new();
        let size = ((width + MARGIN) as u32, (height + MARGIN) as u32);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let at = |word: usize| (pixels[word][0] as i32, pixels[word][1] as i32);
        for link in &self.links {
            area.draw(&PathElement::new(link.map(at), RGBColor(222, 222, 222)))?;
        }
        let mark = |(x, y), label: &str, language, bold| {
            let colour = COLOURS[languages.partition_point(|&it| it < language) % COLOURS.len()];
            let weight = if bold { FontStyle::Bold } else { FontStyle::Normal };
            let style = ("sans-serif", 18, weight).into_font().color(&colour);
            area.draw(&Circle::new((x, y), if bold { 6 } else { 3 }, colour.filled()))?;
            area.draw_text(label, &style.pos(Pos::new(HPos::Left, VPos::Center)), (x + 9, y))
        };
        for (place, &language) in (0..).zip(&languages) {
            mark((MARGIN as i32 + 60 * place, 28), language.as_str(), language, false)?;
        }
        for (number, word) in self.words.iter().enumerate() {
            mark(at(number), &word.label, word.language, word.is_query)?;
        }
        area.present()?;
        drop(area);
        Ok(io::write_atomically(path, |file| file.write_all(svg.as_bytes()))?)
    }
}

fn length(vector: ArrayView1<'_, f32>) -> f32 {
    vector.dot(&vector).sqrt()
}
