//! A holder enters the game: its record gives its resources back, and each entry is made again.

use rhai::{Dynamic, ImmutableString, Map};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Recovery;
use super::entries::{labels, loss_word, unpacked};
use super::headers::resources;
use super::judge::carried_by;
use super::remake::{is_attached, remake};
use super::waiting::Waiting;
use crate::script::{Answer, Fallible, Host, map_of, objects};
use crate::store::{Entry, Header, Kind, Loss};
use crate::world::Obj;

const SECONDS_PER_HOUR: i128 = 3600;

impl Recovery {
    /// Makes `body` the named player, and gives the report that its `recovered` hook is to get.
    pub fn enter(&self, host: &Host, name: &ImmutableString, body: &Obj) -> Fallible<Map> {
        host.world.set_player(name.clone(), Some(body.clone()));
        let report = self.open_record(host, name, body)?;
        // The cut that follows adds the things; until then the record must not claim their resources.
        self.store(host, name, body, &[], Vec::new(), None)?;
        Ok(report)
    }

    /// Gives a new holder what its record has. The record must then be rewritten.
    pub(super) fn open_record(&self, host: &Host, name: &ImmutableString, body: &Obj) -> Fallible<Map> {
        let (mut header, mut entries) = (None, Vec::new());
        if let Some(record) = self.vault.record(name) {
            host.variables.restore_variables(body, name, unpacked(name, &record.variables)?)?;
            host.world.free_saved_resources(resources(&record.header));
            (header, entries) = (Some(record.header), unpacked(name, &record.entries)?);
        }
        self.wake_alarms(name);
        self.bring_back(host, name, body, Waiting { entries, bags: Vec::new() }, header)
    }

    /// Tries again the entries that wait for a holder that is in the game, and gives a report as `enter` does.
    pub fn retry_waiting(&self, host: &Host, holder: &Obj) -> Fallible<Option<Map>> {
        let Some(name) = holder.record_name() else { return Ok(None) };
        let waiting = self.waiting.borrow().get(&name).cloned();
        waiting.map(|waiting| self.bring_back(host, &name, holder, waiting, None)).transpose()
    }

    pub(super) fn add_waiting(&self, host: &Host, name: &ImmutableString, more: &[Entry]) {
        let mut waiting = self.waiting.borrow().get(name).cloned().unwrap_or_default();
        let waits_until = Some(self.vault.date() + self.settings.recover.maximum.as_secs() as i64);
        let more: Vec<_> =
            more.iter().map(|entry| Entry { resources: 0, waits_until, ..entry.clone() }).collect();
        Entry::append(&mut waiting.entries, &more, |_| true);
        self.set_waiting(host, name, waiting);
    }

    pub(super) fn set_waiting(&self, host: &Host, name: &ImmutableString, entries: Waiting) {
        let (waiting, name) = (self.waiting.clone(), name.clone());
        let swap = move |now: Waiting| match now.entries.is_empty() {
            true => waiting.borrow_mut().remove(&name),
            false => waiting.borrow_mut().insert(name.clone(), now),
        };
        let old = swap(entries);
        host.world.on_undo(move |_| drop(swap(old.unwrap_or_default())));
    }

    fn bring_back(
        &self,
        host: &Host,
        name: &ImmutableString,
        body: &Obj,
        Waiting { entries, bags }: Waiting,
        header: Option<Header>,
    ) -> Fallible<Map> {
        let (date, is_permanent) = (self.vault.date(), self.settings.is_permanent());
        let mut arrival = Arrival { header, date, is_permanent, ..Arrival::default() };
        let mut accounted: FxHashSet<_> = carried_by(body).into_iter().collect();
        let mut overdue = Vec::new();
        Entry::append(&mut overdue, &entries, |entry| !arrival.is_void(entry) && arrival.is_overdue(entry));
        self.vault
            .lot_of(name, Loss::Expired, &overdue)
            .into_iter()
            .for_each(|lot| self.vault.queue_in_task(&host.world, lot));
        let mut bags: FxHashMap<_, _> = bags.into_iter().filter(|(_, bag)| accounted.contains(bag)).collect();
        for (index, entry) in entries.into_iter().enumerate() {
            arrival.unpack(host, body, entry, bags.remove(&index))?;
        }
        // What a stand-in handed over has taken the place of an entry.
        accounted.extend(arrival.made.iter().flatten().cloned());
        for thing in carried_by(body).into_iter().filter(|thing| !accounted.contains(thing)) {
            host.budget.renew();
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
    is_permanent: bool,
    /// What became of each entry so far, for finding a later one's bag.
    made: Vec<Option<Obj>>,
    recovered: Vec<Obj>,
    stale: Vec<Obj>,
    in_use: Vec<Obj>,
    waiting: Waiting,
    /// For each entry that waits, by its index in `made`, its index in `waiting`.
    waits_at: FxHashMap<u32, u32>,
    lost: Vec<Entry>,
    /// Where each stored path leads now.
    paths: FxHashMap<String, String>,
    /// The files that have failed so far.
    suspects: FxHashSet<String>,
}

impl Arrival {
    fn is_void(&self, entry: &Entry) -> bool {
        entry.is_void(self.header.and_then(|header| header.loss))
    }

    fn is_overdue(&self, entry: &Entry) -> bool {
        !self.is_permanent && entry.waits_until.is_some_and(|until| until < self.date)
    }

    /// `bag` is the one that came back without it at an earlier try.
    fn unpack(&mut self, host: &Host, body: &Obj, entry: Entry, bag: Option<Obj>) -> Fallible<()> {
        if self.is_void(&entry) || self.is_overdue(&entry) {
            self.made.push(None);
            self.lost.push(entry);
            return Ok(());
        }
        let path = self
            .paths
            .entry(entry.path)
            .or_insert_with_key(|path| host.variables.moves.moved_to(path).unwrap_or_else(|| path.clone()));
        let entry = Entry { path: path.clone(), ..entry };
        let bag = entry
            .inside
            .and_then(|index| self.made.get(index as usize)?.clone())
            .or(bag)
            .and_then(Obj::if_alive);
        host.budget.renew();
        if entry.inside.is_some_and(|bag| self.waits_at.contains_key(&bag)) && is_attached(host, &entry)? {
            self.keep_waiting(&entry, None);
            self.made.push(None);
            return Ok(());
        }
        let work = || remake(host, &entry, bag.as_ref().unwrap_or(body));
        let outcome = match self.suspects.contains(&entry.path) {
            true => host.tasks.as_bystander(work)?,
            false => host.tasks.as_bystander_in_full(work)?,
        };
        let made = outcome.unwrap_or_else(|report| {
            host.tasks.notice(
                log::Level::Warn,
                report.after(format!("{}.rhai waits to be recovered: ", entry.path)),
            );
            self.keep_waiting(&entry, bag);
            self.suspects.insert(entry.path.clone());
            None
        });
        self.recovered.extend(made.clone().filter(|_| entry.kind == Kind::Recover));
        self.stale.extend(made.clone().filter(|_| entry.is_stale));
        self.in_use.extend(made.clone().filter(|_| entry.is_in_use));
        self.made.push(made);
        Ok(())
    }

    fn keep_waiting(&mut self, entry: &Entry, bag: Option<Obj>) {
        let index = self.waiting.entries.len();
        let inside = entry.inside.and_then(|bag| self.waits_at.get(&bag).copied());
        let waits_until = entry.waits_until.or(self.header.map(|header| header.maximum_date));
        self.waiting.entries.push(Entry { resources: 0, inside, waits_until, ..entry.clone() });
        self.waiting.bags.extend(bag.map(|bag| (index, bag)));
        self.waits_at.insert(self.made.len() as u32, index as u32);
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
        map_of([
            ("things", alive(&self.recovered)),
            ("stale", alive(&self.stale)),
            ("in_use", alive(&self.in_use)),
            ("waiting", labels(&self.waiting.entries).into()),
            ("lost", labels(&self.lost).into()),
            ("why", why.into_dynamic()),
            ("rent", rent.into()),
            ("crashed", self.header.is_some_and(|header| header.crashed).into()),
        ])
    }
}
