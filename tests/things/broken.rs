//! Each hook of a thing that merely happens to be there, crossed with each way of failing and
//! with a player's whole day.

use std::time::Duration;

use rhaimud::testing::{Connection, Harness};

use crate::{answer, log_in, play};

/// A class, and what breaks a file that inherits it. `FAIL` stands for the failing expression.
#[rustfmt::skip]
const HOOKS: &[(&str, &str)] = &[
    ("object", "fn short() { FAIL }"),
    ("object", "fn spoil() { set_short(|| FAIL); }"),
    ("object", "fn plural_short() { FAIL }"),
    ("object", "fn long(viewer) { FAIL }"),
    ("object", "fn describe_units(count) { FAIL }"),
    ("object", "fn query_art_name() { FAIL } fn query_the_name() { FAIL }"),
    ("object", "fn query_names() { FAIL } fn query_pnames() { FAIL } fn query_adjs() { FAIL }"),
    ("object", "fn is_listed() { FAIL } fn is_visible() { FAIL }"),
    ("object", "fn query_prop(name) { FAIL }"),
    ("object", "fn spoil() { add_prop(OBJ_I_LIGHT, || FAIL); }"),
    ("object", "fn spoil() { add_prop(OBJ_I_WEIGHT, || FAIL); add_prop(OBJ_I_VOLUME, || FAIL); }"),
    ("object", "fn spoil() { add_prop(OBJ_I_VALUE, || FAIL); }"),
    ("object", "fn spoil() { for name in [OBJ_M_NO_GET, OBJ_M_NO_DROP, OBJ_M_NO_SELL] { add_prop(name, || FAIL); } }"),
    ("object", "fn num_heap() { FAIL }"),
    ("object", "fn query_keep() { FAIL }"),
    ("object", "fn has_cmd_item(verb, phrase) { FAIL }"),
    ("object", "fn move(to, force) { if this.is_spoilt { [][FAIL] } else { super::move(to, force) } }"),
    ("object", "fn enter_env(to, from) { if this.is_spoilt { [][FAIL] } }"),
    ("object", "fn spoil() { enable_reset(); } fn reset_object() { [][FAIL] }"),
    ("object", "fn spoil() { environment().add_my_desc(|| FAIL); }"),
    ("object", "fn init() { add_action(|line| FAIL, \"\", 1); }"),
    ("container", "fn query_prop(name) { FAIL } fn shows_contents() { FAIL }"),
    ("torch", "fn query_lit() { FAIL }"),
    ("coins", "fn query_coin_type() { FAIL }"),
    ("weapon", "fn query_wielded() { [][FAIL] } fn query_repair_cost() { FAIL }"),
    ("weapon", "fn spoil() { wield_me(); } fn try_hit(enemy) { FAIL } fn query_wt() { FAIL }"),
    ("armour", "fn spoil() { wear_me(); } fn got_hit(blow) { FAIL } fn query_present_ac() { FAIL }"),
    ("monster", "fn short() { FAIL } fn query_seen_name(viewer) { FAIL }"),
    ("monster", "fn query_equipment(mask) { FAIL }"),
];

const ERROR: &str = r#"throw "broken""#;
const RECURSION: &str = "fail()";
const LOOP: &str = "loop {}";
const GREED: &str = r#"let text = "x"; loop { text += text; }"#;
const WRONG_TYPE: &str = "#{}";
const HUGE: &str = r#"let text = "x"; for twice in 0..19 { text += text; } text"#;

const CELLAR: &str = r#"
inherit "/std/shop";
inherit "/std/smith";

fn create_room() {
    set_short("A cellar");
    add_prop(ROOM_I_LIGHT, 0);
    add_exit("/d/village/inn", "up");
    add_ware("./rock");
    add_ware("/d/village/obj/hat");
}
"#;

/// Gives Bob sound things, and puts broken ones on him, in his sack and in both rooms.
const SETUP: &str = r#"
import "/std/money" as money;

fn run(count) {
    let bob = find_player("bob");
    let inn = environment(bob);
    inn.add_exit("/d/test/cellar", "down");
    money::give(bob, 1728);
    for name in ["sword", "sack", "torch"] {
        clone("/d/village/obj/" + name).move(bob);
    }
    clone("/d/village/obj/shield").move(inn);
    clone("/d/mine/npc/worm").move("/d/test/cellar", true);
    let rocks = [];
    for place in [present("sack", bob), bob, inn, load_object("/d/test/cellar")] {
        for each in 0..count {
            let rock = clone("./rock");
            rock.move(if living(rock) && is_clone(place) { inn } else { place }, true);
            rocks.push(rock);
        }
    }
    call_other(rocks, "break_down");
}
"#;

struct Day<'a> {
    game: &'a mut Harness,
    bob: Connection,
    rock: String,
}

impl Day<'_> {
    #[track_caller]
    fn expect(&self, text: &str, wanted: &[&str], doing: &str) {
        let is_right = wanted.iter().all(|part| text.contains(part)) && !text.contains("went wrong");
        let shown = &text[..text.floor_char_boundary(2000)];
        assert!(
            is_right && text.len() < 100_000,
            "{doing} gave:\n{shown}\nnot {wanted:?}, beside:\n{}",
            self.rock
        );
    }

    #[track_caller]
    fn bob(&mut self, line: &str, wanted: &[&str]) {
        let text = answer(self.game, self.bob, line);
        self.expect(&text, wanted, line);
    }

    #[track_caller]
    fn eval(&mut self, code: &str, wanted: &str) {
        let text = self.game.eval(code).unwrap_or_else(|report| report);
        self.expect(&text, &[wanted], code);
    }

    #[track_caller]
    fn wait_for(&mut self, seconds: u64, wanted: &[&str]) {
        self.game.wait(Duration::from_secs(seconds));
        let text = self.game.read(self.bob);
        self.expect(&text, wanted, "waiting");
    }
}

fn rock(class: &str, hooks: &str, failure: &str) -> String {
    format!(
        r#"inherit "/std/{class}";
        static let is_spoilt = false;
        fn create_{class}() {{ set_name("rock"); add_prop(OBJ_I_WEIGHT, 1); add_prop(OBJ_I_VOLUME, 1); }}
        fn break_down() {{ this.spoil(); this.is_spoilt = true; }}
        fn fail() {{ {failure} }}
        {}"#,
        hooks.replace("FAIL", "fail()")
    )
}

fn live_a_day(game: &mut Harness, rock: String, count: usize) {
    game.start_over();
    game.set("limits.steps", "200000").unwrap();
    game.set("limits.task_memory", "4MiB").unwrap();
    game.set("economy.constant", "1000000").unwrap();
    for (name, text) in [("rock", rock.as_str()), ("cellar", CELLAR), ("setup", SETUP)] {
        game.write_file(&format!("/d/test/{name}.rhai"), Some(text));
    }
    game.boot().unwrap();
    let ann = log_in(game, "ann");
    let bob = log_in(game, "bob");
    answer(game, ann, "south");
    let mut day = Day { game, bob, rock };
    day.eval(&format!(r#"call_other("/d/test/setup", "run", {count}); "ready""#), "ready");
    day.game.shift_date(3 * 3600);
    day.game.send_gmcp(bob, r#"Core.Supports.Set ["Char 1", "Char.Items 1", "Room 1"]"#).unwrap();
    day.wait_for(1, &["Char.Items.List", "short sword", "shield"]);

    day.bob("look", &["Sleeping Dragon", "shield"]);
    day.bob("i", &["short sword"]);
    day.bob("exa all", &["The smith makes one a year", "sewn to carry ore"]);
    day.bob("appraise all", &["The smith makes one a year"]);
    day.bob("search", &["You search"]);
    day.bob("xyzzy", &["What?"]);
    day.bob("get all", &["You take", "shield"]);
    day.bob("put shield in sack", &["You put"]);
    day.bob("get all from sack", &["You take", "shield"]);
    day.bob("drop all", &["You drop", "short sword"]);
    day.bob("get all", &["You take", "short sword"]);
    day.bob("down", &["too dark"]);
    day.bob("light all", &["You light", "A cellar"]);
    day.bob("list", &["hat"]);
    day.bob("show rock", &[]);
    day.bob("buy hat", &["You buy"]);
    day.eval(r#"present("sword", find_player("bob")).set_dull(1); "dull""#, "dull");
    day.bob("repair all", &["for a repair of the short sword"]);
    day.bob("keep sword", &["You will keep"]);
    day.bob("keep sack", &["You will keep"]);
    // The rock swings first, or the sword might end the fight before it is asked anything.
    day.bob("wield rock", &[]);
    day.bob("wield sword", &["You wield"]);
    day.bob("wear rock", &[]);
    day.bob("kill worm", &["You attack"]);
    day.eval(r#"let bob = find_player("bob"); bob.set_base_stat(SS_CON, 1000); bob.query_attack().heal_hp(-1000); "hurt""#, "hurt");
    day.eval(r#"let bob = find_player("bob"); bob.hit_me(5, W_SLASH); "hit""#, "hit");
    day.eval(r#"let bob = find_player("bob"); bob.query_attack().heal_hp(1); "alive""#, "alive");
    day.wait_for(40, &["You kill"]);
    day.bob("sell all", &["You sell", "shield"]);
    day.bob("up", &["Sleeping Dragon"]);
    day.bob("save", &["short sword", "Saved."]);
    day.eval(r#"clone("/d/mine/obj/nugget").move(find_player("bob"), true)"#, "ok");
    let rocks = r#"["/d/village/inn", "/d/test/cellar"].map(|room| deep_inventory(load_object(room))
        .filter(|thing| inherits(thing, "/d/test/rock") && !inherits(thing, "/std/equipment")
            && !inherits(thing, "/std/coins")).len())"#;
    let before = day.game.eval(rocks).unwrap();
    day.bob("quit", &["You would leave behind"]);
    day.bob("quit", &["short sword"]);
    if !day.rock.contains("OBJ_M_NO_DROP") && !day.rock.contains("fn query_prop") {
        day.eval(rocks, &before);
    }
    day.bob = log_in(day.game, "bob");
    day.wait_for(0, &["Sleeping Dragon", "You recover", "short sword", "sack"]);
    day.bob("down", &[]);
    day.eval(r#"let bob = find_player("bob"); bob.heal_hp(-100000); bob.do_die(); "dead""#, "dead");
    day.wait_for(0, &["You die", "Sleeping Dragon"]);
    day.eval(r#"present("sword", present("corpse of bob", load_object("/d/test/cellar"))) != ()"#, "true");

    let errors = answer(day.game, ann, "errors all");
    day.expect(&errors, &["/d/test/rock.rhai"], "errors");
    answer(day.game, ann, "goto /d/test/cellar");
    let listing = answer(day.game, ann, "stat here");
    let named = listing.split([' ', ',', '\n']).find(|word| word.starts_with("/d/test/rock#"));
    let culprit = named.unwrap_or_else(|| panic!("no rock in {listing}, beside:\n{}", day.rock));
    answer(day.game, ann, &format!("destruct {culprit}"));
    day.eval(&format!(r#"find_object("{culprit}") == ()"#), "true");
}

fn cross(failure: &str) {
    play(|game| {
        for (class, hooks) in HOOKS {
            live_a_day(game, rock(class, hooks, failure), 1);
        }
        let questions = [0, 2, 3, 6, 7, 8, 13, 14].map(|at| HOOKS[at].1).join("\n");
        live_a_day(game, rock("object", &questions, failure), 12);
    });
}

#[test]
fn an_error() {
    cross(ERROR);
}

#[test]
fn endless_recursion() {
    cross(RECURSION);
}

#[test]
fn an_endless_loop() {
    cross(LOOP);
}

#[test]
fn too_much_memory() {
    cross(GREED);
}

#[test]
fn an_answer_of_the_wrong_type() {
    cross(WRONG_TYPE);
}

#[test]
fn a_huge_answer() {
    cross(HUGE);
}
