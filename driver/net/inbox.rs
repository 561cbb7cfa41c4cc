//! A link's events, handed to the game in order and one line at a time.

use std::collections::VecDeque;
use std::net::IpAddr;

use super::line_editor::Line;
use super::{Client, Deliver, Event, LinkId};

/// Reading pauses at this many lines. One read may still add more.
const WAITING_LINES: usize = 32;

pub struct Inbox {
    link: LinkId,
    deliver: Deliver,
    waiting: VecDeque<Line>,
    game_has_line: bool,
    closed: bool,
    described: Client,
}

/// What [`Inbox::advance`] did with a line.
pub enum Advanced {
    Delivered,
    DroppedOverlong,
}

impl Inbox {
    pub fn open(link: LinkId, address: IpAddr, deliver: Deliver) -> Inbox {
        deliver(Event::Opened { link, address });
        Inbox {
            link,
            deliver,
            waiting: VecDeque::new(),
            game_has_line: false,
            closed: false,
            described: Client::default(),
        }
    }

    pub fn describe(&mut self, client: Client) {
        if client != self.described {
            self.described = client.clone();
            (self.deliver)(Event::Described { link: self.link, client });
        }
    }

    pub fn push(&mut self, line: Line) {
        self.waiting.push_back(line);
    }

    pub fn has_room(&self) -> bool {
        self.waiting.len() < WAITING_LINES
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && !self.game_has_line
    }

    pub fn taken(&mut self) {
        self.game_has_line = false;
    }

    /// Deals with the next line, if there is one and the game is ready for it.
    pub fn advance(&mut self) -> Option<Advanced> {
        if self.game_has_line {
            return None;
        }
        let Line::Text(text) = self.waiting.pop_front()? else {
            return Some(Advanced::DroppedOverlong);
        };
        self.game_has_line = true;
        let link = self.link;
        (self.deliver)(Event::Line { link, text });
        Some(Advanced::Delivered)
    }

    pub fn close(&mut self) {
        self.waiting.clear();
        if !std::mem::replace(&mut self.closed, true) {
            (self.deliver)(Event::Closed { link: self.link });
        }
    }
}

/// However a link's task ends, the game hears of it.
impl Drop for Inbox {
    fn drop(&mut self) {
        self.close();
    }
}
