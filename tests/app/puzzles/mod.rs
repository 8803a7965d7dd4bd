pub mod costly_inputs;
pub mod exports;
pub mod grades;
pub mod killer;
pub mod variants;
