//! The example knife, from its file to recovery after a reboot and an edit while it is held.

use crate::support::{Client, GameFolder};

const KNIFE: &str = "examples/weapon/knife.rhai";
const LOOKS: &str = "very simple looking";

fn clone_and_wield(ann: &mut Client) {
    ann.ask("clone /doc/examples/weapon/knife", "small knife");
    ann.ask("wield knife", "You have wielded this knife 1 times.");
}

fn wield_again(ann: &mut Client, count: u32) {
    ann.send("unwield knife");
    ann.ask("wield knife", &format!("You have wielded this knife {count} times."));
}

#[test]
fn it_is_recovered_after_a_reboot_and_follows_its_file() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    clone_and_wield(&mut ann);
    ann.ask("appraise knife", "This object seems to be able to last a while");
    ann.ask("save", "knife glows");
    ann.ask("quit", "knife glows");
    ann.expect_close();
    driver.stop();

    let driver = game.start(&[]);
    let mut ann = driver.log_in("ann");
    ann.expect("recover a small knife");
    ann.ask("wield knife", "You have wielded this knife 2 times.");

    let source = game.read(KNIFE);
    game.write(KNIFE, &source.replace(LOOKS, "freshly edited"));
    ann.expect("Updated /doc/examples/weapon/knife");
    ann.ask("look at knife", "freshly edited");
    wield_again(&mut ann, 3);

    game.write_by_rename(KNIFE, &source.replace(LOOKS, "neatly renamed"));
    ann.expect("Updated /doc/examples/weapon/knife");
    ann.ask("look at knife", "neatly renamed");
    wield_again(&mut ann, 4);
}

#[test]
fn a_broken_edit_is_reported_and_changes_nothing() {
    let game = GameFolder::new();
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    clone_and_wield(&mut ann);

    let broken = game.read(KNIFE).replace(LOOKS, "half edited") + "fn oops() { 1 + }\n";
    game.write_by_rename(KNIFE, &broken);
    let place = format!("/doc/examples/weapon/knife.rhai:{}", broken.lines().count());
    ann.expect(&place);
    ann.expect("^");
    ann.ask("look at knife", LOOKS);
    wield_again(&mut ann, 2);
    assert!(driver.stop().stderr.contains(&place));
}
