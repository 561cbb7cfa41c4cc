//! HTTP's messages as the game has them, whichever way they go.

use serde::{Deserialize, Serialize};

/// Names are in lower case.
pub type Headers = Vec<(String, String)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub method: String,
    /// The whole address of one that goes out. Of one that comes in, what follows `/api/`.
    pub target: String,
    pub headers: Headers,
    pub body: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    pub status: u16,
    pub headers: Headers,
    pub body: String,
}

impl Response {
    pub fn plain(status: u16, words: &str) -> Response {
        let kind = ("content-type".to_owned(), "text/plain; charset=utf-8".to_owned());
        Response { status, headers: vec![kind], body: format!("{words}\n") }
    }
}

/// Whether HTTP can carry the header.
pub fn is_header(name: &str, value: &str) -> bool {
    hyper::header::HeaderName::try_from(name).is_ok() && hyper::header::HeaderValue::try_from(value).is_ok()
}

pub(super) fn headers_of(map: &hyper::HeaderMap) -> Headers {
    map.iter()
        .map(|(name, value)| (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into()))
        .collect()
}
