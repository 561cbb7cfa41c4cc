//! How much a task may use: steps, time, memory and depth.

use std::cell::Cell;
use std::time::{Duration, Instant};

use rhai::{Dynamic, EvalAltResult, Position};

use super::stack::{stack_address, stack_for_scripts};
use super::{Fallible, memory};
use crate::settings::Limits;

/// One step can copy a large array, so steps alone do not bound time.
const STEPS_BETWEEN_CLOCK_READS: u64 = 32;
/// A bystander's hook may use this fraction of a task's steps and time.
const HOOK_SHARE: u32 = 10;
/// Once hooks have wasted this fraction of a task, the rest get a ration.
const MOST_WASTE: f64 = 0.3;
/// The fraction of a task's steps and time in a ration. It is ample for describing or storing a thing.
const RATION_SHARE: u32 = 500;
const EASED_RATION_SHARE: u32 = 10;
const LEAST_RATION_OF_STEPS: u64 = 5000;
/// Filling a task's memory takes few steps, and much longer than a ration of time.
const RATION_OF_MEMORY: isize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Exhausted {
    Steps,
    Time,
    Memory,
    Depth,
}

pub struct Budget {
    limits: Limits,
    steps_left: Cell<u64>,
    deadline: Cell<Instant>,
    /// How much more time the task can be given back for hooks that wasted it.
    refundable: Cell<Duration>,
    memory_ceiling: Cell<isize>,
    stack_base: Cell<usize>,
    stack_size: usize,
    most_depth: Cell<usize>,
    /// Stays set until the hook or task ends, so that nothing can swallow it.
    exhausted: Cell<Option<Exhausted>>,
    /// The work of the task's hooks that ran out, in tasks. No renewal forgets it.
    waste: Cell<f64>,
    /// Whether hooks that pass a ration count as waste even if they finish.
    counts_slow_hooks: Cell<bool>,
    /// The running hook has only a ration.
    is_rationed: Cell<bool>,
    is_in_hook: Cell<bool>,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        let budget = Self {
            limits: limits.clone(),
            steps_left: Cell::new(0),
            deadline: Cell::new(Instant::now()),
            refundable: Cell::default(),
            memory_ceiling: Cell::new(0),
            stack_base: Cell::new(0),
            stack_size: stack_for_scripts(),
            most_depth: Cell::new(0),
            exhausted: Cell::new(None),
            waste: Cell::new(0.0),
            counts_slow_hooks: Cell::new(false),
            is_rationed: Cell::new(false),
            is_in_hook: Cell::new(false),
        };
        budget.begin_task();
        budget
    }

    pub fn begin_task(&self) {
        self.waste.set(0.0);
        self.counts_slow_hooks.set(false);
        self.is_rationed.set(false);
        self.is_in_hook.set(false);
        self.stack_base.set(stack_address());
        self.renew();
    }

    pub fn count_slow_hooks(&self) {
        self.counts_slow_hooks.set(true);
    }

    pub fn has_wasted(&self) -> bool {
        self.waste.get() > 0.0
    }

    pub fn gives_rations(&self) -> bool {
        self.waste.get() >= MOST_WASTE
    }

    pub fn renew(&self) {
        self.steps_left.set(self.limits.steps);
        self.deadline.set(Instant::now() + self.limits.time);
        self.refundable.set(self.limits.time.saturating_mul(3) / 2);
        let allowance = memory::allowance(self.limits.task_memory);
        self.memory_ceiling.set(memory::held().saturating_add_unsigned(allowance));
        self.most_depth.set(self.limits.depth);
        self.exhausted.set(None);
    }

    /// Counts a step, and says whether the task may go on.
    #[inline]
    pub fn step(&self) -> bool {
        let left = self.steps_left.get();
        if left.is_multiple_of(STEPS_BETWEEN_CLOCK_READS) || memory::held() > self.memory_ceiling.get() {
            return self.step_with_all_checks();
        }
        self.steps_left.set(left - 1);
        true
    }

    #[cold]
    fn step_with_all_checks(&self) -> bool {
        let exhausted = if self.steps_left.get() == 0 {
            Exhausted::Steps
        } else if memory::held() > self.memory_ceiling.get() {
            Exhausted::Memory
        } else if Instant::now() > self.deadline.get() {
            Exhausted::Time
        } else if self.stack_base.get().abs_diff(stack_address()) > self.stack_size {
            Exhausted::Depth
        } else {
            self.steps_left.set(self.steps_left.get() - 1);
            return true;
        };
        self.exhaust(exhausted);
        false
    }

    /// A step taken by the driver on a script's behalf.
    pub fn tick(&self) -> Fallible<()> {
        if self.step() { Ok(()) } else { self.check() }
    }

    pub fn check_time(&self) -> Fallible<()> {
        self.step_with_all_checks();
        self.check()
    }

    pub fn share_of_steps_used(&self) -> f64 {
        1.0 - self.steps_left.get() as f64 / self.limits.steps as f64
    }

    pub fn reserve(&self, bytes: usize) -> Fallible<()> {
        if memory::held().saturating_add_unsigned(bytes) > self.memory_ceiling.get() {
            self.exhaust(Exhausted::Memory);
        }
        self.check()
    }

    pub fn commit_to(&self, bytes: usize) -> Fallible<()> {
        self.memory_ceiling.set(self.memory_ceiling.get().saturating_sub_unsigned(bytes));
        self.reserve(0)
    }

    pub fn check_depth(&self, depth: usize) -> Fallible<()> {
        if depth >= self.most_depth.get() {
            self.exhaust(Exhausted::Depth);
        }
        self.check()
    }

    pub fn with_more_depth<T>(&self, calls: usize, work: impl FnOnce() -> T) -> T {
        let outer = self.most_depth.replace(self.most_depth.get().saturating_add(calls));
        let result = work();
        self.most_depth.set(outer);
        result
    }

    #[inline]
    pub fn check(&self) -> Fallible<()> {
        match self.exhausted.get() {
            None => Ok(()),
            Some(_) => Err(EvalAltResult::ErrorTerminated(self.reason(), Position::NONE).into()),
        }
    }

    pub fn reason(&self) -> Dynamic {
        let Limits { steps, time, task_memory, depth, .. } = self.limits;
        let reason = match self.exhausted.get() {
            None | Some(Exhausted::Steps) => {
                format!("too many steps: is this loop endless? (limits.steps is {steps})")
            }
            Some(Exhausted::Time) => {
                format!("took too long (limits.time is {})", humantime::format_duration(time))
            }
            Some(Exhausted::Memory) => memory::complaint(task_memory),
            Some(Exhausted::Depth) => {
                format!("calls nest too deep: is this recursion endless? (limits.depth is {depth})")
            }
        };
        let is_cut_short = self.is_rationed.get() && !matches!(self.exhausted.get(), Some(Exhausted::Depth));
        if is_cut_short { reason + "; it got less than usual, after other hooks had run on" } else { reason }
            .into()
    }

    /// Runs a bystander's hook on steps of its own, or on a ration. Running out ends only the hook.
    pub fn for_hook<T>(&self, is_rationed: bool, hook: impl FnOnce() -> T) -> T {
        let Limits { steps: all_steps, time: all_time, .. } = self.limits;
        // Generous beside the steps, since a busy machine must not fail an honest hook.
        let usual = (all_steps / u64::from(HOOK_SHARE), all_time / 2);
        let ration = || {
            let steps = (all_steps / u64::from(RATION_SHARE)).max(LEAST_RATION_OF_STEPS);
            (steps.min(usual.0), all_time * 2 / RATION_SHARE)
        };
        let (own_steps, own_time) = if is_rationed { ration() } else { usual };
        let started = Instant::now();
        let steps = self.steps_left.replace(own_steps);
        let deadline = self.deadline.get();
        let is_nested = self.is_in_hook.replace(true);
        // From here on, enough hooks that are slow and do finish would end the task.
        if !is_nested && deadline < started + all_time / 2 {
            self.count_slow_hooks();
        }
        let own_deadline = deadline.min(started + own_time);
        self.deadline.set(own_deadline);
        let outer = self.is_rationed.replace(is_rationed);
        let spare = if is_rationed { self.memory_ceiling.get().saturating_sub(memory::held()) } else { 0 };
        let withheld = spare.saturating_sub(RATION_OF_MEMORY).max(0);
        self.memory_ceiling.set(self.memory_ceiling.get() - withheld);
        let result = hook();
        self.memory_ceiling.set(self.memory_ceiling.get().saturating_add(withheld));
        self.is_rationed.set(outer);
        self.is_in_hook.set(is_nested);
        let exhausted = self.exhausted.take();
        let mut refund = Duration::ZERO;
        if exhausted.is_some() || self.counts_slow_hooks.get() {
            let exempt = self.deadline.get().saturating_duration_since(own_deadline);
            let time = started.elapsed().saturating_sub(exempt);
            // Running out of depth is quick, and leaves no steps either.
            let used = if matches!(exhausted, None | Some(Exhausted::Steps)) {
                own_steps - self.steps_left.get()
            } else {
                0
            };
            if exhausted.is_some() || used > ration().0 || time > ration().1 {
                let work = (used as f64 / all_steps as f64).max(time.div_duration_f64(all_time));
                self.waste.set(self.waste.get() + work);
                refund = started.elapsed().min(self.refundable.get());
            }
        }
        self.refundable.set(self.refundable.get() - refund);
        self.deadline.set(deadline + refund);
        self.steps_left.set(steps);
        if started > self.deadline.get() {
            self.exhaust(Exhausted::Time);
        }
        result
    }

    /// For a rationed hook that will not be tried twice: a busy machine must not take all its time.
    pub fn ease_ration(&self) {
        if self.is_rationed.get() {
            self.deadline.set(self.deadline.get() + self.limits.time / EASED_RATION_SHARE);
        }
    }

    /// Compiling is the driver's work, so its time and memory are not the task's. A failure is
    /// charged, because a loop could ask for it again and again.
    pub fn exempt<T, E>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let (started, held) = (Instant::now(), memory::held());
        let done = work()?;
        self.deadline.set(self.deadline.get() + started.elapsed());
        self.memory_ceiling.set(self.memory_ceiling.get().saturating_add(memory::held() - held));
        Ok(done)
    }

    /// Runs work that may renew the budget, and then puts the task's own back.
    pub fn apart<T>(&self, is_free: bool, work: impl FnOnce() -> T) -> T {
        let (started, held) = (Instant::now(), memory::held());
        let (steps, deadline, ceiling) =
            (self.steps_left.get(), self.deadline.get(), self.memory_ceiling.get());
        let (refundable, depth) = (self.refundable.get(), self.most_depth.get());
        self.renew();
        let result = work();
        let (time, bytes) =
            if is_free { (started.elapsed(), memory::held() - held) } else { Default::default() };
        self.steps_left.set(steps);
        self.deadline.set(deadline + time);
        self.memory_ceiling.set(ceiling.saturating_add(bytes));
        self.refundable.set(refundable);
        self.most_depth.set(depth);
        self.exhausted.set(None);
        result
    }

    fn exhaust(&self, what: Exhausted) {
        self.exhausted.set(self.exhausted.get().or(Some(what)));
        self.steps_left.set(0);
    }
}
