//! `check` and `audit` name the stored paths that no longer load.

use std::fs;

use crate::support::GameFolder;

const AXE: &str = "inherit \"/std/weapon\"; fn create_weapon() { set_name(\"axe\"); }";
const HALL: &str = "inherit \"/std/room\"; fn ring() {}
    fn create_room() { set_lasting(true); set_lasting_alarm(9000, 0, \"ring\"); }";

#[test]
fn stored_paths_that_do_not_load_are_named_until_they_are_followed() {
    let game = GameFolder::new();
    game.write("mudlib/d/t/axe.rhai", AXE);
    game.write("mudlib/d/t/hall.rhai", HALL);
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.ask("goto /d/t/hall", "nameless");
    ann.ask("clone /d/t/axe", "You clone");
    ann.ask("drop axe", "You drop");
    ann.ask("clone /d/t/axe", "You clone");
    driver.stop();
    let both = || ["check", "audit"].map(|command| game.run(&[command]).printed());
    let assert_silent = || both().iter().for_each(|report| assert!(!report.contains("/d/t/"), "{report}"));
    let assert_says =
        |words: &str| both().iter().for_each(|report| assert!(report.contains(words), "{report}"));
    assert_silent();

    fs::rename(game.path("mudlib/d/t"), game.path("mudlib/d/u")).unwrap();
    assert_says("/d/t/axe is gone, and the store has 2 thing(s) of it, for /d/t/hall, ann.");
    assert_says("/d/t/hall is gone, and the store has 1 place(s) holding 1 thing(s) and 1 lasting alarm(s)");
    game.write("mudlib/secure/moved", "/d/t -> /d/u\n");
    assert_silent();

    game.write("mudlib/d/u/axe.rhai", "fn (");
    let report = game.run(&["audit"]).printed();
    assert!(report.contains("/d/t/axe has moved to /d/u/axe, which does not compile"), "{report}");
}
