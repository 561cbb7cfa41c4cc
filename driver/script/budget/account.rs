//! How much a task may use: steps, time, memory and depth.
//!
//! A step is one pass of a loop, or one call. The clock and the memory are looked at every few steps,
//! and as soon as much has been allocated or gone through.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::memory;
use super::stack::{stack_address, stack_for_scripts};
use crate::script::failure::{Cause, Fallible};
use crate::settings::Limits;

const STEPS_BETWEEN_LOOKS: u64 = 128;
const BYTES_BETWEEN_LOOKS: isize = 128 << 10;
/// A bystander's hook may use this fraction of a task's steps.
const HOOK_SHARE: u64 = 10;
/// Once hooks have wasted this fraction of a task, the rest get a ration.
const MOST_WASTE: f64 = 0.3;
/// The fraction of a task's steps and time in a ration. It is ample for describing or storing a thing.
const RATION_SHARE: u64 = 500;
const EASED_RATION_SHARE: u64 = 10;
const LEAST_RATION_OF_STEPS: u64 = 5000;
/// Filling a task's memory takes few steps, and much longer than a ration of time.
const RATION_OF_MEMORY: isize = 1 << 20;

/// Nanoseconds, or those since the budget was made.
type Time = u64;

#[derive(Clone, Copy)]
enum Exhausted {
    Steps,
    Time,
    Memory,
    Depth,
}

pub struct Budget {
    limits: Limits,
    time_limit: Time,
    epoch: Instant,
    stack_size: usize,
    state: State,
}

#[derive(Default)]
struct State {
    steps: Cell<u64>,
    last_step: Cell<u64>,
    /// The step, and the total of allocations, past which the next look is due.
    look_at_step: Cell<u64>,
    look_at_bytes: Cell<u64>,
    /// As it was last read.
    clock: Cell<Time>,
    deadline: Cell<Time>,
    /// How much more time the task can be given back for hooks that wasted it.
    refundable: Cell<Time>,
    memory_ceiling: Cell<isize>,
    stack_base: Cell<usize>,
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

/// What a hook's budget has replaced.
pub struct Outside {
    steps: u64,
    last_step: u64,
    started: Time,
    deadline: Time,
    own_deadline: Time,
    withheld: isize,
    is_rationed: bool,
    is_in_hook: bool,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        let budget = Self {
            limits: limits.clone(),
            time_limit: nanoseconds(limits.time),
            epoch: Instant::now(),
            stack_size: stack_for_scripts(),
            state: State::default(),
        };
        budget.begin_task();
        budget
    }

    pub fn begin_task(&self) {
        let state = &self.state;
        state.waste.set(0.0);
        state.counts_slow_hooks.set(false);
        state.is_rationed.set(false);
        state.is_in_hook.set(false);
        state.stack_base.set(stack_address());
        self.renew();
    }

    /// Gives a fresh budget to the next item of work that the driver does for many objects.
    pub fn renew(&self) {
        let (state, allowance) = (&self.state, memory::allowance(self.limits.task_memory));
        state.steps.set(0);
        state.last_step.set(self.limits.steps);
        state.deadline.set(self.read_clock() + self.time_limit);
        state.refundable.set(self.time_limit / 2 * 3);
        state.memory_ceiling.set(memory::held().saturating_add_unsigned(allowance));
        state.most_depth.set(self.limits.depth);
        state.exhausted.set(None);
        self.plan_next_look();
    }

    /// For the rest of this task, hooks that are merely slow bring on rations too.
    pub fn count_slow_hooks(&self) {
        self.state.counts_slow_hooks.set(true);
    }

    /// Whether a hook of the last task ran out of its budget.
    pub fn has_wasted(&self) -> bool {
        self.state.waste.get() > 0.0
    }

    pub fn gives_rations(&self) -> bool {
        self.state.waste.get() >= MOST_WASTE
    }

    /// The part of its steps that the last task used. One that ran out of anything has used all.
    pub fn share_of_steps_used(&self) -> f64 {
        self.state.exhausted.get().map_or(self.state.steps.get() as f64 / self.limits.steps as f64, |_| 1.0)
    }

    #[inline]
    pub fn step(&self) -> Fallible<()> {
        let steps = self.state.steps.get() + 1;
        self.state.steps.set(steps);
        if steps > self.state.look_at_step.get() { self.check_time() } else { self.glance() }
    }

    /// Follows work that may have allocated much.
    #[inline]
    pub fn glance(&self) -> Fallible<()> {
        if memory::allocated() >= self.state.look_at_bytes.get() { self.check_time() } else { Ok(()) }
    }

    /// Goes with work on that many bytes, which may allocate nothing.
    #[inline]
    pub fn charge(&self, bytes: usize) -> Fallible<()> {
        self.state.look_at_bytes.update(|at| at.saturating_sub(bytes as u64));
        self.glance()
    }

    /// The step of a call that has that many others around it.
    #[inline]
    pub fn step_down(&self, depth: usize) -> Fallible<()> {
        let state = &self.state;
        if depth >= state.most_depth.get()
            || state.stack_base.get().abs_diff(stack_address()) > self.stack_size
        {
            self.exhaust(Exhausted::Depth);
        }
        self.step()
    }

    /// Ends the task if its time or anything else is up. For work that may take long and counts as one step.
    #[cold]
    pub fn check_time(&self) -> Fallible<()> {
        let state = &self.state;
        if state.steps.get() > state.last_step.get() {
            self.exhaust(Exhausted::Steps);
        } else if memory::held() > state.memory_ceiling.get() {
            self.exhaust(Exhausted::Memory);
        } else if self.read_clock() > state.deadline.get() {
            self.exhaust(Exhausted::Time);
        }
        self.check().map(|()| self.plan_next_look())
    }

    /// Ends the task unless it has room for that many more bytes.
    pub fn reserve(&self, bytes: usize) -> Fallible<()> {
        if memory::held().saturating_add_unsigned(bytes) > self.state.memory_ceiling.get() {
            self.exhaust(Exhausted::Memory);
        }
        self.charge(bytes)
    }

    /// Charges the task for bytes that will be allocated after it has ended.
    pub fn commit_to(&self, bytes: usize) -> Fallible<()> {
        self.reserve(bytes)?;
        self.state.memory_ceiling.update(|ceiling| ceiling.saturating_sub_unsigned(bytes));
        Ok(())
    }

    pub fn with_more_depth<T>(&self, calls: usize, work: impl FnOnce() -> T) -> T {
        let outer = self.state.most_depth.replace(self.state.most_depth.get().saturating_add(calls));
        let result = work();
        self.state.most_depth.set(outer);
        result
    }

    /// Fails if the budget is already spent.
    #[inline]
    pub fn check(&self) -> Fallible<()> {
        self.state.exhausted.get().map_or(Ok(()), |what| Err(Cause::Exhausted(self.reason(what)).into()))
    }

    /// Gives a bystander's hook steps of its own, or a ration. Running out ends only the hook.
    pub fn begin_hook(&self, is_rationed: bool) -> Outside {
        let state = &self.state;
        // The time is generous beside the steps, since a busy machine must not fail an honest hook.
        let usual = (self.limits.steps / HOOK_SHARE, self.time_limit / 2);
        let (own_steps, own_time) = if is_rationed { self.ration() } else { usual };
        let is_timed = is_rationed || state.counts_slow_hooks.get();
        let (started, deadline) =
            (if is_timed { self.read_clock() } else { state.clock.get() }, state.deadline.get());
        let is_in_hook = state.is_in_hook.replace(true);
        // From here on, enough hooks that are slow and do finish would end the task.
        if !is_in_hook && deadline < started + self.time_limit / 2 {
            self.count_slow_hooks();
        }
        let (steps, own_deadline) = (state.steps.get(), deadline.min(started + own_time));
        let last_step = state.last_step.replace(steps + own_steps);
        state.look_at_step.update(|at| at.min(steps + own_steps));
        state.deadline.set(own_deadline);
        let spare = if is_rationed { state.memory_ceiling.get().saturating_sub(memory::held()) } else { 0 };
        let withheld = spare.saturating_sub(RATION_OF_MEMORY).max(0);
        state.memory_ceiling.update(|ceiling| ceiling - withheld);
        let is_rationed = state.is_rationed.replace(is_rationed);
        Outside { steps, last_step, started, deadline, own_deadline, withheld, is_rationed, is_in_hook }
    }

    pub fn end_hook(&self, outside: Outside) {
        let state = &self.state;
        state.memory_ceiling.update(|ceiling| ceiling.saturating_add(outside.withheld));
        state.is_rationed.set(outside.is_rationed);
        state.is_in_hook.set(outside.is_in_hook);
        let (exhausted, used) = (state.exhausted.take(), state.steps.get().saturating_sub(outside.steps));
        let is_weighed = exhausted.is_some() || state.counts_slow_hooks.get();
        let refund = if is_weighed { self.weigh_hook(&outside, exhausted, used) } else { 0 };
        state.deadline.set(outside.deadline + refund);
        state.steps.set(outside.steps);
        state.last_step.set(outside.last_step);
        state.look_at_step.update(|at| at.saturating_sub(used).min(outside.last_step));
        if outside.started > state.deadline.get() {
            self.exhaust(Exhausted::Time);
        }
    }

    /// Counts a hook that ran out or was slow as waste, and gives the time that the task gets back for it.
    #[cold]
    fn weigh_hook(&self, outside: &Outside, exhausted: Option<Exhausted>, steps: u64) -> Time {
        let (state, (ration_of_steps, ration_of_time)) = (&self.state, self.ration());
        let elapsed = self.read_clock() - outside.started;
        let time = elapsed.saturating_sub(state.deadline.get().saturating_sub(outside.own_deadline));
        if exhausted.is_none() && steps <= ration_of_steps && time <= ration_of_time {
            return 0;
        }
        let work = (steps as f64 / self.limits.steps as f64).max(time as f64 / self.time_limit as f64);
        state.waste.update(|waste| waste + work);
        let refund = elapsed.min(state.refundable.get());
        state.refundable.update(|left| left - refund);
        refund
    }

    /// For a rationed hook that will not be tried twice: a busy machine must not take all its time.
    pub fn ease_ration(&self) {
        if self.state.is_rationed.get() {
            self.state.deadline.update(|deadline| deadline + self.time_limit / EASED_RATION_SHARE);
        }
    }

    /// Compiling is the driver's work, so its time and memory are not the task's. A failure is
    /// charged, because a loop could ask for it again and again.
    pub fn exempt<T, E>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let (started, held) = (self.read_clock(), memory::held());
        let done = work()?;
        self.state.deadline.update(|deadline| deadline + self.read_clock() - started);
        self.state.memory_ceiling.update(|ceiling| ceiling.saturating_add(memory::held() - held));
        Ok(done)
    }

    /// Runs work that may renew the budget, and then puts the task's own back.
    pub fn apart<T>(&self, is_free: bool, work: impl FnOnce() -> T) -> T {
        let (state, started, held) = (&self.state, self.read_clock(), memory::held());
        let (steps, last_step, deadline) = (state.steps.get(), state.last_step.get(), state.deadline.get());
        let (refundable, ceiling, depth) =
            (state.refundable.get(), state.memory_ceiling.get(), state.most_depth.get());
        self.renew();
        let result = work();
        let (time, bytes) =
            if is_free { (self.read_clock() - started, memory::held() - held) } else { (0, 0) };
        state.steps.set(steps);
        state.last_step.set(last_step);
        state.deadline.set(deadline + time);
        state.memory_ceiling.set(ceiling.saturating_add(bytes));
        state.refundable.set(refundable);
        state.most_depth.set(depth);
        state.exhausted.set(None);
        state.look_at_step.set(0);
        result
    }

    fn ration(&self) -> (u64, Time) {
        let steps = (self.limits.steps / RATION_SHARE).max(LEAST_RATION_OF_STEPS);
        (steps.min(self.limits.steps / HOOK_SHARE), self.time_limit * 2 / RATION_SHARE)
    }

    fn read_clock(&self) -> Time {
        self.state.clock.set(nanoseconds(self.epoch.elapsed()));
        self.state.clock.get()
    }

    fn plan_next_look(&self) {
        let state = &self.state;
        let spare = state.memory_ceiling.get().saturating_sub(memory::held()).clamp(0, BYTES_BETWEEN_LOOKS);
        state.look_at_step.set(state.last_step.get().min(state.steps.get() + STEPS_BETWEEN_LOOKS));
        state.look_at_bytes.set(memory::allocated() + spare as u64);
    }

    #[cold]
    fn exhaust(&self, what: Exhausted) {
        self.state.exhausted.update(|first| first.or(Some(what)));
        self.state.look_at_bytes.set(0);
    }

    #[cold]
    fn reason(&self, what: Exhausted) -> String {
        let Limits { steps, time, task_memory, depth, .. } = self.limits;
        let reason = match what {
            Exhausted::Steps => format!("too many steps: is this loop endless? (limits.steps is {steps})"),
            Exhausted::Time => format!("took too long (limits.time is {})", humantime::format_duration(time)),
            Exhausted::Memory => memory::complaint(task_memory),
            Exhausted::Depth => {
                return format!("calls nest too deep: is this recursion endless? (limits.depth is {depth})");
            }
        };
        if self.state.is_rationed.get() {
            reason + "; it got less than usual, after other hooks had run on"
        } else {
            reason
        }
    }
}

/// Capped at over thirty years, so that sums of a few cannot overflow.
fn nanoseconds(time: Duration) -> Time {
    time.as_nanos().min(1 << 60) as Time
}
