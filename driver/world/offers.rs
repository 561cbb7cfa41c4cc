//! The verbs that a living has been offered by the objects around it.

use std::cmp::Reverse;
use std::rc::Rc;

use super::{Flag, Obj, Verb, World};

impl Obj {
    /// The verbs that pass the test, with their givers, newest first.
    pub fn verbs(&self, wanted: impl Fn(&Verb) -> bool) -> Vec<(Obj, Rc<Verb>)> {
        let mut found = Vec::new();
        self.read_extra(|extra| {
            for (giver, verbs) in &extra.verbs {
                let matching = verbs.iter().filter(|(_, verb)| wanted(verb));
                found.extend(matching.map(|(order, verb)| (*order, giver.clone(), verb.clone())));
            }
        });
        found.sort_unstable_by_key(|(order, ..)| Reverse(*order));
        found.into_iter().map(|(_, giver, verb)| (giver, verb)).collect()
    }

    /// Whether it is near enough to offer the living a verb.
    pub fn is_near(&self, living: &Obj) -> bool {
        let (here, there) = (self.environment(), living.environment());
        self == living
            || here.as_ref() == Some(living)
            || there.as_ref() == Some(self)
            || (here.is_some() && here == there)
    }
}

impl World {
    /// Gives how many verbs the giver now offers the living.
    pub fn add_verb(&self, living: &Obj, giver: &Obj, verb: Verb) -> usize {
        let count = {
            let mut extra = living.extra_mut();
            let given = extra.verbs.entry(giver.clone()).or_default();
            given.push((self.serial(), Rc::new(verb)));
            given.len()
        };
        let (living, giver) = (living.clone(), giver.clone());
        self.on_undo(move |_| {
            let verbs = &mut living.extra_mut().verbs;
            if verbs.get_mut(&giver).is_some_and(|given| given.pop().is_some() && given.is_empty()) {
                verbs.remove(&giver);
            }
        });
        count
    }

    pub fn withdraw_verbs(&self, living: &Obj, giver: &Obj) {
        let withdrawn = living.extra_mut().verbs.remove(giver);
        if let Some(verbs) = withdrawn {
            let (living, giver) = (living.clone(), giver.clone());
            self.on_undo(move |_| drop(living.extra_mut().verbs.insert(giver, verbs)));
        }
    }

    /// Ends the verbs that stood between an object and the place that it is leaving.
    pub(super) fn part(&self, ob: &Obj, from: &Obj) {
        if from.is(Flag::Living) {
            self.withdraw_verbs(from, ob);
        }
        for neighbour in from.living_contents().iter().filter(|living| *living != ob) {
            self.withdraw_verbs(neighbour, ob);
        }
        if ob.is(Flag::Living) {
            let givers: Vec<Obj> = ob.read_extra(|extra| extra.verbs.keys().cloned().collect());
            for giver in givers {
                if giver != *ob && giver.environment().as_ref() != Some(ob) {
                    self.withdraw_verbs(ob, &giver);
                }
            }
        }
    }
}
