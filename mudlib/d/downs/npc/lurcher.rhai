// A stray that wanders the downs until someone feeds it, and is then their pet. ../cross soon has another.

inherit "/std/pet";

const PILCHARD = "/d/creek/obj/pilchard";

fn create_pet() {
    set_name(["lurcher", "dog"]);
    set_adj("thin");
    set_long(|| "It is made of string and hope."
        + if query_owner() == () { " It belongs to nobody, and would belong to anybody with a pilchard.\n" } else { "\n" });
    default_config_npc(7);
    set_exp_factor(0);
    set_attack_unarmed("bite", 10, 2, W_IMPALE, 100, "teeth", "nip");
    set_m_out("trots");
    set_m_in("trots up");

    set_random_move(40);
    set_restrain_path("/d/downs/");

    add_gift(PILCHARD, eat);
    add_order("beg", "emote looks as if it had never been fed.");
}

// It has been bitten so often that it no longer troubles to swell.
fn prevent_effect(effect) {
    effect.query_poison_type() == "adder"
}

protected fn is_free_to_roam() {
    super::is_free_to_roam() && !all_livings(environment()).some(has_fish)
}

private fn has_fish(being) {
    all_inventory(being).some(|thing| inherits(thing, PILCHARD))
}

private fn eat(fish, giver) {
    fish.remove_object();
    act("{swallow} the fish, apparently without opening {their} mouth.");
    let answer = if query_owner() == () { set_owner(giver) } else { true };
    if answer != true {
        tell_object(giver, answer);
    }
}
