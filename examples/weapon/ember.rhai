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
    tell_object(blow.attacker, blow.attacker.word_act(blow.attacker, "{Their} sword flares, and sears {1}!", blow.victim));
    blow.attacker.act_except(blow.attacker, "{sear} {1} with a flaring sword!", blow.victim);
    true
}
