//! Built-in commands, `fork`, and `upgrade` of a game that the first release made.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::formats::{FOR_EVER, assert_whole};
use crate::support::{FAILURE, GameFolder, copy_tree, project};

const MARKER: &str = "mudlib/secure/standard";
const EMOTES: &str = "mudlib/cmd/player/emotes.rhai";
/// A standard command that the first release did not have.
const HAS_LATER_COMMAND: &str = r#"call_other(COMMAND_TABLE, "query_file", "reclaim") != ()"#;

/// The release's source, of which its `init` copied `mudlib/`.
fn release() -> GameFolder {
    let (source, archive) = (GameFolder::empty(), include_bytes!("../promises/edition-1.tar.gz"));
    tar::Archive::new(flate2::read::GzDecoder::new(&archive[..])).unpack(source.path("")).unwrap();
    source
}

fn released_game() -> GameFolder {
    let (game, source) = (GameFolder::empty(), release());
    copy_tree(&source.path("mudlib"), &game.path("mudlib"));
    game.write("tests/first.txt", &source.read("driver/cli/init/first.txt"));
    game
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let of_entry = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).unwrap())]),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| of_entry(entry.unwrap().path())).collect()
}

#[track_caller]
fn succeed(game: &GameFolder, args: &[&str]) -> String {
    let finished = game.run(args);
    assert_eq!(finished.code, Some(0), "{finished:?}");
    finished.stdout
}

fn value(game: &GameFolder, code: &str) -> String {
    succeed(game, &["eval", code, "--set", "limits.time=60s"]).trim_end().to_owned()
}

#[track_caller]
fn assert_has(text: &str, pieces: &[&str]) {
    pieces.iter().for_each(|piece| assert!(text.contains(piece), "{piece:?} is not in {text}"));
}

fn command_file(verb: &str, answer: &str) -> String {
    format!(
        "inherit \"/std/command\";\n\
         fn create_commands() {{ add_command(|arg| write(\"{answer}\\n\"), \"{verb}\", \"{verb}\", \"Mine.\"); }}\n"
    )
}

#[test]
fn a_released_game_runs_with_its_store_both_untouched_and_upgraded() {
    for is_upgraded in [false, true] {
        let game = released_game();
        copy_tree(&project().join("tests/fixtures/stored"), &game.path("mudlib"));
        game.write("rhaimud.toml", FOR_EVER);
        fs::create_dir(game.path("data")).unwrap();
        fs::copy(project().join("tests/fixtures/stores/1.db"), game.path("data/rhaimud.db")).unwrap();
        if is_upgraded {
            assert_has(&succeed(&game, &["upgrade"]), &["Removed /secure/master.rhai", "stays at edition 1"]);
            assert!(!game.path("mudlib/cmd").exists() && !game.path("mudlib/secure/edition").exists());
        }
        assert_whole(&game);
        assert_eq!(game.path(MARKER).exists(), is_upgraded);
        assert_eq!(value(&game, HAS_LATER_COMMAND), is_upgraded.to_string());
        assert_has(&succeed(&game, &["check"]), &["0 errors"]);
        succeed(&game, &["test"]);
    }
}

#[test]
fn upgrade_keeps_each_edit_and_shows_what_changed_under_it() {
    let (game, source) = (released_game(), release());
    let edited = ["mudlib/cmd/table.rhai", "mudlib/help/exits.txt", "std/keep.rhai"];
    edited.iter().for_each(|file| game.write(file, &(source.read(file) + "// mine\n")));
    let unedited = [EMOTES, "std/room.rhai", "examples/weapon/knife.rhai"];
    unedited
        .iter()
        .for_each(|it| game.write(it, &format!("\u{feff}{}", source.read(it).replace('\n', "\r\n"))));
    game.write("mudlib/cmd/wizard/reclaim.rhai", &command_file("polder", "Dry land."));
    fs::rename(game.path("mudlib/help/things.txt"), game.path("mudlib/d/things.txt")).unwrap();
    std::os::unix::fs::symlink("../d/things.txt", game.path("mudlib/help/things.txt")).unwrap();

    let before = contents(&game.path(""));
    let foretold = succeed(&game, &["upgrade", "--dry-run"]);
    assert!(contents(&game.path("")) == before);
    let report = succeed(&game, &["upgrade"]);
    assert_eq!(foretold.replace("Would add", "Added").replace("Would remove", "Removed"), report);
    assert_has(
        &report,
        &["+++ mudlib/cmd/table.rhai\n@@ -", "\n+const ORIGINS", "reclaim.rhai, which has no recorded"],
    );
    assert!(!report.contains("// mine") && game.path("mudlib/help/things.txt").is_symlink());
    assert!(edited.iter().all(|file| game.read(file) == source.read(file) + "// mine\n"));
    assert!(unedited.iter().all(|file| !game.path(file).exists()));

    let after = contents(&game.path(""));
    assert_has(&succeed(&game, &["upgrade"]), &["no copy to remove", "+const ORIGINS"]);
    assert!(contents(&game.path("")) == after);
    succeed(&game, &["fork", "--merged", "mudlib/cmd/table.rhai"]);
    assert_has(&succeed(&game, &["upgrade"]), &["own /cmd/table.rhai. Nothing has changed"]);
}

#[test]
fn an_edited_master_and_login_work_among_the_built_in_files() {
    let game = released_game();
    for file in ["mudlib/secure/master.rhai", "mudlib/secure/login.rhai"] {
        game.write(file, &game.read(file).replace("rhaimud", "Saltmarsh"));
    }
    assert_has(
        &succeed(&game, &["upgrade"]),
        &["own /secure/master.rhai", "Removed /secure/master/rights.rhai"],
    );
    let driver = game.start(&[]);
    driver.connect().expect("Welcome to Saltmarsh.");
    let mut ann = driver.create("ann");
    ann.ask("cp /doc/examples/weapon/knife ~", "Copied");
    ann.ask("mv knife dirk", "Moved");
    ann.ask("clone dirk", "small knife");
}

#[test]
fn a_fork_is_of_the_newest_edition_and_a_released_copy_is_not() {
    const HOOKED: &str = "protected fn migrate_variables(old) {}\n";
    let game = released_game();
    game.write(EMOTES, &(game.read(EMOTES) + HOOKED));
    succeed(&game, &["upgrade"]);
    succeed(&game, &["fork", "/cmd/player/team"]);
    game.write("mudlib/cmd/player/team.rhai", &(game.read("mudlib/cmd/player/team.rhai") + HOOKED));
    let report = succeed(&game, &["check"]);
    assert!(report.contains("emotes.rhai") && !report.contains("team.rhai"), "{report}");
}

#[test]
fn a_released_game_can_set_up_a_later_class() {
    let game = released_game();
    game.write(
        "mudlib/d/locker.rhai",
        "inherit \"/std/locker\";\nfn create_locker() { set_adj(\"tin\"); }\n",
    );
    assert_eq!(value(&game, r#"clone("/d/locker").short()"#), "tin locker");
}

#[test]
fn what_a_game_had_deleted_stays_gone_though_the_upgrade_is_interrupted() {
    let game = released_game();
    fs::remove_file(game.path("mudlib/cmd/player/team.rhai")).unwrap();
    fs::remove_dir_all(game.path("mudlib/cmd/wizard")).unwrap();
    let emotes = game.read(EMOTES);
    succeed(&game, &["upgrade"]);
    let finished = contents(&game.path(""));
    game.write(EMOTES, &emotes);
    assert_has(&succeed(&game, &["upgrade"]), &["Removed /cmd/player/emotes.rhai"]);
    assert!(contents(&game.path("")) == finished);
    assert!(game.read(MARKER).ends_with("\nhide /cmd/player/team.rhai\nhide /cmd/wizard\n"));
    let seen = r#"`${file_exists("/cmd/player/team.rhai")} ${"wizard/" in get_dir("/cmd")} ${file_origin("/cmd/table.rhai")}`"#;
    assert_eq!(value(&game, seen), "false false built in");

    // Nothing would take the place of this copy.
    game.write(EMOTES, &emotes);
    game.write(MARKER, &(game.read(MARKER) + "hide /cmd/player/emotes # ours\r\n"));
    succeed(&game, &["upgrade"]);
    assert_eq!(game.read(EMOTES), emotes);
}

#[test]
fn old_copies_stay_while_an_edit_needs_them() {
    let game = released_game();
    game.write("mudlib/w/ann/broken.rhai", "fn already( {\n");
    // The built-in master calls functions that this file has gained since.
    let bans = "mudlib/secure/master/bans.rhai";
    game.write(bans, &(game.read(bans) + "// mine\n"));
    for _ in 0..2 {
        let report = succeed(&game, &["upgrade"]);
        assert_has(
            &report,
            &["and yet stay: /secure/", "unknown function `is_banned`", "has 1 error:", "broken.rhai"],
        );
        assert!(game.path("mudlib/secure/master.rhai").exists() && !game.path("mudlib/cmd").exists());
    }
    game.start(&[]).create("ann").ask("help reclaim", "Usage: reclaim");

    game.write(bans, &(fs::read_to_string(project().join(bans)).unwrap() + "// mine\n"));
    assert_has(&succeed(&game, &["upgrade"]), &["Removed /secure/master.rhai"]);
    assert_eq!(value(&game, r#"call_other(SECURITY, "may_delete_self", "bob")"#), "true");
}

#[test]
fn old_topics_stay_with_an_edited_help_command() {
    let game = released_game();
    let help = "mudlib/cmd/player/help.rhai";
    game.write(help, &(game.read(help) + "// mine\n"));
    assert_has(&succeed(&game, &["upgrade"]), &["and yet stay: /help/"]);
    assert!(!game.read("mudlib/help/recover.txt").contains("{recover."));

    game.write(help, &(fs::read_to_string(project().join(help)).unwrap() + "// mine\n"));
    assert_has(&succeed(&game, &["upgrade"]), &["Removed /help/recover.txt"]);
}

#[test]
fn only_the_first_upgrade_needs_the_game_stopped() {
    let game = released_game();
    let driver = game.start(&[]);
    game.run(&["upgrade"]).assert_refused(FAILURE, &["running", "--dry-run"]);
    game.run(&["fork", "/cmd/wizard/reclaim"]).assert_refused(FAILURE, &["rhaimud upgrade"]);
    driver.stop();
    succeed(&game, &["upgrade"]);
    succeed(&game, &["fork", "/cmd/player/emotes"]);
    let driver = game.start(&[]);
    succeed(&game, &["upgrade"]);
    assert!(!game.path(EMOTES).exists() && !game.path("mudlib/secure/bases").exists());
    driver.create("ann").ask("smile", "You smile");
}

#[test]
fn a_fork_is_compared_with_the_base_that_it_recorded() {
    let game = GameFolder::made_by_init();
    for (given, copy, path) in [
        ("mudlib/secure/login", "mudlib/secure/login.rhai", "/secure/login.rhai"),
        ("std/keep.rhai", "std/keep.rhai", "/std/keep.rhai"),
        ("/doc/examples/weapon/knife", "examples/weapon/knife.rhai", "/doc/examples/weapon/knife.rhai"),
    ] {
        assert_has(&succeed(&game, &["fork", given]), &[copy]);
        let (text, base) = (game.read(copy), format!("mudlib/secure/bases{path}.base"));
        assert_eq!(game.read(&base), text);
        // As if an earlier driver had made the copy.
        game.write(&base, &format!("// earlier\n{text}"));
        game.write(copy, &format!("// earlier\n{text}// mine\n"));
        game.run(&["fork", given]).assert_refused(FAILURE, &["stays as it is"]);
    }
    assert_eq!(succeed(&game, &["upgrade"]).matches("@@ -1,4 +1,3 @@\n-// earlier\n").count(), 3);
    for (given, cause) in [
        ("/cmd/player/emots", "did you mean /cmd/player/emotes?"),
        ("/cmd", "is a folder"),
        ("/d/village/inn", "own file already"),
        ("../../../../../../..", "climbs above"),
    ] {
        game.run(&["fork", given]).assert_refused(FAILURE, &[cause]);
    }
    game.run(&["fork", "--merged", "/std/room"]).assert_refused(FAILURE, &["no copy"]);
}

#[test]
fn an_edit_in_the_game_makes_a_copy_with_its_base() {
    let game = GameFolder::made_by_init();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    let base = "mudlib/secure/bases/help/exits.txt.base";
    ann.ask(r#"eval append_file("/help/exits.txt", "Undone."); throw "stop" + "ped""#, "stopped");
    ann.ask(r#"eval `${folder_exists("/secure/bases")}!`"#, "false!");
    ann.ask(
        r#"eval append_file("/help/exits.txt", "Mind the step."); file_origin("/help/exits.txt")"#,
        "copy",
    );
    assert_has(&game.read(base), &["To walk"]);
    assert_eq!(game.read("mudlib/help/exits.txt"), game.read(base) + "Mind the step.");
    ann.ask("rm /help/exits.txt", "Removed");
    assert!(!game.path(base).exists());
    ann.ask("help exits", "To walk");
    ann.ask("rm /help/exits.txt", "built into the driver");

    let mut bob = driver.create("bob");
    bob.expect("Welcome, Bob");
    ann.ask("promote bob wizard", "rank of wizard");
    bob.ask("cat /secure/master.rhai", "You may not read");
}

#[test]
fn a_verb_of_the_games_own_wins_whatever_its_file_is_called() {
    let game = GameFolder::made_by_init();
    game.write("mudlib/cmd/player/aa.rhai", &command_file("smile", "Own."));
    game.write("mudlib/cmd/player/ab.rhai", &command_file("goto", "Ours."));
    game.write("mudlib/cmd/player/asking.rhai", &command_file("say", "Copied."));
    succeed(&game, &["fork", EMOTES]);
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    for (line, answer) in [("smile", "Own."), ("goto", "Ours."), ("say", "Copied."), ("bow", "You bow")] {
        ann.ask(line, answer);
    }
}

#[test]
fn check_finds_the_built_in_commands_that_hiding_a_file_breaks() {
    let game = GameFolder::made_by_init();
    game.write(MARKER, "hide /cmd/handling.rhai\n");
    let finished = game.run(&["check"]);
    assert_eq!(finished.code, Some(FAILURE));
    assert_has(&finished.stdout, &["/cmd/player/things.rhai", "no file /cmd/handling.rhai"]);
}

#[test]
fn a_marker_that_cannot_be_read_names_its_line() {
    let game = GameFolder::made_by_init();
    game.write(MARKER, "\nhid /cmd\n");
    game.run(&["check"]).assert_refused(FAILURE, &["/secure/standard:2", "hide /PATH"]);
    game.write(MARKER, "hide /cmd/player/teem\n");
    assert_has(&game.run(&["eval", "1"]).stderr, &["hides /cmd/player/teem, but nothing"]);
}
