//! `cargo bench`: the workloads of `lpc/README.md` on the real binary, beside any other drivers.

mod batches;
mod client;
mod driver;
mod stored;

use clap::Parser;

use driver::{Driver, Peer};

#[derive(Parser)]
struct Options {
    /// Run only the workloads whose names contain this
    filter: Option<String>,
    /// Another driver that is running the LPC workloads, as NAME=PORT,PID; may be repeated
    #[arg(long)]
    peer: Vec<Peer>,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let options = Options::parse();
    let wanted = |name: &str| options.filter.as_ref().is_none_or(|filter| name.contains(filter));
    let data = tempfile::tempdir().unwrap();
    let ours = Driver::start("tests/bench/rhai", data.path(), &[]);
    let drivers: Vec<&Peer> = [&ours.peer].into_iter().chain(&options.peer).collect();
    batches::report(&drivers, wanted);
    if wanted("stored_players") {
        stored::report();
    }
}
