//! A link over a WebSocket. The page does the wrapping and draws the prompt.

use std::future::poll_fn;
use std::io;
use std::mem::take;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::coding::CloseCode;

use super::messages::{FromPage, ToPage};
use super::spans::Pen;
use super::{Health, Pulse};
use crate::net::inbox::{Inbox, Input};
use crate::net::line_editor::LineEditor;
use crate::net::link::Wire;
use crate::net::{Client, Display, Gmcp, Output};
use crate::settings::Limits;
use crate::text::printable;

/// Proxies close a WebSocket that has been silent for a minute.
const BETWEEN_PINGS: Duration = Duration::from_secs(30);
const LEAST_SIZE: (u16, u16) = (20, 10);
const PONG_HEADER: usize = 2;

type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

pub struct WebWire {
    socket: WebSocket,
    editor: LineEditor,
    pen: Pen,
    has_styles: bool,
    is_introduced: bool,
    /// The next frame, but for its closing bracket.
    unsent: String,
    /// The socket answers pings by itself, and would pile the answers up for a client that never reads.
    unsent_pongs: usize,
    pings: Interval,
    pulse: Pulse,
    /// Why the client's input was refused.
    complaint: Option<CloseFrame>,
}

impl WebWire {
    pub fn new(socket: WebSocket, limits: &Limits, pulse: Pulse) -> WebWire {
        let mut pings = interval_at(Instant::now() + BETWEEN_PINGS, BETWEEN_PINGS);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut wire = WebWire {
            socket,
            editor: LineEditor::new(limits.line),
            pen: Pen::default(),
            has_styles: true,
            is_introduced: false,
            unsent: String::new(),
            unsent_pongs: 0,
            pings,
            pulse,
            complaint: None,
        };
        wire.queue(&ToPage::Limit(limits.frame));
        wire
    }

    fn queue(&mut self, message: &ToPage) {
        self.unsent.push(if self.unsent.is_empty() { '[' } else { ',' });
        self.unsent.push_str(&serde_json::to_string(message).expect("every message is JSON"));
    }

    fn queue_text(&mut self, text: &str) {
        let spans = self.pen.spans(&if self.has_styles { text.into() } else { printable(text) });
        self.queue(&ToPage::Text(spans));
    }

    /// `None` if the frame is no message.
    fn receive(&mut self, frame: &str, inbox: &mut Inbox) -> Option<()> {
        match serde_json::from_str(frame).ok()? {
            FromPage::Line(text) => {
                // One message is one line, or the page would lose count of which was the password.
                let typed = text.replace(['\r', '\n'], " ") + "\n";
                inbox.push(Input::Line(typed.bytes().find_map(|byte| self.editor.feed(byte))?));
            }
            FromPage::Size(width, height) => inbox.describe(Client {
                width: width.max(LEAST_SIZE.0).into(),
                height: height.max(LEAST_SIZE.1).into(),
                ..page()
            }),
            FromPage::Gmcp(message) => inbox.push(Input::Gmcp(Gmcp::parse(&message)?)),
        }
        Some(())
    }
}

fn page() -> Client {
    Client { name: "web".to_owned(), display: Display::Colour, gmcp: true, ..Client::default() }
}

impl Wire for WebWire {
    fn show(&mut self, output: Output) {
        match output {
            Output::Text(text) => self.queue_text(&text),
            Output::Prompt { text, hidden } => {
                self.pen = Pen::default();
                self.queue(&ToPage::Prompt { text: &printable(&text), hidden });
            }
            Output::Gmcp(message) => self.queue(&ToPage::Gmcp(message.as_str())),
            Output::Status(variables) => {
                let names = variables.iter().find(|(variable, _)| variable == "NAME");
                if let Some(name) = names.and_then(|(_, values)| values.last()) {
                    self.queue(&ToPage::Name(name));
                }
            }
            Output::Display(choice) => self.has_styles = choice.on(&page()) == Display::Colour,
            Output::Close | Output::Taken | Output::Response(_) => {}
        }
    }

    fn end_burst(&mut self) {}

    fn prompt_answered(&mut self) {
        self.queue(&ToPage::Answered {});
    }

    fn ask_again(&mut self, complaint: &str) {
        self.prompt_answered();
        self.queue_text(complaint);
    }

    /// The frame that is on its way is left out, so that the workshop can be sent the largest file.
    fn backlog(&self) -> usize {
        self.unsent.len() + self.unsent_pongs
    }

    fn poll_send(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        loop {
            ready!(self.socket.poll_flush_unpin(context)).map_err(io::Error::other)?;
            self.unsent_pongs = 0;
            let message = if !self.unsent.is_empty() {
                Message::text(take(&mut self.unsent) + "]")
            } else if self.pings.poll_tick(context).is_ready() {
                Message::Ping(Default::default())
            } else {
                return Poll::Ready(Ok(()));
            };
            self.socket.start_send_unpin(message).map_err(io::Error::other)?;
        }
    }

    fn poll_receive(&mut self, context: &mut Context, inbox: &mut Inbox) -> Poll<io::Result<bool>> {
        if !std::mem::replace(&mut self.is_introduced, true) {
            inbox.describe(page());
            inbox.push(Input::StatusWanted);
            return Poll::Ready(Ok(true));
        }
        let reason = match ready!(self.socket.poll_next_unpin(context)) {
            None | Some(Ok(Message::Close(_))) => return Poll::Ready(Ok(false)),
            Some(Ok(Message::Text(frame))) if self.receive(&frame, inbox).is_some() => None,
            Some(Ok(Message::Text(_) | Message::Binary(_))) => Some("that is no message of the game's page"),
            Some(Ok(Message::Ping(payload))) => {
                self.unsent_pongs += PONG_HEADER + payload.len();
                None
            }
            Some(Ok(Message::Pong(_) | Message::Frame(_))) => None,
            Some(Err(_)) => Some("a frame was malformed, or longer than limits.frame"),
        };
        self.complaint = reason.map(|reason| CloseFrame { code: CloseCode::Policy, reason: reason.into() });
        Poll::Ready(Ok(reason.is_none()))
    }

    /// The page comes back by itself after any code but `Normal`.
    async fn hang_up(&mut self) -> io::Result<()> {
        let code =
            if self.pulse.health() == Health::Stopping { CloseCode::Restart } else { CloseCode::Normal };
        let farewell = self.complaint.take().unwrap_or(CloseFrame { code, reason: "".into() });
        poll_fn(|context| self.poll_send(context)).await?;
        self.socket.send(Message::Close(Some(farewell))).await.map_err(io::Error::other)?;
        // Closing with unread input would reset the connection, and could destroy the output.
        while let Some(Ok(_)) = self.socket.next().await {}
        Ok(())
    }
}
