//! The route by which a program that has `net.token` reaches the master.

use std::net::IpAddr;
use std::sync::PoisonError;

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::header::{AUTHORIZATION, CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use hyper::http::request::Parts;
use subtle::ConstantTimeEq;
use tokio::time::timeout;
use url::form_urlencoded;

use super::{PATIENCE, Site, Visit, headers};
use crate::net::http::{Request, Response, headers_of};

pub const API_ROUTE: &str = "/api/";

pub async fn answer(site: &Site, visit: &Visit, request: super::Request) -> super::Response {
    let (head, body) = request.into_parts();
    let peer = visit.lock().unwrap_or_else(PoisonError::into_inner).as_ref().map(|pass| pass.address());
    let is_proxy = |address| site.gate.admission.is_proxy(address);
    let client =
        peer.filter(|peer| is_proxy(*peer)).and_then(|_| headers::forwarded_client(&head.headers, is_proxy));
    let Response { status, headers, body } = match client.or(peer) {
        Some(address) => pass_on(site, address, head, body).await,
        None => Response::plain(400, "This connection is in use."),
    };
    let mut response = hyper::Response::builder()
        .status(status)
        .header(CACHE_CONTROL, "no-store")
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff");
    for (name, value) in headers {
        response = response.header(name, value);
    }
    response.body(body.into()).expect("the game has checked the status and the headers")
}

async fn pass_on(site: &Site, address: IpAddr, mut head: Parts, body: Incoming) -> Response {
    let Some(token) = &site.token else { return Response::plain(404, "There is no such page.") };
    // Some services can be given an address and nothing else.
    let (in_query, query): (Vec<_>, Vec<_>) =
        form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes())
            .partition(|(name, _)| name == "token");
    let header = head.headers.remove(AUTHORIZATION);
    let in_header = header.as_ref().and_then(|header| header.to_str().ok()?.split_once(' '));
    let in_header =
        in_header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, given)| given.trim());
    let given = in_query.first().map(|(_, given)| given.as_ref()).or(in_header);
    if !given.is_some_and(|given| given.as_bytes().ct_eq(token.as_bytes()).into()) {
        site.log_refusal(
            "a request",
            address,
            if given.is_some() { "its token is not net.token" } else { "it has no token" },
        );
        let mut refusal = Response::plain(401, "This needs the game's token.");
        refusal.headers.push(("www-authenticate".to_owned(), "Bearer".to_owned()));
        return refusal;
    }
    if !site.allows(&site.requests, site.gate.limits.commands) {
        return Response::plain(429, "There are more requests than limits.commands allows.");
    }
    let body = match timeout(PATIENCE, Limited::new(body, site.gate.limits.frame).collect()).await {
        Ok(Ok(whole)) => String::from_utf8_lossy(&whole.to_bytes()).into_owned(),
        Ok(Err(_)) => return Response::plain(413, "The body is cut short, or larger than limits.frame."),
        Err(_) => return Response::plain(408, "The body came too slowly."),
    };
    let path = head.uri.path().strip_prefix(API_ROUTE).unwrap_or_default();
    let target =
        format!("{path}?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish());
    let request =
        Request { method: head.method.to_string(), target, headers: headers_of(&head.headers), body };
    match timeout(PATIENCE, site.gate.ask(address, request)).await {
        Ok(Ok(response)) => response,
        _ => Response::plain(503, "The game has not answered."),
    }
}
