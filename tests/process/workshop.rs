//! `init`, `test` and `man`.

use std::fs;

use crate::support::{FAILURE, Finished, GameFolder};

const RIGHT: &str = "== Sums\n# é\n@join ann\nann> eval 6 * 7\n    42\n@eval\n| \"one\\n    two\"\n    o...\n        two\n\n# End\n";

const LOCKER: &str = "\
@join ann
ann> clone /d/village/obj/sword
    ...
ann> put sword in locker
    You put...
ann> quit
    ...
@wait 3h
@join ann
ann> get sword from locker
    You take...
";

#[track_caller]
fn printed(finished: Finished, code: i32) -> String {
    assert_eq!(finished.code, Some(code), "{finished:?}");
    finished.stdout + finished.stderr.as_str()
}

#[test]
fn a_folder_with_no_game_says_how_to_make_one() {
    let folder = GameFolder::empty();
    for args in [&[][..], &["test"], &["eval", "1"]] {
        folder.run(args).assert_refused(FAILURE, &["no game", "rhaimud init DIR"]);
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn init_makes_a_game_whose_test_passes() {
    let game = GameFolder::made_by_init();
    assert_eq!(printed(game.run(&["test"]), 0), "tests/first.txt: ok\n1 passed, 0 failed\n");
    let mut names: Vec<_> =
        fs::read_dir(game.path("")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".gitignore", "mudlib", "rhaimud.toml", "tests"]);
    assert!(game.read(".gitignore").contains("\n/data/\n"));
    game.write("rhaimud.toml", &game.read("rhaimud.toml").replace("# constant = 1000000", "constant = 777"));
    assert_eq!(printed(game.run(&["eval", "query_constant()"]), 0), "777\n");
}

#[test]
fn a_new_game_of_either_mode_passes_its_own_check_and_test() {
    for (flags, mode) in [(&[][..], "classic\n"), (&["--permanent"], "permanent\n")] {
        let game = GameFolder::empty();
        printed(game.run(&[&["init", "."], flags].concat()), 0);
        assert_eq!(printed(game.run(&["eval", r#"query_setting("recover.mode")"#]), 0), mode);
        assert!(printed(game.run(&["check"]), 0).ends_with("0 errors, 0 warnings.\n"));
        assert!(game.read("rhaimud.toml").contains("\nevery = \"1d\"\n"));
        game.write("tests/locker.txt", LOCKER);
        assert!(printed(game.run(&["test"]), 0).ends_with("2 passed, 0 failed\n"));
        assert!(
            ["mudlib/cmd", "mudlib/help", "mudlib/secure/master.rhai"]
                .iter()
                .all(|it| !game.path(it).exists())
        );
    }
}

#[test]
fn only_a_game_that_init_made_has_a_locker() {
    let has_locker = r#"present("locker", load_object("/d/village/inn")) != ()"#;
    for (game, answer) in [(GameFolder::new(), "false\n"), (GameFolder::made_by_init(), "true\n")] {
        assert_eq!(printed(game.run(&["eval", has_locker, "--set", "limits.time=60s"]), 0), answer);
    }
}

#[test]
fn init_never_overwrites() {
    let folder = GameFolder::empty();
    let own = ["game/rhaimud.toml", "game/.gitignore", "game/tests/first.txt", "file"];
    own.iter().for_each(|file| folder.write(file, "# mine\n"));
    folder.run(&["init", "--permanent", "game"]).assert_refused(FAILURE, &["recover.mode"]);
    assert_eq!(printed(folder.run(&["init", "game"]), 0).matches("Kept the").count(), 3);
    fs::remove_file(folder.path("game/mudlib/d/village/green.rhai")).unwrap();
    folder.run(&["init", "game"]).assert_refused(FAILURE, &["mudlib/ already"]);
    folder.run(&["init", "file"]).assert_refused(FAILURE, &["cannot make a game in file"]);
    assert!(own.iter().all(|file| folder.read(file) == "# mine\n"));
    assert!(!folder.path("game/mudlib/d/village/green.rhai").exists());
}

#[test]
fn a_wrong_answer_is_shown_and_rewritten_however_the_file_was_saved() {
    let game = GameFolder::made_by_init();
    let wrong = RIGHT.replace("42", "41");
    let savings: [fn(&str) -> String; 4] = [
        |text| text.to_owned(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace("\n        ", "\n\t\t").replace("@join ", "@join\t").replace("ann> ", "ann>\t"),
        |text| text.replace("\n    o", "\n\to").replace("ann> ", "ann>"),
    ];
    for save in savings {
        game.write("sums.txt", &save(&wrong));
        assert_eq!(
            printed(game.run(&["test", "sums.txt"]), FAILURE),
            format!(
                "sums.txt: FAILED\nline 4, in \"Sums\" (- expected, + actual)\n {}\n\
                 -    41\n+    42\n\nerror: 0 passed, 1 failed\n",
                save(&wrong).lines().nth(3).unwrap()
            )
        );
        assert_eq!(game.read("sums.txt"), save(&wrong));
        assert!(printed(game.run(&["test", "--rewrite", "sums.txt"]), 0).ends_with("1 rewritten\n"));
        assert_eq!(game.read("sums.txt"), save(RIGHT));
    }
}

#[test]
fn a_transcript_that_cannot_be_played_names_the_cause_and_stays_as_it_is() {
    let game = GameFolder::made_by_init();
    let faulty: [(&[u8], &str); _] = [
        (b"", "no steps"),
        (b"@eval 1\n    caf\xe9\n", "line 2 is not UTF-8"),
        (b"\xff\xfe@\0", "line 1 is not UTF-8"),
        (b"== Old\r@eval 1\r", "line 1 has a lone carriage return"),
        (b"  @eval 1\n", "line 1: no step comes before"),
        (b"@join ann\n> look\n", "line 2: say who types it: write `name> look`"),
        (b"@eval 1\n1\n", "line 2: `1` is not a step"),
        (b"@wait 1s\n| 1\n", "line 1: only `@file` and `@eval`"),
        (b"@wait 18446744073709551615s\n", "up to 100 years"),
        (b"bob> look\n", "line 1: bob is not connected"),
    ];
    for (number, (bytes, _)) in faulty.iter().enumerate() {
        fs::write(game.path(&format!("tests/{number}.txt")), bytes).unwrap();
    }
    let report = printed(game.run(&["test", "--rewrite"]), FAILURE);
    for (number, (bytes, cause)) in faulty.iter().enumerate() {
        let file = format!("tests/{number}.txt");
        let (_, after) = report.split_once(&format!("{file}: FAILED\n")).unwrap();
        assert!(after.lines().next().unwrap().contains(cause), "{cause} in {report}");
        assert_eq!(fs::read(game.path(&file)).unwrap(), *bytes);
    }
    assert!(report.contains("1 passed, 10 failed"), "{report}");
    game.run(&["test", "nowhere"]).assert_refused(FAILURE, &["nowhere"]);
    game.run(&["test", "mudlib/secure"]).assert_refused(FAILURE, &["no transcripts"]);
}

#[test]
fn a_transcript_has_the_settings_of_its_game_and_a_keeper() {
    let game = GameFolder::made_by_init();
    game.write("rhaimud.toml", "economy.constant = 54321\n");
    game.write("own.txt", "@join ann\nann> eval query_constant()\n    54321\n");
    // A test opens no socket, so this address is never bound.
    printed(game.run(&["test", "own.txt", "--set", "net.telnet=0.0.0.0:0"]), 0);
    printed(game.run(&["test", "own.txt", "--set", "economy.constant=9999"]), FAILURE);
}

#[test]
fn a_transcript_leaves_the_game_folder_alone() {
    let game = GameFolder::made_by_init();
    game.write(
        "own.txt",
        "@join ann\nann> eval write_file(\"/w/ann/note\", \"kept\"); read_file(\"/w/ann/note\")\n    ...kept...\n",
    );
    printed(game.run(&["test", "own.txt"]), 0);
    assert!(["mudlib/w/ann", "mudlib/log", "data"].iter().all(|made| !game.path(made).exists()));
}

#[test]
fn the_transcript_in_the_manual_passes() {
    let (_, rest) = include_str!("../../doc/testing.md").split_once("```text\n").unwrap();
    let game = GameFolder::made_by_init();
    game.write("shown.txt", rest.split_once("```").unwrap().0);
    printed(game.run(&["test", "shown.txt"]), 0);
}

#[test]
fn man_needs_no_game() {
    let folder = GameFolder::empty();
    assert!(printed(folder.run(&["man"]), 0).contains("tutorial"));
    assert!(
        printed(folder.run(&["man", "set_alarm"]), 0)
            .starts_with("set_alarm(delay, repeat, function), an efun\n")
    );
    assert!(printed(folder.run(&["man", "-k", "Alarm"]), 0).contains("remove_alarm"));
    assert!(printed(folder.run(&["man", "scripting"]), 0).lines().all(|line| line.chars().count() <= 80));
    folder.run(&["man", "set_alram"]).assert_refused(FAILURE, &["did you mean `set_alarm`?"]);
    folder.run(&["man", "stranger"]).assert_refused(FAILURE, &["try `rhaimud man -k stranger`"]);
}

#[test]
fn every_command_is_in_the_manual() {
    let folder = GameFolder::empty();
    let (help, page) = (printed(folder.run(&["--help"]), 0), include_str!("../../doc/running.md"));
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    let missing: Vec<_> =
        commands.iter().filter(|name| !page.contains(&format!("`rhaimud {name}"))).collect();
    assert!(commands.contains(&"init") && missing.is_empty(), "doc/running.md lacks {missing:?}");
}
