//! Natural text as a training corpus, and mixtures of corpora.
