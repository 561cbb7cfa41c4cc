// A pet that is won with food, knows a trick, and remembers its meals over a logout.
//
//     clone /doc/examples/pet/dog
//     clone /doc/examples/food/apple
//     give apple to dog
//     order dog to beg

inherit "/std/pet";

static let meals = 0;

fn create_pet() {
    set_name("dog");
    set_adj("shaggy");
    set_long(|| if this.meals == 0 { "It looks hungry.\n" } else { `It has had ${number_word(this.meals)} of your apples.` + "\n" });
    default_config_npc(8);
    set_attack_unarmed(10, 4, W_IMPALE, "bite");

    add_gift("../food/apple", eat);
    add_order("beg", "emote sits up and begs.");
}

fn eat(apple, giver) {
    apple.remove_object();
    this.meals += 1;
    // `true`, or why not.
    let answer = if query_owner() == () { set_owner(giver) } else { true };
    if answer != true {
        tell_object(giver, answer);
    }
}

// Its name and wounds are kept anyway. These two keep the rest.
fn query_pet_recover() { `${this.meals}` }
fn init_pet_recover(text) { this.meals = parse_int(text); }
