//! Fast skipgram with negative sampling and L2 constraints, on any corpus.
