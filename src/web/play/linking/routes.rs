//! "Continue on another device".

use super::api::{HandoverRequest, PrivateLink};
use super::service::Handovers;
use crate::web::base::prelude::*;
use crate::web::base::{Origin, Visitor};

pub fn routes() -> RouteTable {
    RouteTable::default().api(Policy::API, routes!(offer)).route(
        Policy::PRIVATE_PAGE,
        "/continue/{token}",
        get(confirm).post(accept),
    )
}

/// Make a link that carries the visitor's games to another device
#[utoipa::path(
    post,
    path = "/api/handovers",
    operation_id = "offer_handover",
    request_body = HandoverRequest,
    responses((status = 200, description = "The link and its QR code", body = PrivateLink), ErrorResponses)
)]
async fn offer(
    State(handovers): State<Arc<Handovers>>,
    origin: Origin,
    visitor: Visitor,
    Json(request): Json<HandoverRequest>,
) -> Result<Json<PrivateLink>> {
    let token = handovers.offer(visitor, request.path).await?;
    PrivateLink::for_visitor(&origin, &token).map(Json)
}

#[derive(Template, WebTemplate)]
#[template(path = "play/continue.html")]
struct ContinuePage {
    page: PageContext,
}

/// Changes nothing, because chat apps open links to preview them. The cookie tells a double tap from another browser.
async fn confirm(
    State(handovers): State<Arc<Handovers>>,
    page: PageContext,
    visitor: Visitor,
    Path(token): Path<String>,
) -> Result<Response> {
    Ok(match handovers.check(&token, &visitor).await? {
        Some(path) => Redirect::to(&path).into_response(),
        None => (visitor, ContinuePage { page }).into_response(),
    })
}

async fn accept(
    State(handovers): State<Arc<Handovers>>,
    visitor: Visitor,
    Path(token): Path<String>,
) -> Result<(Visitor, Redirect)> {
    let path = handovers.accept(&token, &visitor).await?;
    Ok((visitor, Redirect::to(&path)))
}
