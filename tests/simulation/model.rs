//! The rules of recover, written out again with none of the driver's code.
//!
//! The driver tracks who has changed. The model does not: each commit copies everyone.

use std::collections::BTreeMap;

use rhaimud::testing::Disk;

use crate::fame::{Fame, HOMES, Home};
use crate::goods::{Goods, Kind, Name, Place, Room, START_ROOM, Serial, Thing, VAULT};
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
    /// The file that declares `fame`.
    pub home: Option<Home>,
    is_permanent: bool,
    is_running: bool,
    is_vault_loaded: bool,
    /// The players' and the vault's.
    records: BTreeMap<Name, Record>,
    /// As of the last commit, whether it has landed or not.
    committed: Store,
    on_disk: Store,
    /// The date by which records age.
    date: i64,
    /// The jumps of the clock that `date` leaves out, and those that are too small as yet.
    skipped: i64,
    unnoticed: i64,
}

pub struct Body {
    pub room: Room,
    pub is_linked: bool,
    /// A line of theirs waits for a commit, so their next would wait too.
    pub awaits_disk: bool,
    pub fame: Fame,
    /// The seconds until their autosave, or with no link until they quit.
    timer: i64,
}

#[derive(Clone, Default)]
struct Store {
    records: BTreeMap<Name, Record>,
    accounts: Accounts,
    skipped: i64,
}

#[derive(Clone)]
struct Record {
    goods: Goods,
    /// Only a quit or an unloading puts resources into SRP.
    is_from_quit: bool,
    window: Window,
    fame: Fame,
    room: Room,
}

#[derive(Clone, Copy, PartialEq)]
enum Window {
    NotStarted,
    OpenUntil(i64),
    /// It has closed, or there is none.
    Shut,
}

impl Model {
    pub fn new(is_permanent: bool) -> Self {
        Self {
            world: Goods::default(),
            bodies: BTreeMap::new(),
            accounts: Accounts::default(),
            disk: Disk::Working,
            home: Some(HOMES[0]),
            is_permanent,
            is_running: false,
            is_vault_loaded: false,
            records: BTreeMap::new(),
            committed: Store::default(),
            on_disk: Store::default(),
            date: 0,
            skipped: 0,
            unnoticed: 0,
        }
    }

    pub fn has_stored_place(&self) -> bool {
        !self.is_vault_loaded && self.records.contains_key(VAULT)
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
            Step::Move(name, load, from, to, verdict) => {
                self.world.shift(load, from, to);
                if verdict == Verdict::Committed {
                    self.acknowledge(name);
                }
            }
            Step::Open(_, serial) => self.thing(serial).is_closed = false,
            Step::Close(_, serial) => self.thing(serial).is_closed = true,
            Step::Trade(name, deal, _) => {
                self.accounts.carry_out(&mut self.world, name, deal);
                if deal.is_banking() {
                    self.acknowledge(name);
                }
            }
            Step::Slay(name, victim, corpse) => self.slay(victim, self.floor(name), corpse),
            Step::Decay(name, corpse) => {
                self.shift_date(DECAY);
                let spills = self.thing(corpse).kind == Kind::PlayerCorpse
                    && !self.world.is_empty(Place::Inside(corpse));
                if spills {
                    self.world.shift_all(Place::Inside(corpse), self.floor(name));
                }
                self.world.destroy(corpse);
                if spills && self.floor(name) == Place::Room(VAULT) {
                    self.acknowledge(name);
                }
            }
            Step::Walk(name, room) => {
                self.body(name).room = room;
                self.enter(room);
            }
            Step::LoadVault => self.enter(VAULT),
            Step::UnloadVault => self.unload_vault(),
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
            Step::LogIn(name) => self.log_in(name, self.is_permanent),
            Step::SetDisk(disk) => {
                self.disk = disk;
                self.bodies.values_mut().for_each(|body| body.awaits_disk &= disk == Disk::Stalled);
                self.write_to_disk();
            }
            Step::Wait(seconds) => self.wait(seconds),
            Step::ShiftDate(seconds) => self.shift_date(seconds),
            // The model knows a character by one name throughout.
            Step::Rename(_) => self.commit(),
            Step::Reboot => self.reboot(),
            Step::Terminate => self.terminate(),
            Step::Crash => self.crash(),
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
        let leaves_things = !self.world.is_empty(victim);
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
        if leaves_things && kind == Kind::PlayerCorpse && floor == Place::Room(VAULT) {
            self.commit();
        }
    }

    fn cover(&mut self, holder: Place) {
        for (serial, thing) in self.world.brought_to(holder).things {
            self.thing(serial).is_covered = thing.recovers(self.is_permanent);
        }
    }

    fn acknowledge(&mut self, name: Name) {
        self.body(name).awaits_disk = self.disk == Disk::Stalled;
        self.commit();
    }

    fn save(&mut self, name: Name) {
        if self.body(name).room == START_ROOM {
            self.cover(Place::Player(name));
        }
        self.commit();
    }

    fn quit(&mut self, name: Name, is_armageddon: bool) {
        let mut body = self.bodies.remove(name).expect("they are in the game");
        body.fame.save(self.home);
        let absent = if body.is_linked { 0 } else { LINK_DEAD - body.timer };
        let can_recover = is_armageddon || self.is_permanent || body.room == START_ROOM;
        let is_stored =
            |thing: &Thing| thing.kind.auto_loads() || can_recover && thing.recovers(self.is_permanent);
        let carried = self.world.take_from(Place::Player(name));
        self.world.add(carried.things_that(|thing| !is_stored(thing), Place::Room(body.room)));
        let record = Record {
            goods: carried.coins_and_things_that(is_stored, Place::Player(name)),
            is_from_quit: true,
            window: Window::OpenUntil(self.date - absent + WINDOW),
            fame: body.fame,
            room: body.room,
        };
        self.records.insert(name, record);
        self.commit();
    }

    fn log_in(&mut self, name: Name, resumes: bool) {
        let arrive = |room, fame| Body { room, is_linked: true, awaits_disk: false, fame, timer: AUTOSAVE };
        if let Some(Body { room, fame, .. }) = self.bodies.remove(name) {
            self.bodies.insert(name, arrive(room, fame));
            return;
        }
        let record = self.unpack(name);
        let room = record.as_ref().filter(|_| resumes).map_or(START_ROOM, |record| record.room);
        let mut fame = record.map(|record| record.fame).unwrap_or_default();
        self.home.into_iter().for_each(|home| fame.declare(home));
        self.bodies.insert(name, arrive(room, fame));
        self.enter(room);
        self.commit();
    }

    /// Puts a record's things into the world, made anew.
    fn unpack(&mut self, name: Name) -> Option<Record> {
        let mut record = self.records.remove(name)?;
        for thing in record.goods.things.values_mut() {
            thing.is_broken = false;
            thing.is_covered = thing.recovers(self.is_permanent);
        }
        self.world.add(std::mem::take(&mut record.goods));
        Some(record)
    }

    fn enter(&mut self, room: Room) {
        if room == VAULT && !std::mem::replace(&mut self.is_vault_loaded, true) {
            self.unpack(VAULT);
        }
    }

    fn unload_vault(&mut self) {
        if std::mem::take(&mut self.is_vault_loaded) {
            self.store_vault(true);
            self.world.take_from(Place::Room(VAULT));
            self.commit();
        }
    }

    fn store_vault(&mut self, is_from_quit: bool) {
        self.cover(Place::Room(VAULT));
        let goods = self.safe_in(Place::Room(VAULT));
        self.records.insert(
            VAULT,
            Record { goods, is_from_quit, window: Window::Shut, fame: Fame::default(), room: VAULT },
        );
    }

    /// What a holder would get back after a crash.
    fn safe_in(&self, holder: Place) -> Goods {
        self.world
            .brought_to(holder)
            .coins_and_things_that(|thing| thing.is_covered || thing.kind.auto_loads(), holder)
    }

    fn terminate(&mut self) {
        self.names().into_iter().for_each(|name| self.quit(name, true));
        self.unload_vault();
    }

    fn reboot(&mut self) {
        let mut linked = self.names();
        linked.retain(|name| self.bodies[name].is_linked);
        self.terminate();
        self.crash();
        self.boot();
        linked.into_iter().for_each(|name| self.log_in(name, true));
    }

    fn crash(&mut self) {
        (self.is_running, self.is_vault_loaded) = (false, false);
        self.world = Goods::default();
        self.bodies.clear();
        self.records.clear();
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
        let Store { records, accounts, skipped } = self.on_disk.clone();
        self.date += self.skipped - skipped;
        (self.records, self.accounts, self.skipped) = (records, accounts, skipped);
        (self.is_running, self.unnoticed) = (true, 0);
        for record in self.records.values_mut().filter(|record| record.window == Window::NotStarted) {
            record.window = Window::OpenUntil(self.date + WINDOW);
        }
        self.commit();
    }

    fn close_windows(&mut self) {
        let mut has_closed = false;
        for (name, record) in &mut self.records {
            if !self.is_permanent && matches!(record.window, Window::OpenUntil(last) if last < self.date) {
                record.goods =
                    record.goods.coins_and_things_that(|thing| thing.kind.auto_loads(), Place::Player(name));
                record.window = Window::Shut;
                has_closed = true;
            }
        }
        if has_closed {
            self.commit();
        }
    }

    fn commit(&mut self) {
        for name in self.names() {
            if self.is_permanent {
                self.cover(Place::Player(name));
            }
            let (goods, home) = (self.safe_in(Place::Player(name)), self.home);
            let Body { fame, room, .. } = self.body(name);
            fame.save(home);
            let record =
                Record { goods, is_from_quit: false, window: Window::NotStarted, fame: fame.clone(), room };
            self.records.insert(name, record);
        }
        if self.is_vault_loaded {
            self.store_vault(false);
        }
        let (records, accounts) = (self.records.clone(), self.accounts.clone());
        self.committed = Store { records, accounts, skipped: self.skipped.max(0) };
        self.write_to_disk();
    }

    fn write_to_disk(&mut self) {
        if self.disk == Disk::Working {
            self.on_disk = self.committed.clone();
        }
    }
}
