//! Boot time and the cost of a save, with many stored players of 30 things each.

use std::path::Path;
use std::time::Instant;

use crate::client::{Client, PASSWORD};
use crate::driver::Driver;

const SAVES: u32 = 500;
const SETTINGS: &[&str] = &["economy.constant=1000000000"];

pub fn report() {
    for players in [10_000, 100_000] {
        let data = tempfile::tempdir().unwrap();
        store_one_player(data.path());
        copy_player(data.path(), players);

        let started = Instant::now();
        let driver = Driver::start(".", data.path(), SETTINGS);
        let boot = started.elapsed();
        let mut ann = Client::connect(&driver.peer);
        ann.ask(&format!("ann\r\n{PASSWORD}"), "recover");
        let (cpu, started) = (driver.peer.cpu_time(), Instant::now());
        for _ in 0..SAVES {
            ann.ask("save", "Saved");
        }
        let (cpu, wait) = ((driver.peer.cpu_time() - cpu) / SAVES, started.elapsed() / SAVES);
        println!(
            "stored_players  {players:>6}: boot {boot:.2?}; a save takes {wait:.2?} and {cpu:.2?} of CPU"
        );
    }
}

fn store_one_player(data: &Path) {
    let driver = Driver::start(".", data, SETTINGS);
    let mut ann = Client::connect(&driver.peer);
    ann.ask(&format!("ann\r\n{PASSWORD}\r\n{PASSWORD}"), "Welcome, Ann");
    ann.ask(
        r#"eval for i in 0..30 { clone("/doc/examples/weapon/knife").move(this_player(), true); } "done""#,
        "done",
    );
    ann.ask("quit", "Farewell");
}

fn copy_player(data: &Path, players: u32) {
    let copies = format!(
        "WITH RECURSIVE copies(n) AS (VALUES (2) UNION ALL SELECT n + 1 FROM copies WHERE n < {players})"
    );
    let store = rusqlite::Connection::open(data.join("rhaimud.db")).unwrap();
    for (table, columns) in [
        ("accounts", "password_hash, rank, created_at"),
        ("records", "entries, variables"),
        ("headers", "saved_at, maximum_date, recover_until, recoverable, auto_loading, loss"),
    ] {
        let copy = format!(
            "{copies} INSERT INTO {table} SELECT name || n, {columns} FROM copies, {table} WHERE name = 'ann'"
        );
        store.execute(&copy, []).unwrap();
    }
}
