//! Wordnets and other knowledge bases as one multilingual concept graph.
