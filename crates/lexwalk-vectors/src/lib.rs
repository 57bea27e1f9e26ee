//! Multilingual word vectors: files, look-up, neighbours and translation.
