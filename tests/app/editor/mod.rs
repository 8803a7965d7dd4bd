pub mod form;
pub mod photos;
