use std::error::Error;

/// What a subcommand returns. The error's text is shown as it is.
pub type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;
