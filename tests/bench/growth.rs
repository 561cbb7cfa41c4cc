//! What ten times the size does to the cost of a job. Each job should cost at most ten times as much.

use std::time::Duration;

use crate::support::{Client, Driver, Game, on_one_thread};

const ROUNDS: usize = 5;

/// The functions of `/d/bench/growth`, each with its usual size.
const JOBS: [(&str, usize); 12] = [
    ("world", 10_000),
    ("fill_room", 200),
    ("fill_bag", 200),
    ("get_and_drop_all", 100),
    ("get_too_heavy", 100),
    ("light_torches", 100),
    ("lock_chests", 100),
    ("repair_all", 100),
    ("look", 200),
    ("alarms", 1000),
    ("files", 200),
    ("variable", 10_000),
];

pub fn report() {
    for (job, size) in JOBS {
        compare(job, size, |size| {
            let game = Game::new();
            for number in 0..if job == "files" { size * ROUNDS } else { 0 } {
                let text = format!("inherit \"./room\";\nfn number() {{ {number} }}\n");
                std::fs::write(game.path(&format!("mudlib/d/bench/room{number}.rhai")), text).unwrap();
            }
            let (driver, mut keeper) = game.start_with_keeper();
            least_cpu(&driver, &mut keeper, job, size)
        });
    }
    compare("hall", 50, |size| {
        let game = Game::new();
        game.add_accounts(size);
        let (driver, mut keeper) = game.start_with_keeper();
        on_one_thread(async {
            let _players = Game::seat(&driver, &mut keeper, size, size).await;
            least_cpu(&driver, &mut keeper, "hall", size)
        })
    });
}

fn compare(job: &str, size: usize, cost_at: impl Fn(usize) -> Duration) {
    let (usual, tenfold) = (cost_at(size), cost_at(10 * size));
    let ratio = tenfold.div_duration_f64(usual);
    println!(
        "growth          {job:<17}{size:>6}: {usual:>8.1?}  ten times that: {tenfold:>8.1?}  ratio {ratio:.1}"
    );
}

fn least_cpu(driver: &Driver, keeper: &mut Client, job: &str, size: usize) -> Duration {
    let round = |_| {
        let before = driver.peer.cpu_time();
        keeper.call("growth", &format!("{job}({size})"));
        driver.peer.cpu_time() - before
    };
    (0..ROUNDS).map(round).min().expect("there are rounds")
}
