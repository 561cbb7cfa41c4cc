//! What each path answers.

use std::sync::{Arc, PoisonError};

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Extension, Router};
use rust_embed::Embed;

use super::wire::WebWire;
use super::{Health, Page, Site, Visit, api, headers};
use crate::net::Transport;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
const NO_UPGRADE: &str =
    "it asks for no upgrade; a proxy must speak HTTP/1.1, and pass on the Upgrade and Connection headers";
/// The default is 128 KiB, which every link would hold.
const READ_SIZE: usize = 4 << 10;

#[derive(Embed)]
#[folder = "driver/net/web/page"]
struct Files;

pub fn own_page() -> Page {
    Files::iter().filter_map(|name| Some((name.to_string(), Files::get(&name)?.data))).collect()
}

pub fn router(site: Site) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/ws", get(socket))
        .route("/api/{*path}", any(api::answer))
        .fallback(get(file))
        .with_state(Arc::new(site))
}

async fn health(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let health = site.pulse.health();
    let status = if health == Health::Well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, [(CACHE_CONTROL, "no-store")], format!("{}\n", health.word()))
}

async fn file(State(site): State<Arc<Site>>, uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(file) = site.page.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned() else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page from an older driver may not understand this one.
        (CACHE_CONTROL, "no-cache"),
    ];
    (headers, file).into_response()
}

async fn socket(
    State(site): State<Arc<Site>>,
    Extension(visit): Extension<Visit>,
    request: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, (StatusCode, String)> {
    let mut visit = visit.lock().unwrap_or_else(PoisonError::into_inner);
    let is_proxy = |address| site.gate.admission.is_proxy(address);
    let in_use = || (StatusCode::BAD_REQUEST, "This connection is in use.\n".to_owned());
    let peer = visit.as_ref().ok_or_else(in_use)?.address();
    let refuse = |status, why: &str| {
        site.log_refusal("a WebSocket", peer, why);
        (status, format!("The WebSocket is refused: {why}.\n"))
    };
    let upgrade = upgrade.map_err(|rejection| refuse(rejection.status(), NO_UPGRADE))?;
    headers::check_origin(&request, site.is_tls, site.is_loopback && !is_proxy(peer))
        .map_err(|why| refuse(StatusCode::FORBIDDEN, &why))?;
    if let Some((pass, client)) = visit.as_mut().zip(headers::forwarded_client(&request, is_proxy)) {
        pass.forwarded_for(client)
            .map_err(|refusal| (StatusCode::TOO_MANY_REQUESTS, format!("{refusal}\n")))?;
    }
    let pass = visit.take().ok_or_else(in_use)?;
    let frame = site.gate.limits.frame;
    let upgrade = upgrade.read_buffer_size(READ_SIZE).max_frame_size(frame).max_message_size(frame);
    Ok(upgrade.on_upgrade(async move |socket| {
        let wire = WebWire::new(socket, &site.gate.limits, site.pulse.clone());
        site.gate.serve(wire, pass, Transport::Web);
    }))
}
