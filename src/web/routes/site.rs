//! The pages and files that belong to no one feature.

use askama::Template;
use askama_web::WebTemplate;
use axum::Router;
use axum::extract::State;
use axum::response::Redirect;
use axum::routing::get;

use crate::web::app::App;
use crate::web::assets;
use crate::web::error::Result;
use crate::web::frame::Frame;

const ROBOTS: &str = "User-agent: *\nDisallow: /admin\nDisallow: /api/\nDisallow: /c/\nDisallow: /continue/\n\
    Disallow: /play/new\nDisallow: /t/\nDisallow: /worksheet.pdf\nDisallow: /*?\n";

pub fn routes() -> Router<App> {
    Router::new()
        .route("/", get(async |frame| Index { frame }))
        .route("/chatlog", get(async |frame| ChatLog { frame }))
        .route("/healthz", get(health))
        .route("/robots.txt", get(ROBOTS))
        .route("/favicon.ico", get(Redirect::permanent("/static/latest/images/favicon.svg")))
        .route("/static/{version}/{*path}", get(assets::serve))
}

#[derive(Template, WebTemplate)]
#[template(path = "index.html")]
struct Index {
    frame: Frame,
}

#[derive(Template, WebTemplate)]
#[template(path = "chatlog.html")]
struct ChatLog {
    frame: Frame,
}

async fn health(State(app): State<App>) -> Result<&'static str> {
    app.store.ping().await?;
    Ok("ok\n")
}
