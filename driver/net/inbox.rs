//! A link's events, handed to the game in order, one at a time and no faster than its rate.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::time::{Instant, Sleep, sleep};

use super::courier::Courier;
use super::line_editor::Line;
use super::{Client, Event, Gmcp, LinkId, Transport};
use crate::settings::{Allowance, Rate};

/// Reading pauses at this many inputs, or bytes of them. One read may still add more.
const WAITING_INPUTS: usize = 32;
const WAITING_BYTES: usize = 16 << 10;

#[derive(Debug, PartialEq)]
pub enum Input {
    Line(Line),
    Gmcp(Gmcp),
    StatusWanted,
}

impl Input {
    fn bytes(&self) -> usize {
        match self {
            Input::Line(Line::Text(text)) => text.len(),
            Input::Gmcp(message) => message.as_str().len(),
            Input::Line(Line::Overlong) | Input::StatusWanted => 0,
        }
    }
}

pub struct Inbox {
    link: LinkId,
    courier: Arc<Courier>,
    waiting: VecDeque<Input>,
    waiting_bytes: usize,
    /// Only the newest matters, so it does not queue.
    description: Option<Client>,
    game_is_busy: bool,
    closed: bool,
    rate: Rate,
    opened: Instant,
    allowance: Allowance,
    pause: Option<Pin<Box<Sleep>>>,
}

/// What [`Inbox::poll_advance`] did.
pub enum Advanced {
    DeliveredLine,
    DeliveredOther,
    DroppedOverlong,
}

impl Inbox {
    pub fn open(
        link: LinkId,
        address: IpAddr,
        transport: Transport,
        rate: Rate,
        courier: Arc<Courier>,
    ) -> Inbox {
        courier.post(Event::Opened { link, address, transport });
        Inbox {
            link,
            courier,
            waiting: VecDeque::new(),
            waiting_bytes: 0,
            description: None,
            game_is_busy: false,
            closed: false,
            rate,
            opened: Instant::now(),
            allowance: Allowance::default(),
            pause: None,
        }
    }

    pub fn describe(&mut self, client: Client) {
        self.description = Some(client);
    }

    pub fn push(&mut self, input: Input) {
        self.waiting_bytes += input.bytes();
        self.waiting.push_back(input);
    }

    pub fn has_room(&self) -> bool {
        self.waiting.len() < WAITING_INPUTS && self.waiting_bytes < WAITING_BYTES
    }

    pub fn is_idle(&self) -> bool {
        self.is_empty() && !self.game_is_busy
    }

    pub fn awaits_answer(&self) -> bool {
        self.game_is_busy
    }

    pub fn round_time(&self) -> Duration {
        self.courier.round_time()
    }

    pub fn taken(&mut self) {
        self.game_is_busy = false;
    }

    /// Deals with the next input when its turn has come. Only the end of a pause wakes the task,
    /// so poll again after `push`, `describe` and `taken`.
    pub fn poll_advance(&mut self, context: &mut Context) -> Poll<Advanced> {
        if self.game_is_busy || self.is_empty() {
            return Poll::Pending;
        }
        ready!(self.poll_allowance(context));
        let link = self.link;
        let (event, advanced) = match self.description.take() {
            Some(client) => (Event::Described { link, client }, Advanced::DeliveredOther),
            None => match self.waiting.pop_front().inspect(|input| self.waiting_bytes -= input.bytes()) {
                Some(Input::Line(Line::Text(text))) => (Event::Line { link, text }, Advanced::DeliveredLine),
                Some(Input::Line(Line::Overlong)) => return Poll::Ready(Advanced::DroppedOverlong),
                Some(Input::Gmcp(message)) => (Event::Gmcp { link, message }, Advanced::DeliveredOther),
                Some(Input::StatusWanted) => (Event::StatusWanted { link }, Advanced::DeliveredOther),
                None => return Poll::Pending,
            },
        };
        self.game_is_busy = true;
        self.courier.post(event);
        Poll::Ready(advanced)
    }

    pub fn close(&mut self) {
        self.waiting.clear();
        if !std::mem::replace(&mut self.closed, true) {
            self.courier.post(Event::Closed { link: self.link });
        }
    }

    fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.description.is_none()
    }

    fn poll_allowance(&mut self, context: &mut Context) -> Poll<()> {
        loop {
            if let Some(pause) = &mut self.pause {
                ready!(pause.as_mut().poll(context));
                self.pause = None;
            }
            match self.allowance.spend(self.rate, self.opened.elapsed()) {
                Ok(()) => return Poll::Ready(()),
                Err(wait) => self.pause = Some(Box::pin(sleep(wait))),
            }
        }
    }
}

/// However a link's task ends, the game hears of it.
impl Drop for Inbox {
    fn drop(&mut self) {
        self.close();
    }
}
