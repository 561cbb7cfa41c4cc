//! A player enters the game: their record gives its resources back, and each entry is made again.

use rhai::{Dynamic, ImmutableString, Map};
use rustc_hash::FxHashSet;

use super::Recovery;
use super::entries::{labels, loss_word, unpacked};
use super::expiry::resources;
use super::judge::{carried_by, init_hook};
use crate::script::{Answer, Fallible, Host, Name, fail, objects};
use crate::store::{Entry, Header, Kind, Loss};
use crate::world::{Flag, Obj};

const SECONDS_PER_HOUR: i128 = 3600;
const SET_KEEP: Name = Name::of("set_keep");

impl Recovery {
    /// Makes `body` the named player, and gives the report that its `recovered` hook is to get.
    pub fn enter(&self, host: &Host, name: &ImmutableString, body: &Obj) -> Fallible<Map> {
        host.world.set_player(name.clone(), Some(body.clone()));
        let (mut header, mut entries) = (None, Vec::new());
        if let Some(record) = self.vault.record(name) {
            host.restore_variables(body, name, unpacked(name, &record.variables)?)?;
            host.world.free_saved_resources(resources(&record.header));
            (header, entries) = (Some(record.header), unpacked(name, &record.entries)?);
        }
        let report = self.bring_back(host, name, body, entries, header)?;
        // The cut that follows adds the things; until then the record must not claim their resources.
        self.store(host, name, body, Vec::new(), None)?;
        Ok(report)
    }

    /// Tries again the entries that wait for a player who is in the game, and gives a report as `enter` does.
    pub fn retry_waiting(&self, host: &Host, player: &Obj) -> Fallible<Option<Map>> {
        let Some(name) = player.account() else { return Ok(None) };
        let entries = self.waiting.borrow().get(&name).cloned();
        entries.map(|entries| self.bring_back(host, &name, player, entries, None)).transpose()
    }

    pub(super) fn add_waiting(&self, host: &Host, name: &ImmutableString, more: &[Entry]) {
        let mut entries = self.waiting.borrow().get(name).cloned().unwrap_or_default();
        let waits_until = Some(self.vault.date() + self.settings.recover.maximum.as_secs() as i64);
        let more: Vec<_> =
            more.iter().map(|entry| Entry { resources: 0, waits_until, ..entry.clone() }).collect();
        Entry::append(&mut entries, &more, |_| true);
        self.set_waiting(host, name, entries);
    }

    pub(super) fn set_waiting(&self, host: &Host, name: &ImmutableString, entries: Vec<Entry>) {
        let (waiting, name) = (self.waiting.clone(), name.clone());
        let swap = move |entries: Vec<Entry>| match entries.is_empty() {
            true => waiting.borrow_mut().remove(&name),
            false => waiting.borrow_mut().insert(name.clone(), entries),
        };
        let old = swap(entries);
        host.world.on_undo(move |_| drop(swap(old.unwrap_or_default())));
    }

    fn bring_back(
        &self,
        host: &Host,
        name: &ImmutableString,
        body: &Obj,
        entries: Vec<Entry>,
        header: Option<Header>,
    ) -> Fallible<Map> {
        let mut arrival = Arrival { header, date: self.vault.date(), ..Arrival::default() };
        let mut accounted: FxHashSet<_> = carried_by(body).into_iter().collect();
        let mut overdue = Vec::new();
        Entry::append(&mut overdue, &entries, |entry| !arrival.is_void(entry) && arrival.is_overdue(entry));
        self.vault.set_aside(Some(&host.world), name, Loss::Expired, &overdue);
        entries.into_iter().try_for_each(|entry| arrival.unpack(host, body, entry))?;
        // What a stand-in handed over has taken the place of an entry.
        accounted.extend(arrival.made.iter().flatten().cloned());
        for thing in carried_by(body).into_iter().filter(|thing| !accounted.contains(thing)) {
            host.renew_budget();
            arrival.recovered.extend(self.cover_alone(host, &thing)?.then_some(thing));
        }
        let report = arrival.report(self.settings.economy.rent);
        self.set_waiting(host, name, arrival.waiting);
        self.changed.borrow_mut().insert(name.clone());
        Ok(report)
    }
}

#[derive(Default)]
struct Arrival {
    header: Option<Header>,
    date: i64,
    /// What became of each entry so far, for finding a later one's bag.
    made: Vec<Option<Obj>>,
    recovered: Vec<Obj>,
    stale: Vec<Obj>,
    waiting: Vec<Entry>,
    lost: Vec<Entry>,
    /// The files that have failed so far.
    suspects: FxHashSet<String>,
}

impl Arrival {
    fn is_void(&self, entry: &Entry) -> bool {
        entry.is_void(self.header.and_then(|header| header.loss))
    }

    fn is_overdue(&self, entry: &Entry) -> bool {
        entry.waits_until.is_some_and(|until| until < self.date)
    }

    fn unpack(&mut self, host: &Host, body: &Obj, entry: Entry) -> Fallible<()> {
        if self.is_void(&entry) || self.is_overdue(&entry) {
            self.made.push(None);
            self.lost.push(entry);
            return Ok(());
        }
        let bag = entry.inside.and_then(|index| self.made.get(index as usize)?.clone()?.if_alive());
        host.renew_budget();
        let work = || remake(host, &entry, bag.as_ref().unwrap_or(body));
        let outcome = match self.suspects.contains(&entry.path) {
            true => host.as_bystander(work)?,
            false => host.as_bystander_in_full(work)?,
        };
        let made = outcome.unwrap_or_else(|report| {
            host.notice(log::Level::Warn, format!("{}.rhai waits to be recovered: {report}", entry.path));
            let waits_until = entry.waits_until.or(self.header.map(|header| header.maximum_date));
            self.waiting.push(Entry { resources: 0, inside: None, waits_until, ..entry.clone() });
            self.suspects.insert(entry.path.clone());
            None
        });
        self.recovered.extend(made.clone().filter(|_| entry.kind == Kind::Recover));
        self.stale.extend(made.clone().filter(|_| entry.is_stale));
        self.made.push(made);
        Ok(())
    }

    fn report(&self, rate: i64) -> Map {
        let rent = self.header.map_or(0, |header| {
            let away = i128::from((self.date - header.saved_at).max(0));
            let due = away * i128::from(header.recoverable) * i128::from(rate);
            i64::try_from(due / (100 * SECONDS_PER_HOUR)).unwrap_or(i64::MAX)
        });
        let loss = self.header.and_then(|header| header.loss).unwrap_or(Loss::Expired);
        let why = (!self.lost.is_empty()).then(|| Dynamic::from(loss_word(loss).to_owned()));
        let alive = |things: &[Obj]| objects(things.iter().cloned().filter_map(Obj::if_alive).collect());
        Map::from_iter([
            ("things".into(), alive(&self.recovered)),
            ("stale".into(), alive(&self.stale)),
            ("waiting".into(), labels(&self.waiting).into()),
            ("lost".into(), labels(&self.lost).into()),
            ("why".into(), why.into_value()),
            ("rent".into(), rent.into()),
            ("crashed".into(), self.header.is_some_and(|header| header.crashed).into()),
        ])
    }
}

/// Gives `None` for a thing that ends itself. An error makes the entry wait.
pub fn remake(host: &Host, entry: &Entry, holder: &Obj) -> Fallible<Option<Obj>> {
    let world = &host.world;
    let unaffordable = || fail("CRP cannot pay for it");
    let mut refusals = world.refusals();
    let mut thing = host.clone_object(&entry.path)?;
    if thing.is_none() && world.refusals() != refusals {
        // What its `create` put inside it may have used the resources that were its own.
        refusals = world.refusals();
        thing = host.clone_frugally(&entry.path, None)?;
    }
    let Some(thing) = thing else {
        return if world.refusals() == refusals { Ok(None) } else { unaffordable() };
    };
    if host.is_blank(&entry.path) {
        return fail("its file is empty");
    }
    thing.contents().iter().try_for_each(|refill| host.destruct(refill))?;
    if let Some(argument) = &entry.argument {
        refusals = world.refusals();
        host.notify(&thing, Name::of(init_hook(entry.kind)), &mut [argument.into()])?;
        if world.refusals() != refusals {
            return unaffordable();
        }
    }
    if !thing.is_alive() {
        return Ok(None);
    }
    if entry.is_kept {
        host.notify(&thing, SET_KEEP, &mut [true.into()])?;
    }
    world.set_flag(&thing, Flag::Covered, entry.kind == Kind::Recover);
    world
        .set_last_entry(&thing, Some(&Entry { resources: thing.cost(), waits_until: None, ..entry.clone() }));
    host.move_object(&thing, holder)?;
    Ok(Some(thing))
}
