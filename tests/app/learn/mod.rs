pub mod coach;
pub mod lab;
