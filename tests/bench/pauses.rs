//! How long people wait for the game to start, and during a reload of `/std/object`.

use std::time::{Duration, Instant};

use crate::support::{Game, percentile};

const STARTS: usize = 9;

pub fn report_start() {
    let game = Game::new();
    let time_a_start = |_| {
        let started = Instant::now();
        let _driver = game.start();
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..STARTS).map(time_a_start).collect();
    println!(
        "start           median {:.0?}  worst {:.0?}",
        percentile(&mut times, 50),
        percentile(&mut times, 100)
    );
}

pub fn report_reload() {
    let game = Game::new();
    let (_driver, mut keeper) = game.start_with_keeper();
    (0..100).for_each(|_| drop(keeper.call("armoury", "forge(1000)")));
    let file = game.path("std/object.rhai");
    let hook = r#"protected fn reloaded() { call_other("/d/bench/armoury", "count_reload"); }"#;
    std::fs::write(&file, std::fs::read_to_string(&file).unwrap() + hook).unwrap();

    let started = Instant::now();
    let mut longest = Duration::ZERO;
    loop {
        let asked = Instant::now();
        let reloaded: u32 = keeper.call("armoury", "query_reloads()").parse().unwrap();
        longest = longest.max(asked.elapsed());
        if reloaded >= 100_000 {
            break;
        }
        assert!(started.elapsed().as_secs() < 120, "only {reloaded} objects were reloaded");
    }
    println!(
        "reload          longest wait {longest:.0?}; 100,000 objects were done in {:.1?}",
        started.elapsed()
    );
}
