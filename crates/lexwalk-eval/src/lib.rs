//! Word similarity and translation scores for embeddings.
