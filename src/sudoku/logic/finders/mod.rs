//! One file for each family of techniques.

pub(super) mod singles;
