//! `audit`, `backup`, and stores that must be refused.

use std::process::Command;

use crate::support::GameFolder;

const KNIFE: &str = "clone /doc/examples/weapon/knife";

/// A stopped game in which Ann has stored a knife.
fn game_with_a_stored_knife() -> GameFolder {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    driver.create("ann").ask(KNIFE, "small knife");
    driver.stop();
    game
}

fn alter(game: &GameFolder, sql: &str) {
    rusqlite::Connection::open(game.path("data/rhaimud.db")).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn audit_passes_right_books_while_the_game_runs() {
    let game = game_with_a_stored_knife();
    let _running = game.start(&[]);
    let audit = game.run(&["audit"]);
    assert_eq!(audit.code, Some(0), "{audit:?}");
    assert!(audit.stdout.contains("SRP 25 of CONSTANT 1000000"), "{audit:?}");
}

#[test]
fn audit_names_what_is_wrong() {
    for (damage, fault) in [
        (
            "UPDATE headers SET recoverable = 50",
            "books 50 resources for recoverable things, but they hold 25",
        ),
        ("UPDATE headers SET recover_until = NULL", "holds resources that no quit put there"),
        ("UPDATE economy SET constant = 10", "more than CONSTANT"),
        ("DELETE FROM accounts", "the record of ann: it has no account"),
    ] {
        let game = game_with_a_stored_knife();
        alter(&game, damage);
        let audit = game.run(&["audit"]);
        assert_eq!(audit.code, Some(1), "{audit:?}");
        assert!(audit.stdout.contains(fault), "{audit:?}");
    }
}

#[test]
fn audit_and_backup_make_no_store() {
    let game = GameFolder::new();
    game.run(&["audit"]).assert_refused(1, &["no store"]);
    game.run(&["backup", "copy.tar.gz"]).assert_refused(1, &["no store"]);
    assert!(!game.path("data").exists() && !game.path("copy.tar.gz").exists());
}

#[test]
fn a_damaged_or_newer_store_is_refused_untouched() {
    for (damage, advice) in [
        ("UPDATE records SET entries = x'0102030405060708'", "backup"),
        ("PRAGMA user_version = 99", "upgrade"),
    ] {
        let game = game_with_a_stored_knife();
        alter(&game, damage);
        let before = std::fs::read(game.path("data/rhaimud.db")).unwrap();
        for command in [&["run"][..], &["audit"], &["backup", "copy.tar.gz"]] {
            game.run(command).assert_refused(1, &["untouched", advice]);
        }
        assert_eq!(std::fs::read(game.path("data/rhaimud.db")).unwrap(), before);
    }
}

#[test]
fn a_backup_of_a_running_game_restores_its_things_and_scripts() {
    let game = GameFolder::new();
    game.write("mudlib/w/ann/note.rhai", r#"fn read() { "written before the backup" }"#);
    game.write("rhaimud.toml", "economy.constant = 54321\n");
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.ask(KNIFE, "small knife");
    ann.ask("save", "knife glows");
    assert_eq!(game.run(&["backup", "copy.tar.gz"]).code, Some(0));
    game.run(&["backup", "copy.tar.gz"]).assert_refused(1, &["exists"]);

    let restored = tempfile::tempdir().unwrap();
    let unpacked =
        Command::new("tar").arg("xzf").arg(game.path("copy.tar.gz")).current_dir(&restored).status();
    assert!(unpacked.unwrap().success());
    let driver = game.start(&["--game", restored.path().to_str().unwrap()]);
    let mut ann = driver.log_in("ann");
    ann.expect("recover a small knife");
    ann.ask(
        r#"eval call_other("./note", "read") + ", " + query_constant()"#,
        "written before the backup, 54321",
    );
}
