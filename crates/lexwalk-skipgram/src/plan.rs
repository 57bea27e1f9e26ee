//! Every random choice for a chunk, made beforehand so that the kernel can prefetch its rows.

use lexwalk_core::{Chunk, Error, Result};
use rand::{Rng, RngExt};
use rand_pcg::Pcg64Mcg;

use crate::Settings;
use crate::constraints::Constraints;
use crate::hot_rows::HotRows;
use crate::rows::Rows;
use crate::weights::LINE;

/// A negative stays in the pool for this many centre words.
const NEGATIVE_LIFETIME: usize = 8;
/// One centre word in this many applies one of its constraints, scaled to stand for them all.
pub(crate) const PULL_PERIOD: usize = 8;
/// Entries past the end of each list, for looking ahead and for copies of a fixed size.
pub(crate) const SPARE: usize = 2 * LINE;

/// A centre word's contexts, and its draw for small gradients.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub(crate) before: u8,
    pub(crate) after: u8,
    pub(crate) chance: u16,
}

/// A sampled constraint.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pull {
    pub(crate) partner: u32,
    /// How many constraints of how many occurrences it stands for; 0 for a word with none.
    pub(crate) weight: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// The row of each kept token.
    pub(crate) centres: Vec<u32>,
    /// One for each kept token.
    pub(crate) reaches: Vec<Reach>,
    /// The pool is a window that slides along this list.
    pub(crate) negatives: Vec<u32>,
    /// One for each token whose position is `pull_phase` past a multiple of [`PULL_PERIOD`].
    pub(crate) pulls: Vec<Pull>,
    pub(crate) pull_phase: usize,
}

impl Plan {
    /// Where in `negatives` the pool of the token at `position` starts.
    #[inline(always)]
    pub(crate) fn pool_start(position: usize, pool: usize) -> usize {
        position * pool / NEGATIVE_LIFETIME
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
        self.centres.iter_mut().for_each(|row| *row = hot.locate(*row));
        self.centres.resize(self.reaches.len() + SPARE, 0);
        let negatives =
            Self::pool_start(self.centres.len(), settings.pool()) + settings.pool() + SPARE;
        self.negatives.clear();
        self.negatives
            .extend((0..negatives).map(|_| hot.locate(random.sample(&rows.noise) as u32)));
        Ok(())
    }

    fn draw_centres(
        &mut self,
        chunk: &Chunk,
        rows: &Rows,
        settings: &Settings,
        random: &mut Pcg64Mcg,
    ) {
        self.centres.resize(chunk.words().len(), 0);
        self.reaches.clear();
        let mut kept = 0;
        for sentence in chunk.sentences() {
            let start = kept;
            for &word in sentence {
                let fate = rows.fates[word.index()];
                rows.mark_seen(word);
                self.centres[kept] = fate.row;
                kept += usize::from(random.next_u32() >> 1 < fate.keep_below);
            }
            self.reaches.extend((start..kept).map(|position| {
                let bits = random.next_u64();
                let reach = 1 + (((bits >> 32) * settings.window as u64) >> 32) as usize;
                Reach {
                    before: reach.min(position - start) as u8,
                    after: reach.min(kept - 1 - position) as u8,
                    chance: bits as u16,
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
        self.pull_phase = random.random_range(0..PULL_PERIOD);
        self.pulls.extend(self.centres.iter().skip(self.pull_phase).step_by(PULL_PERIOD).map(
            |&row| {
                let partners = constraints.partners(row);
                let choice = (u64::from(random.next_u32()) * partners.len() as u64) >> 32;
                let partner = partners.get(choice as usize).copied().unwrap_or(row);
                Pull { partner: hot.locate(partner), weight: (partners.len() * PULL_PERIOD) as f32 }
            },
        ));
    }
}
