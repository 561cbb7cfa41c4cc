//! Boot time and the cost of a save, with many stored players or places of 30 things each.

use std::time::Instant;

use crate::support::{Client, Game, PASSWORD};

const SAVES: u32 = 500;
const PLACES: u32 = 10_000;

pub fn report() {
    report_places();
    for players in [10_000, 100_000] {
        let game = Game::new();
        store_thirty_knives(&game);
        copy_ann(&game, players);

        let started = Instant::now();
        let driver = game.start();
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

fn store_thirty_knives(game: &Game) {
    let driver = game.start();
    let mut ann = Client::connect(&driver.peer);
    ann.ask(&format!("ann\r\n{PASSWORD}"), "Ann");
    ann.call("armoury", "fill(this_player(), 30)");
    ann.ask("quit", "Farewell");
}

fn copy_ann(game: &Game, players: u32) {
    let copies = format!(
        "WITH RECURSIVE copies(n) AS (VALUES (2) UNION ALL SELECT n + 1 FROM copies WHERE n < {players})"
    );
    let store = game.store();
    for (table, columns) in [
        ("accounts", "password_hash, rank, created_at"),
        ("records", "entries, variables"),
        ("headers", "saved_at, maximum_date, recover_until, recoverable, auto_loading, loss"),
    ] {
        let copy = format!(
            "{copies} INSERT INTO {table} (name, {columns})
             SELECT name || n, {columns} FROM copies, {table} WHERE name = 'ann'"
        );
        store.execute(&copy, []).unwrap();
    }
}

fn report_places() {
    let game = Game::new();
    store_thirty_knives(&game);
    copy_ann(&game, PLACES + 1);
    let rename = |table| format!("UPDATE {table} SET name = '/d/bench/:' || name WHERE name != 'ann';");
    let places = rename("records") + &rename("headers") + "DELETE FROM accounts WHERE name != 'ann';";
    game.store().execute_batch(&places).unwrap();
    let started = Instant::now();
    let _driver = game.start();
    println!("stored_places   {PLACES:>6}: boot {:.2?}", started.elapsed());
}
