//! Which objects stand in front of which.

use super::{Flag, Obj, World};

impl Obj {
    /// Oldest first.
    pub fn shadows(&self) -> Vec<Obj> {
        self.read_extra(|extra| extra.shadows.clone())
    }

    pub fn shadowed(&self) -> Option<Obj> {
        self.read_extra(|extra| extra.shadowed.clone())
    }

    fn swap_shadows(&self, shadows: Vec<Obj>) -> Vec<Obj> {
        let old = self.shadows();
        old.iter().for_each(|shadow| shadow.extra_mut().shadowed = None);
        shadows.iter().for_each(|shadow| shadow.extra_mut().shadowed = Some(self.clone()));
        self.put_flag(Flag::Shadowed, !shadows.is_empty());
        self.extra_mut().shadows = shadows;
        old
    }
}

impl World {
    pub fn add_shadow(&self, target: &Obj, shadow: &Obj) {
        self.set_shadows(target, [target.shadows(), vec![shadow.clone()]].concat());
    }

    pub fn end_shadowing(&self, shadow: &Obj) {
        if let Some(target) = shadow.shadowed() {
            let others = target.shadows().into_iter().filter(|other| other != shadow);
            self.set_shadows(&target, others.collect());
        }
    }

    fn set_shadows(&self, target: &Obj, shadows: Vec<Obj>) {
        let old = target.swap_shadows(shadows);
        let target = target.clone();
        self.on_undo(move |_| drop(target.swap_shadows(old)));
    }
}
