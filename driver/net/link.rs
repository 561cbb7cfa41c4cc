//! One connection, from its first byte to hanging up.

use std::io;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, timeout, timeout_at};

use super::Output;
use super::inbox::{Advanced, Inbox};
use super::line_editor::LineEditor;
use super::screen::Screen;
use crate::settings::Limits;

const READ_SIZE: usize = 1024;
/// How long the game may still write to a client that has sent its last line.
const LAST_WORDS_TIME: Duration = Duration::from_millis(250);
/// How long a closing link may take to read its output.
const FLUSH_TIME: Duration = Duration::from_secs(30);
/// The silence after which a client is taken to have stopped sending.
const QUIET_TIME: Duration = Duration::from_millis(250);

/// Serves any byte stream, so that TLS or a WebSocket can stand in for plain TCP.
pub async fn serve(
    stream: impl AsyncRead + AsyncWrite,
    inbox: Inbox,
    outputs: UnboundedReceiver<Output>,
    limits: Limits,
) {
    let mut link = Link {
        inbox,
        outputs,
        editor: LineEditor::new(limits.line),
        screen: Screen::new(),
        unsent_limit: limits.unsent,
        closing: false,
    };
    let (mut reader, mut writer) = tokio::io::split(stream);
    if let Err(error) = link.converse(&mut reader, &mut writer).await {
        log::debug!("lost a link: {error}");
        drop((reader, writer));
        return link.run_waiting_lines().await;
    }
    link.inbox.close();
    link.hear_last_words().await;
    link.outputs.close();
    let hanging_up = hang_up(&mut reader, &mut writer, link.screen.telnet.unsent());
    if !matches!(timeout(FLUSH_TIME, hanging_up).await, Ok(Ok(()))) {
        log::debug!("a link closed before it had read all its output");
    }
}

struct Link {
    inbox: Inbox,
    outputs: UnboundedReceiver<Output>,
    editor: LineEditor,
    screen: Screen,
    unsent_limit: usize,
    /// The game has closed the link, or has itself finished.
    closing: bool,
}

impl Link {
    /// Returns when the game closes the link or has taken the client's last line.
    async fn converse(
        &mut self,
        reader: &mut (impl AsyncRead + Unpin),
        writer: &mut (impl AsyncWrite + Unpin),
    ) -> io::Result<()> {
        let mut buffer = [0; READ_SIZE];
        let mut input_ended = false;
        while !(self.closing || input_ended && self.inbox.is_idle()) {
            let unsent = self.screen.telnet.unsent();
            let overflowing = unsent.len() > self.unsent_limit;
            tokio::select! {
                // In this order, only output that the socket refuses counts against the limit.
                biased;
                written = writer.write(unsent), if !unsent.is_empty() => match written? {
                    0 => return Err(io::ErrorKind::WriteZero.into()),
                    count => self.screen.telnet.mark_sent(count),
                },
                () = std::future::ready(()), if overflowing => {
                    return Err(io::Error::other("its unsent output passed limits.unsent"));
                }
                output = self.outputs.recv() => self.obey(output),
                read = reader.read(&mut buffer), if !input_ended && self.inbox.has_room() => {
                    let count = read?;
                    input_ended = count == 0;
                    self.receive(&buffer[..count]);
                }
            }
            self.offer_line();
        }
        Ok(())
    }

    fn receive(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let typed = self.screen.telnet.receive(byte);
            if let Some(line) = typed.and_then(|byte| self.editor.feed(byte)) {
                self.inbox.push(line);
            }
        }
        self.inbox.describe(self.screen.client());
    }

    /// Carries out `first` and all that is queued behind it, so that it makes one write.
    fn obey(&mut self, first: Option<Output>) {
        self.closing |= first.is_none();
        let mut next = first;
        while let Some(output) = next.filter(|_| !self.closing) {
            match output {
                Output::Text(text) => self.screen.add_text(&text),
                Output::Prompt { text, hidden } => self.screen.prompt(text, hidden),
                Output::Taken => self.inbox.taken(),
                Output::Close => self.closing = true,
            }
            next = self.outputs.try_recv().ok();
        }
        self.screen.flush_text();
    }

    fn offer_line(&mut self) {
        while !self.closing {
            match self.inbox.advance() {
                Some(Advanced::Delivered) => self.screen.prompt_answered(),
                Some(Advanced::DroppedOverlong) => {
                    let complaint = "That line was too long and was ignored.\n";
                    self.screen.ask_again(complaint);
                }
                None => break,
            }
        }
    }

    /// What a player sent before the connection broke still counts.
    async fn run_waiting_lines(mut self) {
        while !self.closing {
            self.offer_line();
            self.screen.telnet.mark_sent(usize::MAX);
            if self.inbox.is_idle() {
                break;
            }
            let output = self.outputs.recv().await;
            self.obey(output);
        }
    }

    /// A client that only stopped sending may still be owed a greeting or a farewell.
    async fn hear_last_words(&mut self) {
        let deadline = Instant::now() + LAST_WORDS_TIME;
        while !self.closing
            && self.screen.telnet.unsent().len() <= self.unsent_limit
            && let Ok(output) = timeout_at(deadline, self.outputs.recv()).await
        {
            self.obey(output);
        }
    }
}

/// Closing a socket with unread input resets it, which can destroy output on its way.
/// So input is read and dropped, both while the output goes and until the client is quiet.
async fn hang_up(
    reader: &mut (impl AsyncRead + Unpin),
    writer: &mut (impl AsyncWrite + Unpin),
    unsent: &[u8],
) -> io::Result<()> {
    let mut ignored = [0; READ_SIZE];
    let mut sending = std::pin::pin!(async {
        writer.write_all(unsent).await?;
        writer.shutdown().await
    });
    let mut input_ended = false;
    loop {
        tokio::select! {
            sent = &mut sending => break sent?,
            read = reader.read(&mut ignored), if !input_ended => input_ended = read? == 0,
        }
    }
    while let Ok(Ok(1..)) = timeout(QUIET_TIME, reader.read(&mut ignored)).await {}
    Ok(())
}
