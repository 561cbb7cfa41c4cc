//! The real binary, killed at random moments while two clients trade and save. `KILLS=n` makes more.
//!
//! After each kill they must hold what they held at the last `save` that was answered, or at the one
//! that was under way. Trade only moves things, so either way each exists exactly once.

use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::support::{Client, Driver, GameFolder};

const NAMES: [&str; 2] = ["ann", "bob"];
const SWORDS: usize = 8;
const COINS: u32 = 100;
const TURNS_BEFORE_A_KILL: usize = 12;

#[derive(Clone, Copy, Debug)]
struct Holdings {
    /// For each sword, an index into `NAMES`.
    owners: [usize; SWORDS],
    coins: [u32; 2],
}

struct Ledger {
    current: Holdings,
    acknowledged: Holdings,
    /// A save that was typed, and never answered.
    in_doubt: Option<Holdings>,
    trades: usize,
    saves: usize,
}

#[test]
fn no_kill_loses_or_doubles_a_thing() {
    let kills: usize = std::env::var("KILLS").map_or(8, |text| text.parse().expect("a whole number"));
    let game = GameFolder::with_fixture("crashes");
    let mut driver = game.start(&[]);
    let mut clients = NAMES.map(|name| driver.create(name));
    let current = equip(&mut clients);
    let mut ledger = Ledger { current, acknowledged: current, in_doubt: None, trades: 0, saves: 0 };
    let (mut during_saves, mut landed_unanswered, mut during_logins) = (0, 0, 0);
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
        during_saves += usize::from(in_doubt.is_some());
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
        "{kills} kills in {} trades and {} saves, and {during_logins} more around logins: none lost, none \
         doubled. {during_saves} came during a save, of which {landed_unanswered} showed that it had landed.",
        ledger.trades, ledger.saves
    );
}

fn equip(clients: &mut [Client; 2]) -> Holdings {
    clients.iter_mut().for_each(|client| drop(client.expect("Trial hall")));
    let ann = &mut clients[0];
    (0..SWORDS).for_each(|serial| drop(ann.ask(&format!("make sword {serial}"), "Made.")));
    ann.ask(&format!("mint {COINS}"), "Made.");
    ann.ask("save", "Saved.");
    Holdings { owners: [0; SWORDS], coins: [COINS, 0] }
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
            if random.u8(..3) == 0 {
                self.in_doubt = Some(self.current);
                clients[actor].try_ask("save", "Saved.").ok()?;
                (self.acknowledged, self.in_doubt) = (self.current, None);
                self.saves += 1;
            } else if let Some(gift) = self.current.give_something(actor, &mut random) {
                clients[actor].try_ask(&format!("give {gift} to {}", NAMES[1 - actor]), "You give").ok()?;
                self.trades += 1;
            }
        }
        Some(())
    }
}

impl Holdings {
    /// Names what changed hands, if the giver had anything of the chosen sort.
    fn give_something(&mut self, giver: usize, random: &mut Rng) -> Option<String> {
        if random.bool() {
            let own: Vec<_> = (0..SWORDS).filter(|serial| self.owners[*serial] == giver).collect();
            let serial = random.choice(own)?;
            self.owners[serial] = 1 - giver;
            return Some(format!("no{serial}"));
        }
        let count = random.choice(2..self.coins[giver] + 1)?;
        self.coins[giver] -= count;
        self.coins[1 - giver] += count;
        Some(format!("{count} coins"))
    }

    fn facts(self) -> Vec<String> {
        let swords =
            self.owners.iter().enumerate().map(|(serial, owner)| format!("no{serial}*@{}", NAMES[*owner]));
        let purses = self.coins.iter().zip(NAMES).filter(|(count, _)| **count > 0);
        let mut facts: Vec<_> =
            swords.chain(purses.map(|(count, name)| format!("{count}:copper@{name}"))).collect();
        facts.sort();
        facts
    }
}
