//! 10,000 players, each with a command every 5 s. One in ten fights, and one command in 20 saves.

use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::support::{Game, Player, on_one_thread, percentile};

const PLAYERS: usize = 10_000;
const PACE: Duration = Duration::from_secs(5);
const ROUNDS: u32 = 12;

pub fn report() {
    let game = Game::new();
    game.add_accounts(PLAYERS);
    let (driver, mut keeper) = game.start_with_keeper();
    on_one_thread(async {
        let players = Game::seat(&driver, &mut keeper, PLAYERS, 10).await;
        let start = Instant::now() + PACE;
        let cpu_before = driver.peer.cpu_time();
        let playing: JoinSet<_> =
            players.into_iter().zip(0..).map(|(player, n)| play(player, n, start)).collect();
        // The players stay connected until all have finished.
        let finished = playing.join_all().await;
        let load = (driver.peer.cpu_time() - cpu_before).div_duration_f64(start.elapsed());
        let mut waits: Vec<Duration> = finished.iter().flat_map(|(_, waits)| waits).copied().collect();
        println!(
            "crowd           median {:.1?}  99th percentile {:.1?}  worst {:.0?}  {:.0}% of a core  {} MiB  {} fighting",
            percentile(&mut waits, 50),
            percentile(&mut waits, 99),
            percentile(&mut waits, 100),
            100.0 * load,
            driver.peer.resident_bytes() >> 20,
            keeper.call("usher", "count_fighters()")
        );
    });
}

async fn play(mut player: Player, number: u32, start: Instant) -> (Player, Vec<Duration>) {
    let mut random = fastrand::Rng::with_seed(number.into());
    let first = start + PACE.mul_f64(random.f64());
    let mut waits = Vec::new();
    for round in 0..ROUNDS {
        player.idle_until(first + PACE * round).await;
        let (line, answer) = match random.u8(..20) {
            _ if round == 0 && number.is_multiple_of(10) => ("kill dummy", "You attack"),
            0 => ("save", "Saved"),
            1..8 => ("say hi", "You say"),
            8..12 => ("i", "knife"),
            _ => ("look", "A bare stone room"),
        };
        waits.push(player.ask(line, answer).await);
    }
    (player, waits)
}
