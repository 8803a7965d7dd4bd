pub mod days;
pub mod local_dates;
