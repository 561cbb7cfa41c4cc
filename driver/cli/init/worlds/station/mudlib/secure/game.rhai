// What kind of game this is. Saving takes effect at once, and `rhaimud check` finds mistakes.
// `man game`, `man bodies` and `man people` tell what else can be said here.

inherit "/std/game";

fn create_game() {
    set_game_name("Halfway Station");
    set_greeting("Halfway Station has you on approach. Please stow your opinions for docking.");
    set_start_room("/d/station/arrivals");
    set_wizard_word("staff");
    set_calendar(#{ day_seconds: 86400, first_year: 2300 });
    set_weather(#{ climate: false });

    add_coin("credit", 1, #{ aliases: ["cr"], look: "in chips the size of a fingernail" });

    // A role puts a stat or a skill in the place of a standard one, in every formula.
    set_stats(["muscle", "reflexes", "grit", "tech"]);
    define_stat("muscle", #{ role: SS_STR });
    define_stat("reflexes", #{ role: SS_DEX });
    define_stat("grit", #{ role: SS_CON });
    define_stat("tech", #{ role: SS_INT });

    set_skills(["gunnery", "brawling", "evasion", "barter"]);
    define_skill("brawling", #{ role: SS_UNARM_COMBAT });
    define_skill("evasion", #{ role: SS_DEFENCE });
    define_skill("barter", #{ role: SS_TRADING });

    // Oxygen never comes back by itself: /d/station/lib/vacuum takes it, and the airlock gives it.
    set_vitals(["hp", "food", "drink"]);
    define_vital("hp", #{ label: "health" });
    define_vital("screen", #{ max: 10, seconds: 4, absorbs: true });
    define_vital("oxygen", #{ max: 100, seconds: 0 });
    set_health_words(["flatlining", "critical", "injured", "battered", "bruised", "unhurt"]);

    set_damage_kinds(["impact", "heat"]);
    define_damage("impact", #{ verb: "batter" });
    define_damage("heat", #{ verb: "scorch" });
    set_weapon_kinds(["pistol", "tool"]);
    define_weapon("pistol", #{ skill: "gunnery", damage: "heat", ranged: true, weight: 900 });
    define_weapon("tool", #{ skill: "brawling", damage: "impact", weight: 1500 });
    set_condition_words(["It is as good as new.", "It is a little scuffed.", "It is overdue for a service.",
        "It is held together by its warning labels.", "It is out of order."]);

    set_hit_locations(#{ torso: 55, head: 15, limbs: 30 });
    set_slots(["suit", "visor", "implant"]);
    define_slot("suit", #{ covers: ["torso", "limbs"] });
    define_slot("visor", #{ covers: "head" });
    define_slot("implant", #{ count: 2, covers: [] });

    set_round_seconds(3);
    set_player_fights(false);
    set_death(#{
        experience: 10,
        health: 50,
        keeps_things: true,
        room: "/d/station/medbay",
        words: "Everything goes white. Some time later, it turns out to be a ceiling.",
        act: "slides out of the tank, dripping",
    });

    add_race("earther", "Raised at the bottom of a gravity well.", #{ muscle: 2 });
    add_race("spacer", "Long in the bone, and quick to catch things.", #{ reflexes: 2 });
    add_race("vatborn", "Grown to order, with the manual already read.", #{ tech: 2 });
    ask_race("The immigration desk lights up. ORIGIN?");
    add_question("trade", "LAST EMPLOYMENT?", ["marine", "docker", "broker"]);
    set_choice_room("/d/station/arrivals");
}

// Each trade brings a skill with it.
fn on_choice(player, name, answer) {
    if name == "trade" {
        let skill = #{ marine: "gunnery", docker: "brawling", broker: "barter" }[answer];
        player.set_skill(skill, max(player.query_skill(skill), 20));
    }
}

fn on_choices_made(player) {
    tell_object(player, "The desk stamps something. WELCOME TO HALFWAY. PLEASE \"read poster\".\n");
}

// Implants help a shot to land.
fn hit_chance(attacker, victim, attack) {
    let aim = if attack.ranged { all_inventory(attacker).reduce(|sum, thing| sum + (thing.query_aim() ?? 0), 0) } else { 0 };
    super::hit_chance(attacker, victim, attack) + aim
}

// Only players carry a screen.
fn max_vital(who, vital) {
    if vital == "screen" && !inherits(who, "/std/player") { 0 } else { super::max_vital(who, vital) }
}

// Those who understand a pistol get more out of it.
fn blow_force(attacker, victim, attack) {
    super::blow_force(attacker, victim, attack) + if attack.ranged { attacker.query_stat("tech") / 5 } else { 0 }
}
