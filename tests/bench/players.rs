//! Workload 10: 1,000 players who `look` and `say hi` as fast as they are answered.

use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::support::{Game, Peer, Player, on_one_thread, percentile};

const PLAYERS: usize = 1000;
const ROOM_SIZE: usize = 10;
const PLAYING: Duration = Duration::from_secs(10);
const SETTLING: Duration = Duration::from_secs(1);
const COMMANDS: [(&str, &str); 2] = [("look", "A bare stone room"), ("say hi", "You say")];

pub fn report(drivers: &[&Peer]) {
    for driver in drivers {
        on_one_thread(async {
            let mut players = Vec::new();
            for _ in 0..PLAYERS {
                let mut player = Player::connect(driver.port).await;
                player.send("play").await;
                player.read_past("= seated").await;
                players.push(player);
            }
            let lines = play("players", driver, players).await;
            assert_eq!(format!("{lines:.1}"), "10.0", "the lines received for each command");
        });
    }
}

pub fn report_with_library() {
    let game = Game::new();
    game.add_accounts(PLAYERS);
    let (driver, mut keeper) = game.start_with_keeper();
    on_one_thread(async {
        let players = Game::seat(&driver, &mut keeper, PLAYERS, ROOM_SIZE).await;
        play("library_players", &driver.peer, players).await;
    });
}

/// Prints the figures, and gives the lines received for each command.
async fn play(name: &str, driver: &Peer, players: Vec<Player>) -> f64 {
    let start = Instant::now() + SETTLING;
    let mut playing: JoinSet<_> =
        players.into_iter().enumerate().map(|(number, player)| alternate(player, number, start)).collect();
    tokio::time::sleep_until(start.into()).await;
    let cpu_before = driver.cpu_time();
    let mut finished = Vec::new();
    while let Some(result) = playing.join_next().await {
        finished.push(result.unwrap());
    }
    let cpu = driver.cpu_time() - cpu_before;
    let mut waits: Vec<Duration> = finished.iter().flat_map(|(_, waits)| waits).copied().collect();
    let commands = waits.len() as f64;
    let lines = finished.iter().map(|(player, _)| player.lines).sum::<usize>() as f64 / commands;
    println!(
        "{name:<16}{:<10}{:>6.0} commands per CPU-second  99th percentile {:.0?}  check {lines:.1}",
        driver.name,
        commands / cpu.as_secs_f64(),
        percentile(&mut waits, 99)
    );
    lines
}

async fn alternate(mut player: Player, number: usize, start: Instant) -> (Player, Vec<Duration>) {
    player.idle_until(start).await;
    player.lines = 0;
    let mut waits = Vec::new();
    for (line, answer) in COMMANDS.iter().cycle().skip(number % 2).take_while(|_| start.elapsed() < PLAYING) {
        waits.push(player.ask(line, answer).await);
    }
    player.idle_until(Instant::now() + SETTLING).await;
    (player, waits)
}
