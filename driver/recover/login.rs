//! A player enters the game: their record gives its resources back, and each entry is made again.

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::Recovery;
use super::expiry::resources;
use super::judge::init_hook;
use crate::script::{Fallible, Host, Name, fail, objects};
use crate::store::{Entry, Header, Kind, Loss, StoreError};
use crate::world::{Flag, Obj};

const SECONDS_PER_HOUR: i128 = 3600;

impl Recovery {
    /// Makes `body` the named player, and gives the report that its `recovered` hook is to get.
    pub fn enter(&self, host: &Host, name: &ImmutableString, body: &Obj) -> Fallible<Map> {
        host.world.set_player(name.clone(), Some(body.clone()));
        let mut arrival = Arrival::default();
        let record = self.vault.record(name);
        if let Some(record) = &record {
            let unreadable = |error: StoreError| format!("the record of {name} cannot be read: {error}");
            host.import_variables(body, record.variables.unpack().or_else(|error| fail(unreadable(error)))?)?;
            host.world.free_saved_resources(resources(&record.header));
            let entries = record.entries.unpack().or_else(|error| fail(unreadable(error)))?;
            entries.into_iter().try_for_each(|entry| arrival.unpack(host, body, entry, &record.header))?;
        }
        // The cut that follows adds the things; until then the record must not claim their resources.
        self.store(host, name, body, Vec::new(), None)?;
        let report = arrival.report(self, host, record.map(|record| record.header));
        self.waiting.borrow_mut().insert(name.clone(), arrival.waiting);
        self.changed.borrow_mut().insert(name.clone());
        Ok(report)
    }
}

#[derive(Default)]
struct Arrival {
    /// What became of each entry so far, for finding a later one's bag.
    made: Vec<Option<Obj>>,
    recovered: Vec<Obj>,
    waiting: Vec<Entry>,
    lost: Vec<Entry>,
}

impl Arrival {
    fn unpack(&mut self, host: &Host, body: &Obj, entry: Entry, header: &Header) -> Fallible<()> {
        let now = host.world.now.get().wall;
        if entry.is_void(header.loss) || entry.waits_until.is_some_and(|until| until < now) {
            self.made.push(None);
            self.lost.push(entry);
            return Ok(());
        }
        let bag = entry.inside.and_then(|index| self.made.get(index as usize)?.clone()?.if_alive());
        host.renew_budget();
        let made = host.as_bystander(|| remake(host, &entry, bag.as_ref().unwrap_or(body)))?.unwrap_or_else(
            |report| {
                host.notice(log::Level::Warn, format!("{}.rhai waits to be recovered: {report}", entry.path));
                let waits_until = entry.waits_until.or(Some(header.maximum_date));
                self.waiting.push(Entry { resources: 0, inside: None, waits_until, ..entry.clone() });
                None
            },
        );
        self.recovered.extend(made.clone().filter(|_| entry.kind == Kind::Recover));
        self.made.push(made);
        Ok(())
    }

    fn report(&self, recovery: &Recovery, host: &Host, header: Option<Header>) -> Map {
        let labels = |entries: &[Entry]| -> Array {
            entries
                .iter()
                .map(|entry| if entry.label.is_empty() { &entry.path } else { &entry.label }.into())
                .collect()
        };
        let rent = header.map_or(0, |header| {
            let away = i128::from((host.world.now.get().wall - header.saved_at).max(0));
            let due = away * i128::from(header.recoverable) * i128::from(recovery.settings.economy.rent);
            i64::try_from(due / (100 * SECONDS_PER_HOUR)).unwrap_or(i64::MAX)
        });
        let why = match header.and_then(|header| header.loss) {
            _ if self.lost.is_empty() => Dynamic::UNIT,
            Some(Loss::Lapsed) => "late".into(),
            Some(Loss::Robbed) => "robbed".into(),
            Some(Loss::Expired) | None => "expired".into(),
        };
        Map::from_iter([
            ("things".into(), objects(self.recovered.iter().cloned().filter_map(Obj::if_alive).collect())),
            ("waiting".into(), labels(&self.waiting).into()),
            ("lost".into(), labels(&self.lost).into()),
            ("why".into(), why),
            ("rent".into(), rent.into()),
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
    world.set_flag(&thing, Flag::Covered, entry.kind == Kind::Recover);
    thing.last_entry.replace(Some(Box::new(Entry {
        resources: thing.cost(),
        waits_until: None,
        ..entry.clone()
    })));
    host.move_object(&thing, holder)?;
    Ok(Some(thing))
}
