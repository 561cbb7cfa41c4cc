//! The store's records, save files, notes and lots in memory, with the writes that await the next commit.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::calendar::Timekeeper;
use super::census::Census;
use super::headers::{next_deadline, resources};
use crate::files::area_of;
use crate::store::{Contents, Header, Lot, Note, Packed, Record, Shelf, Variable, Write, is_place};
use crate::world::{Moment, World};

pub type SaveFile = Packed<Vec<Variable>>;

#[derive(Clone)]
pub struct Vault(Rc<RefCell<Shelves>>);

struct Shelves {
    /// Without the accounts and the history.
    stored: Contents,
    /// The next moment at which each record loses something.
    deadlines: BTreeSet<(i64, String)>,
    /// Nothing expires.
    is_permanent: bool,
    /// What the records of each area's places hold.
    by_area: HashMap<String, Rc<Cell<i64>>>,
    /// Taken when it is first wanted, so that no boot waits for it.
    census: Option<Census>,
    time: Timekeeper,
    unsent: Vec<Write>,
}

impl Shelves {
    /// Makes the change in memory, and gives the one that undoes it.
    fn apply(&mut self, write: Write) -> Option<Write> {
        let Contents { records, save_files, notes, lots, .. } = &self.stored;
        let or_drop = |old: Option<Write>, shelf, name: &String| {
            old.unwrap_or_else(|| Write::Drop(shelf, name.clone()))
        };
        let inverse = match &write {
            Write::Record(name, _) | Write::Header(name, _) | Write::Drop(Shelf::Record, name) => {
                let (name, old) = (name.clone(), records.get(name).cloned());
                self.index(&name, -1);
                self.stored.apply(write);
                self.index(&name, 1);
                return Some(or_drop(old.map(|old| Write::Record(name.clone(), old)), Shelf::Record, &name));
            }
            Write::SaveFile(name, _) | Write::Drop(Shelf::SaveFile, name) => or_drop(
                save_files.get(name).map(|old| Write::SaveFile(name.clone(), old.clone())),
                Shelf::SaveFile,
                name,
            ),
            Write::Note(name, _) | Write::Drop(Shelf::Note, name) => {
                or_drop(notes.get(name).map(|old| Write::Note(name.clone(), old.clone())), Shelf::Note, name)
            }
            Write::Lot(number, _) => Write::Lot(*number, lots.get(number).cloned()),
            _ => return None,
        };
        self.stored.apply(write);
        Some(inverse)
    }

    /// Counts a record in, or with -1 out.
    fn index(&mut self, name: &str, sign: i64) {
        let Some(record @ Record { header, .. }) = self.stored.records.get(name) else { return };
        if let Some(census) = &mut self.census {
            census.add(record, sign);
        }
        if let Some(when) = next_deadline(name, header).filter(|_| !self.is_permanent) {
            let deadline = (when, name.to_owned());
            _ = if sign > 0 { self.deadlines.insert(deadline) } else { self.deadlines.remove(&deadline) };
        }
        if is_place(name) {
            self.by_area
                .entry(area_of(name).to_owned())
                .or_default()
                .update(|held| held + sign * resources(header));
        }
    }
}

impl Vault {
    pub(super) fn holding(stored: Contents, is_permanent: bool, now: Moment) -> Self {
        let time = Timekeeper::new(stored.calendar.unwrap_or_default(), now);
        let mortal = stored.records.iter().filter(|(name, _)| !is_permanent && !is_place(name));
        // In one go, since most records are players' and a boot waits for this.
        let deadlines =
            mortal.filter_map(|(name, it)| Some((next_deadline(name, &it.header)?, name.clone()))).collect();
        let places: Vec<_> = stored.records.keys().filter(|name| is_place(name)).cloned().collect();
        let mut shelves = Shelves {
            stored,
            deadlines,
            is_permanent,
            by_area: HashMap::new(),
            census: None,
            time,
            unsent: Vec::new(),
        };
        places.iter().for_each(|name| shelves.index(name, 1));
        Self(Rc::new(RefCell::new(shelves)))
    }

    /// Looks at its part of the store.
    pub fn read<T>(&self, read: impl FnOnce(&Contents) -> T) -> T {
        read(&self.0.borrow().stored)
    }

    pub fn contents(&self) -> Contents {
        Contents { calendar: Some(self.0.borrow().time.stored()), ..self.read(Contents::clone) }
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
        self.read(|stored| read(&stored.lots))
    }

    pub fn record(&self, name: &str) -> Option<Record> {
        self.read(|stored| stored.records.get(name).cloned())
    }

    pub fn headers(&self) -> Vec<(String, Header)> {
        self.read(|stored| {
            stored.records.iter().map(|(name, record)| (name.clone(), record.header)).collect()
        })
    }

    /// The records that hold resources, largest first.
    pub(super) fn largest(&self, count: usize) -> Vec<(String, Header)> {
        let mut holding = self.headers();
        holding.retain(|(_, header)| resources(header) > 0);
        tiny_sort::stable::sort_by(&mut holding, |a, b| {
            (resources(&b.1), &a.0).cmp(&(resources(&a.1), &b.0))
        });
        holding.truncate(count);
        holding
    }

    /// The running count of what the records of an area's places hold.
    pub fn stored_in(&self, area: &str) -> Rc<Cell<i64>> {
        self.0.borrow_mut().by_area.entry(area.to_owned()).or_default().clone()
    }

    pub(super) fn has_census(&self) -> bool {
        self.0.borrow().census.is_some()
    }

    /// Reads every record. From then on each write keeps the census right.
    pub(super) fn take_census(&self) {
        let shelves = &mut *self.0.borrow_mut();
        shelves.census = Some(Census::of(shelves.stored.records.values()));
    }

    pub(super) fn count_stored(&self, path: &str) -> i64 {
        self.0.borrow().census.as_ref().map_or(0, |census| census.count(path))
    }

    pub fn save_file(&self, name: &str) -> Option<SaveFile> {
        self.read(|stored| stored.save_files.get(name).cloned())
    }

    /// The size of each save file, and of each place's variables, whose name is wanted.
    pub fn save_file_sizes(&self, wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        self.read(|Contents { save_files, records, .. }| {
            let places =
                records.iter().filter(|(name, _)| is_place(name)).map(|(name, it)| (name, &it.variables));
            save_files
                .iter()
                .chain(places)
                .filter(|(name, _)| wanted(name))
                .map(|(_, file)| file.size())
                .collect()
        })
    }

    pub fn note<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.read(|stored| stored.notes.get(name)?.read().ok())
    }

    /// The notes whose names begin so, in order.
    pub fn notes(&self, prefix: &str) -> Vec<(String, Note)> {
        self.read(|stored| {
            let found =
                stored.notes.range(prefix.to_owned()..).take_while(|(name, _)| name.starts_with(prefix));
            found.map(|(name, note)| (name.clone(), note.clone())).collect()
        })
    }

    pub(super) fn first_deadline(&self) -> Option<(i64, String)> {
        self.0.borrow().deadlines.first().cloned()
    }

    /// Makes a change outside any task, and adds it to the next commit.
    pub fn queue(&self, write: Write) {
        self.change(write);
    }

    /// The same, unless the task is undone.
    pub fn queue_in_task(&self, world: &World, write: Write) {
        let (shelves, inverse) = (self.0.clone(), self.change(write));
        world.on_undo(move |_| {
            let shelves = &mut *shelves.borrow_mut();
            shelves.unsent.pop();
            inverse.map(|inverse| shelves.apply(inverse));
        });
    }

    /// Moves a record, a save file or a note to another name, in a task. It is false if there is none, or the name is taken.
    pub fn rename(&self, world: &World, shelf: Shelf, old: &str, new: &str) -> bool {
        let Some(write) = self.copy(shelf, old, new).filter(|_| !self.has(shelf, new)) else { return false };
        self.queue_in_task(world, write);
        self.queue_in_task(world, Write::Drop(shelf, old.to_owned()));
        true
    }

    /// The same for a name that is known to be free, or with `None` it erases what there is.
    pub fn move_or_drop(&self, world: &World, shelf: Shelf, old: &str, new: Option<&str>) {
        match new {
            Some(new) => _ = self.rename(world, shelf, old, new),
            None => self.queue_in_task(world, Write::Drop(shelf, old.to_owned())),
        }
    }

    pub fn has(&self, shelf: Shelf, name: &str) -> bool {
        self.copy(shelf, name, "").is_some()
    }

    fn copy(&self, shelf: Shelf, from: &str, to: &str) -> Option<Write> {
        self.read(|stored| match shelf {
            Shelf::Record => Some(Write::Record(to.to_owned(), stored.records.get(from)?.clone())),
            Shelf::SaveFile => Some(Write::SaveFile(to.to_owned(), stored.save_files.get(from)?.clone())),
            Shelf::Note => Some(Write::Note(to.to_owned(), stored.notes.get(from)?.clone())),
            Shelf::Account => None,
        })
    }

    pub fn take_writes(&self) -> Vec<Write> {
        let shelves = &mut *self.0.borrow_mut();
        // Only lots depend on the running time.
        if !shelves.stored.lots.is_empty() {
            shelves.unsent.push(Write::Calendar(shelves.time.stored()));
        }
        std::mem::take(&mut shelves.unsent)
    }

    fn change(&self, write: Write) -> Option<Write> {
        let shelves = &mut *self.0.borrow_mut();
        shelves.unsent.push(write.clone());
        shelves.apply(write)
    }
}
