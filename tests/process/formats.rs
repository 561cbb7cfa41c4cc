//! What a release stored opens whole: `tests/fixtures/stores` has a store of each format version.

use std::fs;
use std::path::PathBuf;

use crate::support::{GameFolder, project};

const STORE: &str = "data/rhaimud.db";
/// So that a fixture neither expires nor runs up rent.
pub const FOR_EVER: &str = "recover.window = \"99y\"\nrecover.maximum = \"99y\"\neconomy.rent = 0\n";

fn fixtures() -> PathBuf {
    project().join("tests/fixtures/stores")
}

fn new_game() -> GameFolder {
    let game = GameFolder::with_fixture("stored");
    game.write("rhaimud.toml", FOR_EVER);
    game
}

/// Ann quits, and the game crashes on Bob.
fn fill_store(game: &GameFolder) {
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.ask("clone /doc/examples/weapon/knife", "small knife");
    let mut bob = driver.create("bob");
    bob.expect("Welcome, Bob");
    for (line, answer) in [
        ("wield knife", "1 times"),
        ("clone /doc/examples/container/bag", "leather bag"),
        ("clone /doc/examples/armour/helmet", "steel helmet"),
        ("put helmet in bag", "You put"),
        ("clone /d/village/obj/sack", "canvas sack"),
        ("give sack to bob", "You give"),
        ("alias hi say Hello", "From now on"),
        ("promote bob wizard", "rank of wizard"),
        ("quota /w/bob alarms 7", "is now 7"),
        ("ban eve Too much shouting.", "eve"),
        (r#"eval load_object("/d/test/values").write_samples()"#, "written"),
        (r#"eval import "/std/money" as money; money::give(this_player(), 13)"#, "true"),
        ("goto /d/village/bank", "deposit"),
        ("deposit 1 silver", "You have 1 silver in the bank"),
        ("goto /d/village/market", "board"),
        ("note Lost cat\r\nGrey, and answers to nothing.\r\n**", "You pin up"),
        ("goto /d/village/inn", "Bob"),
        ("quit", "Farewell"),
    ] {
        ann.ask(line, answer);
    }
    bob.ask("save", "sack glows");
}

pub fn assert_whole(game: &GameFolder) {
    let audit = game.run(&["audit"]);
    assert!(audit.code == Some(0) && audit.stdout.contains("SRP 77 of"), "{audit:?}");
    let driver = game.start(&[]);
    driver.log_in("bob").expect("recover a canvas sack");
    let mut ann = driver.log_in("ann");
    for (line, answer) in [
        ("wield knife", "2 times"),
        ("get helmet from bag", "You take a steel helmet"),
        ("i", "a copper coin"),
        ("hi", "You say"),
        ("quota /w/bob", "alarms 0/7"),
        ("ban", "eve: Too much shouting."),
        (r#"eval load_object("/d/test/values").read_samples()"#, "whole"),
        ("goto /d/village/bank", "deposit"),
        ("balance", "You have 1 silver in the bank"),
        ("goto /d/village/market", "board"),
        ("read 1", "Grey, and answers to nothing."),
    ] {
        ann.ask(line, answer);
    }
    assert_eq!(game.run(&["user", "list"]).stdout.split_whitespace().nth(3), Some("wizard"));
}

#[test]
fn a_store_of_each_format_opens_whole() {
    for fixture in fs::read_dir(fixtures()).unwrap() {
        let game = new_game();
        fs::create_dir(game.path("data")).unwrap();
        fs::copy(fixture.unwrap().path(), game.path(STORE)).unwrap();
        assert_whole(&game);
    }
}

/// `SAVE_FIXTURE=1` writes the fixture of a new format. One that exists is never replaced.
#[test]
fn the_present_format_has_a_fixture() {
    let game = new_game();
    fill_store(&game);
    let store = rusqlite::Connection::open(game.path(STORE)).unwrap();
    let version: u32 = store.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    let fixture = fixtures().join(format!("{version}.db"));
    if std::env::var_os("SAVE_FIXTURE").is_some() {
        store.execute("VACUUM INTO ?", [fixture.to_str()]).unwrap();
    }
    drop(store);
    assert!(fixture.exists(), "format {version} has no fixture: run this test with SAVE_FIXTURE=1");
    assert_whole(&game);
}
