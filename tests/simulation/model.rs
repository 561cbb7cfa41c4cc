//! The rules of recover, written out again with none of the driver's code.
//!
//! The driver tracks who has changed. The model does not: each commit copies everyone.

use std::collections::BTreeMap;

use rhaimud::testing::Disk;

use crate::goods::{Goods, Name, Place, Room, START_ROOM, Thing};
use crate::step::Step;

pub const CONSTANT: i64 = 100_000;
pub const WINDOW: i64 = 2 * 3600;
pub const LINK_DEAD: i64 = 3600;
pub const AUTOSAVE: i64 = 45 * 60;

pub struct Model {
    pub world: Goods,
    pub bodies: BTreeMap<Name, Body>,
    pub disk: Disk,
    /// As of the last commit, whether it has landed or not.
    records: BTreeMap<Name, Record>,
    records_on_disk: BTreeMap<Name, Record>,
    date: i64,
}

pub struct Body {
    pub room: Room,
    pub link_lost_at: Option<i64>,
    /// Their `save` is unanswered, so their next line would wait.
    pub awaits_disk: bool,
    /// The seconds until their autosave, or with no link until they quit.
    timer: i64,
}

#[derive(Clone)]
struct Record {
    goods: Goods,
    /// Only a quit puts resources into SRP.
    is_from_quit: bool,
    window: Window,
}

#[derive(Clone, Copy, PartialEq)]
enum Window {
    NotStarted,
    OpenUntil(i64),
    Closed,
}

impl Model {
    pub fn new() -> Self {
        Self {
            world: Goods::default(),
            bodies: BTreeMap::new(),
            disk: Disk::Working,
            records: BTreeMap::new(),
            records_on_disk: BTreeMap::new(),
            date: 0,
        }
    }

    pub fn srp(&self) -> i64 {
        self.records.values().filter(|record| record.is_from_quit).map(|record| record.goods.cost()).sum()
    }

    pub fn crp(&self) -> i64 {
        CONSTANT - self.srp() - self.world.cost()
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Make(name, kind, serial) => {
                self.world
                    .things
                    .insert(serial, Thing { kind, place: Place::Player(name), is_covered: false });
            }
            Step::Mint(name, count) => self.world.add_coins(Place::Player(name), count),
            Step::Unmake(_, serial) => {
                self.world.take_from(Place::Inside(serial));
                self.world.things.remove(&serial);
            }
            Step::Move(_, load, from, to) => self.world.shift(load, from, to),
            Step::Walk(name, room) => self.body(name).room = room,
            Step::Fumble(_) | Step::Reload(_) => {}
            Step::Save(name) => {
                self.body(name).awaits_disk = self.disk == Disk::Stalled;
                self.save(name);
            }
            Step::Quit(name) => self.quit(name, false),
            Step::LoseLink(name) => {
                let date = self.date;
                let body = self.body(name);
                (body.link_lost_at, body.timer) = (Some(date), LINK_DEAD);
            }
            Step::LogIn(name) => self.log_in(name),
            Step::SetDisk(disk) => {
                self.disk = disk;
                self.bodies.values_mut().for_each(|body| body.awaits_disk &= disk == Disk::Stalled);
                self.write_to_disk();
            }
            Step::Wait(seconds) => self.wait(seconds),
            Step::ShiftDate(seconds) => self.date += seconds,
            Step::Terminate => self.names().into_iter().for_each(|name| self.quit(name, true)),
            Step::Crash => {
                self.world = Goods::default();
                self.bodies.clear();
                self.records.clear();
            }
            Step::Boot => self.boot(),
        }
        self.close_windows();
    }

    fn names(&self) -> Vec<Name> {
        self.bodies.keys().copied().collect()
    }

    fn body(&mut self, name: Name) -> &mut Body {
        self.bodies.get_mut(name).expect("they are in the game")
    }

    fn save(&mut self, name: Name) {
        if self.body(name).room == START_ROOM {
            let mut carried = self.world.take_from(Place::Player(name));
            carried.things.values_mut().for_each(|thing| thing.is_covered = thing.kind.recovers());
            self.world.add(carried);
        }
        self.commit();
    }

    fn quit(&mut self, name: Name, is_armageddon: bool) {
        let body = self.bodies.remove(name).expect("they are in the game");
        let can_recover = is_armageddon || body.room == START_ROOM;
        let is_stored = |thing: &Thing| thing.kind.auto_loads() || can_recover && thing.kind.recovers();
        let carried = self.world.take_from(Place::Player(name));
        self.world.add(carried.things_that(|thing| !is_stored(thing), Place::Room(body.room)));
        let record = Record {
            goods: carried.coins_and_things_that(is_stored, Place::Player(name)),
            is_from_quit: true,
            window: Window::OpenUntil(body.link_lost_at.unwrap_or(self.date) + WINDOW),
        };
        self.records.insert(name, record);
        self.commit();
    }

    fn log_in(&mut self, name: Name) {
        let room = self.bodies.get(name).map_or(START_ROOM, |body| body.room);
        let body = Body { room, link_lost_at: None, awaits_disk: false, timer: AUTOSAVE };
        if self.bodies.insert(name, body).is_none() {
            let mut goods = self.records.remove(name).map(|record| record.goods).unwrap_or_default();
            goods.things.values_mut().for_each(|thing| thing.is_covered = thing.kind.recovers());
            self.world.add(goods);
            self.commit();
        }
    }

    fn wait(&mut self, mut seconds: i64) {
        while seconds > 0 {
            let passed = self.bodies.values().map(|body| body.timer).fold(seconds, i64::min);
            seconds -= passed;
            self.date += passed;
            for name in self.names() {
                let body = self.body(name);
                body.timer -= passed;
                match (body.timer, body.link_lost_at) {
                    (0, Some(_)) => self.quit(name, false),
                    (0, None) => {
                        body.timer = AUTOSAVE;
                        self.save(name);
                    }
                    _ => {}
                }
            }
        }
    }

    fn boot(&mut self) {
        self.records = self.records_on_disk.clone();
        for record in self.records.values_mut().filter(|record| record.window == Window::NotStarted) {
            record.window = Window::OpenUntil(self.date + WINDOW);
        }
        self.commit();
    }

    fn close_windows(&mut self) {
        let mut has_closed = false;
        for (name, record) in &mut self.records {
            if matches!(record.window, Window::OpenUntil(last) if last < self.date) {
                record.goods =
                    record.goods.coins_and_things_that(|thing| thing.kind.auto_loads(), Place::Player(name));
                record.window = Window::Closed;
                has_closed = true;
            }
        }
        if has_closed {
            self.commit();
        }
    }

    fn commit(&mut self) {
        for name in self.names() {
            let player = Place::Player(name);
            let carried = self.world.clone().take_from(player);
            let goods =
                carried.coins_and_things_that(|thing| thing.is_covered || thing.kind.auto_loads(), player);
            self.records.insert(name, Record { goods, is_from_quit: false, window: Window::NotStarted });
        }
        self.write_to_disk();
    }

    fn write_to_disk(&mut self) {
        if self.disk == Disk::Working {
            self.records_on_disk = self.records.clone();
        }
    }
}
