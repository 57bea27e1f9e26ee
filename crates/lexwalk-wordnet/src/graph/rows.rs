//! Lists of lists in compressed sparse row form.

use std::ops::Range;

/// A numbered series of lists, with fewer than 2^32 items in all.
#[derive(Clone, Debug)]
pub(crate) struct Rows<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Rows<T> {
    /// Groups items by row, keeping their order. The iterator is run twice.
    pub(crate) fn group(rows: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        // Shifted by one place, the starts serve as cursors and end up where they belong.
        let mut starts = vec![0_u32; rows + 2];
        items.clone().for_each(|(row, _)| starts[row + 2] += 1);
        for row in 2..starts.len() {
            starts[row] += starts[row - 1];
        }
        let mut grouped = vec![T::default(); starts[rows + 1] as usize];
        items.for_each(|(row, item)| {
            grouped[starts[row + 1] as usize] = item;
            starts[row + 1] += 1;
        });
        starts.pop();
        Self { starts, items: grouped }
    }

    /// Sorts each row, then folds the items that have the same key into one.
    pub(crate) fn merge_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K, fold: impl Fn(&mut T, T)) {
        let mut kept = 0;
        for row in 0..self.len() {
            let (range, first) = (self.range(row), kept);
            self.starts[row] = first as u32;
            self.items[range.clone()].sort_by_key(&key);
            for place in range {
                let item = self.items[place];
                if kept > first && key(&self.items[kept - 1]) == key(&item) {
                    fold(&mut self.items[kept - 1], item);
                } else {
                    self.items[kept] = item;
                    kept += 1;
                }
            }
        }
        let rows = self.len();
        self.starts[rows] = kept as u32;
        self.items.truncate(kept);
        self.items.shrink_to_fit();
    }
}

impl<T> Rows<T> {
    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where a row lies in [`items`](Self::items), and in any list that runs alongside.
    #[inline]
    pub(crate) fn range(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.items[self.range(row)]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [T] {
        let range = self.range(row);
        &mut self.items[range]
    }

    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    pub(crate) fn into_items(self) -> Vec<T> {
        self.items
    }

    /// Every item with the number of its row.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &T)> + Clone {
        (0..self.len()).flat_map(|row| self.row(row).iter().map(move |item| (row, item)))
    }
}
