//! The released Rust items with their types. If this file stops compiling, so has somebody's program.

use std::fmt::Debug;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use rhaimud::testing::{Connection, Disk, Harness, Replay, replay};

type Outcome<T = ()> = Result<T, String>;
type Test = fn(&mut Harness) -> u8;

const _: fn() -> ExitCode = rhaimud::main;

const _: fn(Option<&Path>, &str) -> Outcome<Replay> = replay;
const _: fn(&Replay) -> bool = Replay::passed;
const _: fn(&Replay) -> &str = Replay::rewritten;
const _: fn(&Replay) -> String = Replay::diff;

const _: fn(Option<&Path>, Test) -> Outcome<u8> = Harness::run;
const _: [fn(&mut Harness); 4] =
    [Harness::start_over, Harness::crash, Harness::terminate, Harness::run_short_of_memory];
const _: fn(&mut Harness, &str, &str) -> Outcome = Harness::set;
const _: fn(&mut Harness, u64) = Harness::seed;
const _: fn(&mut Harness, &str, Option<&str>) = Harness::write_file;
const _: fn(&mut Harness) -> Outcome = Harness::boot;
const _: fn(&Harness) -> bool = Harness::is_running;
const _: fn(&mut Harness, Disk) = Harness::set_disk;
const _: fn(&mut Harness, Duration) = Harness::wait;
const _: fn(&mut Harness, i64) = Harness::shift_date;
const _: fn(&mut Harness) -> Connection = Harness::connect;
const _: fn(&mut Harness, Connection, &str) = Harness::send;
const _: fn(&mut Harness, Connection, &str) -> Outcome = Harness::send_gmcp;
const _: fn(&mut Harness, Connection) = Harness::disconnect;
const _: fn(&mut Harness, Connection) -> String = Harness::read;
const _: fn(&mut Harness, Connection) -> Option<String> = Harness::prompt;
const _: fn(&mut Harness, Connection) -> bool = Harness::is_open;
const _: fn(&mut Harness, &str) -> Outcome<String> = Harness::eval;
const _: fn(&mut Harness) -> Vec<String> = Harness::take_log;

const fn is_plain_data<T: Copy + Debug + Eq + Send + Sync>() {}
const _: () = is_plain_data::<(Connection, Disk)>();
