//! How long 1,000 players wait during a reboot, and what the relay costs afterwards.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::players;
use crate::support::{Driver, Game, Player, on_one_thread};

const RELAY_PAIRS: usize = 8;
const PLAYERS: usize = 1000;
const NEWS: &str = "has rebooted";

pub fn report_pause() {
    for room_size in [10, PLAYERS] {
        let game = Game::new();
        game.add_accounts(PLAYERS);
        // A cloned room would not be there after the reboot.
        for room in 0..PLAYERS / room_size {
            let file = game.path(&format!("mudlib/d/bench/hall{room}.rhai"));
            std::fs::write(file, r#"inherit "./room";"#).unwrap();
        }
        let (driver, mut keeper) = game.start_with_keeper();
        on_one_thread(async {
            let mut players = Game::seat(&driver, &mut keeper, PLAYERS, 10).await;
            for player in &mut players {
                player.ask("wield knife", "You wield").await;
            }
            keeper.call("usher", &format!("fill_halls({room_size})"));
            for round in ["first", "second"] {
                keeper.ask("reboot", "Trying");
                let pause = pause(&mut players).await.as_millis();
                println!("reboot          {room_size} to a room, {round} reboot: {pause} ms");
            }
        });
    }
}

/// One player asks all the time, and so waits for the whole of it. It ends when all have read the news.
async fn pause(players: &mut [Player]) -> Duration {
    let (asker, others) = players.split_first_mut().unwrap();
    let asked = loop {
        let asked = Instant::now();
        asker.send("whither").await;
        if asker.read_past("What?").await.contains(NEWS) {
            break asked;
        }
    };
    for player in others {
        player.read_past(NEWS).await;
    }
    asked.elapsed()
}

/// The `players` workload, in the first process and in a child.
/// Two processes of one binary can differ by more than the relay costs, so it takes many pairs, in both orders.
pub fn report_relay() {
    let share = |pair: usize| {
        let is_relayed_first = pair % 2 == 1;
        let games = [is_relayed_first, !is_relayed_first].map(bare_game);
        let share = players::compare(games.each_ref().map(|(driver, _)| &driver.peer));
        if is_relayed_first { share.recip() } else { share }
    };
    let shares: Vec<f64> = (0..RELAY_PAIRS).map(share).collect();
    let mean = shares.iter().sum::<f64>() / RELAY_PAIRS as f64;
    println!(
        "{:<16}{mean:.3} of the commands per CPU-second before a reboot; the pairs gave {shares:.2?}",
        "relay"
    );
}

fn bare_game(is_relayed: bool) -> (Driver, tempfile::TempDir) {
    let data = tempfile::tempdir().unwrap();
    let driver = Driver::start(Path::new("tests/bench/rhai"), data.path());
    if is_relayed {
        let mut reboot = Command::new(env!("CARGO_BIN_EXE_rhaimud"));
        let output = reboot.args(["reboot", "--data"]).arg(data.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    (driver, data)
}
