//! Text, tokenised once into a temporary file of ids.

mod corpus;
mod numbering;
mod pipeline;
mod reader;
mod source;
mod store;
mod tally;

pub use corpus::Text;
pub use reader::TextReader;
