//! How much a task may use: steps, time, memory and depth.

use std::cell::Cell;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use rhai::{Dynamic, EvalAltResult, Position};

use super::{Fallible, memory};
use crate::settings::Limits;

/// Address space, of which a game touches a few hundred kilobytes. The part beyond
/// `STACK_FOR_SCRIPTS` is for copying and dropping the deepest value that a task can build.
const STACK: usize = 1 << 30;
const STACK_FOR_SCRIPTS: usize = 128 << 20;
/// One step can copy a large array, so steps alone do not bound time.
const STEPS_BETWEEN_CLOCK_READS: u64 = 32;
/// A bystander's hook may use this fraction of a task's steps and time.
const HOOK_SHARE: u32 = 10;

/// Runs a game on a thread with the stack that the limits assume.
pub fn on_game_stack<T: Send>(game: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().name("game".into()).stack_size(STACK);
        let thread = builder.spawn_scoped(scope, game).expect("the game thread starts");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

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
    /// How much more time the task can be given back for hooks that ran out of theirs.
    refundable: Cell<Duration>,
    memory_ceiling: Cell<isize>,
    stack_base: Cell<usize>,
    /// Stays set until the hook or task ends, so that nothing can swallow it.
    exhausted: Cell<Option<Exhausted>>,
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
            exhausted: Cell::new(None),
        };
        budget.renew();
        budget
    }

    pub fn renew(&self) {
        self.steps_left.set(self.limits.steps);
        self.deadline.set(Instant::now() + self.limits.time);
        self.refundable.set(self.limits.time / 2);
        self.memory_ceiling.set(memory::held().saturating_add_unsigned(self.limits.task_memory as usize));
        self.stack_base.set(stack_address());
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
        } else if self.stack_base.get().abs_diff(stack_address()) > STACK_FOR_SCRIPTS {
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
        if depth >= self.limits.depth {
            self.exhaust(Exhausted::Depth);
        }
        self.check()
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
            Some(Exhausted::Memory) => {
                format!("too much memory (limits.task_memory is {})", ByteSize(task_memory))
            }
            Some(Exhausted::Depth) => {
                format!("calls nest too deep: is this recursion endless? (limits.depth is {depth})")
            }
        };
        reason.into()
    }

    /// Runs a bystander's hook on steps of its own. Running out ends only the hook.
    pub fn for_hook<T>(&self, hook: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let steps = self.steps_left.replace(self.limits.steps / u64::from(HOOK_SHARE));
        let deadline = self.deadline.get();
        // Generous beside the steps, since a busy machine must not fail an honest hook.
        self.deadline.set(deadline.min(started + self.limits.time / 2));
        let result = hook();
        let refund = match self.exhausted.take() {
            Some(_) => started.elapsed().min(self.refundable.get()),
            None => Duration::ZERO,
        };
        self.refundable.set(self.refundable.get() - refund);
        self.deadline.set(deadline + refund);
        self.steps_left.set(steps);
        if started > self.deadline.get() {
            self.exhaust(Exhausted::Time);
        }
        result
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

    fn exhaust(&self, what: Exhausted) {
        self.exhausted.set(self.exhausted.get().or(Some(what)));
        self.steps_left.set(0);
    }
}

fn stack_address() -> usize {
    let marker = 0_u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}
