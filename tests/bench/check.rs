//! `rhaimud check` on a large game, first sound and then with a fault in every file.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::support::Game;

/// A domain has as many weapons, and the rest of its files are rooms.
const MONSTERS_IN_DOMAIN: usize = 20;
const FILES_IN_DOMAIN: usize = 5 * MONSTERS_IN_DOMAIN;

const ROOM: &str = r#"inherit "/std/room";

fn create_room() {
    set_short("Cellar THIS");
    set_long("The cellar goes on to the east and to the west, and is much the same in both directions.\n");
    add_prop(ROOM_I_INSIDE, true);
    add_item(["walls", "wall"], "Somebody has chalked THIS on them.\n");
    add_item("floor", "It is damp.\n");
    add_exit("./roomNEXT", "east");
    add_exit("./roomPREVIOUS", "west");
    STOCK
}
"#;

const MONSTER: &str = r#"inherit "/std/monster";

fn create_monster() {
    set_name("rat");
    set_adj("cellar");
    set_long("It has THIS whiskers.\n");
    default_config_npc(3);
    set_attack_unarmed(0, 2, W_IMPALE, "bite");
    add_act("emote grinds its teeth.");
}
"#;

pub fn report() {
    for files in [1000, 10_000] {
        let game = Game::new();
        for is_faulty in [false, true] {
            (0..files / FILES_IN_DOMAIN).for_each(|domain| write_domain(&game, domain, is_faulty));
            let faults = if is_faulty { files } else { 0 };
            let (wait, cpu) = check(&game, &format!("Checked {files} files: {faults} errors, 0 warnings."));
            println!(
                "check           {files:>6} files, {faults:>5} faults: {wait:.2?}, and {cpu:.2?} of CPU"
            );
        }
    }
}

fn write_domain(game: &Game, domain: usize, is_faulty: bool) {
    let folder = game.path(&format!("mudlib/d/large/domain{domain}"));
    fs::create_dir_all(&folder).unwrap();
    let write = |kind: &str, number: usize, text: &str, (right, wrong): (&str, &str)| {
        let text = text.replace("THIS", &number.to_string());
        let text = if is_faulty { text.replacen(right, wrong, 1) } else { text };
        fs::write(folder.join(format!("{kind}{number}.rhai")), text).unwrap();
    };
    let rooms = FILES_IN_DOMAIN - 2 * MONSTERS_IN_DOMAIN;
    for number in 0..rooms {
        let stock = r#"add_npc("./monsterTHIS"); add_object("./weaponTHIS");"#;
        let text = ROOM
            .replace("NEXT", &((number + 1) % rooms).to_string())
            .replace("PREVIOUS", &((number + rooms - 1) % rooms).to_string())
            .replace("STOCK", if number < MONSTERS_IN_DOMAIN { stock } else { "" });
        write("room", number, &text, ("./room", "./rom"));
    }
    let knife = fs::read_to_string("examples/weapon/knife.rhai").unwrap();
    for number in 0..MONSTERS_IN_DOMAIN {
        write("monster", number, MONSTER, ("set_name", "set_nmae"));
        write("weapon", number, &knife, ("${MASTER}:", "${MASTER}"));
    }
}

/// The time waited, and the CPU time.
fn check(game: &Game, summary: &str) -> (Duration, Duration) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rhaimud"));
    command.args(["check", "/d/large"]).current_dir(game.path(""));
    let (cpu, started) = (cpu_of_ended_children(), Instant::now());
    let output = command.output().unwrap();
    let times = (started.elapsed(), cpu_of_ended_children() - cpu);
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().last(), Some(summary));
    times
}

/// `cutime` and `cstime` of proc_pid_stat(5), which count hundredths of a second.
fn cpu_of_ended_children() -> Duration {
    let statistics = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = statistics.rsplit(") ").next().unwrap().split(' ');
    Duration::from_millis(
        10 * after_name.skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>(),
    )
}
