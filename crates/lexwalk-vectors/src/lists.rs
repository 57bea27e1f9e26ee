//! Numbered lists of items, in two flat arrays that work in place from a file.

use bytemuck::Pod;
use lexwalk_core::{Error, Result};

use crate::flat::Flat;

/// A series of lists. Those of bytes hold text.
///
/// The arrays may come from a file that was made to mislead, so a list whose bounds do not fit is
/// empty.
#[derive(Clone, Debug)]
pub(crate) struct Lists<T: Pod> {
    /// Where each list ends in `items`.
    pub(crate) ends: Flat<u32>,
    pub(crate) items: Flat<T>,
}

impl<T: Pod> Lists<T> {
    /// Joins the lists. `name` says what they hold, should that be 2^32 items or more.
    pub(crate) fn new<L: IntoIterator<Item = T>>(
        name: &'static str,
        lists: impl IntoIterator<Item = L>,
    ) -> Result<Self> {
        let (mut ends, mut items) = (Vec::new(), Vec::new());
        for list in lists {
            items.extend(list);
            let end = u32::try_from(items.len());
            ends.push(end.map_err(|_| Error::parameter(name, items.len(), "under 2^32"))?);
        }
        Ok(Self { ends: ends.into(), items: items.into() })
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// A list, or an empty one if there is none of that number.
    #[inline]
    pub(crate) fn get(&self, number: usize) -> &[T] {
        let ends = &*self.ends;
        let Some(&end) = ends.get(number) else { return &[] };
        let start = number.checked_sub(1).map_or(0, |before| ends[before]);
        self.items.get(start as usize..end as usize).unwrap_or_default()
    }
}

impl Lists<u8> {
    #[inline]
    pub(crate) fn text(&self, number: usize) -> &str {
        str::from_utf8(self.get(number)).unwrap_or("\u{fffd}")
    }
}

impl<T: Pod> Default for Lists<T> {
    fn default() -> Self {
        Self { ends: Vec::new().into(), items: Vec::new().into() }
    }
}
