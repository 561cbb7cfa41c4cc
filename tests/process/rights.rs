//! `rhaimud user`, and the guards that need a real disk.

use std::os::unix::fs::symlink;

use crate::support::{FAILURE, GameFolder, PASSWORD};

#[test]
fn user_makes_a_keeper_and_sets_ranks_and_passwords() {
    let game = GameFolder::new();
    let user = |args: &[&str], input: &str| game.run_with_input(&[&["user"], args].concat(), input).printed();
    assert_eq!(user(&["keeper", "Ann"], "an old password\n"), "ann now has the rank of keeper.\n");
    assert_eq!(user(&["password", "ann"], &format!("\u{feff}{PASSWORD}\r\n")), "ann has a new password.\n");

    let driver = game.start(&[]);
    driver.log_in("ann").ask("eval 6 * 7", "42");
    driver.create("bob").ask("save", "Saved");
    assert_eq!(user(&["list"], ""), "ann              keeper\nbob              mortal\n");
    driver.stop();

    assert_eq!(user(&["rank", "bob", "wizard"], ""), "bob now has the rank of wizard.\n");
    let driver = game.start(&[]);
    driver.log_in("bob").ask("quota /w/bob", "/w/bob: resources 0/");
}

#[test]
fn user_refuses_what_it_cannot_do() {
    let game = GameFolder::new();
    game.run(&["user", "rank", "ann", "arch"]).assert_refused(FAILURE, &["data"]);
    assert!(!game.path("data").exists());
    game.run(&["user", "keeper", "r2d2"]).assert_refused(FAILURE, &["letters"]);
    game.run(&["user", "keeper", "ann"]).assert_refused(FAILURE, &["no password"]);
    game.run_with_input(&["user", "keeper", "ann"], "short\n").assert_refused(FAILURE, &["8 characters"]);
    game.run(&["user", "password", "ann"]).assert_refused(FAILURE, &["no character called ann"]);
}

#[test]
fn a_link_in_a_juniors_home_opens_nothing_to_them() {
    let game = GameFolder::new();
    game.write("mudlib/w/ann/private/vault.rhai", "const WORD = \"mellon\";\n");
    game.write("mudlib/w/bob/own.txt", "mine\n");
    for (link, target) in [("vault", "../ann/private"), ("village", "../../d/village"), ("top", "../../..")] {
        symlink(target, game.path("mudlib/w/bob").join(link)).unwrap();
    }
    let driver = game.start(&["--data", "mudlib/w/bob/data"]);
    let mut ann = driver.create("ann");
    ann.expect("Welcome, Ann");
    let mut bob = driver.create("bob");
    bob.expect("Welcome, Bob");
    ann.ask("promote bob wizard", "now has the rank");
    ann.ask(r#"eval read_file("/w/bob/vault/vault.rhai")"#, "mellon");
    assert!(game.path("mudlib/w/bob/data/rhaimud.db").exists());

    for (line, answer) in [
        (r#"eval read_file("vault/vault.rhai")"#, "may not read"),
        (r#"eval get_dir("vault")"#, "may not read"),
        (r#"eval import "./vault/vault" as vault; vault::WORD"#, "may not inherit or import"),
        (r#"eval load_object("./vault/vault")"#, "may not load"),
        (r#"eval write_file("village/inn.rhai", "")"#, "it is a link"),
        (r#"eval rm("village/inn.rhai")"#, "it is a link"),
        (r#"eval write_file("data/rhaimud.db", "")"#, "hidden from scripts"),
        (r#"eval [file_size("own.txt"), file_size("data/rhaimud.db")]"#, "[5, ()]"),
        (r#"eval [file_size("top/mudlib/w/bob/data/rhaimud.db"), get_dir("top")]"#, "[(), []]"),
    ] {
        assert!(!bob.ask(line, answer).contains("mellon"), "{line}");
    }
}
