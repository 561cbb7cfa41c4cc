//! Logging in and typing, over telnet.

use crate::support::{GameFolder, PASSWORD};

#[test]
fn lines_sent_ahead_are_used_in_order() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.connect();
    ann.send(&["ann", PASSWORD, PASSWORD, "eval 1000 + 1", "save", "eval 1000 + 2", "quit"].join("\r\n"));
    for answer in ["1001", "Saved", "1002"] {
        ann.expect(answer);
    }
    ann.expect_close();
}

#[test]
fn a_password_is_not_echoed_logged_or_stored() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.connect();
    ann.expect("name");
    assert!(!ann.hides_typing());
    let mut screen = ann.ask("ann", "password:");
    assert!(ann.hides_typing());
    screen += &ann.ask(PASSWORD, "again:");
    assert!(ann.hides_typing());
    screen += &ann.ask(PASSWORD, "> ");
    assert!(!ann.hides_typing());
    drop(ann);

    assert!(!screen.contains(PASSWORD) && !driver.stop().stderr.contains(PASSWORD));
    let files = std::fs::read_dir(game.path("data")).unwrap();
    let stored: Vec<u8> = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("$argon2") && !stored.contains(PASSWORD));
}

#[test]
fn a_wrong_password_does_not_log_in() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    driver.create("ann").expect("> ");
    let mut stranger = driver.connect();
    stranger.send("ann");
    assert!(!stranger.ask("open barley", "Wrong password").contains("> "));
    stranger.ask(PASSWORD, "> ");
}

#[test]
fn a_runaway_ends_one_task_while_another_player_plays_on() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.expect("> ");
    let mut bob = driver.create("bob");
    bob.expect("> ");
    for runaway in ["loop {}", "fn dive() { dive() } dive()", r#"let text = "x"; loop { text += text; }"#] {
        ann.send(&format!("eval {runaway}"));
        bob.ask("say still here", "still here");
        ann.expect("(limits.");
        ann.ask("eval 1000 + 1", "1001");
    }
}

#[test]
fn things_that_are_slow_and_do_finish_fail_no_command() {
    let game = GameFolder::new();
    let snail = r#"inherit "/std/object";
        static let is_slow = false;
        fn create_object() { set_name("snail"); add_prop(OBJ_I_WEIGHT, 1); add_prop(OBJ_I_VOLUME, 1); }
        fn slow_down() { this.is_slow = true; }
        fn dawdle() { if this.is_slow { let sum = 0; for each in 0..100000 { sum += each; } } }
        fn short() { dawdle(); "snail" }
        fn init() { dawdle(); }"#;
    game.write("mudlib/d/test/snail.rhai", snail);
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.expect("> ");
    let lay = r#"for each in 0..100 { let snail = clone("/d/test/snail"); snail.move(environment(this_player()), true); snail.slow_down(); }"#;
    ann.ask(
        &format!(r#"eval {lay} clone("/d/village/obj/sword").move(environment(this_player())); 1000 + 1"#),
        "1001",
    );
    ann.ask("south", "> ");
    ann.ask("north", "Sleeping Dragon");
    ann.ask("get all", "You take");
    ann.ask("examine my sword", "The smith makes one a year");
}

#[test]
fn the_log_names_wrong_passwords_but_holds_none() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    driver.create("ann").expect("> ");
    let mut stranger = driver.connect();
    stranger.send("ann");
    stranger.ask("open barley", "Wrong password");
    drop(stranger);
    let log = driver.stop().stderr;
    for entry in ["made the character ann", "logged in as ann", "gave a wrong password for ann"] {
        assert!(log.contains(&format!("127.0.0.1 {entry}\n")), "{log}");
    }
    assert!(!log.contains("barley"), "{log}");
}

#[test]
fn a_list_of_games_is_told_who_is_playing() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.expect("> ");
    let mut crawler = driver.connect();
    crawler.send_bytes(b"\xff\xfd\x46");
    let status = crawler.expect_bytes(b"\xff\xf0");
    for variable in [r"\x01NAME\x02rhaimud\x01", r"\x01PLAYERS\x021\x01", r"\x01UPTIME\x02"] {
        assert!(status.contains(variable), "{status}");
    }
}

#[test]
fn gmcp_that_is_agreed_before_login_reaches_the_player() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.connect();
    ann.send_bytes(b"\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Set [\"Char.Vitals 1\"]\xff\xf0");
    ann.send(&["ann", PASSWORD, PASSWORD, "quit"].join("\r\n"));
    let session = ann.expect_bytes(b"\xc9Core.Goodbye");
    assert!(session.contains(r"\xc9Char.Vitals {") && !session.contains("Room.Info"), "{session}");
}

#[test]
fn a_container_is_asked_for_by_the_id_that_gmcp_gave() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.send_bytes(b"\xff\xfd\xc9");
    ann.send("clone /doc/examples/container/bag\r\nclone /doc/examples/heap/nuts\r\nput 2 nuts in bag");
    ann.expect_bytes(br#"{"attrib":"c","id":""#);
    let id = ann.expect_bytes(b"\",").replace(|character: char| !character.is_ascii_digit(), "");
    ann.expect("You put");
    ann.send_bytes(&[b"\xff\xfa\xc9Char.Items.Contents ", id.as_bytes(), b"\xff\xf0"].concat());
    ann.expect_bytes(format!(r#""name":"two brown nuts"}}],"location":"rep{id}"}}"#).as_bytes());
}
