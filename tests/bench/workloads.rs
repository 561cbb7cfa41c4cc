//! `cargo bench`: the workloads of `lpc/README.md` on the real binary, beside any other drivers,
//! and then the measures of the shipped library.

mod batches;
mod check;
mod crowd;
mod growth;
mod memory;
mod pauses;
mod players;
mod reboot;
mod soak;
mod stored;
mod support;

use std::path::Path;

use clap::Parser;
use clap::builder::PossibleValuesParser;

use support::{Driver, Peer};

const WITH_LIBRARY: [(&str, fn()); 10] = [
    ("library_memory", memory::report_with_library),
    ("library_players", players::report_with_library),
    ("start", pauses::report_start),
    ("reload", pauses::report_reload),
    ("reboot", reboot::report_pause),
    ("relay", reboot::report_relay),
    ("stored_players", stored::report),
    ("crowd", crowd::report),
    ("growth", growth::report),
    ("check", check::report),
];

#[derive(Parser)]
struct Options {
    /// The workloads to run [default: all but soak]
    #[arg(value_parser = PossibleValuesParser::new(all_names()))]
    names: Vec<String>,
    /// Another driver, freshly started on the LPC workloads, as NAME=PORT,PID; may be repeated
    #[arg(long)]
    peer: Vec<Peer>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn all_names() -> impl Iterator<Item = &'static str> {
    let batches = batches::WORKLOADS.map(|(name, _)| name);
    batches.into_iter().chain(["memory", "players"]).chain(WITH_LIBRARY.map(|(name, _)| name)).chain(["soak"])
}

fn main() {
    let options = Options::parse();
    let is_named = |name: &str| options.names.iter().any(|given| given == name);
    let is_wanted = |name: &str| options.names.is_empty() || is_named(name);
    compare_drivers(&options.peer, is_wanted);
    WITH_LIBRARY.iter().filter(|(name, _)| is_wanted(name)).for_each(|(_, report)| report());
    if is_named("soak") {
        soak::report();
    }
}

fn compare_drivers(peers: &[Peer], is_wanted: impl Fn(&str) -> bool) {
    let data = tempfile::tempdir().unwrap();
    let ours = Driver::start(Path::new("tests/bench/rhai"), data.path());
    let drivers: Vec<&Peer> = [&ours.peer].into_iter().chain(peers).collect();
    // First, while no driver has freed memory to use again.
    if is_wanted("memory") {
        memory::report(&drivers);
    }
    batches::report(&drivers, &is_wanted);
    if is_wanted("players") {
        players::report("players", &drivers);
    }
}
