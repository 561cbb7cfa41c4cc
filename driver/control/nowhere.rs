//! Without Unix sockets there is no channel, and a game is administered while it is stopped.

use std::path::Path;

use super::{Caller, Request};

pub struct Channel;

impl Channel {
    pub fn open(_: &Path, _: impl Fn(Request, Caller) + Send + Sync + 'static) -> Self {
        Self
    }
}

pub fn ask(_: &Path, _: &Request) -> Result<Option<String>, String> {
    Ok(None)
}
