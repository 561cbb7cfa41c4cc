//! 20 minutes of players who come, play and go while scripts reload. Memory must level off.

use std::time::{Duration, Instant};

use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::support::{Game, Player, on_one_thread};

const PLAYERS: usize = 200;
const MINUTES: u32 = 20;
const RELOADS_A_MINUTE: u32 = 6;
const NAMES: u32 = 2 * EDITED.len() as u32;
const EDITED: [&str; 3] = ["std/object.rhai", "std/player.rhai", "mudlib/d/bench/room.rhai"];
const COMMANDS: [&str; 9] =
    ["look", "i", "say hi", "save", "drop knife", "get knife", "wield knife", "kill dummy", "smile"];

pub fn report() {
    let game = Game::new();
    game.add_accounts(PLAYERS);
    let (driver, mut keeper) = game.start_with_keeper();
    let pause = Duration::from_secs(60) / RELOADS_A_MINUTE;
    let end = Instant::now() + pause * RELOADS_A_MINUTE * MINUTES;
    let originals = EDITED.map(|file| (game.path(file), std::fs::read_to_string(game.path(file)).unwrap()));
    let visits = on_one_thread(async {
        let visiting: JoinSet<_> =
            (0..PLAYERS).map(|number| come_and_go(driver.peer.port, number, end)).collect();
        for (edit, (file, text)) in (1..=MINUTES * RELOADS_A_MINUTE).zip(originals.iter().cycle()) {
            sleep(pause).await;
            keeper.call("usher", "seat_arrivals(10)");
            // Few names, since the value of each variable that goes is kept for good.
            std::fs::write(file, format!("{text}\nlet edit_{} = {edit};\n", edit % NAMES)).unwrap();
            if edit.is_multiple_of(RELOADS_A_MINUTE) {
                let mebibytes = driver.peer.resident_bytes() >> 20;
                println!("soak            minute {:>2}: {mebibytes} MiB", edit / RELOADS_A_MINUTE);
            }
        }
        visiting.join_all().await.into_iter().sum::<u32>()
    });
    println!("soak            {visits} visits; {}", game.audit().trim());
}

/// Gives the number of visits. Every fourth ends in a dropped link.
async fn come_and_go(port: u16, number: usize, end: Instant) -> u32 {
    let mut random = fastrand::Rng::with_seed(number as u64);
    let mut visits = 0_u32;
    while Instant::now() < end {
        sleep(Duration::from_millis(random.u64(..5000))).await;
        let mut player = Player::log_in(port, number).await;
        for _ in 0..random.u32(5..60) {
            player.send(random.choice(COMMANDS).unwrap()).await;
            player.idle_until(Instant::now() + Duration::from_millis(500)).await;
        }
        visits += 1;
        if !visits.is_multiple_of(4) {
            player.send("quit\r\nquit").await;
            player.idle_until(Instant::now() + Duration::from_millis(500)).await;
        }
    }
    visits
}
