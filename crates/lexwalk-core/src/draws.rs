//! Many weighted distributions in one flat table (Walker's alias method).
//!
//! rand_distr's tables are an allocation each, where a graph needs millions, and a draw from one
//! costs two cache misses and a mispredicted branch.

use crate::{Error, Result, prefetch};

/// What a draw gives when there is nothing to choose.
pub const NOTHING: u32 = u32::MAX;

/// How many choices go through each loop together.
const TOGETHER: usize = 128;

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// 32 random bits under this give `own`, and others give `alias`.
    below: u32,
    own: u32,
    alias: u32,
}

impl Slot {
    const EMPTY: Self = Self { below: 0, own: NOTHING, alias: NOTHING };
}

/// Numbered distributions over `u32` outcomes, each drawn from in constant time.
#[derive(Clone, Debug)]
pub struct Draws {
    starts: Vec<u32>,
    slots: Vec<Slot>,
}

impl Draws {
    /// Builds `rows` distributions. `list` gives each one's outcomes and weights, which must
    /// be finite and not negative.
    pub fn new(rows: usize, mut list: impl FnMut(usize, &mut Vec<(u32, f32)>)) -> Result<Self> {
        let mut draws = Self { starts: vec![0], slots: Vec::new() };
        let (mut choices, mut light, mut heavy) = (Vec::new(), Vec::new(), Vec::new());
        // One more row, left empty, stands for NOTHING.
        for row in 0..=rows {
            choices.clear();
            if row < rows {
                list(row, &mut choices);
            }
            if let Some((_, weight)) =
                choices.iter().find(|(_, weight)| !(0.0..f32::INFINITY).contains(weight))
            {
                return Err(Error::parameter("a weight", weight, "finite and not negative"));
            }
            choices.retain(|&(_, weight)| weight > 0.0);
            if choices.is_empty() {
                choices.push((NOTHING, 1.0));
            }
            let scale = choices.len() as f64
                / choices.iter().map(|&(_, weight)| f64::from(weight)).sum::<f64>();
            for &(outcome, weight) in &choices {
                let size = f64::from(weight) * scale;
                if size < 1.0 { &mut light } else { &mut heavy }.push((outcome, size));
            }
            draws.pair_up(&mut light, &mut heavy);
            let end = u32::try_from(draws.slots.len());
            draws.starts.push(end.map_err(|_| {
                Error::parameter("the number of weighted choices", draws.slots.len(), "under 2^32")
            })?);
        }
        draws.slots.shrink_to_fit();
        Ok(draws)
    }

    /// Tops up each light outcome's slot from a heavy one.
    fn pair_up(&mut self, light: &mut Vec<(u32, f64)>, heavy: &mut Vec<(u32, f64)>) {
        while let (Some(&(own, size)), Some((alias, rest))) = (light.last(), heavy.last_mut()) {
            self.slots.push(Slot { below: (size * 2f64.powi(32)) as u32, own, alias: *alias });
            light.pop();
            *rest -= 1.0 - size;
            if *rest < 1.0 {
                light.extend(heavy.pop());
            }
        }
        self.slots.extend(light.drain(..).chain(heavy.drain(..)).map(|(own, _)| Slot {
            below: 0,
            own,
            alias: own,
        }));
    }

    /// Replaces each distribution's number with one of its outcomes. [`NOTHING`] stays as it is.
    ///
    /// `random` gives 64 random bits.
    #[inline]
    pub fn draw_each(&self, rows: &mut [u32], random: impl FnMut() -> u64) {
        let empty_row = self.starts.len() - 2;
        let slots = |row: u32| {
            let ends = &self.starts[(row as usize).min(empty_row)..][..2];
            &self.slots[ends[0] as usize..ends[1] as usize]
        };
        let outcome = |slot: &Slot, bits: u32| {
            std::hint::select_unpredictable(bits < slot.below, slot.own, slot.alias)
        };
        choose_each(rows, slots, &Slot::EMPTY, random, outcome);
    }

    /// The outcomes of one distribution with their chances. An outcome may come more than once.
    pub fn chances(&self, row: usize) -> impl Iterator<Item = (u32, f64)> {
        let slots = &self.slots[self.starts[row] as usize..self.starts[row + 1] as usize];
        slots.iter().flat_map(move |slot| {
            let own = f64::from(slot.below) / 2f64.powi(32);
            [(slot.own, own / slots.len() as f64), (slot.alias, (1.0 - own) / slots.len() as f64)]
        })
    }
}

/// Replaces each number with the `outcome` of a uniform choice from its `list`, or of `empty`.
///
/// `random` gives 64 random bits for a choice, and `outcome` gets 32 that the choice left unused.
/// Each read from memory has a short loop to itself, so that dozens of cache misses overlap.
#[inline]
pub fn choose_each<'a, T>(
    numbers: &mut [u32],
    list: impl Fn(u32) -> &'a [T],
    empty: &'a T,
    mut random: impl FnMut() -> u64,
    outcome: impl Fn(&T, u32) -> u32,
) {
    let (mut lists, mut choices) = ([&[][..]; TOGETHER], [(empty, 0); TOGETHER]);
    for numbers in numbers.chunks_mut(TOGETHER) {
        for (slot, &number) in lists.iter_mut().zip(&*numbers) {
            *slot = list(number);
        }
        for (choice, list) in choices.iter_mut().zip(&lists[..numbers.len()]) {
            let scaled = u128::from(random()) * list.len() as u128;
            *choice = (list.get((scaled >> 64) as usize).unwrap_or(empty), (scaled >> 32) as u32);
            prefetch(choice.0);
        }
        for (number, &(item, bits)) in numbers.iter_mut().zip(&choices) {
            *number = outcome(item, bits);
        }
    }
}

/// A uniform number under `length`, from the high bits.
#[inline]
pub fn index_below(length: usize, bits: u64) -> usize {
    ((u128::from(bits) * length as u128) >> 64) as usize
}
