//! A seeded shuffle that takes no memory, however many chunks there are.

use lexwalk_core::derive_seed;

/// Where `index` goes in a random permutation of `0..length`.
pub(super) fn permute(index: u64, length: u64, seed: u64) -> u64 {
    debug_assert!(index < length);
    let half = (length.ilog2() + 1).div_ceil(2);
    let mask = (1 << half) - 1;
    // A Feistel network permutes a power of four; repeating it until it lands inside permutes less.
    let mut value = index;
    loop {
        for round in 0..4 {
            let (left, right) = (value >> half, value & mask);
            value = right << half | (left ^ derive_seed(seed, &[round, right])) & mask;
        }
        if value < length {
            return value;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_index_is_reached_once_and_out_of_order() {
        for length in (1..40).chain([255, 256, 1000]) {
            let mut all: Vec<u64> = (0..length).map(|index| permute(index, length, 7)).collect();
            assert!(length < 8 || !all.is_sorted());
            all.sort();
            assert!(all.into_iter().eq(0..length));
        }
    }
}
