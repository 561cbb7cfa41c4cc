// What kind of game this is. Each line that is commented out shows what holds now: take
// its slashes away, and change it. Saving takes effect at once, and `rhaimud check` finds
// mistakes. `man game`, `man bodies` and `man people` tell more, and so does `man NAME`.

inherit "/std/game";

fn create_game() {
    // NAME AND START. Things are recovered by those who quit in a start room.
    // set_game_name("rhaimud");
    // set_greeting("Welcome to " + query_game_name() + ".");
    // set_wizard_word("wizard");
    // set_start_room("/d/village/inn");
    // set_temporary_start_rooms([]);

    // MONEY. List every coin, beginning with the one that is worth 1. For a single currency,
    // add_coin("credit", 1) is all. Choose before you open: a coin that players have stored
    // keeps its id and its value for good, though it may be given another name.
    // let look = "worn smooth by many hands";
    // add_coin("copper", 1, #{ name: "copper coin", brief: "copper", look: look, weight: 18, volume: 2 });
    // add_coin("silver", 12, #{ name: "silver coin", brief: "silver", look: look, weight: 21, volume: 2 });
    // add_coin("gold", 144, #{ name: "gold coin", brief: "gold", look: look, weight: 19, volume: 1 });
    // add_coin("platinum", 1728, #{ name: "platinum coin", brief: "platinum", look: look, weight: 21, volume: 1 });
    // set_money_word("coins");

    // STATS AND SKILLS. Each `set_` names a whole list, and each `define_` adds an entry or changes one.
    // Your own takes the place of a standard one by a role, as in define_stat("muscle", #{ role: SS_STR }).
    // set_stats(["strength", "dexterity", "constitution", "intelligence", "wisdom", "discipline"]);
    // define_stat("strength", #{ start: 10 });
    // Any text is a skill until you list them, as in set_skills(["gunnery", "hacking"]).
    // define_skill(SS_DEFENCE, #{ start: 0 });

    // VITALS. Only "hp" must stay. Add one as in define_vital("shields", #{ max: 30, absorbs: true }).
    // set_vitals(["hp", "mana", "fatigue", "food", "drink", "alcohol"]);
    // define_vital("hp", #{ label: "hit points", seconds: 3 });
    // set_health_words(["at death's door", "badly hurt", "hurt", "somewhat hurt", "slightly hurt", "unhurt"]);

    // WEAPONS. Add a kind as in define_weapon("pistol", #{ skill: "gunnery", ranged: true }),
    // or define_damage("plasma", #{ verb: "scorch" }).
    // set_damage_kinds([W_IMPALE, W_SLASH, W_BLUDGEON]);
    // set_weapon_kinds([W_SWORD, W_POLEARM, W_AXE, W_KNIFE, W_CLUB, W_MISSILE, W_JAVELIN]);
    // set_unarmed(#{ hit: 0, pen: 2, verb: "hit", damage: W_BLUDGEON });
    let worn = ["It is a little worn.", "It is worn, and in need of a smith.", "It is badly worn, and may soon break."];
    set_condition_words(["It is in prime condition."] + worn + ["It is broken."]);

    // THE BODY. Add a slot as in define_slot("implant", #{ count: 2, covers: [] }).
    // set_hit_locations(#{ body: 45, legs: 20, head: 15, "left arm": 10, "right arm": 10 });
    // set_slots([A_BODY, A_HEAD, A_NECK, A_ROBE, A_WAIST, A_LEGS, A_FEET, A_ARMS, A_HANDS, A_FINGERS, A_BROW, A_EYES, A_MOUTH, A_BACK, A_EARS, A_SHOULDERS, A_WRISTS, A_HIPS, A_ANKLES]);

    // FIGHTS AND DEATH. `set_death` also takes a `room` to wake in, and the `words` to die with.
    // set_round_seconds(5.0);
    // Players fight each other freely with `true`, never with `false`, and with "consent" while both agree.
    // set_player_fights(true);
    // set_jail_room("/std/player/jail");
    // set_death(#{ experience: 25, health: 25, keeps_things: false, act: "returns from the dead" });

    // PEOPLE. Add more as in add_gender("fluid", "xe/xem/xyr/xyrs/xemself"),
    // add_race("elf", "Quick.", #{ dexterity: 2 }) and set_appearances(["tall", "short"]).
    // set_genders(["male", "female", "nonbinary", "neuter"]);
    // set_changeable(["gender", "appearance", "title", "description"]);
    // set_introductions(false);

    // GUILDS. Add a kind as in define_guild_kind("club", #{ limit: 3 }).
    // set_guild_word("guild");
    // set_guild_kinds([SS_RACE, SS_OCCUP, SS_LAYMAN, SS_CRAFT]);

    // CHANNELS. Add one as in define_channel("trade", #{ about: "buying and selling", colour: "yellow" }).
    // set_channels(["chat", "newbie", "guild", "team", "staff"]);

    // CRAFTS. Name the files of the recipes that everyone knows from the start.
    // set_common_recipes([]);

    // HABITS. In a classic game, `recall` lets players reach a start room, and so keep their things, from anywhere.
    // set_recall(false);
    // set_rest_rates(#{ sitting: 150, resting: 200, sleeping: 300 });

    // TIME AND WEATHER. Add your own as in add_month("Thaw", 30, "spring"), define_weather("dust", "Dust hangs in the air.")
    // and define_climate("plain", #{ clear: 6, dust: 1 }). With `told`, every outdoor room shows its weather.
    // set_calendar(#{ day_seconds: 7200, hours: 24, dawn: 6, dusk: 20, first_year: 1 });
    // set_weather(#{ climate: "temperate", told: false, hours: 4 });
    // set_recover_aboard(true);

    // RESERVED NAMES. No new character may be "all", "me", "someone" or the like. Add to the list, or give your own.
    // set_reserved_names(query_reserved_names() + []);

    // NEW CHARACTERS are asked nothing, unless you call ask_gender(), ask_race(), ask_appearance() or
    // add_question("trade", "What is your trade?", ["farming", "fishing"]).
    // To have them asked in one room only, call set_choice_room(path).
}

// FORMULAS AND RULES. Put your own in the place of `super::`, which gives the usual answer.

// Prices. `query_haggling` is the customer's skill in trading, from 0 to 100.
// fn query_asking_price(value, customer) { 2 * value * (115 - query_haggling(customer) / 4) / 100 }
// fn query_selling_price(value, customer) { value * 100 / (115 - query_haggling(customer) / 3) }
// fn training_price(skill, level, factor) { super::training_price(skill, level, factor) }

// Fights.
// fn attack_objection(attacker, victim) { super::attack_objection(attacker, victim) }
// fn round_seconds(fighter) { super::round_seconds(fighter) }
// fn can_parry(fighter) { super::can_parry(fighter) }
// fn hit_chance(attacker, victim, attack) { super::hit_chance(attacker, victim, attack) }
// fn blow_force(attacker, victim, attack) { super::blow_force(attacker, victim, attack) }
// fn blow_damage(victim, force, dt, ac) { super::blow_damage(victim, force, dt, ac) }

// Experience, healing and carrying.
// fn kill_experience(killer, victim) { super::kill_experience(killer, victim) }
// fn stat_growth(who, stat) { super::stat_growth(who, stat) }
// fn max_vital(who, vital) { super::max_vital(who, vital) }
// fn healing_seconds(who, vital) { super::healing_seconds(who, vital) }
// fn nourish(who, vital, amount) { super::nourish(who, vital, amount) }
// fn carry_limit(who) { 20000 + 3000 * stat_in_role(who, SS_STR) }

// Death.
// fn death_experience(player) { super::death_experience(player) }
// fn is_left_in_corpse(player, thing) { super::is_left_in_corpse(player, thing) }
// fn waking_room(player) { super::waking_room(player) }
// fn death_words(player) { super::death_words(player) }
// fn describe_death() { super::describe_death() }

// Habits.
// fn recall_objection(player) {}

// People.
// fn query_race_bonus(race, stat, who) { super::query_race_bonus(race, stat, who) }
// fn describe_alignment(alignment) { super::describe_alignment(alignment) }
// fn on_choice(player, name, answer) {}
// fn on_choices_made(player) {}
// fn may_use_channel(who, name) { true }
