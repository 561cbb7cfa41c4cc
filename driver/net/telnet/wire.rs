//! Telnet on any byte stream.

use std::future::poll_fn;
use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, ReadBuf};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::protocol::{Received, Telnet};
use super::screen::Screen;
use super::status::{self, PLAIN_REQUEST, Ports};
use crate::net::Output;
use crate::net::inbox::{Inbox, Input};
use crate::net::line_editor::{Line, LineEditor};
use crate::net::link::Wire;
use crate::settings::Limits;

const READ_SIZE: usize = 1024;
/// The silence after which a client is taken to have stopped sending.
const QUIET_TIME: Duration = Duration::from_millis(250);

pub struct TelnetWire<S> {
    stream: S,
    editor: LineEditor,
    screen: Screen,
    ports: Ports,
    has_sent_a_line: bool,
    wants_plain_status: bool,
}

impl<S> TelnetWire<S> {
    pub fn new(stream: S, limits: &Limits, compressors: Arc<Semaphore>, ports: Ports) -> Self {
        let screen = Screen::new(Telnet::new(limits.frame, compressors));
        Self {
            stream,
            editor: LineEditor::new(limits.line),
            screen,
            ports,
            has_sent_a_line: false,
            wants_plain_status: false,
        }
    }

    fn receive(&mut self, bytes: &[u8], inbox: &mut Inbox) {
        for &byte in bytes {
            let mut typed = |byte| {
                if let Some(line) = self.editor.feed(byte) {
                    let is_first = !std::mem::replace(&mut self.has_sent_a_line, true);
                    if is_first
                        && matches!(&line, Line::Text(text) if text.trim().eq_ignore_ascii_case(PLAIN_REQUEST))
                    {
                        self.wants_plain_status = true;
                        inbox.push(Input::StatusWanted);
                    } else {
                        inbox.push(Input::Line(line));
                    }
                }
            };
            match self.screen.telnet.receive(byte) {
                None => {}
                Some(Received::Byte(byte)) => typed(byte),
                Some(Received::Character(character)) => {
                    character.encode_utf8(&mut [0; 4]).bytes().for_each(typed);
                }
                Some(Received::Gmcp(message)) => inbox.push(Input::Gmcp(message)),
                Some(Received::StatusWanted) => inbox.push(Input::StatusWanted),
                Some(Received::Description) => {
                    if let Some(client) = self.screen.reconsider_client() {
                        inbox.describe(client);
                    }
                }
            }
        }
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Wire for TelnetWire<S> {
    fn show(&mut self, output: Output) {
        match output {
            Output::Text(text) => self.screen.add_text(text),
            Output::Prompt { text, hidden } => self.screen.prompt(text, hidden),
            Output::Gmcp(message) => self.screen.telnet.send_gmcp(&message),
            Output::Status(mut variables) => {
                self.ports.add_to(&mut variables);
                if std::mem::take(&mut self.wants_plain_status) {
                    self.screen.add_unwrapped_lines(&status::in_plain_text(&variables));
                } else {
                    self.screen.telnet.send_status(&variables);
                }
            }
            Output::Display(choice) => self.screen.choose(choice),
            Output::Close => self.screen.withdraw_prompt(),
            Output::Taken | Output::Response(_) => {}
        }
    }

    fn end_burst(&mut self) {
        self.screen.end_burst();
    }

    fn prompt_answered(&mut self) {
        self.screen.prompt_answered();
    }

    fn ask_again(&mut self, complaint: &str) {
        self.screen.ask_again(complaint);
    }

    fn backlog(&self) -> usize {
        self.screen.telnet.outgoing.backlog()
    }

    fn poll_send(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        let outgoing = &mut self.screen.telnet.outgoing;
        while let unsent @ [_, ..] = outgoing.unsent() {
            match ready!(Pin::new(&mut self.stream).poll_write(context, unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => outgoing.mark_sent(count),
            }
        }
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_receive(&mut self, context: &mut Context, inbox: &mut Inbox) -> Poll<io::Result<bool>> {
        let mut room = [MaybeUninit::uninit(); READ_SIZE];
        let mut buffer = ReadBuf::uninit(&mut room);
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut buffer))?;
        self.receive(buffer.filled(), inbox);
        Poll::Ready(Ok(!buffer.filled().is_empty()))
    }

    /// Closing a socket with unread input resets it, which can destroy output on its way.
    /// So input is read and dropped, both while the output goes and until the client is quiet.
    async fn hang_up(&mut self) -> io::Result<()> {
        self.screen.telnet.outgoing.stop_compressing();
        let mut ignored = [0; READ_SIZE];
        poll_fn(|context| {
            if self.poll_send(context)?.is_ready()
                && let done @ Poll::Ready(_) = Pin::new(&mut self.stream).poll_shutdown(context)
            {
                return done;
            }
            loop {
                let mut buffer = ReadBuf::new(&mut ignored);
                let read = ready!(Pin::new(&mut self.stream).poll_read(context, &mut buffer));
                if read.is_err() || buffer.filled().is_empty() {
                    return Poll::Pending;
                }
            }
        })
        .await?;
        while let Ok(Ok(1..)) = timeout(QUIET_TIME, self.stream.read(&mut ignored)).await {}
        Ok(())
    }
}
