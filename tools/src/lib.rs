//! What the programs that fit lexwalk's constants share.
#![forbid(unsafe_code)]

pub mod softmax;
