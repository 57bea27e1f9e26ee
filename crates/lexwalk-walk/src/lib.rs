//! Random walks over a multilingual concept graph, as a training corpus.
