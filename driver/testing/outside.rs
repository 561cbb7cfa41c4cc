//! The world outside, as a transcript plays it. No request leaves the process.

use std::collections::VecDeque;

use crate::net::Fetched;
use crate::net::http::{Headers, Request, Response};

#[derive(Default)]
pub struct Outside {
    /// The tickets of the game's requests, oldest first.
    pub unanswered: VecDeque<u64>,
    pub seen: Vec<String>,
}

impl Outside {
    pub fn see_request(&mut self, ticket: u64, Request { method, target, body, .. }: &Request) {
        self.unanswered.push_back(ticket);
        self.seen.push(format!("{method} {target} {body}"));
    }

    pub fn see_response(&mut self, Response { status, body, .. }: &Response) {
        self.seen.push(format!("{status} {body}"));
    }
}

/// A status and a body, or else the words of a failure.
pub fn answer(text: &str) -> Fetched {
    let (status, body) = text.split_once(' ').unwrap_or((text, ""));
    let status = status.parse().map_err(|_| text.to_owned())?;
    Ok(Response { status, headers: headers_for(body), body: body.to_owned() })
}

/// A path and a body, which makes it a POST.
pub fn request(text: &str) -> Result<Request, String> {
    let (path, body) = text.split_once(' ').unwrap_or((text, ""));
    let target = path.strip_prefix("/api/").ok_or("write `@request /api/PATH BODY`")?.to_owned();
    let method = if body.is_empty() { "GET" } else { "POST" }.to_owned();
    Ok(Request { method, target, headers: headers_for(body), body: body.to_owned() })
}

fn headers_for(body: &str) -> Headers {
    let kind = if body.starts_with(['{', '[']) { "application/json" } else { "text/plain" };
    vec![("content-type".to_owned(), kind.to_owned())]
}
