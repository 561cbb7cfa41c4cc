//! Ten times the things may cost a command about ten times the work. Work is counted in calls of
//! scripts' functions, which is the same on every machine.

use rhaimud::testing::{Connection, Harness};

use crate::{answer, log_in, play};

const HALL: &str = r#"
inherit "/std/shop";
inherit "/std/smith";
import "/std/money" as money;

fn furnish(player, kinds, count) {
    player.set_base_stat(SS_STR, 10000);
    money::give(player, 1000000);
    let crate = clone("/std/container");
    crate.set_name("crate");
    crate.add_prop(OBJ_M_NO_GET, true);
    crate.add_prop(CONT_I_MAX_WEIGHT, 1000 + 300 * count);
    crate.move(this);
    for number in 0..count {
        for kind in kinds {
            let thing = clone(kind);
            thing.set_name(if number % 2 == 0 { "thing" } else { [`thing${number}`, "thing"] });
            thing.set_key(number);
            thing.set_dull(1);
            thing.set_condition(1);
            thing.move(this);
        }
    }
}
"#;

const METER: &str = "
fn start() { start_profile(1000.0); }
fn stop() { stop_profile().reduce(|sum, row| sum + row.calls, 0) }
";

const ANVIL: &str = r#"inherit "/std/object"; fn create_object() { add_prop(OBJ_I_WEIGHT, 900000000); }"#;

/// What a player types, and a part of the answer.
type Line = (&'static str, &'static str);

/// What lies in the hall, and what is done with it.
#[rustfmt::skip]
const JOBS: &[(&[&str], &[Line])] = &[
    (&["/d/village/obj/torch"], &[
        ("look", "are here"), ("light all", "You light"), ("get all", "You take"), ("i", "You are carrying"),
        ("extinguish things", "You put out"), ("light things", "You light"), ("hold all", "You hold"),
        ("release all", "You release"), ("exa all", "will burn"), ("appraise all", "You judge"),
        ("count things", "You count"), ("read all", "nothing to read"), ("search all", "You search"),
        ("keep all", "You will keep"), ("unkeep all", "no longer keep"), ("put all in crate", "cannot bear"),
        ("get all from crate", "You take"), ("drop all", "You drop"), ("get things", "You take"),
        ("value all", "You would get"), ("sell all", "You sell"),
    ]),
    (&["/std/object", "/d/test/anvil"], &[("get all", "cannot bear"), ("quit", "Farewell")]),
    (&["/std/weapon", "/std/armour"], &[
        ("get all", "You take"), ("wield all", "You wield"), ("wear all", "You wear"), ("unwield all", "You unwield"),
        ("remove all", "You remove"), ("estimate all", "would cost"), ("repair all", "You pay"), ("save", "Saved"),
    ]),
    (&["/std/receptacle", "/std/key"], &[
        ("get all", "You take"), ("look in all", "empty"), ("close all", "You close"), ("lock all", "You lock"),
        ("pick all", "tired"), ("unlock all with keys", "You unlock"), ("open all", "You open"),
        ("give all to bob", "Bob cannot bear"),
    ]),
    (&["/std/food", "/std/drink"], &[("get all", "You take"), ("eat all", "You eat"), ("drink all", "You drink")]),
];

fn calls(game: &mut Harness, player: Connection, line: &str, wanted: &str) -> u64 {
    game.eval(r#"call_other("/secure/meter", "start")"#).unwrap();
    let text = answer(game, player, line);
    assert!(text.contains(wanted), "{line} gave:\n{}", &text[..text.floor_char_boundary(2000)]);
    game.eval(r#"call_other("/secure/meter", "stop")"#).unwrap().parse().unwrap()
}

fn work(game: &mut Harness, kinds: &[&str], lines: &[Line], count: usize) -> Vec<u64> {
    game.start_over();
    game.set("economy.constant", "10000000").unwrap();
    for (path, text) in [("/d/test/hall", HALL), ("/d/test/anvil", ANVIL), ("/secure/meter", METER)] {
        game.write_file(&format!("{path}.rhai"), Some(text));
    }
    game.boot().unwrap();
    let ann = log_in(game, "ann");
    log_in(game, "bob");
    let hall = r#"let hall = load_object("/d/test/hall"); call_other(users(), "move", hall);"#;
    game.eval(&format!(r#"{hall} hall.furnish(find_player("ann"), {kinds:?}, {count})"#)).unwrap();
    lines.iter().map(|(line, wanted)| calls(game, ann, line, wanted)).collect()
}

#[test]
fn commands_for_many_things_grow_linearly() {
    play(|game| {
        for (kinds, lines) in JOBS {
            let [usual, tenfold] = [100, 1000].map(|count| work(game, kinds, lines, count));
            for (((line, _), usual), tenfold) in lines.iter().zip(usual).zip(tenfold) {
                println!("{line}: {usual} and {tenfold} calls");
                assert!(tenfold <= 13 * usual, "{line} made {usual} calls, and then {tenfold}");
            }
        }
    });
}
