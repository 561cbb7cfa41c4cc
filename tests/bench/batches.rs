//! Workloads 1 to 8: CPU time for one operation.

use std::time::Duration;

use crate::support::{Client, Peer};

/// Each workload with its check value.
pub const WORKLOADS: [(&str, i64); 8] = [
    ("loop", 2_999_997),
    ("local_call", 600_000),
    ("call_other", 1_400_000),
    ("clone_destruct", 5_000),
    ("move", 51_110),
    ("mapping", 25_025_000),
    ("field_push", 39_996),
    ("recover_string", 53_475_000),
];
const ROUNDS: usize = 5;
const CPU_PER_ROUND: Duration = Duration::from_millis(120);
/// LDMud and FluffOS free destructed objects on a timer, and that work counts.
const SWEEP: Duration = Duration::from_millis(1200);

pub fn report(drivers: &[&Peer], wanted: impl Fn(&str) -> bool) {
    let mut clients: Vec<Client> = drivers.iter().map(|driver| Client::connect(driver)).collect();
    for (name, check) in WORKLOADS.into_iter().filter(|(name, _)| wanted(name)) {
        let mut rounds = vec![Vec::new(); drivers.len()];
        for _ in 0..=ROUNDS {
            for ((driver, client), times) in drivers.iter().zip(&mut clients).zip(&mut rounds) {
                times.push(round(driver, client, name, check));
            }
        }
        for (driver, mut times) in drivers.iter().zip(rounds) {
            // The first round warms up.
            times.remove(0);
            times.sort_by(f64::total_cmp);
            println!(
                "{name:<16}{:<10}best {:>6.0} ns  median {:>6.0} ns  check {check}",
                driver.name,
                times[0],
                times[ROUNDS / 2]
            );
        }
    }
}

fn round(driver: &Peer, client: &mut Client, name: &str, check: i64) -> f64 {
    let start = driver.cpu_time();
    let mut operations = 0;
    while driver.cpu_time() - start < CPU_PER_ROUND {
        operations += client.batch(name, check);
    }
    if name == "clone_destruct" {
        std::thread::sleep(SWEEP);
    }
    (driver.cpu_time() - start).as_nanos() as f64 / f64::from(operations)
}
