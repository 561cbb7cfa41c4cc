//! Messages on standard input and output. Reading runs ahead, so that a request can be cancelled while it waits.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError};
use lsp_server::{ErrorCode, Message, Notification, RequestId};
use serde_json::{Value, json};

use crate::threads;

pub struct Wire {
    arriving: Receiver<io::Result<Message>>,
    waiting: VecDeque<io::Result<Message>>,
}

impl Wire {
    pub fn open() -> io::Result<Self> {
        let (sender, arriving) = crossbeam_channel::unbounded();
        threads::start("editor", move || {
            let messages = std::iter::from_fn(|| Message::read(&mut io::stdin().lock()).transpose());
            let is_open = |read: &io::Result<_>| {
                read.as_ref().err().is_none_or(|error| error.kind() == ErrorKind::InvalidData)
            };
            messages.take_while(is_open).try_for_each(|message| sender.send(message).ok());
        })?;
        Ok(Self { arriving, waiting: VecDeque::new() })
    }

    /// The next message, or why it could not be read.
    pub fn next(&mut self, patience: Option<Duration>) -> Result<io::Result<Message>, RecvTimeoutError> {
        match (self.waiting.pop_front(), patience) {
            (Some(message), _) => Ok(message),
            (None, Some(patience)) => self.arriving.recv_timeout(patience),
            (None, None) => Ok(self.arriving.recv()?),
        }
    }

    pub fn is_cancelled(&mut self, id: &RequestId) -> bool {
        self.waiting.extend(self.arriving.try_iter());
        self.waiting.iter().flatten().any(|message| {
            matches!(message, Message::Notification(it) if it.method == "$/cancelRequest" && it.params["id"] == json!(id))
        })
    }
}

pub fn send(message: impl Into<Message>) -> io::Result<()> {
    message.into().write(&mut io::stdout().lock())
}

pub fn tell(method: &str, params: Value) -> io::Result<()> {
    send(Notification { method: method.to_owned(), params })
}

/// Answers what was no message. It has no id, which a `Response` must have.
pub fn reject(error: &io::Error) -> io::Result<()> {
    let error = json!({ "code": ErrorCode::ParseError as i32, "message": error.to_string() });
    let (body, mut out) = (json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string(), io::stdout());
    write!(out, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| out.flush())
}
