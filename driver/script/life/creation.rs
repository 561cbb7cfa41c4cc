//! Making one object from a program, and paying for it.

use std::cell::RefCell;
use std::rc::Rc;

use super::quotas::{Payer, Quotas};
use crate::script::base::Base;
use crate::script::failure::Fallible;
use crate::script::hooks::CREATE;
use crate::script::program::Program;
use crate::script::runtime::Frame;
use crate::script::value::{identical, nesting};
use crate::world::{Created, Obj, Slots};

pub struct Creation {
    base: Rc<Base>,
    pub(super) quotas: Quotas,
    /// The object whose `create` a reload is trying, and will undo.
    pub rehearsed: RefCell<Option<Obj>>,
}

#[derive(Default)]
pub struct Order {
    pub payer: Option<Payer>,
    /// It overrules what `create` asks for.
    pub cost: Option<i64>,
}

impl Creation {
    pub fn new(base: Rc<Base>) -> Self {
        Self { quotas: Quotas(base.clone()), base, rehearsed: RefCell::default() }
    }

    /// Whether the running `create` is only being tried for a reload, and will be undone.
    pub fn is_rehearsing(&self) -> bool {
        self.rehearsed.borrow().is_some()
    }

    /// Makes a clone to order, or else a blueprint.
    pub(in crate::script) fn create(
        &self,
        program: &Rc<Program>,
        order: Option<Order>,
    ) -> Fallible<Option<Obj>> {
        let (is_clone, Order { payer, cost }) = (order.is_some(), order.unwrap_or_default());
        let quota = payer.map(|payer| payer.quota).or_else(|| self.quotas.quota_over(&program.path));
        if let Some(quota) = quota.as_ref().filter(|_| is_clone)
            && let Some(most) = quota.allowance().filter(|most| quota.objects() >= most.objects)
        {
            self.base.world.note_refusal();
            self.quotas.report_full(quota, "objects", quota.objects(), most.objects, 1);
            return Ok(None);
        }
        let savepoint = self.base.world.begin();
        let maker = is_clone.then(|| {
            self.base
                .calls
                .visits
                .caller(0)
                .map_or_else(|| program.path.clone(), |caller| caller.path.clone())
        });
        let ob = self.base.world.spawn(
            program.path.clone(),
            self.base.programs.code_for(program),
            program.initial.clone(),
            maker,
        );
        if let Some(quota) = &quota {
            self.base.world.charge(&ob, quota.clone());
        }
        let paid = self.run_create(&ob, program).map(|()| {
            if let Some(cost) = cost.filter(|_| ob.is_alive()) {
                self.base.world.set_cost(&ob, cost);
            }
            self.base.world.pay_for(&ob)
        });
        if !matches!(paid, Ok(true)) {
            let (cost, crp) = (ob.cost(), self.base.world.crp());
            let used =
                quota.as_ref().map_or(0, |quota| quota.resources().saturating_sub(cost.unsigned_abs()));
            self.base.world.undo(savepoint);
            paid?;
            match quota.as_ref().and_then(|quota| Some((quota, quota.allowance()?))) {
                Some((quota, most)) if cost <= crp => {
                    self.quotas.report_full(quota, "resources", used, most.resources, cost)
                }
                _ => self.tell_why_not_made(|| format!("CRP has {crp} resources, and this needs {cost}")),
            }
            return Ok(None);
        }
        if is_clone && !ob.is_alive() {
            self.tell_why_not_made(|| format!("{} destructed itself in `create`", program.path));
        }
        ob.mark_created(|slots| share_with_siblings(program, slots));
        self.base.world.keep(savepoint);
        Ok(ob.if_alive())
    }

    /// To a script these are no faults, but a wizard who asked for the object wants the reason.
    fn tell_why_not_made(&self, reason: impl FnOnce() -> String) {
        if self.base.calls.visits.is_in_wizards_command() {
            self.base.tasks.notice(log::Level::Info, reason());
        }
    }

    /// Computes the initial values and runs `create`, in the object's own random stream.
    pub(in crate::script) fn run_create(&self, ob: &Obj, program: &Rc<Program>) -> Fallible<()> {
        self.base.world.random.in_stream_of(ob, || {
            for (part, slot, function) in &program.computed {
                let value = self.base.calls.run_alone(Frame::of(ob, program, *part), function)?;
                self.base.world.set_variable(ob, *slot, nesting::keep(&self.base.budget, value, 0)?);
            }
            match program.methods.get(CREATE) {
                Some(create) => {
                    self.base.calls.run_alone(Frame::of(ob, program, create.part), &create.function).map(drop)
                }
                None => Ok(()),
            }
        })
    }
}

/// Swaps each variable for the program's usual one where the two agree, so that clones share it.
pub fn share_with_siblings(program: &Program, slots: &mut Slots) -> Created {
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
