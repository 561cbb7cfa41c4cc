//! Whatever the game lists can be typed: each thing that we ship, alone and in company, and each line of a price list.

use std::path::Path;

use rhaimud::testing::{Connection, Harness};

use crate::{answer, log_in, play};

const STATION: &str = "driver/cli/init/worlds/station/mudlib";

const SURVEY: &str = r#"
inherit "/std/room";
import "/std/money" as money;

fn files(folder) {
    get_dir(folder).reduce(|all, name| all + if name.ends_with("/") {
        files(resolve_path(name, folder))
    } else if name.ends_with(".rhai") {
        [`${folder}/${name.sub_string(0, name.len() - 5)}`]
    } else {
        []
    }, [])
}

fn of_class(folders, class, besides) {
    let paths = folders.reduce(|all, folder| all + files(folder), []);
    paths.filter(|path| inherits(load_object(path), class) && !besides.some(|other| inherits(load_object(path), other))).join(" ")
}

fn visit(room) {
    let ann = find_player("ann");
    for thing in all_inventory(ann) + all_inventory() - [ann] {
        destruct(thing);
    }
    ann.set_base_stat(SS_STR, 1000);
    ann.move(room, true);
    if environment(ann) != this {
        money::give(ann, 100000);
    }
}

// Adds one more, and gives the newest entry in the list of what is here.
fn add(path, change) {
    let thing = clone(path);
    thing.move(this, true);
    switch change {
        "broken" => thing.set_broken(),
        "dead" if living(thing) => thing.do_die(),
        "lit" if inherits(thing, "/std/torch") => thing.light_me(),
        "emptied" => thing.set_liquid(()),
        "red" if thing.query_short() == () && thing.query_name() != () => thing.set_name(colour("red", thing.query_name())),
    }
    let things = listed(all_inventory() - [this_player()]);
    describe_things(things.filter(|other| other.describe_units(1) == things[0].describe_units(1)))
}

// What lies in a room as its own code set it up, and does not answer to its line in a list.
fn deaf(room) {
    listed(deep_inventory(load_object(room))).filter(|thing| {
        let kin = listed(all_inventory(environment(thing))).filter(|other| other.describe_units(1) == thing.describe_units(1));
        match_items(describe_things(kin), kin).len() != kin.len()
    })
}
"#;

/// A command, since some changes need a `this_player()`.
const DOER: &str = r#"
inherit "/std/command";
fn create_commands() {
    add_command(|arg| write("Listed: " + call_other("/secure/survey", "add", arg.split()[0], arg.split()[1]) + "\n"), "add", "", "");
}
"#;

fn survey(game: &mut Harness, call: &str) -> String {
    game.eval(&format!(r#"load_object("/secure/survey").{call}"#)).unwrap()
}

fn type_things(game: &mut Harness, ann: Connection, folders: &str) -> usize {
    let paths = survey(
        game,
        &format!(r#"of_class({folders}, "/std/object", ["/std/room", "/std/effect", "/std/door"])"#),
    );
    let mut typed = std::collections::BTreeSet::new();
    for path in paths.split(' ') {
        for change in ["new", "broken", "dead", "lit", "emptied", "red"] {
            survey(game, r#"visit("/secure/survey")"#);
            for _ in 0..2 {
                let text = answer(game, ann, &format!("add {path} {change}"));
                let listed = text
                    .lines()
                    .find_map(|line| line.strip_prefix("Listed: "))
                    .unwrap_or_else(|| panic!("{path}: {text}"));
                if listed.is_empty() || !typed.insert((path, listed.to_owned())) && change != "red" {
                    break;
                }
                let expected = format!("You count {listed} here.\n");
                for phrase in [listed.to_owned(), listed.to_uppercase()] {
                    let text = answer(game, ann, &format!("count {phrase}"));
                    assert_eq!(text, expected, "{path}, {change}: {phrase}");
                }
            }
        }
    }
    typed.len()
}

fn type_rooms(game: &mut Harness, ann: Connection, folders: &str) -> usize {
    let mut bought = 0;
    for room in
        survey(game, &format!(r#"of_class({folders}, "/std/room", ["/std/grid", "/std/home"])"#)).split(' ')
    {
        assert_eq!(survey(game, &format!(r#"deaf("{room}")"#)), "[]", "in {room}");
    }
    for (class, list, verb) in [("shop", "list", "buy"), ("pub", "menu", "order")] {
        for room in survey(game, &format!(r#"of_class({folders}, "/std/{class}", [])"#)).split_whitespace() {
            survey(game, &format!(r#"visit("{room}")"#));
            let text = answer(game, ann, list);
            for (name, _) in text.lines().filter_map(|line| line.strip_prefix("  ")?.split_once("   ")) {
                let text = answer(game, ann, &format!("{verb} {name}"));
                assert!(
                    text.to_lowercase().contains(&format!(" {}", name.to_lowercase())),
                    "{name} in {room} gave {text}"
                );
                assert!(text.starts_with("You "), "{name} in {room} gave {text}");
                bought += 1;
            }
        }
    }
    bought
}

/// Gives how many descriptions were typed, and how many lines of price lists.
fn type_all(game: &mut Harness, folders: &str) -> (usize, usize) {
    game.set("economy.constant", "10000000").unwrap();
    game.write_file("/secure/survey.rhai", Some(SURVEY));
    game.write_file("/cmd/player/add.rhai", Some(DOER));
    game.boot().unwrap();
    let ann = log_in(game, "ann");
    answer(game, ann, "options page off");
    let bought = type_rooms(game, ann, folders);
    (type_things(game, ann, folders), bought)
}

fn copy_in(game: &mut Harness, folder: &Path) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            copy_in(game, &path);
        } else {
            let name = format!("/{}", path.strip_prefix(STATION).unwrap().display());
            game.write_file(&name, Some(&std::fs::read_to_string(&path).unwrap()));
        }
    }
}

#[test]
fn in_the_starter_game_and_the_examples() {
    play(|game| {
        let (typed, bought) = type_all(game, r#"["/d", "/doc/examples"]"#);
        assert!(typed > 150 && bought > 10, "only {typed} were typed, and {bought} bought");
    });
}

#[test]
fn on_the_station() {
    play(|game| {
        copy_in(game, Path::new(STATION));
        let (typed, bought) = type_all(game, r#"["/d/station"]"#);
        assert!(typed > 25 && bought > 5, "only {typed} were typed, and {bought} bought");
    });
}
