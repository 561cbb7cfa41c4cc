//! The rules of recover, written out again with none of the driver's code.
//!
//! The driver tracks who has changed. The model does not: each commit copies everyone.

use std::collections::BTreeMap;

use rhaimud::testing::Disk;

use crate::fame::{Fame, HOMES, Home};
use crate::goods::{Goods, Kind, Name, Place, Room, START_ROOM, Serial, Thing};
use crate::money::Accounts;
use crate::step::{Step, Verdict};

pub const CONSTANT: i64 = 100_000;
pub const WINDOW: i64 = 2 * 3600;
pub const LINK_DEAD: i64 = 3600;
pub const AUTOSAVE: i64 = 45 * 60;
/// The longest that a corpse can last.
pub const DECAY: i64 = 4050;
const ORC_COINS: i64 = 30;
/// The date may be this far off before that counts as a jump.
const SLACK: i64 = 2;

pub struct Model {
    pub world: Goods,
    pub bodies: BTreeMap<Name, Body>,
    pub accounts: Accounts,
    pub disk: Disk,
    /// As of the last commit, whether it has landed or not.
    records: BTreeMap<Name, Record>,
    committed_accounts: Accounts,
    records_on_disk: BTreeMap<Name, Record>,
    accounts_on_disk: Accounts,
    /// The file that declares `fame`.
    pub home: Option<Home>,
    is_running: bool,
    /// The date by which records age.
    date: i64,
    /// The jumps of the clock that `date` leaves out, and those that are too small as yet.
    skipped: i64,
    unnoticed: i64,
    skipped_on_disk: i64,
}

pub struct Body {
    pub room: Room,
    pub is_linked: bool,
    /// Their `save` or banking is unanswered, so their next line would wait.
    pub awaits_disk: bool,
    pub fame: Fame,
    /// The seconds until their autosave, or with no link until they quit.
    timer: i64,
}

#[derive(Clone)]
struct Record {
    goods: Goods,
    /// Only a quit puts resources into SRP.
    is_from_quit: bool,
    window: Window,
    fame: Fame,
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
            accounts: Accounts::default(),
            disk: Disk::Working,
            records: BTreeMap::new(),
            committed_accounts: Accounts::default(),
            records_on_disk: BTreeMap::new(),
            accounts_on_disk: Accounts::default(),
            home: Some(HOMES[0]),
            is_running: false,
            date: 0,
            skipped: 0,
            unnoticed: 0,
            skipped_on_disk: 0,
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
                self.world.things.insert(serial, Thing::new(kind, Place::Player(name)));
            }
            Step::Mint(name, metal, count) => {
                self.world.add_coins(Place::Player(name), metal, count);
                self.accounts.issued += metal.value * count;
            }
            Step::Summon(name, serial) => {
                self.world.things.insert(serial, Thing::new(Kind::Orc, self.floor(name)));
                self.world.things.insert(serial + 1, Thing::new(Kind::Sword, Place::Inside(serial)));
                self.accounts.issue(&mut self.world, Place::Inside(serial), ORC_COINS);
            }
            Step::Unmake(_, serial) => self.world.destroy(serial),
            Step::Move(.., Verdict::Refused) | Step::Trade(.., Verdict::Refused) => {}
            Step::Move(_, load, from, to, _) => self.world.shift(load, from, to),
            Step::Open(_, serial) => self.thing(serial).is_closed = false,
            Step::Close(_, serial) => self.thing(serial).is_closed = true,
            Step::Trade(name, deal, _) => {
                self.accounts.carry_out(&mut self.world, name, deal);
                if deal.is_banking() {
                    self.body(name).awaits_disk = self.disk == Disk::Stalled;
                    self.commit();
                }
            }
            Step::Slay(name, victim, corpse) => self.slay(victim, self.floor(name), corpse),
            Step::Decay(name, corpse) => {
                self.shift_date(DECAY);
                if self.thing(corpse).kind == Kind::PlayerCorpse {
                    self.world.shift_all(Place::Inside(corpse), self.floor(name));
                }
                self.world.destroy(corpse);
            }
            Step::Walk(name, room) => self.body(name).room = room,
            Step::Fumble(_) | Step::Reload(_) => {}
            Step::Break(_, serial, _) => self.thing(serial).is_broken = true,
            Step::Earn(name, amount) => {
                let home = self.home.expect("it is declared");
                self.body(name).fame.earn(home, amount);
            }
            Step::Declare(home) => {
                self.home = home;
                self.bodies
                    .values_mut()
                    .for_each(|body| home.into_iter().for_each(|home| body.fame.declare(home)));
            }
            Step::Save(name) => {
                self.body(name).awaits_disk = self.disk == Disk::Stalled;
                self.save(name);
            }
            Step::Quit(name) => self.quit(name, false),
            Step::LoseLink(name) => {
                let body = self.body(name);
                (body.is_linked, body.timer) = (false, LINK_DEAD);
            }
            Step::LogIn(name) => self.log_in(name),
            Step::SetDisk(disk) => {
                self.disk = disk;
                self.bodies.values_mut().for_each(|body| body.awaits_disk &= disk == Disk::Stalled);
                self.write_to_disk();
            }
            Step::Wait(seconds) => self.wait(seconds),
            Step::ShiftDate(seconds) => self.shift_date(seconds),
            Step::Terminate => self.names().into_iter().for_each(|name| self.quit(name, true)),
            Step::Crash => {
                self.is_running = false;
                self.world = Goods::default();
                self.bodies.clear();
                self.records.clear();
            }
            Step::Boot => self.boot(),
        }
        self.close_windows();
    }

    fn shift_date(&mut self, seconds: i64) {
        self.date += seconds;
        self.unnoticed += seconds;
        if self.is_running && self.unnoticed.abs() > SLACK {
            self.date -= self.unnoticed;
            self.skipped += std::mem::take(&mut self.unnoticed);
            self.commit();
        }
    }

    fn names(&self) -> Vec<Name> {
        self.bodies.keys().copied().collect()
    }

    fn body(&mut self, name: Name) -> &mut Body {
        self.bodies.get_mut(name).expect("they are in the game")
    }

    fn thing(&mut self, serial: Serial) -> &mut Thing {
        self.world.things.get_mut(&serial).expect("it exists")
    }

    fn floor(&self, name: Name) -> Place {
        Place::Room(self.bodies[name].room)
    }

    fn slay(&mut self, victim: Place, floor: Place, corpse: Serial) {
        self.world.shift_all(victim, Place::Inside(corpse));
        let kind = match victim {
            Place::Player(name) => {
                self.body(name).room = START_ROOM;
                Kind::PlayerCorpse
            }
            Place::Inside(orc) => {
                self.world.destroy(orc);
                Kind::OrcCorpse
            }
            Place::Room(_) => unreachable!("only livings die"),
        };
        self.world.things.insert(corpse, Thing::new(kind, floor));
    }

    fn save(&mut self, name: Name) {
        if self.body(name).room == START_ROOM {
            let mut carried = self.world.take_from(Place::Player(name));
            carried.things.values_mut().for_each(|thing| thing.is_covered = thing.recovers());
            self.world.add(carried);
        }
        self.commit();
    }

    fn quit(&mut self, name: Name, is_armageddon: bool) {
        let mut body = self.bodies.remove(name).expect("they are in the game");
        body.fame.save(self.home);
        let absent = if body.is_linked { 0 } else { LINK_DEAD - body.timer };
        let can_recover = is_armageddon || body.room == START_ROOM;
        let is_stored = |thing: &Thing| thing.kind.auto_loads() || can_recover && thing.recovers();
        let carried = self.world.take_from(Place::Player(name));
        self.world.add(carried.things_that(|thing| !is_stored(thing), Place::Room(body.room)));
        let record = Record {
            goods: carried.coins_and_things_that(is_stored, Place::Player(name)),
            is_from_quit: true,
            window: Window::OpenUntil(self.date - absent + WINDOW),
            fame: body.fame,
        };
        self.records.insert(name, record);
        self.commit();
    }

    fn log_in(&mut self, name: Name) {
        let arrive = |room, fame| Body { room, is_linked: true, awaits_disk: false, fame, timer: AUTOSAVE };
        if let Some(Body { room, fame, .. }) = self.bodies.remove(name) {
            self.bodies.insert(name, arrive(room, fame));
            return;
        }
        let (mut goods, mut fame) =
            self.records.remove(name).map(|it| (it.goods, it.fame)).unwrap_or_default();
        for thing in goods.things.values_mut() {
            (thing.is_covered, thing.is_broken) = (thing.kind.recovers(), false);
        }
        self.home.into_iter().for_each(|home| fame.declare(home));
        self.bodies.insert(name, arrive(START_ROOM, fame));
        self.world.add(goods);
        self.commit();
    }

    fn wait(&mut self, mut seconds: i64) {
        while seconds > 0 {
            let passed = self.bodies.values().map(|body| body.timer).fold(seconds, i64::min);
            seconds -= passed;
            self.date += passed;
            for name in self.names() {
                let body = self.body(name);
                body.timer -= passed;
                match (body.timer, body.is_linked) {
                    (0, false) => self.quit(name, false),
                    (0, true) => {
                        body.timer = AUTOSAVE;
                        self.save(name);
                    }
                    _ => {}
                }
            }
        }
    }

    fn boot(&mut self) {
        self.date += self.skipped - self.skipped_on_disk;
        (self.is_running, self.skipped, self.unnoticed) = (true, self.skipped_on_disk, 0);
        self.records = self.records_on_disk.clone();
        self.accounts = self.accounts_on_disk.clone();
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
            let carried = self.world.held_by(player);
            let goods =
                carried.coins_and_things_that(|thing| thing.is_covered || thing.kind.auto_loads(), player);
            let home = self.home;
            self.body(name).fame.save(home);
            let fame = self.body(name).fame.clone();
            self.records
                .insert(name, Record { goods, is_from_quit: false, window: Window::NotStarted, fame });
        }
        self.committed_accounts = self.accounts.clone();
        self.write_to_disk();
    }

    fn write_to_disk(&mut self) {
        if self.disk == Disk::Working {
            self.records_on_disk = self.records.clone();
            self.skipped_on_disk = self.skipped.max(0);
            self.accounts_on_disk = self.committed_accounts.clone();
        }
    }
}
