//! Notes which holders a finished task has changed, so that a commit need not look at the others.

use super::Recovery;
use crate::world::{Flag, Obj, Touch, World};

impl Recovery {
    /// Takes note of all that the last task did. Says whether a thing entered or left a lasting place,
    /// which calls for a commit.
    pub fn settle(&self, world: &World) -> bool {
        let mut calls_for_commit = false;
        world.settle(|touch| {
            match touch {
                Touch::Written(ob) => self.note_change(ob),
                Touch::Moved { ob, from } => calls_for_commit |= self.note_move(ob, from),
                Touch::Repriced(ob) => {
                    // A heap that has been split must not fall back on an entry for all of it.
                    if ob.last_entry.borrow().as_ref().is_some_and(|entry| entry.resources > ob.cost()) {
                        ob.last_entry.take();
                    }
                    self.note_change(ob);
                }
                Touch::Born(_) | Touch::Died(_) => {}
            }
            if self.settings.economy.deterioration {
                self.crumbling.borrow_mut().note(&touch, world.now.get().steady);
            }
        });
        self.places_this_task.borrow_mut().clear();
        calls_for_commit
    }

    pub(super) fn note_change(&self, ob: &Obj) {
        let is_stored = |holder: &Obj| holder == ob || !holder.is(Flag::Place) || ob.is(Flag::Brought);
        self.mark(ob.nearest_holder().filter(is_stored).as_ref());
    }

    fn note_move(&self, ob: &Obj, from: Option<&Obj>) -> bool {
        let holders =
            [from.and_then(Obj::nearest_holder), ob.environment().and_then(|to| to.nearest_holder())];
        let (mut is_players, mut is_places) = (false, false);
        for holder in
            holders.iter().flatten().filter(|holder| !holder.is(Flag::Place) || !ob.is(Flag::Living))
        {
            *(if holder.is(Flag::Place) { &mut is_places } else { &mut is_players }) = true;
            self.mark(Some(holder));
        }
        if is_players && !ob.is(Flag::Brought) {
            ob.mark_as_brought();
        }
        let is_brought = |ob: &Obj| ob.is(Flag::Brought);
        // What a place has just got back is stored already, and its visitor need not wait for the disk.
        let is_loading = |place: &Obj| {
            place.place_name().is_some_and(|name| self.places_this_task.borrow().contains(&(name, true)))
        };
        let is_restored = || from.is_none() && holders[1].as_ref().is_some_and(is_loading);
        is_places
            && holders[0] != holders[1]
            && !is_restored()
            && (is_brought(ob) || ob.deep_contents().iter().any(is_brought))
    }

    fn mark(&self, holder: Option<&Obj>) {
        self.changed.borrow_mut().extend(holder.and_then(Obj::record_name));
    }
}
