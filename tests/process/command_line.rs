//! Options, settings and `eval`, and the one line that says why a game cannot start.

use std::net::TcpListener;

use crate::support::{FAILURE, Finished, GameFolder};

const WRONG_USAGE: i32 = 2;

#[test]
fn eval_prints_its_result_and_stores_nothing() {
    let game = GameFolder::new();
    for (code, result) in [
        ("6 * 7", "42\n"),
        ("-1", "-1\n"),
        (r#""a bare string""#, "a bare string\n"),
        (r#"save(); clone("/doc/examples/weapon/knife").short()"#, "small knife\n"),
    ] {
        assert_eq!(game.run(&["eval", code]).printed(), result);
    }
    assert!(!game.path("data").exists());
}

#[test]
fn eval_fails_with_the_source_and_a_caret() {
    let finished = GameFolder::new().run(&["eval", "1 + missing"]);
    assert_eq!((finished.code, finished.stdout.as_str()), (Some(FAILURE), ""));
    assert!(finished.stderr.contains("1 + missing") && finished.stderr.contains('^'), "{finished:?}");
}

#[test]
fn set_overrides_the_settings_file_which_overrides_the_default() {
    let game = GameFolder::new();
    assert_eq!(game.run(&["eval", "query_constant()"]).printed(), "1000000\n");
    game.write("rhaimud.toml", "[economy]\nconstant = 5000\n");
    assert_eq!(game.run(&["eval", "query_constant()"]).printed(), "5000\n");
    assert_eq!(game.run(&["eval", "query_constant()", "--set", "economy.constant=7000"]).printed(), "7000\n");
}

#[test]
fn set_counts_on_both_sides_of_the_command() {
    let args =
        ["--set", "economy.constant=7000", "eval", "query_constant()", "--set", "recover.anywhere=true"];
    assert_eq!(GameFolder::new().run(&args).printed(), "7000\n");
}

#[test]
fn game_and_data_name_the_folders() {
    let (game, elsewhere) = (GameFolder::new(), GameFolder::new());
    game.write("rhaimud.toml", "economy.constant = 765432\n");
    let driver = elsewhere.start(&["run", "--game", game.path("").to_str().unwrap(), "--data", "kept/here"]);
    driver.create("ann").ask("resources", "765432");
    assert!(elsewhere.path("kept/here").is_dir() && !game.path("data").exists());
}

#[test]
fn a_bad_setting_is_refused() {
    let game = GameFolder::new();
    game.run(&["--set", "recover.window=soon"]).assert_refused(WRONG_USAGE, &["recover.window", "soon"]);
    game.run(&["--set", "recover.windw=1h"])
        .assert_refused(WRONG_USAGE, &["recover.windw", "recover.window"]);
    game.run(&["--set", "anywhere"]).assert_refused(WRONG_USAGE, &["KEY=VALUE"]);
    game.write("rhaimud.toml", "[economy]\nconstnt = 5\n");
    game.run(&[]).assert_refused(WRONG_USAGE, &["rhaimud.toml", "economy.constant"]);
    game.write("rhaimud.toml", "\n[economy\n");
    game.run(&[]).assert_refused(WRONG_USAGE, &["rhaimud.toml:2"]);
}

#[test]
fn a_missing_folder_is_refused() {
    let game = GameFolder::new();
    game.run(&["--game", "nowhere"]).assert_refused(FAILURE, &["nowhere"]);
    game.run(&["--game", "examples"]).assert_refused(FAILURE, &["examples", "mudlib"]);
    assert!(!game.path("nowhere").exists());
}

#[test]
fn a_port_in_use_is_refused() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let finished = GameFolder::new().run(&["--set", &format!("net.telnet={address}")]);
    finished.assert_refused(FAILURE, &[&address, "net.telnet"]);
}

#[test]
fn a_second_driver_on_the_same_data_is_refused() {
    let game = GameFolder::new();
    let first = game.start(&[]);
    game.run(&[]).assert_refused(FAILURE, &["another driver", "data"]);
    first.create("ann").ask("save", "Saved");
}

#[test]
fn a_broken_master_is_refused_with_its_fault() {
    let game = GameFolder::new();
    game.write("mudlib/secure/master.rhai", "fn oops() { 1 + }\n");
    let finished = game.run(&[]);
    assert_eq!((finished.code, finished.stdout.as_str()), (Some(FAILURE), ""));
    assert!(finished.stderr.contains("/secure/master.rhai:1"), "{finished:?}");
}

#[test]
fn a_reader_that_leaves_early_does_not_change_the_status() {
    let game = GameFolder::made_by_init();
    game.start(&[]).stop();
    game.write("mudlib/d/test/broken.rhai", "fn create( {");
    let commands: [(&[&str], i32); 5] = [
        (&["audit"], 0),
        (&["user", "list"], 0),
        (&["man", "reboot"], 0),
        (&["eval", "1"], 0),
        (&["check", "mudlib/d/test/broken.rhai"], FAILURE),
    ];
    for (args, status) in commands {
        let mut command = game.command(args);
        command.stdout(std::io::pipe().unwrap().1);
        let finished = Finished::run_with_own_output(command);
        assert!(finished.code == Some(status) && !finished.stderr.contains("pipe"), "{args:?}: {finished:?}");
    }
}
