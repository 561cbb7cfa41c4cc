//! The world outside: HTTP's messages as scripts write and read them.

use std::net::IpAddr;

use rhai::{Dynamic, ImmutableString, Map};
use url::{Url, form_urlencoded};

use super::context::Context;
use super::json::{from_json, to_json};
use super::requests::Awaited;
use crate::net::Fetched;
use crate::net::http::{Headers, Request, Response, is_header};
use crate::script::{Closure, Fallible, Host, fail, hooks, inspect, map_of, type_name};
use crate::text::{and_list, printable};
use crate::world::Effect;

const METHODS_WITH_BODY: [&str; 3] = ["POST", "PUT", "PATCH"];
const METHODS_WITHOUT_BODY: [&str; 3] = ["GET", "HEAD", "DELETE"];
/// These say where a message goes and where it ends.
const DRIVERS_HEADERS: [&str; 6] =
    ["host", "content-length", "transfer-encoding", "connection", "upgrade", "expect"];

efuns! {
    /// Sends a request to a host in `http.hosts` when the task ends, and not if it is undone. `options` may have
    /// `method`, `headers`, and `body` or `json`. A later task calls `done(answer)` with
    /// `#{ ok, status, headers, body, data, error }`. It gives `false`, and sends nothing, beyond `http.rate`.
    /// See `man outside`.
    fn http_request(host, url: ImmutableString, options: Option<Map>, done: Option<Closure>) -> bool {
        let settings = &host.recovery().settings.http;
        let mut url = Url::parse(&url).or_else(|error| fail(format!("that is no address such as \"https://chat.example/hook\": {error}")))?;
        url.set_fragment(None);
        settings.hosts.check(&url).or_else(fail)?;
        require_leave(host, &url)?;
        let options = options.unwrap_or_default();
        let (headers, body) = content(host, &options, "method")?;
        let method = method(options.get("method"), body.is_some())?;
        let request = Request { method, target: url.to_string(), headers, body: body.unwrap_or_default() };
        let head: usize = request.headers.iter().map(|(name, value)| name.len() + value.len()).sum();
        if request.target.len() + head + request.body.len() > settings.size {
            return fail("the request is larger than http.size");
        }
        let handler = done.map(|done| host.calls.handler(done)).transpose()?;
        let awaited = Awaited { owner: host.this(), player: host.tasks.this_player(), host: url.authority().to_owned(), handler };
        let Some(ticket) = host.services.requests.borrow_mut().open(awaited, host.world.now.get().steady) else { return Ok(false) };
        let requests = host.services.requests.clone();
        host.world.on_undo(move |_| requests.borrow_mut().withdraw(ticket));
        host.world.emit(Effect::Request(ticket, request.into()));
        Ok(true)
    }
}

/// Unlike the older `valid_` hooks, this one refuses if the master lacks it.
fn require_leave(host: &Context, url: &Url) -> Fallible<()> {
    let (caller, hook) = (host.this().path.clone(), host.edition.key_for_library(hooks::VALID_HTTP));
    let ask =
        || host.calls.hook(&host.rights.master()?, hook, &mut [caller.clone().into(), url.as_str().into()]);
    if caller.starts_with("/secure/") || ask()?.as_bool() == Ok(true) {
        Ok(())
    } else {
        fail(format!("permission denied: {caller} may not send a request to {}", url.authority()))
    }
}

fn method(given: Option<&Dynamic>, has_body: bool) -> Fallible<String> {
    let method = match given.filter(|given| !given.is_unit()) {
        Some(given) => text(given, "method")?.to_uppercase(),
        None => if has_body { "POST" } else { "GET" }.to_owned(),
    };
    match METHODS_WITHOUT_BODY.contains(&method.as_str()) {
        true if has_body => fail(format!("a {method} request can have no body")),
        false if !METHODS_WITH_BODY.contains(&method.as_str()) => {
            let known = and_list(&[METHODS_WITHOUT_BODY, METHODS_WITH_BODY].concat());
            fail(format!("{} is not a method; there are {known}", inspect(&method.into())))
        }
        _ => Ok(method),
    }
}

/// The headers and the body that a script's map gives. It may also have the key `other`.
fn content(host: &Host, parts: &Map, other: &str) -> Fallible<(Headers, Option<String>)> {
    let known = [other, "headers", "body", "json"];
    if let Some(key) = parts.keys().find(|key| !known.contains(&key.as_str())) {
        return fail(format!(
            "an HTTP message has no {}; it may have {}",
            inspect(&key.as_str().into()),
            and_list(&known)
        ));
    }
    let part = |key: &str| parts.get(key).filter(|value| !value.is_unit());
    let mut headers = part("headers").map(headers).transpose()?.unwrap_or_default();
    let (kind, body) = match (part("body"), part("json")) {
        (None, None) => return Ok((headers, None)),
        (Some(body), None) => ("text/plain; charset=utf-8", printable(&text(body, "body")?).into_owned()),
        (None, Some(data)) => ("application/json", to_json(host, data.clone(), "an HTTP message")?),
        _ => return fail("an HTTP message may have `body` or `json`, but not both"),
    };
    if !headers.iter().any(|(name, _)| name == "content-type") {
        headers.push(("content-type".to_owned(), kind.to_owned()));
    }
    Ok((headers, Some(body)))
}

fn headers(given: &Dynamic) -> Fallible<Headers> {
    let Some(given) = given.read_lock::<Map>() else {
        return fail(format!("`headers` must be a map, not {}", type_name(given)));
    };
    let mut headers = Headers::new();
    for (name, value) in given.iter() {
        let (name, shown) = (name.to_ascii_lowercase(), inspect(&name.as_str().into()));
        let value = text(value, &name)?;
        if DRIVERS_HEADERS.contains(&name.as_str()) {
            return fail(format!("the header {shown} is the driver's to set"));
        }
        if !is_header(&name, &value) {
            return fail(format!("the header {shown} has a character that HTTP does not allow"));
        }
        headers.push((name, value.to_string()));
    }
    Ok(headers)
}

fn text(value: &Dynamic, key: &str) -> Fallible<ImmutableString> {
    let text = value.clone().into_immutable_string();
    text.or_else(|_| fail(format!("`{key}` must be a string, not {}", type_name(value))))
}

/// What the master's `web_request` has given, as a response.
pub fn response_from(host: &Context, answer: Dynamic) -> Fallible<Response> {
    if answer.is_unit() {
        return Ok(Response::plain(404, "The game has nothing at this address."));
    }
    let parts = match answer.try_cast_result::<Map>() {
        Ok(parts) => parts,
        Err(body) if body.is_string() => map_of([("body", body)]),
        Err(other) => {
            return fail(format!(
                "a request is answered with a string, a map or (), not {}",
                type_name(&other)
            ));
        }
    };
    let (headers, body) = content(host, &parts, "status")?;
    let status = match parts.get("status").map_or(Ok(200), Dynamic::as_int) {
        Ok(status @ 200..=599) => status as u16,
        _ => return fail("`status` must be a number from 200 to 599"),
    };
    let body = body.unwrap_or_default();
    let head: usize = headers.iter().map(|(name, value)| name.len() + value.len()).sum();
    if head + body.len() > host.recovery().settings.http.size {
        return fail("the answer is larger than http.size");
    }
    Ok(Response { status, headers, body })
}

/// As the master's `web_request` gets it.
pub fn describe_request(request: &Request, address: IpAddr) -> Map {
    let (path, query) = request.target.split_once('?').unwrap_or((&request.target, ""));
    let mut parts = describe_content(&request.headers, &request.body);
    parts.extend([
        ("method".into(), request.method.as_str().into()),
        ("path".into(), clean(path)),
        ("query".into(), form(query)),
        ("address".into(), address.to_string().into()),
    ]);
    parts
}

/// As the function given to `http_request` gets it.
pub fn describe_answer(fetched: &Fetched) -> Map {
    let (mut parts, status, error) = match fetched {
        Ok(response) => (describe_content(&response.headers, &response.body), response.status, Dynamic::UNIT),
        Err(why) => (describe_content(&Headers::new(), ""), 0, clean(why)),
    };
    parts.extend([
        ("ok".into(), (200..300).contains(&status).into()),
        ("status".into(), i64::from(status).into()),
        ("error".into(), error),
    ]);
    parts
}

fn describe_content(headers: &Headers, body: &str) -> Map {
    let kind =
        headers.iter().find(|(name, _)| name == "content-type").map(|(_, kind)| kind.to_ascii_lowercase());
    let data = match kind.as_deref().and_then(|kind| kind.split(';').next()).unwrap_or_default().trim() {
        "application/x-www-form-urlencoded" => form(body),
        kind if kind.ends_with("json") => from_json(body).unwrap_or_default(),
        _ => Dynamic::UNIT,
    };
    let headers = map_of(headers.iter().map(|(name, value)| (name, clean(value))));
    map_of([("headers", headers.into()), ("body", clean(body)), ("data", data)])
}

fn form(encoded: &str) -> Dynamic {
    let fields = form_urlencoded::parse(encoded.as_bytes());
    map_of(fields.map(|(name, value)| (printable(&name).into_owned(), clean(&value)))).into()
}

fn clean(text: &str) -> Dynamic {
    printable(text).as_ref().into()
}
