//! `rhaimud user` on a game that runs and on one that does not.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::{Client, Driver, FAILURE, GameFolder, PASSWORD, project, wait_until};

const SOCKET: &str = "data/rhaimud.db-control";

fn user(game: &GameFolder, line: &str) -> String {
    game.run(&format!("user {line}").split(' ').collect::<Vec<_>>()).printed()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
}

fn srp(game: &GameFolder) -> String {
    game.run(&["audit"]).printed().split_once("SRP ").unwrap().1.split(' ').next().unwrap().to_owned()
}

fn with_first_master(game: &GameFolder) {
    fs::remove_dir_all(game.path("mudlib/secure")).unwrap();
    let mut tar = Command::new("tar");
    tar.arg("xzf").arg(project().join("tests/promises/edition-1.tar.gz")).arg("mudlib/secure");
    assert!(tar.current_dir(game.path("")).status().unwrap().success());
}

/// Bob has a sword, 12 copper in the bank, a score, and a shield in the den where Ann stands.
fn settle_in(driver: &Driver) -> (Client, Client) {
    let mut ann = driver.create("ann");
    ann.expect("Welcome, Ann");
    let mut bob = driver.create("bob");
    bob.expect("Welcome, Bob");
    ann.ask("clone /d/village/obj/sword", "short sword");
    ann.ask("give sword to bob", "You give");
    ann.ask(r#"eval import "/std/money" as money; money::give(find_player("bob"), 12)"#, "true");
    ann.ask(r#"eval find_player("bob").move("/d/village/bank", true); 6 * 7"#, "42");
    bob.ask("deposit all", "1 silver in the bank");
    ann.ask(r#"eval find_player("bob").move("/d/village/inn", true); 6 * 7"#, "42");
    bob.ask("save", "glows");
    ann.ask(r#"eval load_object("/d/test/scores").set_score("bob", 7); 6 * 7"#, "42");
    ann.ask(r#"eval this_player().move(clone("/d/test/den").open_for("bob"), true); 6 * 7"#, "42");
    ann.ask("clone /d/village/obj/shield", "shield");
    ann.ask("drop shield", "You drop");
    (ann, bob)
}

#[test]
fn a_live_change_is_on_disk_when_it_is_answered() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    driver.create("ann").expect("Welcome, Ann");
    let mut bob = driver.create("bob");
    bob.expect("Welcome, Bob");
    assert_eq!(user(&game, "rank bob wizard"), "bob now has the rank of wizard.\n");
    bob.expect("You now have the rank of wizard.");
    bob.ask("quota /w/bob", "/w/bob: resources 0/");
    game.run_with_input(&["user", "keeper", "cyd"], &format!("{PASSWORD}\n")).printed();
    game.run_with_input(&["user", "password", "bob"], "another password\n").printed();
    bob.expect("Your password has been changed.");
    bob.expect_close();
    assert_has(&user(&game, "show bob"), &["wizard", "with no link"]);
    drop(driver);

    // The crash has left its socket.
    assert_eq!(fs::metadata(game.path(SOCKET)).unwrap().permissions().mode() & 0o777, 0o600);
    user(&game, "rank ann arch");
    let driver = game.start(&[]);
    let mut bob = driver.log_in("bob");
    bob.expect("Wrong password");
    bob.ask("another password", "Welcome, Bob");
    assert_has(&user(&game, "show bob"), &["playing"]);
    assert_eq!(user(&game, "list").split_whitespace().collect::<String>(), "cydkeeperannarchbobwizard");
    driver.stop();
    assert!(!game.path(SOCKET).exists());
}

#[test]
fn the_channel_outlasts_its_folder_and_fits_a_long_path() {
    let (game, data) = (GameFolder::new(), "long".repeat(40));
    let driver = game.start(&["--data", &data]);
    let mut ann = driver.create("ann");
    ann.ask("save", "Saved");
    assert_has(&user(&game, &format!("show ann --data {data}")), &["playing"]);
    fs::rename(game.path(&data), game.path("moved")).unwrap();
    wait_until(|| game.path(&data).join("rhaimud.db-control").exists());
    user(&game, &format!("rename ann anna --data {data}"));
    assert_has(&user(&game, &format!("list --data {data}")), &["anna"]);
}

#[test]
fn the_master_follows_ranks_and_names_whatever_its_age() {
    for (is_first_release, is_live) in [(false, false), (false, true), (true, false), (true, true)] {
        let game = GameFolder::new();
        if is_first_release {
            with_first_master(&game);
        }
        let driver = game.start(&[]);
        let mut ann = driver.create("ann");
        ann.expect("Welcome, Ann");
        for (name, domain) in [("bob", "forest"), ("cyd", "moor"), ("dan", "moor")] {
            driver.create(name).expect("Welcome, ");
            ann.ask(&format!("promote {name} arch"), "rank of arch");
            ann.ask(&format!("domain {name} {domain}"), "now belongs");
        }
        driver.create("eve").expect("Welcome, Eve");
        ann.ask("ban eve Too loud.", "eve");
        let running = if is_live { Some(driver) } else { Some(driver.stop()).and(None) };
        for line in ["rank bob wizard", "rank cyd mortal", "rename bob rob", "delete dan", "rename eve eva"] {
            user(&game, line);
        }
        drop(running);

        let driver = game.start(&[]);
        let mut ann = driver.log_in("ann");
        let quotas = r#"["/d/forest", "/d/moor", "/w/rob"].map(|area| query_quota_used(area) != ())"#;
        ann.ask(&format!("eval {quotas}"), "[true, false, true]");
        let domains =
            r#"["rob", "bob", "cyd", "dan"].map(|name| call_other(SECURITY, "query_domain", name))"#;
        ann.ask(&format!("eval {domains}"), r#"["/d/forest", (), (), ()]"#);
        driver.log_in("eva").expect("You are banned from this game: Too loud.");
        driver.create("eve").expect("Welcome, Eve");
    }
}

#[test]
fn a_stopped_game_needs_no_master_and_loses_nothing_to_a_command() {
    let game = GameFolder::with_fixture("admin");
    let driver = game.start(&["--set", "recover.mode=permanent"]);
    let _players = settle_in(&driver);
    driver.stop();
    let before = (srp(&game), user(&game, "show bob"));
    game.write("mudlib/secure/master.rhai", "fn broken(");
    user(&game, "rank ann arch --set economy.constant=1");
    game.run_with_input(&["user", "password", "ann"], "another password\n").printed();
    let renaming = game.run(&["user", "rename", "bob", "rob"]);
    assert_has(&renaming.stderr, &["nothing was changed", "/secure/master"]);
    assert_eq!((srp(&game), user(&game, "show bob")), before);
    assert_has(&user(&game, "list"), &["arch"]);
}

#[test]
fn a_rename_moves_everything_or_nothing() {
    for is_live in [true, false] {
        let game = GameFolder::with_fixture("admin");
        let driver = game.start(&[]);
        let (mut ann, mut bob) = settle_in(&driver);
        ann.ask(r#"eval destruct(find_object("/d/test/scores")); 6 * 7"#, "42");
        let running = if is_live { Some(driver) } else { Some(driver.stop()).and(None) };
        let before = user(&game, "show bob");
        assert_has(
            &before,
            &["mortal", "last login  2", "short sword", "12 copper", "/d/test/:den@bob: ", "shield"],
        );
        game.run(&["user", "rename", "bob", "ann"]).assert_refused(FAILURE, &["already"]);
        game.run(&["user", "rename", "bob", "r2"]).assert_refused(FAILURE, &["letters"]);
        game.run(&["user", "rename", "zed", "rob"]).assert_refused(FAILURE, &["no character called zed"]);
        assert_has(
            &game.run(&["user", "rename", "bob", "veto"]).stderr,
            &["nothing was changed", "reserved"],
        );
        assert_eq!(user(&game, "show bob"), before);

        assert_eq!(user(&game, "rename bob Rob"), "bob is now called rob.\n");
        if is_live {
            assert!(!bob.expect("Your name is now rob.").contains("veto"));
            ann.expect("The world shifts around you.");
            ann.ask(
                r#"eval find_player("rob").query_names().filter(|name| name.ends_with("ob"))"#,
                r#"["rob"]"#,
            );
            bob.ask("i", "short sword");
        }
        drop(running);
        assert_has(&user(&game, "show rob"), &["sword", "12 copper", "/d/test/:den@rob: ", "shield"]);
        let driver = game.start(&[]);
        driver.log_in("rob").expect("recover a short sword");
        let mut ann = driver.log_in("ann");
        ann.ask(
            r#"eval ["rob", "bob"].map(|it| load_object("/d/test/scores").query_score(it))"#,
            "[[7, true], [(), false]]",
        );
        ann.ask(r#"eval all_inventory(clone("/d/test/den").open_for("rob")).len() + 41"#, "42");
        driver.stop();
        game.run(&["audit"]).printed();
    }
}

#[test]
fn a_deleted_name_inherits_nothing() {
    for is_live in [true, false] {
        let game = GameFolder::with_fixture("admin");
        let driver = game.start(&[]);
        let (mut ann, mut bob) = settle_in(&driver);
        let board = r#"load_object("/d/village/obj/board")"#;
        ann.ask(&format!(r#"eval {board}.add_note("Hi", "bob", "Hello"); 6 * 7"#), "42");
        let running = if is_live { Some(driver) } else { Some(driver.stop()).and(None) };
        assert_eq!(user(&game, "delete bob"), "bob is deleted.\n");
        if is_live {
            bob.expect("Your character has been deleted.");
            bob.expect_close();
        }
        drop(running);
        assert_eq!(srp(&game), "0");

        let driver = game.start(&[]);
        let mut bob = driver.create("bob");
        bob.ask("save", "Saved");
        let shown = user(&game, "show bob");
        assert!(shown.ends_with("things      nothing\nbalance     0 copper\n"), "{shown}");
        let mut ann = driver.log_in("ann");
        ann.ask(r#"eval load_object("/d/test/scores").query_score("bob")"#, "[(), false]");
        ann.ask(&format!("eval {board}.query_notes()[0].author"), "bob, now gone");
    }
}

#[test]
fn only_a_mortal_with_the_password_deletes_themselves() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.ask("delete me", "only by a keeper");
    let mut bob = driver.create("bob");
    bob.ask("delete", "delete me");
    for (password, answer) in
        [("", "stays"), ("not the password", "wrong password"), (PASSWORD, "is deleted")]
    {
        bob.ask("delete me", "Password:");
        assert!(bob.hides_typing());
        bob.ask(password, answer);
    }
    bob.expect_close();
    ann.expect("Bob leaves the game for good");
    assert_eq!(user(&game, "list").lines().count(), 1);
}

#[test]
fn a_restore_brings_back_things_bank_and_places_and_sets_the_rest_aside() {
    let game = GameFolder::with_fixture("admin");
    let driver = game.start(&[]);
    let (mut ann, mut bob) = settle_in(&driver);
    game.run(&["backup", "old.tar.gz"]).printed();
    let restore = ["user", "restore", "bob", "--from", "old.tar.gz"];
    game.run(&restore).assert_refused(FAILURE, &["bob is in the game"]);
    ann.ask("get shield", "You take");
    ann.ask("clone /d/village/obj/hatchet", "hatchet");
    ann.ask("drop hatchet", "You drop");
    bob.ask("drop sword", "You drop");
    ann.ask(r#"eval find_player("bob").move("/d/village/bank", true); 6 * 7"#, "42");
    bob.ask("withdraw all", "You withdraw");
    bob.ask("quit", "Farewell");
    user(&game, "rank bob apprentice");

    let said = game.run(&restore).printed();
    assert_has(&said, &["2 things and 12 copper", "(2 things) is set aside", "can double"]);
    assert_has(&user(&game, "show bob"), &["apprentice", "sword", "12 copper", "shield", "lot 1", "hatchet"]);
    driver.log_in("bob").expect("recover a short sword");
    ann.ask("reclaim list bob", "was restored from a backup");
    ann.ask("reclaim bob", "2 things in 2 lots");
    driver.stop();
    game.run(&["audit"]).printed();

    game.run(&["user", "restore", "zed", "--from", "old.tar.gz"])
        .assert_refused(FAILURE, &["no character called zed"]);
    let whole = fs::read(game.path("old.tar.gz")).unwrap();
    fs::write(game.path("old.tar.gz"), &whole[..whole.len() - 9]).unwrap();
    game.run(&restore).assert_refused(FAILURE, &["cannot read the backup old.tar.gz"]);
}

#[test]
fn a_first_format_backup_restores_a_missing_character_as_far_as_crp_pays() {
    let old = GameFolder::empty();
    fs::create_dir(old.path("data")).unwrap();
    fs::copy(project().join("tests/fixtures/stores/1.db"), old.path("data/rhaimud.db")).unwrap();
    let mut tar = Command::new("tar");
    assert!(tar.args(["czf", "old.tar.gz", "data"]).current_dir(old.path("")).status().unwrap().success());

    let game = GameFolder::new();
    game.start(&["--set", "economy.constant=30"]).stop();
    let said = user(&game, &format!("restore ann --from {}", old.path("old.tar.gz").display()));
    assert_has(&said, &["12 copper", "now a mortal", "CRP cannot pay"]);
    assert!((1..=30).contains(&srp(&game).parse().unwrap()));
    let driver = game.start(&[]);
    let mut ann = driver.log_in("ann");
    ann.ask("wield knife", "2 times");
    ann.ask("get helmet from bag", "You take a steel helmet");
}
