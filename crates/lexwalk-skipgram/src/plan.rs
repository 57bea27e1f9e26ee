//! Every random choice for a chunk, made beforehand so that the kernel can prefetch its rows.

use lexwalk_core::draws::index_below;
use lexwalk_core::{Chunk, Error, Result};
use rand::{Rng, RngExt};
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
        self.reaches.clear();
        let (mut fates, mut kept) = (self.fates.iter(), 0);
        for sentence in chunk.sentences() {
            let start = kept;
            for fate in fates.by_ref().take(sentence.len()) {
                self.centres[kept] = fate.row;
                kept += usize::from(random.next_u32() >> 1 < fate.keep_below);
            }
            self.reaches.extend((start..kept).map(|position| {
                let reach = 1 + index_below(settings.window, random.next_u64());
                Reach {
                    before: reach.min(position - start) as u8,
                    after: reach.min(kept - 1 - position) as u8,
                }
            }));
        }
        self.centres.truncate(kept);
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
