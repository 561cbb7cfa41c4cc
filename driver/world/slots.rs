//! Where the values of variables lie. Slots are shared between clones until one of them writes.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

pub type Slots = Box<[Rc<Slot>]>;

pub struct Slot {
    /// Borrowed mutably for reading too, since Rhai's functions take their receiver that way.
    pub value: RefCell<Dynamic>,
    /// The savepoint in which this slot replaced another. Undoing that one discards it whole.
    pub(super) stamp: u64,
}

impl Slot {
    pub fn new(value: Dynamic) -> Rc<Self> {
        Rc::new(Self { value: RefCell::new(value), stamp: 0 })
    }

    /// The value of a slot that nothing else may see change.
    pub(super) fn make_mut(slot: &mut Rc<Self>) -> &mut Dynamic {
        if Rc::strong_count(slot) > 1 {
            *slot = Rc::new(Self { value: RefCell::new(slot.get()), stamp: slot.stamp });
        }
        Rc::get_mut(slot).expect("it has just been made the only one").value.get_mut()
    }

    pub fn get(&self) -> Dynamic {
        self.value.borrow().clone()
    }
}

/// The variables as `create` left them: the base of a reload's three-way merge.
#[derive(Clone)]
pub struct Created {
    pub usual: Rc<[Rc<Slot>]>,
    pub differences: Box<[(usize, Rc<Slot>)]>,
}

impl Created {
    pub fn slot(&self, index: usize) -> &Rc<Slot> {
        let own = self.differences.iter().find(|(at, _)| *at == index);
        own.map_or(&self.usual[index], |(_, slot)| slot)
    }
}

/// The values of an object that its code does not declare. They wait for the code to return.
#[derive(Clone, Default)]
pub struct Leftovers {
    /// The save file, or the player's record, that the object last read or wrote.
    pub source: Option<ImmutableString>,
    pub values: Vec<Leftover>,
    /// The variables, by file and name, that reloads have added beside a namesake since the last save.
    /// Each may be where that namesake is about to move.
    pub twins: Vec<(ImmutableString, ImmutableString)>,
}

#[derive(Clone)]
pub struct Leftover {
    pub file: ImmutableString,
    pub name: ImmutableString,
    pub value: Rc<Slot>,
    /// What `create` had set, if a reload dropped it.
    pub base: Option<Rc<Slot>>,
    pub is_static: bool,
    /// It has been saved since it was last declared.
    pub is_carried: bool,
}
