//! One connection's turns with the game, whatever its protocol, from its first byte to hanging up.

use std::future::poll_fn;
use std::io;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::task::coop::has_budget_remaining;
use tokio::task::yield_now;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};

use super::arrears::{Arrears, PIECE, weight};
use super::inbox::{Advanced, Inbox};
use super::{Output, outputs};

/// How long the game may still write to a client that has sent its last line.
const LAST_WORDS_TIME: Duration = Duration::from_millis(250);
/// How long a closing link may take to read its output.
const FLUSH_TIME: Duration = Duration::from_secs(30);
/// How long a link with more than `limits.unsent` to read may read nothing.
const STALL_TIME: Duration = Duration::from_secs(2);
/// For how many rounds a little text may wait to share a write with what follows it.
const HOLD_ROUNDS: u32 = 10;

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
    outputs: outputs::Receiver,
    arrears: Arrears,
    unsent_limit: usize,
) {
    let mut link = Link {
        wire,
        inbox,
        outputs,
        arrears,
        unsent_limit,
        stall: None,
        hold: None,
        last_shown: Instant::now(),
        input_ended: false,
        outputs_ended: false,
        closing: false,
    };
    if let Err(error) = poll_fn(|context| link.poll_converse(context)).await {
        log::debug!("lost a link: {error}");
        drop(link.wire);
        if !link.closing {
            link.arrears.abandon();
            poll_fn(|context| {
                poll_waiting_lines(&mut link.inbox, &mut link.arrears, &mut link.outputs, context)
            })
            .await;
        }
        return;
    }
    link.inbox.close();
    link.hear_last_words().await;
    drop(link.outputs);
    link.arrears.abandon();
    // Boxed, so that an open link holds no room for it.
    if !matches!(timeout(FLUSH_TIME, Box::pin(link.wire.hang_up())).await, Ok(Ok(()))) {
        log::debug!("a link closed before it had read all its output");
    }
}

struct Link<W> {
    wire: Box<W>,
    inbox: Inbox,
    outputs: outputs::Receiver,
    arrears: Arrears,
    unsent_limit: usize,
    /// Runs while the wire is full and the client reads nothing.
    stall: Option<Pin<Box<Sleep>>>,
    /// Runs while text waits for more.
    hold: Option<Pin<Box<Sleep>>>,
    last_shown: Instant,
    input_ended: bool,
    outputs_ended: bool,
    /// The game has closed the link, or has itself finished.
    closing: bool,
}

impl<W: Wire> Link<W> {
    /// Ready when the game closes the link or has taken the client's last line.
    fn poll_converse(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        loop {
            self.collect(context);
            let is_held = self.holds(context);
            if !is_held && self.can_obey() {
                (self.hold, self.last_shown) = (None, Instant::now());
                self.obey();
            }
            if self.closing {
                return Poll::Ready(Ok(()));
            }
            self.offer_input(context);
            if self.input_ended && self.inbox.is_idle() && self.arrears.is_empty() {
                return Poll::Ready(Ok(()));
            }
            self.send(context)?;
            if !is_held && self.can_obey() {
                // This wakes the task for the next piece, once the hub and the other links have had a turn.
                let _ = pin!(yield_now()).poll(context);
            }
            if self.input_ended || !self.inbox.has_room() {
                return Poll::Pending;
            }
            self.input_ended = !ready!(self.wire.poll_receive(context, &mut self.inbox))?;
        }
    }

    /// Takes all that the game has sent. The game's end counts as `Close`.
    fn collect(&mut self, context: &mut Context) {
        while !self.outputs_ended
            && let Poll::Ready(output) = self.outputs.poll_recv(context)
        {
            self.outputs_ended = output.is_none();
            self.arrears.push(output.unwrap_or(Output::Close));
        }
    }

    /// Whether what is queued should wait for more, since the link has just had output or is owed an answer.
    fn holds(&mut self, context: &mut Context) -> bool {
        if !self.arrears.is_slight() {
            return false;
        }
        if self.hold.is_none() {
            let now = Instant::now();
            let start = if self.inbox.awaits_answer() { now } else { self.last_shown };
            let end = start + self.inbox.round_time() * HOLD_ROUNDS;
            self.hold = (end > now).then(|| Box::pin(sleep_until(end)));
        }
        self.hold.as_mut().is_some_and(|hold| hold.as_mut().poll(context).is_pending())
    }

    fn is_full(&self) -> bool {
        self.wire.backlog() > self.unsent_limit
    }

    fn can_obey(&self) -> bool {
        !self.arrears.is_empty() && !self.closing && !self.is_full()
    }

    /// Carries out what is queued, up to about a piece of it, so that it makes one write.
    fn obey(&mut self) {
        let mut shown = 0;
        while shown < PIECE
            && self.can_obey()
            && let Some(output) = self.arrears.pop()
        {
            shown += weight(&output);
            self.closing = matches!(output, Output::Close);
            match output {
                Output::Taken => self.inbox.taken(),
                other => self.wire.show(other),
            }
            if self.arrears.is_empty() || self.closing {
                self.wire.end_burst();
            }
        }
    }

    /// Sends what the connection takes, and fails if the client is too far behind.
    fn send(&mut self, context: &mut Context) -> io::Result<()> {
        let before = self.wire.backlog();
        // Only output that the connection refuses counts, not what waits for the task's next turn.
        let is_refused = self.wire.poll_send(context)?.is_pending() && has_budget_remaining();
        if !self.arrears.claim(self.wire.backlog()) {
            return Err(io::Error::other("it had more than its share of all unsent output"));
        }
        if self.wire.backlog() < before || !self.is_full() {
            self.stall = None;
        }
        if is_refused
            && self.is_full()
            && self.stall.get_or_insert_with(|| Box::pin(sleep(STALL_TIME))).as_mut().poll(context).is_ready()
        {
            return Err(io::Error::other("its unsent output passed limits.unsent"));
        }
        Ok(())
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
        let hearing = poll_fn(|context| {
            self.collect(context);
            while self.can_obey() {
                self.obey();
            }
            if self.closing || self.is_full() { Poll::Ready(()) } else { Poll::Pending }
        });
        timeout(LAST_WORDS_TIME, hearing).await.ok();
    }
}

/// What a player sent before the connection broke still counts.
fn poll_waiting_lines(
    inbox: &mut Inbox,
    arrears: &mut Arrears,
    outputs: &mut outputs::Receiver,
    context: &mut Context,
) -> Poll<()> {
    loop {
        while inbox.poll_advance(context).is_ready() {}
        if inbox.is_idle() {
            return Poll::Ready(());
        }
        match ready!(arrears.pop().map_or_else(|| outputs.poll_recv(context), |next| Poll::Ready(Some(next))))
        {
            Some(Output::Taken) => inbox.taken(),
            Some(Output::Close) | None => return Poll::Ready(()),
            Some(_) => {}
        }
    }
}
