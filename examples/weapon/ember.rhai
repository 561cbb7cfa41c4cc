// A sword with a special hit: every third blow that lands, it flares and burns.
//
//     clone /doc/examples/weapon/ember
//     wield sword

inherit "/std/weapon";

static let heat = 0;

fn create_weapon() {
    set_name("sword");
    set_adj("smouldering");
    set_long("A red glow creeps along its edge.\n");
    set_default_weapon(25, 15, W_SWORD, W_SLASH);
}

// Told of every swing. Giving nothing keeps the standard message; `true` leaves it out.
fn did_hit(blow) {
    if blow.damage == 0 {
        return;
    }
    this.heat = (this.heat + 1) % 3;
    if this.heat != 0 {
        return;
    }
    // Fire ignores armour, so this is not `hit_me`. The round sees to a death.
    blow.victim.heal_hp(-20);
    // Not `write`: in a round, `this_player()` may be either fighter.
    tell_object(blow.attacker, `Your sword flares, and sears ${blow.victim.query_seen_name(blow.attacker)}!` + "\n");
    blow.attacker.show_act_on(blow.victim, "sears {} with a flaring sword!");
    true
}
