//! Lists of lists in compressed sparse row form.

use std::ops::Range;

/// A numbered series of lists, with fewer than 2^32 items in all. Methods panic, as indexing does,
/// on a row that is not there.
#[derive(Clone, Debug)]
pub struct SparseRows<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> SparseRows<T> {
    /// Groups items by row, keeping their order. The iterator is run twice.
    pub fn group(rows: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Self {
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
    pub fn merge_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K, fold: impl Fn(&mut T, T)) {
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

impl<T> Default for SparseRows<T> {
    fn default() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }
}

impl<T> SparseRows<T> {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Where a row lies in [`items`](Self::items), and in any list that runs alongside.
    #[inline]
    pub fn range(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    /// The items of a row.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.items[self.range(row)]
    }

    /// The items of a row, to change them.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let range = self.range(row);
        &mut self.items[range]
    }

    /// The items of all rows, end to end.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// [`items`](Self::items), without the rows.
    pub fn into_items(self) -> Vec<T> {
        self.items
    }

    /// Every item with the number of its row.
    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> + Clone {
        (0..self.len()).flat_map(|row| self.row(row).iter().map(move |item| (row, item)))
    }
}
