//! Workload 9: the memory of a live knife.

use crate::support::{Client, Game, Peer};

const BATCHES: u64 = 100;
const KNIVES: u64 = BATCHES * 1000;

pub fn report(drivers: &[&Peer]) {
    for driver in drivers {
        let mut client = Client::connect(driver);
        client.batch("memory_prepare", 100);
        let bytes = growth_per_knife(driver, || {
            client.batch("memory", 7000);
        });
        println!("memory          {:<10}{bytes:>6} bytes  check 7000", driver.name);
        eprintln!("(releasing the knives of {}, which can take minutes)", driver.name);
        for _ in 0..BATCHES {
            client.batch("memory_release", 1000);
        }
    }
}

pub fn report_with_library() {
    let game = Game::new();
    let (driver, mut keeper) = game.start_with_keeper();
    keeper.call("armoury", "forge(1)");
    let bytes = growth_per_knife(&driver.peer, || drop(keeper.call("armoury", "forge(1000)")));
    assert_eq!(keeper.call("armoury", "forge(0)"), (KNIVES + 1).to_string());
    println!("library_memory  rhaimud   {bytes:>6} bytes");
}

fn growth_per_knife(driver: &Peer, mut make_a_thousand: impl FnMut()) -> u64 {
    let before = driver.resident_bytes();
    (0..BATCHES).for_each(|_| make_a_thousand());
    driver.resident_bytes().saturating_sub(before) / KNIVES
}
