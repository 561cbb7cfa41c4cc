//! What the commands of the shell say about edits and editions.

use crate::support::GameFolder;

const GUILD: &str = "mudlib/d/test/guild.rhai";
const SAVES: &str = "fn create() { restore(); save(); }";

#[test]
fn audit_counts_the_variables_that_are_carried_along() {
    let game = GameFolder::new();
    for (boot, variables) in ["let fame = 7; let dues = 1;", "let dues = 1;"].into_iter().enumerate() {
        game.write(GUILD, &format!("{variables} {SAVES}"));
        let driver = game.start(&[]);
        let mut ann = if boot == 0 { driver.create("ann") } else { driver.log_in("ann") };
        ann.ask("load /d/test/guild", "guild");
        ann.ask("save", "Saved.");
    }
    let audit = game.run(&["audit"]).stdout;
    assert!(
        audit.contains("1 unmatched variable(s)") && audit.contains("1 of `fame` from /d/test/guild"),
        "{audit}"
    );
}

#[test]
fn check_warns_an_earlier_edition_of_a_name_that_has_got_a_meaning() {
    let game = GameFolder::new();
    game.write(GUILD, "fn migrate_variables(old) { [] }");
    let warns =
        || game.run(&["check", "/d/test/guild"]).stdout.contains("a later edition has a `migrate_variables`");
    assert!(!warns());
    game.write("mudlib/secure/edition", "\u{feff}# Ours\r\n\r\n 1 \r\n");
    assert!(warns());
}
