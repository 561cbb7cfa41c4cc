//! How long 1,000 players wait during a reboot, and what the relay then costs them.

use std::time::{Duration, Instant};

use crate::players::play;
use crate::support::{Game, on_one_thread};

const PLAYERS: usize = 1000;
const ROUNDS: usize = 2;

pub fn report() {
    for room_size in [10, PLAYERS] {
        let game = Game::new();
        game.add_accounts(PLAYERS);
        // A cloned room would not be there after the reboot.
        for room in 0..PLAYERS / room_size {
            std::fs::write(game.path(&format!("mudlib/d/bench/hall{room}.rhai")), r#"inherit "./room";"#)
                .unwrap();
        }
        let (driver, mut keeper) = game.start_with_keeper();
        on_one_thread(async {
            let mut players = Game::seat(&driver, &mut keeper, PLAYERS, 10).await;
            for player in &mut players {
                player.ask("wield knife", "You wield").await;
            }
            keeper.call("usher", &format!("fill_halls({room_size})"));
            for _ in 0..ROUNDS {
                keeper.ask("reboot", "Trying");
                // One player asks without a pause, and so waits for all of it.
                let mut pause = Duration::ZERO;
                loop {
                    let asked = Instant::now();
                    players[0].send("whither").await;
                    let read = players[0].read_past("What?").await;
                    pause = pause.max(asked.elapsed());
                    if read.contains("has rebooted") {
                        break;
                    }
                }
                let since = Instant::now();
                for player in &mut players[1..] {
                    player.read_past("has rebooted").await;
                }
                println!(
                    "reboot          {room_size} to a room: pause {pause:.0?}, and {:.0?} more until all had read of it",
                    since.elapsed()
                );
            }
            if room_size < PLAYERS {
                play("after a reboot", &driver.peer, players).await;
            }
        });
    }
}
