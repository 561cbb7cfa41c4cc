//! The store's records and save files in memory, with the writes that await the next commit.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::calendar::Timekeeper;
use super::expiry::{next_deadline, resources};
use crate::store::{Contents, Header, Lot, Packed, Record, Variable, Write};
use crate::world::{Moment, World};

pub type SaveFile = Packed<Vec<Variable>>;

#[derive(Clone)]
pub struct Vault(Rc<RefCell<Shelves>>);

struct Shelves {
    records: HashMap<String, Record>,
    save_files: HashMap<String, SaveFile>,
    /// The next moment at which each record loses something.
    deadlines: BTreeSet<(i64, String)>,
    /// The oldest has the lowest number.
    lots: BTreeMap<i64, Lot>,
    time: Timekeeper,
    unsent: Vec<Write>,
}

impl Shelves {
    fn swap_record(&mut self, name: &str, record: Option<Record>) -> Option<Record> {
        let deadline = |record: &Record| next_deadline(&record.header).map(|when| (when, name.to_owned()));
        let old = self.records.remove(name);
        if let Some(deadline) = old.as_ref().and_then(deadline) {
            self.deadlines.remove(&deadline);
        }
        if let Some(record) = record {
            self.deadlines.extend(deadline(&record));
            self.records.insert(name.to_owned(), record);
        }
        old
    }

    fn swap_lot(&mut self, number: i64, lot: Option<Lot>) -> Option<Lot> {
        match lot {
            Some(lot) => self.lots.insert(number, lot),
            None => self.lots.remove(&number),
        }
    }
}

impl Vault {
    pub(super) fn holding(
        Contents { records, save_files, lots, calendar, .. }: Contents,
        now: Moment,
    ) -> Self {
        let deadlines =
            records.iter().filter_map(|(name, record)| Some((next_deadline(&record.header)?, name.clone())));
        let deadlines = deadlines.collect();
        let time = Timekeeper::new(calendar.unwrap_or_default(), now);
        Self(Rc::new(RefCell::new(Shelves {
            records,
            save_files,
            deadlines,
            lots,
            time,
            unsent: Vec::new(),
        })))
    }

    /// Its part of the store.
    pub fn contents(&self) -> Contents {
        let Shelves { records, save_files, lots, time, .. } = &*self.0.borrow();
        let (records, save_files, lots) = (records.clone(), save_files.clone(), lots.clone());
        Contents { records, save_files, lots, calendar: Some(time.stored()), ..Contents::default() }
    }

    /// Tells it the time, and gives the seconds by which the date has jumped, if it has.
    pub fn advance(&self, now: Moment) -> Option<i64> {
        let shelves = &mut *self.0.borrow_mut();
        let jump = shelves.time.advance(now)?;
        shelves.unsent.push(Write::Calendar(shelves.time.stored()));
        Some(jump)
    }

    /// Has records age by jumps of the date too.
    pub fn believe_jumps(&self) {
        self.0.borrow_mut().time.believes_jumps = true;
    }

    /// The date by which records age.
    pub fn date(&self) -> i64 {
        self.0.borrow().time.date()
    }

    /// The seconds that the driver has run, over all its boots.
    pub(super) fn running(&self) -> i64 {
        self.0.borrow().time.running()
    }

    pub(super) fn read_lots<T>(&self, read: impl FnOnce(&BTreeMap<i64, Lot>) -> T) -> T {
        read(&self.0.borrow().lots)
    }

    /// Stores or drops a lot. In a task, give its world, so that an undo applies.
    pub(super) fn put_lot(&self, task: Option<&World>, number: i64, lot: Option<Lot>) {
        self.queue(Write::Lot(number, lot.clone()));
        let old = self.0.borrow_mut().swap_lot(number, lot);
        if let Some(world) = task {
            self.on_undo(world, move |shelves| drop(shelves.swap_lot(number, old)));
        }
    }

    pub fn record(&self, name: &str) -> Option<Record> {
        self.0.borrow().records.get(name).cloned()
    }

    pub fn headers(&self) -> Vec<(String, Header)> {
        self.0.borrow().records.iter().map(|(name, record)| (name.clone(), record.header)).collect()
    }

    /// The records that hold resources, largest first.
    pub(super) fn largest(&self, count: usize) -> Vec<(String, Header)> {
        let mut holding = self.headers();
        holding.retain(|(_, header)| resources(header) > 0);
        holding.sort_unstable_by(|a, b| (resources(&b.1), &a.0).cmp(&(resources(&a.1), &b.0)));
        holding.truncate(count);
        holding
    }

    pub fn save_file(&self, name: &str) -> Option<SaveFile> {
        self.0.borrow().save_files.get(name).cloned()
    }

    /// The size of each save file whose name is wanted.
    pub fn save_file_sizes(&self, wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        self.0
            .borrow()
            .save_files
            .iter()
            .filter(|(name, _)| wanted(name))
            .map(|(_, file)| file.size())
            .collect()
    }

    pub(super) fn put_record(&self, world: &World, name: &str, record: Record) {
        self.queue(Write::Record(name.to_owned(), record.clone()));
        let old = self.0.borrow_mut().swap_record(name, Some(record));
        let name = name.to_owned();
        self.on_undo(world, move |shelves| drop(shelves.swap_record(&name, old)));
    }

    pub fn put_save_file(&self, world: &World, name: &str, file: SaveFile) {
        self.queue(Write::SaveFile(name.to_owned(), file.clone()));
        let old = self.0.borrow_mut().save_files.insert(name.to_owned(), file);
        let name = name.to_owned();
        self.on_undo(world, move |shelves| match old {
            Some(old) => drop(shelves.save_files.insert(name, old)),
            None => drop(shelves.save_files.remove(&name)),
        });
    }

    /// Changes a header outside any task, so no undo applies.
    pub(super) fn put_header(&self, name: &str, header: Header) {
        let record = self.record(name).map(|record| Record { header, ..record });
        self.0.borrow_mut().swap_record(name, record);
        self.queue(Write::Header(name.to_owned(), header));
    }

    pub(super) fn first_deadline(&self) -> Option<(i64, String)> {
        self.0.borrow().deadlines.first().cloned()
    }

    /// Adds a write to the next commit.
    pub fn queue(&self, write: Write) {
        self.0.borrow_mut().unsent.push(write);
    }

    /// The same, unless the task is undone.
    pub fn queue_in_task(&self, world: &World, write: Write) {
        self.queue(write);
        self.on_undo(world, |_| ());
    }

    pub fn take_writes(&self) -> Vec<Write> {
        let shelves = &mut *self.0.borrow_mut();
        // Only lots depend on the running time.
        if !shelves.lots.is_empty() {
            shelves.unsent.push(Write::Calendar(shelves.time.stored()));
        }
        std::mem::take(&mut shelves.unsent)
    }

    fn on_undo(&self, world: &World, undo: impl FnOnce(&mut Shelves) + 'static) {
        let shelves = self.0.clone();
        world.on_undo(move |_| {
            let shelves = &mut *shelves.borrow_mut();
            shelves.unsent.pop();
            undo(shelves);
        });
    }
}
