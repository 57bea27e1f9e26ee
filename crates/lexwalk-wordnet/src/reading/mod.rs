//! What the readers of all formats share. Nothing here knows any one format's reader.

mod edge_batch;
pub(crate) mod header;
mod ili;
pub(crate) mod layout;
mod lines;
mod offset;
mod part;
mod problem;
mod tags;
pub(crate) mod xml;

pub(crate) use edge_batch::{BATCH_BYTES, EdgeBatch};
pub(crate) use ili::Ilis;
pub(crate) use lines::{DataLines, TITLES, for_each_line};
pub(crate) use offset::Offset;
pub(crate) use part::{Input, Part};
pub(crate) use problem::Problem;
pub(crate) use tags::Tags;
