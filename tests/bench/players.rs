//! Workload 10: 1,000 players who `look` and `say hi` as fast as they are answered.

use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::support::{Game, Peer, Player, on_one_thread, percentile};

const PLAYERS: usize = 1000;
const ROOM_SIZE: usize = 10;
const ROUNDS: usize = 9;
const PLAYING: Duration = Duration::from_secs(1);
const SETTLING: Duration = Duration::from_millis(200);
const COMMANDS: [(&str, &str); 2] = [("look", "A bare stone room"), ("say hi", "You say")];

/// One driver's players, and the figures of their rounds.
struct Table<'a> {
    driver: &'a Peer,
    players: Vec<Player>,
    commands: usize,
    rates: Vec<f64>,
    slow_waits: Vec<Duration>,
}

pub fn report(name: &str, drivers: &[&Peer]) {
    print(name, &measure(drivers));
}

/// The second driver's rate as a share of the first one's.
pub fn compare(drivers: [&Peer; 2]) -> f64 {
    let tables = measure(&drivers);
    tables[1].share_of(&tables[0])
}

fn measure<'a>(drivers: &[&'a Peer]) -> Vec<Table<'a>> {
    on_one_thread(async {
        let mut tables = Vec::new();
        for driver in drivers {
            let mut players = Vec::new();
            for _ in 0..PLAYERS {
                let mut player = Player::connect(driver.port).await;
                player.send("play").await;
                player.read_past("= seated").await;
                players.push(player);
            }
            tables.push(Table::new(driver, players));
        }
        play(&mut tables).await;
        for table in &tables {
            assert_eq!(format!("{:.1}", table.lines()), "10.0", "the lines received for each command");
        }
        tables
    })
}

pub fn report_with_library() {
    let game = Game::new();
    game.add_accounts(PLAYERS);
    let (driver, mut keeper) = game.start_with_keeper();
    on_one_thread(async {
        let players = Game::seat(&driver, &mut keeper, PLAYERS, ROOM_SIZE).await;
        let mut tables = [Table::new(&driver.peer, players)];
        play(&mut tables).await;
        print("library_players", &tables);
    });
}

/// The machine's speed drifts, so the drivers take short rounds by turns, in changing order.
async fn play(tables: &mut [Table<'_>]) {
    for table in tables.iter_mut() {
        table.warm_up().await;
    }
    for round in 0..ROUNDS {
        for turn in 0..tables.len() {
            tables[(round + turn) % tables.len()].round().await;
        }
    }
}

fn print(name: &str, tables: &[Table]) {
    for table in tables {
        println!(
            "{name:<16}{:<10}{:>6.0} commands per CPU-second ({:.2} of the first)  99th percentile {:.0?}  check {:.1}",
            table.driver.name,
            median(table.rates.clone()),
            table.share_of(&tables[0]),
            percentile(&mut table.slow_waits.clone(), 50),
            table.lines()
        );
    }
}

impl<'a> Table<'a> {
    fn new(driver: &'a Peer, players: Vec<Player>) -> Self {
        Self { driver, players, commands: 0, rates: Vec::new(), slow_waits: Vec::new() }
    }

    async fn warm_up(&mut self) {
        self.round().await;
        self.players.iter_mut().for_each(|player| player.lines = 0);
        *self = Self::new(self.driver, std::mem::take(&mut self.players));
    }

    async fn round(&mut self) {
        let cpu_before = self.driver.cpu_time();
        let end = Instant::now() + PLAYING;
        let playing: JoinSet<_> =
            self.players.drain(..).enumerate().map(|(seat, player)| alternate(player, seat, end)).collect();
        let mut finished = playing.join_all().await;
        let cpu = self.driver.cpu_time() - cpu_before;
        finished.sort_by_key(|(seat, ..)| *seat);
        let mut waits = Vec::new();
        for (_, player, own_waits) in finished {
            self.players.push(player);
            waits.extend(own_waits);
        }
        self.commands += waits.len();
        self.rates.push(waits.len() as f64 / cpu.as_secs_f64());
        self.slow_waits.push(percentile(&mut waits, 99));
    }

    fn share_of(&self, other: &Table) -> f64 {
        median(self.rates.iter().zip(&other.rates).map(|(own, others)| own / others).collect())
    }

    /// How many were received for each command.
    fn lines(&self) -> f64 {
        self.players.iter().map(|player| player.lines).sum::<usize>() as f64 / self.commands as f64
    }
}

async fn alternate(mut player: Player, seat: usize, end: Instant) -> (usize, Player, Vec<Duration>) {
    let mut waits = Vec::new();
    for (line, answer) in COMMANDS.iter().cycle().skip(seat % 2).take_while(|_| Instant::now() < end) {
        waits.push(player.ask(line, answer).await);
    }
    player.idle_until(Instant::now() + SETTLING).await;
    (seat, player, waits)
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
