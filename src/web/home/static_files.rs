//! Static files, the favicon and `robots.txt`.

use crate::web::base::assets;
use crate::web::base::prelude::*;

const ROBOTS: &str = "User-agent: *\nDisallow: /admin\nDisallow: /api/\nDisallow: /c/\nDisallow: /continue/\n\
    Disallow: /daily/\nDisallow: /offline\nDisallow: /play/new\nDisallow: /play/next\n\
    Disallow: /start/grid\nDisallow: /t/\nDisallow: /worksheet.pdf\nDisallow: /*?\n";

pub fn routes() -> RouteTable {
    RouteTable::default()
        .route(Policy::PAGE, "/robots.txt", get(ROBOTS))
        .route(Policy::PAGE, "/favicon.ico", get(Redirect::permanent("/static/latest/images/favicon.svg")))
        .route(Policy::PAGE, "/static/{version}/{*path}", get(assets::serve))
}
