mod begun;
mod choices;
mod pictures;
mod refusals;
mod scene;
