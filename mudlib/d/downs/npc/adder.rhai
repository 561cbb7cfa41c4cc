// No match for anyone, but for its venom. It waits to be attacked, so that players can find betony first.

inherit "/std/creature";

fn create_creature() {
    set_name(["adder", "snake"]);
    set_adj("fat");
    set_long("It has a zigzag down its back, by way of small print. Have betony by you before you \"kill adder\".\n");
    set_stats([3, 12, 7, 2, 2, 10]);
    set_attack_unarmed("bite", 20, 3, W_IMPALE, 100, "fangs", "bite");
    set_hitloc_unarmed("head", 0, 20, "head");
    set_hitloc_unarmed("coils", 2, 80, "coils");
    add_prop(OBJ_I_WEIGHT, 400);
    add_leftover("/d/downs/obj/skin", "skin", 1, (), true, true);
}

fn after_wound(blow) {
    blow.victim.add_effect("/d/downs/obj/venom");
}

fn on_killed(killer) {
    killer.add_quest_count("/d/creek/quest/adders", "adders killed");
}
