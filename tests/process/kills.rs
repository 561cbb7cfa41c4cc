//! The real binary, killed at random moments while two clients trade, save and use a lasting floor. `KILLS=n` makes more.
//!
//! After each kill all must be where it was at the last `save`, `drop` or `take` that was answered, or at
//! the one that was under way. Trade only moves things, so either way each exists exactly once.

use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::support::{Client, Driver, GameFolder};

const NAMES: [&str; 2] = ["ann", "bob"];
/// The holders: the players, and their room.
const HOLDERS: [&str; 3] = ["ann", "bob", "hall"];
const FLOOR: usize = 2;
const LASTING_HALL: &str =
    r#"inherit "/std/room"; fn create_room() { set_short("Trial hall"); set_lasting(true); }"#;
const SWORDS: usize = 8;
const COINS: u32 = 100;
const TURNS_BEFORE_A_KILL: usize = 12;

#[derive(Clone, Copy, Debug)]
struct Holdings {
    /// For each sword, an index into `HOLDERS`.
    owners: [usize; SWORDS],
    coins: [u32; 3],
}

struct Ledger {
    current: Holdings,
    acknowledged: Holdings,
    /// A commit that was asked for, and never answered.
    in_doubt: Option<Holdings>,
    trades: usize,
    saves: usize,
    floor_moves: usize,
}

#[test]
fn no_kill_loses_or_doubles_a_thing() {
    let kills: usize = std::env::var("KILLS").map_or(8, |text| text.parse().expect("a whole number"));
    let game = GameFolder::with_fixture("crashes");
    game.write("mudlib/d/trial/hall.rhai", LASTING_HALL);
    let mut driver = game.start(&[]);
    let mut clients = NAMES.map(|name| driver.create(name));
    let current = equip(&mut clients);
    let mut ledger =
        Ledger { current, acknowledged: current, in_doubt: None, trades: 0, saves: 0, floor_moves: 0 };
    let (mut during_commits, mut landed_unanswered, mut during_logins) = (0, 0, 0);
    let mut login_time = Duration::ZERO;

    for kill in 1..=kills {
        // The kill falls within as long again, so a slow machine sees as much trade as a fast one.
        let start = Instant::now();
        ledger.trade(&mut clients, TURNS_BEFORE_A_KILL).expect("the driver answers");
        let pace = start.elapsed();
        thread::scope(|scope| {
            scope.spawn(|| ledger.trade(&mut clients, usize::MAX));
            kill_within(driver, pace);
        });
        // These come on top: a login rewrites the record, so it is a moment of risk too.
        if kill.is_multiple_of(8) {
            let driver = game.start(&[]);
            let _entering = NAMES.map(|name| driver.log_in(name));
            kill_within(driver, login_time);
            during_logins += 1;
        }
        driver = game.start(&[]);
        let start = Instant::now();
        clients = NAMES.map(|name| driver.log_in(name));
        let found = census(&mut clients);
        login_time = start.elapsed();
        let in_doubt = ledger.in_doubt.take();
        during_commits += usize::from(in_doubt.is_some());
        if found != ledger.acknowledged.facts() {
            let Some(landed) = in_doubt.filter(|holdings| holdings.facts() == found) else {
                let (acknowledged, in_doubt) = (ledger.acknowledged.facts(), in_doubt.map(Holdings::facts));
                panic!("after kill {kill} there is {found:?},\nnot {acknowledged:?}\nor {in_doubt:?}");
            };
            ledger.acknowledged = landed;
            landed_unanswered += 1;
        }
        ledger.current = ledger.acknowledged;
    }
    println!(
        "{kills} kills in {} trades, {} saves and {} moves to or from the floor, and {during_logins} more around logins: none lost, none \
         doubled. {during_commits} came during a commit, of which {landed_unanswered} showed that it had landed.",
        ledger.trades, ledger.saves, ledger.floor_moves
    );
}

fn equip(clients: &mut [Client; 2]) -> Holdings {
    clients.iter_mut().for_each(|client| drop(client.expect("Trial hall")));
    let ann = &mut clients[0];
    (0..SWORDS).for_each(|serial| drop(ann.ask(&format!("make sword {serial}"), "Made.")));
    ann.ask(&format!("mint {COINS}"), "Made.");
    ann.ask("save", "Saved.");
    Holdings { owners: [0; SWORDS], coins: [COINS, 0, 0] }
}

fn kill_within(driver: Driver, time: Duration) {
    thread::sleep(time.mul_f64(fastrand::f64()));
    drop(driver);
}

/// What is where, once both are in the game. The pools follow from it, and no one banks, so both are left out.
fn census(clients: &mut [Client; 2]) -> Vec<String> {
    clients.iter_mut().for_each(|client| drop(client.expect("Trial hall")));
    clients[0].ask("census", "Census:");
    let text = clients[0].expect("counted.");
    let mut facts: Vec<_> = text
        .split(' ')
        .filter(|word| word.contains('@') && !word.starts_with("0:saved"))
        .map(str::to_owned)
        .collect();
    facts.sort();
    facts
}

impl Ledger {
    /// Ends early at the first line that gets no answer.
    fn trade(&mut self, clients: &mut [Client; 2], turns: usize) -> Option<()> {
        let mut random = Rng::new();
        for _ in 0..turns {
            let actor = random.usize(..2);
            match random.u8(..6) {
                0 => {
                    self.commit(&mut clients[actor], "save", "Saved.")?;
                    self.saves += 1;
                }
                kind @ (1 | 2) => {
                    let (verb, from, to) =
                        if kind == 1 { ("drop", actor, FLOOR) } else { ("take", FLOOR, actor) };
                    if let Some(load) = self.current.give_something(from, to, &mut random) {
                        self.commit(&mut clients[actor], &format!("{verb} {load}"), &format!("You {verb}"))?;
                        self.floor_moves += 1;
                    }
                }
                _ => {
                    if let Some(gift) = self.current.give_something(actor, 1 - actor, &mut random) {
                        clients[actor]
                            .try_ask(&format!("give {gift} to {}", NAMES[1 - actor]), "You give")
                            .ok()?;
                        self.trades += 1;
                    }
                }
            }
        }
        Some(())
    }

    fn commit(&mut self, client: &mut Client, line: &str, answer: &str) -> Option<()> {
        self.in_doubt = Some(self.current);
        client.try_ask(line, answer).ok()?;
        (self.acknowledged, self.in_doubt) = (self.current, None);
        Some(())
    }
}

impl Holdings {
    /// Names what changed hands, if the giver had anything of the chosen sort.
    fn give_something(&mut self, giver: usize, taker: usize, random: &mut Rng) -> Option<String> {
        if random.bool() {
            let own: Vec<_> = (0..SWORDS).filter(|serial| self.owners[*serial] == giver).collect();
            let serial = random.choice(own)?;
            self.owners[serial] = taker;
            return Some(format!("no{serial}"));
        }
        let count = random.choice(2..self.coins[giver] + 1)?;
        self.coins[giver] -= count;
        self.coins[taker] += count;
        Some(format!("{count} coins"))
    }

    fn facts(self) -> Vec<String> {
        let swords =
            self.owners.iter().enumerate().map(|(serial, owner)| format!("no{serial}*@{}", HOLDERS[*owner]));
        let purses = self.coins.iter().zip(HOLDERS).filter(|(count, _)| **count > 0);
        let mut facts: Vec<_> =
            swords.chain(purses.map(|(count, name)| format!("{count}:copper@{name}"))).collect();
        facts.sort();
        facts
    }
}
