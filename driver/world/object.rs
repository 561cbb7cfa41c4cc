//! One object, and the counted reference by which all else knows it.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::World;
use super::quotas::Quota;
use super::slots::{Created, Leftovers, Slots};
use super::verbs::Verb;
use crate::net::LinkId;
use crate::store::Entry;

#[derive(Clone)]
pub struct Obj(Rc<Object>);

pub struct Object {
    pub id: u64,
    /// The file it was made from, without a suffix.
    pub path: ImmutableString,
    /// The file of the object that cloned it, or else its own.
    pub maker: ImmutableString,
    code: RefCell<Option<Code>>,
    flags: Cell<u16>,
    pub(super) cost: Cell<i64>,
    /// The seed of the random numbers that its `create` gets.
    pub stream: Cell<u64>,
    pub(super) charged_to: RefCell<Option<Rc<Quota>>>,
    pub(super) slots: RefCell<Slots>,
    pub(super) created: RefCell<Option<Created>>,
    pub(super) environment: RefCell<Option<Obj>>,
    /// Its key in its environment's contents.
    pub(super) arrival: Cell<u64>,
    pub(super) extra: RefCell<Option<Box<Extra>>>,
    /// How it was last stored.
    pub last_entry: RefCell<Option<Box<Entry>>>,
}

/// The number under which the script host has a program, for as long as anything else holds this.
#[derive(Clone)]
pub struct Code(Rc<usize>);

impl Code {
    pub fn new(number: usize) -> Self {
        Self(Rc::new(number))
    }

    pub fn is_in_use(&self) -> bool {
        Rc::strong_count(&self.0) > 1
    }
}

/// What most things never need, kept apart so that they stay small.
#[derive(Default)]
pub(super) struct Extra {
    pub contents: BTreeMap<u64, Obj>,
    /// The living among `contents`, so that a move need not look at every thing in a room.
    pub livings: BTreeMap<u64, Obj>,
    /// By giver, so that parting from one object costs the same however many others are near.
    pub verbs: FxHashMap<Obj, Vec<(u64, Rc<Verb>)>>,
    pub link: Option<LinkId>,
    pub account: Option<ImmutableString>,
    pub place: Option<ImmutableString>,
    /// Oldest first.
    pub shadows: Vec<Obj>,
    pub shadowed: Option<Obj>,
    pub leftovers: Option<Rc<Leftovers>>,
}

#[derive(Clone, Copy)]
#[repr(u16)]
pub enum Flag {
    Alive = 1,
    Clone = 1 << 1,
    Living = 1 << 2,
    /// Its `create` is running, and its cost is not yet paid.
    Unpaid = 1 << 3,
    /// Its leave hooks are running; it will be destructed whatever they do.
    Doomed = 1 << 4,
    /// Destructed in a task that has ended, so no undo can bring it back.
    Released = 1 << 5,
    Shadowed = 1 << 6,
    /// It would survive a crash in a player's hands.
    Covered = 1 << 7,
    Broken = 1 << 8,
    HasAlarms = 1 << 9,
    /// A player has had it, so a lasting place does not take it for its own stock.
    Brought = 1 << 10,
    /// It is a lasting place.
    Place = 1 << 11,
    /// It is or has held a lasting place, so it cannot be carried.
    Fixed = 1 << 12,
}

impl Obj {
    pub(super) fn new(
        id: u64,
        path: ImmutableString,
        maker: ImmutableString,
        code: Code,
        slots: Slots,
    ) -> Self {
        Self(Rc::new(Object {
            id,
            path,
            maker,
            code: RefCell::new(Some(code)),
            flags: Cell::new(0),
            cost: Cell::new(0),
            stream: Cell::new(0),
            charged_to: RefCell::default(),
            slots: RefCell::new(slots),
            created: RefCell::default(),
            environment: RefCell::default(),
            arrival: Cell::new(0),
            extra: RefCell::default(),
            last_entry: RefCell::default(),
        }))
    }

    pub fn name(&self) -> ImmutableString {
        if self.is(Flag::Clone) { format!("{}#{}", self.path, self.id).into() } else { self.path.clone() }
    }

    /// For messages: a player's name, or else the object's.
    pub fn known_as(&self) -> String {
        self.account().map_or_else(|| self.name().into(), |name| crate::text::capitalize(&name))
    }

    pub fn is(&self, flag: Flag) -> bool {
        self.flags.get() & flag as u16 != 0
    }

    pub fn is_alive(&self) -> bool {
        self.is(Flag::Alive)
    }

    /// Whether it only stands for a file that is loading.
    pub fn is_placeholder(&self) -> bool {
        self.id == 0
    }

    pub fn if_alive(self) -> Option<Self> {
        self.is_alive().then_some(self)
    }

    /// The number of its program.
    #[inline]
    pub fn code(&self) -> Option<usize> {
        self.code.borrow().as_ref().map(|code| *code.0)
    }

    pub(super) fn put_flag(&self, flag: Flag, on: bool) {
        let others = self.flags.get() & !(flag as u16);
        self.flags.set(if on { others | flag as u16 } else { others });
    }

    pub(super) fn swap_code(&self, code: Option<Code>) -> Option<Code> {
        self.code.replace(code)
    }

    pub(super) fn extra_mut(&self) -> RefMut<'_, Extra> {
        RefMut::map(self.extra.borrow_mut(), |extra| &mut **extra.get_or_insert_default())
    }

    pub(super) fn read_extra<T: Default>(&self, read: impl FnOnce(&Extra) -> T) -> T {
        self.extra.borrow().as_deref().map(read).unwrap_or_default()
    }

    /// Lets go of everything, leaving a shell for the references that remain.
    pub(super) fn release(&self) {
        self.flags.set(self.flags.get() & Flag::Clone as u16 | Flag::Released as u16);
        self.code.take();
        self.slots.take();
        self.created.take();
        self.environment.take();
        self.extra.take();
        self.last_entry.take();
    }
}

impl World {
    pub fn set_last_entry(&self, ob: &Obj, entry: Option<&Entry>) {
        if ob.last_entry.borrow().as_deref() != entry {
            let (ob, old) = (ob.clone(), ob.last_entry.replace(entry.cloned().map(Box::new)));
            self.on_undo(move |_| drop(ob.last_entry.replace(old)));
        }
    }

    pub fn set_flag(&self, ob: &Obj, flag: Flag, on: bool) {
        if ob.is(flag) == on {
            return;
        }
        ob.put_flag(flag, on);
        if !self.is_newborn(ob) {
            let ob = ob.clone();
            self.on_undo(move |_| ob.put_flag(flag, !on));
        }
    }
}

impl Deref for Obj {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.0
    }
}

impl PartialEq for Obj {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Obj {}

impl Hash for Obj {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
