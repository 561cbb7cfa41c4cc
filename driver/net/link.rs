//! One connection's turns with the game, whatever its protocol, from its first byte to hanging up.

use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::coop::has_budget_remaining;
use tokio::time::{Instant, timeout, timeout_at};

use super::Output;
use super::inbox::{Advanced, Inbox};

/// How long the game may still write to a client that has sent its last line.
const LAST_WORDS_TIME: Duration = Duration::from_millis(250);
/// How long a closing link may take to read its output.
const FLUSH_TIME: Duration = Duration::from_secs(30);

/// A protocol on an open connection. Only the `poll_` methods and `hang_up` do I/O.
pub trait Wire: Send + 'static {
    /// Takes any output but `Taken`. `Close` only says that nothing will follow.
    fn show(&mut self, output: Output);

    /// All that the game had for now has been shown, and should go in one write.
    fn end_burst(&mut self);

    /// The game has been given a line, which answers the last prompt.
    fn prompt_answered(&mut self);

    /// Refuses a line that the game never sees, and so will not prompt after.
    fn ask_again(&mut self, complaint: &str);

    /// The bytes that the connection has yet to take.
    fn backlog(&self) -> usize;

    /// Ready once nothing is left to send or flush. It is polled often, so that case must be cheap.
    fn poll_send(&mut self, context: &mut Context) -> Poll<io::Result<()>>;

    /// Reads once, into the inbox. Gives `false` at the end of the input.
    fn poll_receive(&mut self, context: &mut Context, inbox: &mut Inbox) -> Poll<io::Result<bool>>;

    /// Sends what is left, and closes the connection.
    fn hang_up(&mut self) -> impl Future<Output = io::Result<()>> + Send;
}

pub async fn serve(
    wire: Box<impl Wire>,
    inbox: Inbox,
    outputs: UnboundedReceiver<Output>,
    unsent_limit: usize,
) {
    let mut link = Link { wire, inbox, outputs, unsent_limit, input_ended: false, closing: false };
    if let Err(error) = poll_fn(|context| link.poll_converse(context)).await {
        log::debug!("lost a link: {error}");
        drop(link.wire);
        if !link.closing {
            poll_fn(|context| poll_waiting_lines(&mut link.inbox, &mut link.outputs, context)).await;
        }
        return;
    }
    link.inbox.close();
    link.hear_last_words().await;
    link.outputs.close();
    // Boxed, so that an open link holds no room for it.
    if !matches!(timeout(FLUSH_TIME, Box::pin(link.wire.hang_up())).await, Ok(Ok(()))) {
        log::debug!("a link closed before it had read all its output");
    }
}

struct Link<W> {
    wire: Box<W>,
    inbox: Inbox,
    outputs: UnboundedReceiver<Output>,
    unsent_limit: usize,
    input_ended: bool,
    /// The game has closed the link, or has itself finished.
    closing: bool,
}

impl<W: Wire> Link<W> {
    /// Ready when the game closes the link or has taken the client's last line.
    fn poll_converse(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        loop {
            while let Poll::Ready(output) = self.outputs.poll_recv(context) {
                self.obey(output);
                if self.closing {
                    return Poll::Ready(Ok(()));
                }
            }
            self.offer_input(context);
            if self.input_ended && self.inbox.is_idle() {
                return Poll::Ready(Ok(()));
            }
            // Only output that the connection refuses counts, not what waits for the task's next turn.
            let is_refused = self.wire.poll_send(context)?.is_pending() && has_budget_remaining();
            if is_refused && self.wire.backlog() > self.unsent_limit {
                return Poll::Ready(Err(io::Error::other("its unsent output passed limits.unsent")));
            }
            if self.input_ended || !self.inbox.has_room() {
                return Poll::Pending;
            }
            self.input_ended = !ready!(self.wire.poll_receive(context, &mut self.inbox))?;
        }
    }

    /// Carries out `first` and all that is queued behind it, so that it makes one write.
    fn obey(&mut self, first: Option<Output>) {
        let mut next = first.or(Some(Output::Close));
        while let Some(output) = next.filter(|_| !self.closing) {
            self.closing = matches!(output, Output::Close);
            match output {
                Output::Taken => self.inbox.taken(),
                shown => self.wire.show(shown),
            }
            next = self.outputs.try_recv().ok();
        }
        self.wire.end_burst();
    }

    fn offer_input(&mut self, context: &mut Context) {
        while let Poll::Ready(advanced) = self.inbox.poll_advance(context) {
            match advanced {
                Advanced::DeliveredLine => self.wire.prompt_answered(),
                Advanced::DeliveredOther => {}
                Advanced::DroppedOverlong => self.wire.ask_again("That line was too long and was ignored.\n"),
            }
        }
    }

    /// A client that only stopped sending may still be owed a greeting or a farewell.
    async fn hear_last_words(&mut self) {
        let deadline = Instant::now() + LAST_WORDS_TIME;
        while !self.closing
            && self.wire.backlog() <= self.unsent_limit
            && let Ok(output) = timeout_at(deadline, self.outputs.recv()).await
        {
            self.obey(output);
        }
    }
}

/// What a player sent before the connection broke still counts.
fn poll_waiting_lines(
    inbox: &mut Inbox,
    outputs: &mut UnboundedReceiver<Output>,
    context: &mut Context,
) -> Poll<()> {
    loop {
        while inbox.poll_advance(context).is_ready() {}
        if inbox.is_idle() {
            return Poll::Ready(());
        }
        match ready!(outputs.poll_recv(context)) {
            Some(Output::Taken) => inbox.taken(),
            Some(Output::Close) | None => return Poll::Ready(()),
            Some(_) => {}
        }
    }
}
