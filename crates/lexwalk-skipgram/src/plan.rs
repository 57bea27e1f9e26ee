//! Every random choice for a chunk, made beforehand so that the kernel can prefetch its rows.

use lexwalk_core::draws::index_below;
use lexwalk_core::{Chunk, Error, Result};
use rand::{Rng, RngCore};
use rand_pcg::Pcg64Mcg;

use crate::Settings;
use crate::constraints::Constraints;
use crate::hot_rows::HotRows;
use crate::kernel::{BLOCK, Reach};
use crate::rows::{Fate, Rows};

/// A negative stays in the pool for this many centre words.
const NEGATIVE_LIFETIME: usize = 8;
/// One centre word in this many applies one of its constraints, scaled to stand for them all.
const PULL_PERIOD: usize = 2 * BLOCK;
/// Entries past the end of each list, for looking ahead.
pub(crate) const SPARE: usize = 32;

/// A sampled constraint.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pull {
    /// A centre word and its partner.
    pub(crate) words: [u32; 2],
    /// How many constraints of how many occurrences it stands for; 0 for a word with none.
    pub(crate) weight: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// The row of each kept token.
    pub(crate) centres: Vec<u32>,
    /// One for each kept token, and empty ones to fill the last block.
    pub(crate) reaches: Vec<Reach>,
    pub(crate) rounding_seed: u64,
    /// A uniform draw for each block.
    pub(crate) chances: Vec<f32>,
    /// The pool is a window that slides along this list.
    pub(crate) negatives: Vec<u32>,
    /// One for each [`PULL_PERIOD`] tokens.
    pulls: Vec<Pull>,
    fates: Vec<Fate>,
    /// For each token of the chunk, how many are kept up to it and with it.
    kept_so_far: Vec<u32>,
    /// For each gap between kept tokens, and both ends, whether a sentence ends there.
    is_boundary: Vec<bool>,
}

impl Plan {
    /// Where in `negatives` the pool of the token at `position` starts.
    #[inline(always)]
    pub(crate) fn pool_start(position: usize, pool: usize) -> usize {
        position * pool / NEGATIVE_LIFETIME
    }

    /// The constraint, if any, that follows the block at `start`.
    #[inline(always)]
    pub(crate) fn pull_in(&self, start: usize) -> Option<Pull> {
        self.pulls.get(start / PULL_PERIOD).copied().filter(|_| start.is_multiple_of(PULL_PERIOD))
    }

    pub(crate) fn draw(
        &mut self,
        chunk: &Chunk,
        rows: &Rows,
        constraints: &Constraints,
        hot: &HotRows<'_>,
        settings: &Settings,
        random: &mut Pcg64Mcg,
    ) -> Result<()> {
        if let Some(stray) =
            chunk.words().iter().max().filter(|word| word.index() >= rows.fates.len())
        {
            return Err(Error::parameter(
                "a word id in the corpus",
                stray.0,
                format_args!("under {}", rows.fates.len()),
            ));
        }
        self.draw_centres(chunk, rows, settings, random);
        self.draw_pulls(constraints, hot, random);
        let blocks = self.reaches.len().div_ceil(BLOCK);
        self.reaches.resize(blocks * BLOCK, Reach::default());
        self.rounding_seed = random.next_u64();
        self.chances.clear();
        self.chances.extend((0..blocks).map(|_| random.random::<f32>()));
        self.centres.resize(self.reaches.len() + SPARE, 0);
        self.centres.iter_mut().for_each(|row| *row = hot.locate(*row));
        let negatives =
            Self::pool_start(self.centres.len(), settings.pool()) + settings.pool() + SPARE;
        self.negatives.clear();
        self.negatives.resize(negatives, 0);
        rows.noise.draw_each(&mut self.negatives, || random.next_u64());
        self.negatives.iter_mut().for_each(|row| *row = hot.locate(*row));
        Ok(())
    }

    fn draw_centres(
        &mut self,
        chunk: &Chunk,
        rows: &Rows,
        settings: &Settings,
        random: &mut Pcg64Mcg,
    ) {
        // Short loops let the cache misses of many words overlap.
        self.fates.clear();
        self.fates.extend(chunk.words().iter().map(|word| rows.fates[word.index()]));
        chunk.words().iter().for_each(|&word| rows.mark_seen(word));
        self.centres.resize(chunk.words().len(), 0);
        self.kept_so_far.resize(chunk.words().len(), 0);
        self.reaches.resize(chunk.words().len(), Reach::default());
        let (centres, reaches, mut kept) = (&mut self.centres[..], &mut self.reaches[..], 0);
        for (fate, kept_so_far) in self.fates.iter().zip(&mut self.kept_so_far) {
            let bits = random.next_u64();
            let reach = 1 + index_below(settings.window, bits) as u8;
            (centres[kept], reaches[kept]) = (fate.row, Reach { before: reach, after: reach });
            kept += usize::from(bits as u32 >> 1 < fate.keep_below);
            *kept_so_far = kept as u32;
        }
        self.centres.truncate(kept);
        self.reaches.truncate(kept);
        self.end_reaches_with_sentences(chunk);
    }

    /// Goes through the chunk as a whole: a loop for each short sentence would mispredict its end.
    fn end_reaches_with_sentences(&mut self, chunk: &Chunk) {
        self.is_boundary.clear();
        self.is_boundary.resize(self.reaches.len() + 1, false);
        for &end in chunk.ends() {
            self.is_boundary[self.kept_so_far[end as usize - 1] as usize] = true;
        }
        let limit = |reach: &mut u8, at_boundary: bool, room: &mut usize| {
            *room = std::hint::select_unpredictable(at_boundary, 0, *room);
            *reach = usize::from(*reach).min(*room) as u8;
            *room += 1;
        };
        let (mut before, mut after) = (0, 0);
        for (reach, &is_first) in self.reaches.iter_mut().zip(&self.is_boundary) {
            limit(&mut reach.before, is_first, &mut before);
        }
        for (reach, &is_last) in self.reaches.iter_mut().zip(&self.is_boundary[1..]).rev() {
            limit(&mut reach.after, is_last, &mut after);
        }
    }

    fn draw_pulls(&mut self, constraints: &Constraints, hot: &HotRows<'_>, random: &mut Pcg64Mcg) {
        self.pulls.clear();
        if constraints.len() == 0 {
            return;
        }
        let mut below = |bound| index_below(bound, random.next_u64());
        let choose = |rows: &[u32]| {
            let row = rows[below(rows.len())];
            (row, rows.len(), constraints.partners(row))
        };
        let chosen: Vec<_> = self.centres.chunks(PULL_PERIOD).map(choose).collect();
        self.pulls.extend(chosen.into_iter().map(|(row, tokens, partners)| {
            let partner = partners.get(below(partners.len())).copied().unwrap_or(row);
            Pull {
                words: [hot.locate(row), hot.locate(partner)],
                weight: (partners.len() * tokens) as f32,
            }
        }));
    }
}

#[cfg(test)]
mod tests {
    use lexwalk_core::{Language, Vocabulary};
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn reaches_fill_the_window_and_end_with_their_sentence() {
        // Each sentence repeats a word of its own, and subsampling drops about half of it.
        let (mut vocabulary, mut chunk) = (Vocabulary::new(), Chunk::default());
        for number in 0..400 {
            let word = vocabulary.add(Language::ENGLISH, &number.to_string(), 10).unwrap();
            chunk.push_sentence(std::iter::repeat_n(word, 1 + number % 30));
        }
        let settings = Settings { subsample: 3e-4, ..Settings::default() };
        let (rows, mut plan) = (Rows::new(&vocabulary, &settings).unwrap(), Plan::default());
        plan.draw_centres(&chunk, &rows, &settings, &mut Pcg64Mcg::seed_from_u64(1));
        assert!((2000..4000).contains(&plan.centres.len()), "{}", plan.centres.len());

        let (mut reaches, mut widest) = (plan.reaches.iter(), [0; 6]);
        for sentence in plan.centres.chunk_by(|a, b| a == b) {
            for (place, reach) in reaches.by_ref().take(sentence.len()).enumerate() {
                let (before, after) = (usize::from(reach.before), usize::from(reach.after));
                let drawn = before.max(after).max(1);
                assert_eq!(
                    (before, after),
                    (drawn.min(place), drawn.min(sentence.len() - 1 - place))
                );
                widest[drawn] += 1;
            }
        }
        assert!(widest[1..].iter().all(|&count| count > 200), "{widest:?}");
    }
}
