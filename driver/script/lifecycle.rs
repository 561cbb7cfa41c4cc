//! Loading, cloning and destructing objects.

use std::rc::Rc;

use rhai::Dynamic;

use super::call::Frame;
use super::movement::{LEAVE_ENV, LEAVE_INV};
use super::program::Program;
use super::value::identical;
use super::{Answer, Fallible, Host, MASTER, Name, fail, object_in};
use crate::world::{Created, Flag, Obj, Slots};

pub(super) const CREATE: Name = Name::of("create");
const RESCUE: Name = Name::of("rescue");

impl Host {
    /// The blueprint of a resolved path, loaded if need be. `None` if its `create` destructs it.
    pub fn load(&self, path: &str) -> Fallible<Option<Obj>> {
        match self.world.blueprint(path) {
            Some(blueprint) => Ok(Some(blueprint)),
            None => {
                self.require_load(path)?;
                self.create(&self.program(path)?, false, None)
            }
        }
    }

    /// A new clone, or `None` and no trace of one if CRP cannot pay.
    pub fn clone_object(&self, path: &str) -> Fallible<Option<Obj>> {
        if self.frugal.get() {
            return Ok(None);
        }
        self.load(path)?;
        self.create(&self.program(path)?, true, None)
    }

    /// A clone whose `create` can clone nothing, so that all of CRP is there for its own cost.
    pub fn clone_frugally(&self, path: &str, cost: Option<i64>) -> Fallible<Option<Obj>> {
        self.load(path)?;
        let program = self.program(path)?;
        let outer = self.frugal.replace(true);
        let clone = self.create(&program, true, cost);
        self.frugal.set(outer);
        clone
    }

    /// Makes an object. `cost` overrules what its `create` asks for.
    pub(super) fn create(
        &self,
        program: &Rc<Program>,
        is_clone: bool,
        cost: Option<i64>,
    ) -> Fallible<Option<Obj>> {
        let payer = is_clone.then(|| self.payer()).flatten();
        if let Some(payer) = &payer {
            self.require_clone(&payer.object, &program.path)?;
        }
        let quota = payer.map(|payer| payer.quota).or_else(|| self.quota_over(&program.path));
        if let Some(quota) = quota.as_ref().filter(|_| is_clone)
            && let Some(most) = quota.allowance().filter(|most| quota.objects() >= most.objects)
        {
            self.world.note_refusal();
            self.report_full(quota, "objects", quota.objects(), most.objects, 1);
            return Ok(None);
        }
        let savepoint = self.world.begin();
        let maker = is_clone
            .then(|| self.caller(0).map_or_else(|| program.path.clone(), |caller| caller.path.clone()));
        let ob = self.world.spawn(program.path.clone(), program.clone(), program.initial.clone(), maker);
        if let Some(quota) = &quota {
            self.world.charge(&ob, quota.clone());
        }
        let paid = self.run_create(&ob, program).map(|()| {
            if let Some(cost) = cost.filter(|_| ob.is_alive()) {
                self.world.set_cost(&ob, cost);
            }
            self.world.pay_for(&ob)
        });
        if !matches!(paid, Ok(true)) {
            let (cost, crp) = (ob.cost(), self.world.crp());
            let used =
                quota.as_ref().map_or(0, |quota| quota.resources().saturating_sub(cost.unsigned_abs()));
            self.world.undo(savepoint);
            paid?;
            match quota.as_ref().and_then(|quota| Some((quota, quota.allowance()?))) {
                Some((quota, most)) if cost <= crp => {
                    self.report_full(quota, "resources", used, most.resources, cost)
                }
                _ => self.tell_why_not_made(|| format!("CRP has {crp} resources, and this needs {cost}")),
            }
            return Ok(None);
        }
        if is_clone && !ob.is_alive() {
            self.tell_why_not_made(|| format!("{} destructed itself in `create`", program.path));
        }
        ob.mark_created(|slots| share_with_siblings(program, slots));
        self.world.keep(savepoint);
        Ok(ob.if_alive())
    }

    /// To a script these are no faults, but a wizard who asked for the object wants the reason.
    fn tell_why_not_made(&self, reason: impl FnOnce() -> String) {
        if self.is_in_wizards_command() {
            self.notice(log::Level::Info, reason());
        }
    }

    /// Computes the initial values and runs `create`, in the object's own random stream.
    pub(super) fn run_create(&self, ob: &Obj, program: &Rc<Program>) -> Fallible<()> {
        self.world.random.in_stream_of(ob, || {
            for (part, slot, function) in &program.computed {
                let mut value = self.run(Frame::of(ob.clone(), program.clone(), *part), function, &mut [])?;
                self.detach(&mut value, 0)?;
                self.world.set_variable(ob, *slot, value);
            }
            match program.methods.get(&CREATE) {
                Some(create) => self
                    .run(Frame::of(ob.clone(), program.clone(), create.part), &create.function, &mut [])
                    .map(drop),
                None => Ok(()),
            }
        })
    }

    /// Ends an object, its contents and its shadows. No hook can prevent it.
    pub fn destruct(&self, ob: &Obj) -> Fallible<()> {
        if let Some(name) = ob.account() {
            return fail(format!("{name} is a player, and leaves the game only by `quit`"));
        }
        if !ob.is_alive() || ob.is(Flag::Doomed) {
            return Ok(());
        }
        self.budget.tick()?;
        self.world.set_flag(ob, Flag::Doomed, true);
        if ob.is(Flag::Place) {
            self.unload_place.get()(self, ob)?;
        }
        // Nothing can enter a doomed object, so this ends.
        let mut stranded = Vec::new();
        while let Some(content) = ob.newest_content() {
            if content.account().is_some() {
                stranded.push(content.clone());
            } else {
                self.destruct(&content)?;
            }
            if content.environment().as_ref() == Some(ob) {
                self.world.place(&content, None);
            }
        }
        if let Some(holder) = ob.environment() {
            self.world.place(ob, None);
            self.notify_bystander(ob, LEAVE_ENV, &mut [holder.clone().into_value(), Dynamic::UNIT])?;
            self.notify_bystander(&holder, LEAVE_INV, &mut [ob.clone().into_value(), Dynamic::UNIT])?;
        }
        for shadow in ob.shadows() {
            self.destruct(&shadow)?;
        }
        self.world.destroy(ob);
        // Only now, since the safe place may be this very room, loaded anew.
        stranded
            .iter()
            .filter(|player| player.environment().is_none())
            .try_for_each(|player| self.rescue(player))
    }

    /// Has the master find a place for a player who has lost theirs.
    pub fn rescue(&self, player: &Obj) -> Fallible<()> {
        self.notify_bystander(&self.master()?, RESCUE, &mut [player.clone().into_value()])
    }

    pub fn master(&self) -> Fallible<Obj> {
        self.load(MASTER)?.map_or_else(|| fail("the master destructed itself"), Ok)
    }

    /// An object given as itself, as a blueprint's path (loaded on demand) or as a clone's name.
    pub fn designated(&self, value: &Dynamic) -> Fallible<Option<Obj>> {
        match value.as_immutable_string_ref() {
            Ok(name) if name.contains('#') => self.find(&name),
            Ok(path) => self.load(&self.resolve(&path)?),
            Err(_) if value.is_unit() || value.is::<Obj>() => Ok(object_in(value)),
            Err(_) => fail(format!("expected an object or a path, not {}", super::value::type_name(value))),
        }
    }

    /// A loaded object by its name. It never loads one.
    pub fn find(&self, name: &str) -> Fallible<Option<Obj>> {
        let Some((path, number)) = name.split_once('#') else {
            return Ok(self.world.blueprint(&self.resolve(name)?));
        };
        let path = self.resolve(path)?;
        Ok(number
            .parse()
            .ok()
            .and_then(|id| self.world.clone_numbered(id))
            .filter(|clone| clone.path == path))
    }
}

/// Swaps each variable for the program's usual one where the two agree, so that clones share it.
pub(super) fn share_with_siblings(program: &Program, slots: &mut Slots) -> Created {
    let usual = program.usual.borrow_mut().get_or_insert_with(|| slots.iter().cloned().collect()).clone();
    let mut differences = Vec::new();
    for (index, (slot, usual)) in slots.iter_mut().zip(usual.iter()).enumerate() {
        if Rc::ptr_eq(slot, usual) {
            continue;
        }
        if identical(&slot.value.borrow(), &usual.value.borrow()) {
            *slot = usual.clone();
        } else {
            differences.push((index, slot.clone()));
        }
    }
    Created { usual, differences: differences.into() }
}
