//! Draws words as an SVG in which distance follows meaning and colour tells the language.

mod layout;

use std::path::Path;

use anyhow::{Result, ensure};
use lexwalk::vectors::{Embeddings, Neighbour};
use lexwalk::{Language, io, normalise_in};
use ndarray::{Array1, Array2};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// More labels than this cannot be read.
const MOST_WORDS: usize = 400;
const MARGIN: f32 = 40.0;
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
    Ok(())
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
        let label = normalise_in(language, word).replace('_', " ");
        if let Some(known) =
            self.words.iter().position(|it| it.language == language && it.label == label)
        {
            return Ok(known);
        }
        ensure!(self.words.len() < MOST_WORDS, "a plot holds up to {MOST_WORDS} words; lower -k");
        let vector = Array1::from(vector);
        let vector = &vector / vector.dot(&vector).sqrt().max(f32::MIN_POSITIVE);
        self.words.push(Word { language, label, vector, is_query: false });
        Ok(self.words.len() - 1)
    }

    fn pixels(&self) -> Vec<[f32; 2]> {
        let distances = Array2::from_shape_fn([self.words.len(); 2], |(a, b)| {
            1.0 - self.words[a].vector.dot(&self.words[b].vector)
        });
        let widths: Vec<f32> = self.words.iter().map(Word::width).collect();
        let pixels = layout::lay_out(distances.view(), &widths);
        pixels.into_iter().map(|[x, y]| [x + MARGIN, y + 2.0 * MARGIN]).collect()
    }

    pub(crate) fn save(&self, path: &Path) -> Result<()> {
        let pixels = self.pixels();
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
