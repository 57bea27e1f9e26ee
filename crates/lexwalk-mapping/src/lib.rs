//! Procrustes and related mappings between embedding spaces.
