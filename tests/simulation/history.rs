//! One history: a new game that is played, ended and booted again, in step with the model.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use fastrand::Rng;
use rhaimud::testing::Harness;

use crate::census;
use crate::choose::{self, PLAYERS};
use crate::model::Model;
use crate::stage::Stage;
use crate::step::Step;

/// How often each kind of step was taken, and the time that it took.
#[derive(Default)]
pub struct Tally(BTreeMap<&'static str, (u64, Duration)>);

struct History<'a> {
    seed: u64,
    random: Rng,
    stage: Stage<'a>,
    model: Model,
    steps: Vec<Step>,
    tally: &'a mut Tally,
}

pub fn play(game: &mut Harness, seed: u64, tally: &mut Tally) {
    game.start_over();
    game.seed(seed);
    let is_permanent = seed % 3 == 2;
    let (random, stage) = (Rng::with_seed(seed), Stage::new(game, is_permanent));
    let mut history =
        History { seed, random, stage, model: Model::new(is_permanent), steps: Vec::new(), tally };
    history.boot();
    history.play_until_next_boot();
    // Boots are the dearest step, so most histories have only two.
    while history.one_in(8) {
        history.play_until_next_boot();
    }
}

impl History<'_> {
    fn play_until_next_boot(&mut self) {
        for _ in 0..self.random.usize(10..=50) {
            // Two to a step, for an orc and its sword.
            let unused_serial = (2 * self.steps.len()).try_into().unwrap();
            let step = choose::next_step(&mut self.random, &self.model, unused_serial);
            self.take(step);
        }
        self.take_census();
        if self.one_in(8) {
            self.take(Step::Terminate);
        }
        self.take(Step::Crash);
        self.sometimes(Step::ShiftDate);
        self.sometimes(|seconds| Step::ShiftDate(-seconds));
        if self.one_in(4) {
            let step = choose::declare(&mut self.random);
            self.take(step);
        }
        self.boot();
        self.take_census();
        if self.model.has_stored_place() {
            self.take(Step::LoadVault);
            self.take_census();
        }
    }

    /// Everyone logs in, so that the census sees what each record held.
    fn boot(&mut self) {
        self.take(Step::Boot);
        self.sometimes(Step::Wait);
        PLAYERS.into_iter().for_each(|name| self.take(Step::LogIn(name)));
    }

    fn one_in(&mut self, count: u8) -> bool {
        self.random.u8(..count) == 0
    }

    fn sometimes(&mut self, step_of_seconds: fn(i64) -> Step) {
        if self.one_in(5) {
            let seconds = choose::span(&mut self.random);
            self.take(step_of_seconds(seconds));
        }
    }

    fn take(&mut self, step: Step) {
        self.steps.push(step);
        self.tally.count(step.label(), || self.stage.take(step));
        self.model.apply(step);
    }

    fn take_census(&mut self) {
        self.tally.count("census", || census::check(&self.stage.census(), &self.model));
    }
}

/// The harness's own checks panic too, so this is the one place that sees every failure.
impl Drop for History<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.steps.iter().for_each(|step| eprintln!("    {step:?}"));
            eprintln!("To replay: FIRST_SEED={} HISTORIES=1 cargo test --test simulation", self.seed);
        }
    }
}

impl Tally {
    fn count(&mut self, label: &'static str, work: impl FnOnce()) {
        let start = Instant::now();
        work();
        let (count, time) = self.0.entry(label).or_default();
        *count += 1;
        *time += start.elapsed();
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let total: Duration = self.0.values().map(|(_, time)| *time).sum();
        self.0.iter().try_for_each(|(label, (count, time))| {
            writeln!(
                formatter,
                "{label:>14} {count:>9} {:5.1}% of the time",
                100.0 * time.div_duration_f64(total)
            )
        })
    }
}
