use std::error::Error;

/// What a subcommand returns. The error's text is shown as it is.
pub type Outcome = Result<(), Box<dyn Error + Send + Sync>>;
