//! What each path answers.

use std::sync::{Arc, PoisonError};

use http_body_util::Full;
use hyper::header::{
    ALLOW, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HeaderName, HeaderValue,
    X_CONTENT_TYPE_OPTIONS,
};
use hyper::{Method, StatusCode};
use hyper_util::rt::TokioIo;
use tokio_tungstenite::WebSocketStream;
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::protocol::{Role, WebSocketConfig};

use super::wire::WebWire;
use super::{Health, Page, Request, Response, Site, Visit, api, headers};
use crate::carried::PAGE;
use crate::net::Transport;
use crate::threads;

const HEALTH_ROUTE: &str = "/health";
const SOCKET_ROUTE: &str = "/ws";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
const NO_UPGRADE: &str =
    "it asks for no upgrade; a proxy must speak HTTP/1.1, and pass on the Upgrade and Connection headers";
/// The default is 128 KiB, which every link would hold.
const READ_SIZE: usize = 4 << 10;

pub fn own_page() -> Page {
    PAGE.files().map(|(name, bytes)| (name.to_owned(), bytes.into())).collect()
}

pub async fn answer(site: &Arc<Site>, visit: &Visit, request: Request) -> Response {
    match request.uri().path() {
        path if path.strip_prefix(api::API_ROUTE).is_some_and(|rest| !rest.is_empty()) => {
            api::answer(site, visit, request).await
        }
        _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
            with([(ALLOW, "GET,HEAD")], plain(StatusCode::METHOD_NOT_ALLOWED, ""))
        }
        HEALTH_ROUTE => health(site),
        SOCKET_ROUTE => socket(site, visit, request).unwrap_or_else(|(status, why)| plain(status, &why)),
        path => file(site, path),
    }
}

fn plain(status: StatusCode, text: &str) -> Response {
    let mut response = Response::new(text.to_owned().into());
    *response.status_mut() = status;
    with([(CONTENT_TYPE, "text/plain; charset=utf-8")], response)
}

fn with<const N: usize>(headers: [(HeaderName, &'static str); N], mut response: Response) -> Response {
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn health(site: &Site) -> Response {
    let health = site.pulse.health();
    let status = if health == Health::Well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    with([(CACHE_CONTROL, "no-store")], plain(status, &format!("{}\n", health.word())))
}

fn file(site: &Site, path: &str) -> Response {
    let name = path.strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(file) = site.page.lock().unwrap_or_else(PoisonError::into_inner).get(name).cloned() else {
        return plain(StatusCode::NOT_FOUND, "There is no such page.\n");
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
    with(headers, Response::new(file.into()))
}

fn socket(site: &Arc<Site>, visit: &Visit, request: Request) -> Result<Response, (StatusCode, String)> {
    let mut visit = visit.lock().unwrap_or_else(PoisonError::into_inner);
    let is_proxy = |address| site.gate.admission.is_proxy(address);
    let in_use = || (StatusCode::BAD_REQUEST, "This connection is in use.\n".to_owned());
    let peer = visit.as_ref().ok_or_else(in_use)?.address();
    let refuse = |status, why: &str| {
        site.log_refusal("a WebSocket", peer, why);
        (status, format!("The WebSocket is refused: {why}.\n"))
    };
    let status = if request.method() == Method::GET {
        StatusCode::BAD_REQUEST
    } else {
        StatusCode::METHOD_NOT_ALLOWED
    };
    let consent =
        create_response_with_body(&request, Full::default).map_err(|_| refuse(status, NO_UPGRADE))?;
    headers::check_origin(request.headers(), site.is_tls, site.is_loopback && !is_proxy(peer))
        .map_err(|why| refuse(StatusCode::FORBIDDEN, &why))?;
    if let Some((pass, client)) = visit.as_mut().zip(headers::forwarded_client(request.headers(), is_proxy)) {
        pass.forwarded_for(client)
            .map_err(|refusal| (StatusCode::TOO_MANY_REQUESTS, format!("{refusal}\n")))?;
    }
    let pass = visit.take().ok_or_else(in_use)?;
    let (site, frame) = (site.clone(), Some(site.gate.limits.frame));
    let config =
        WebSocketConfig::default().read_buffer_size(READ_SIZE).max_frame_size(frame).max_message_size(frame);
    tokio::spawn(threads::task(async move {
        if let Ok(stream) = hyper::upgrade::on(request).await {
            let socket =
                WebSocketStream::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config)).await;
            let wire = WebWire::new(socket, &site.gate.limits, site.pulse.clone());
            site.gate.serve(wire, pass, Transport::Web);
        }
    }));
    Ok(consent)
}
