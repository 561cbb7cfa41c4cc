// A creature that can belong to a player: it follows them, fights for them, takes orders, and outlasts their logout.
//
//     inherit "/std/pet";
//
//     fn create_pet() {
//         set_name("dog");
//         add_gift("./bone", |bone, giver| { bone.remove_object(); set_owner(giver); });
//         add_order("beg", "emote sits up and begs.");
//     }
//
// Its owner has the verbs `pets`, `order`, `call`, `name` and `dismiss`. It leaves the game with them, and is made
// anew at their login with its name and its wounds. To keep more, define `query_pet_recover` and `init_pet_recover`.
// See /doc/examples/pet.

inherit "/std/creature";
inherit "/std/prelude/livings";
inherit "./monster/roaming";
import "/std/game/current" as game;
import "/std/living/plain" as plain;

const BOND = "/std/pet/bond";
const MOST_PETS = 3;

// What its owner carries, and so stores, on its behalf.
static let bond = ();
static let pet_name = ();
// The steps of each order beyond the usual ones.
static let tricks = #{};
// Whether it was told to stop, since its owner's last fight began.
static let is_called_off = false;

protected nomask fn create_creature() {
    add_prop(OBJ_M_NO_ATTACK, || if query_owner() !in [(), this_player()] { objection_between(this_player(), query_owner()) });
    create_pet();
}

/// Define this to set the pet up.
/// `() -> ()`
protected fn create_pet() {}

/// Define this to give a text of up to 1,000 bytes, which is stored with its owner. It must only answer.
/// `() -> string?`
fn query_pet_recover() {}

/// Define this to take back what `query_pet_recover` gave, at its owner's login.
/// `(string) -> ()`
fn init_pet_recover(text) {}

/// Makes it that player's, or with `()` no one's. It gives `true`, or the text of a refusal: a player may have three pets.
/// `(object?) -> bool | string`
fn set_owner(player) {
    if player != () && (type_of(player) != "object" || player_name(player) == () || !is_clone(this)) {
        throw `a pet is a clone, and its owner a player or (), not ${inspect(player)}`;
    }
    if player != () && player == query_owner() {
        return true;
    }
    if player != () && all_inventory(player).filter(|thing| inherits(thing, BOND)).len() >= MOST_PETS {
        return `You cannot keep more than ${number_word(MOST_PETS)} pets.` + "\n";
    }
    let bond = if player != () { clone(BOND) };
    if player != () && bond == () {
        return `${capitalize(this.query_the_name())} will not stay with you just now.` + "\n";
    }
    this.bond.untie();
    unset_follow();
    if player != () {
        bond.tie(this);
        bond.move(player, true);
        set_follow(player);
        tell_object(player, `${capitalize(this.query_the_name())} is yours now. Type "pets" to see what you can do.` + "\n");
    }
    true
}

/// The player whose it is, or `()`.
/// `() -> object?`
fn query_owner() {
    let holder = if this.bond != () { environment(this.bond) };
    if holder != () && player_name(holder) != () { holder }
}

/// For /std/pet/bond: notes that the caller stands for it.
nomask fn note_bond() {
    if inherits(previous_object(), BOND) {
        this.bond = previous_object();
    }
}

/// Sets what its owner calls it: one word of up to 20 letters, or `()`. It answers to that only for them.
/// `(name?) -> ()`
fn set_pet_name(name) {
    if name != () && (type_of(name) != "string" || !plain::is_word(name.to_lower())) {
        throw `a pet's name is one word of up to ${plain::LONGEST_WORD} letters, not ${inspect(name)}`;
    }
    this.pet_name = if name != () { capitalize(name.to_lower()) };
}

/// What its owner calls it, or `()`.
/// `() -> name?`
fn query_pet_name() {
    this.pet_name
}

/// Has it take those steps, as /std/monster/sequences tells, when its owner types `order <pet> to <word>`.
/// `(name, string | array | function | number) -> ()`
fn add_order(word, steps) {
    if !plain::is_word(word) {
        throw `an order is one word in lower case, not ${inspect(word)}`;
    }
    this.tricks[word] = checked_steps(steps);
}

/// The orders that it knows.
/// `() -> array`
fn query_orders() {
    let usual = ["follow", "stay", "attack", "stop"];
    usual + (this.tricks.keys() - usual)
}

/// Has it obey one of its orders. `victim` is for "attack". It gives `true`, or the text of a refusal.
/// `(string, object?) -> bool | string`
fn obey(order, victim) {
    let owner = query_owner();
    if order in this.tricks {
        start_sequence("obeying", this.tricks[order], owner);
    } else if order == "attack" {
        return this.attack_object(victim);
    } else if order == "stop" {
        this.is_called_off = true;
        this.hold_back();
        this.act("{back} off.");
    } else if order == "stay" {
        unset_follow();
        this.act("{settle} down to wait.");
    } else if order == "follow" && owner != () {
        set_follow(owner);
        this.act("{come} to {1's} side.", owner);
    } else {
        return `${capitalize(this.query_the_name())} does not understand.` + "\n";
    }
    true
}

/// Why it will not go into that room, as a text; or `()`.
/// `(object) -> string?`
fn query_objection_to(room) {}

/// For /std/pet/bond: has it leave the game. What it carries, but does not use, stays behind.
fn leave_with_owner(is_unnoticed) {
    if environment() != () {
        for thing in all_inventory() - this.query_equipment() {
            bystander(|| thing.move(environment(), true));
        }
        if is_unnoticed != true {
            this.show_act("goes off");
        }
    }
    destruct(this);
}

/// It attacks no one whom its owner may not, nor its owner.
/// `(object) -> bool | string`
fn attack_object(victim) {
    let owner = query_owner();
    if owner != () && victim == owner {
        return `${capitalize(this.query_the_name())} will not attack you.` + "\n";
    }
    objection_between(owner, victim.query_owner() ?? victim) ?? super::attack_object(victim)
}

/// Its owner gains its experience, if they are here.
/// `(int, flag?) -> ()`
fn add_exp(points, from_combat) {
    if owner_here() != () { owner_here().add_exp(points, from_combat); } else { super::add_exp(points, from_combat); }
}

/// What it does for a quest is done for its owner, if they are here.
protected fn query_credited() {
    owner_here()
}

/// As for any monster, and while it follows its owner it joins their fights. An override must call `super`.
/// `(object, name, any?, object?, name?) -> ()`
fn witness_deed(actor, deed, detail, target, adverb) {
    super::witness_deed(actor, deed, detail, target, adverb);
    if deed == "fight" && actor == query_owner() && actor == query_follow() && target != this {
        this.is_called_off = false;
        this.notify_attack_on_team(actor, target);
    }
}

/// Has it go on to its owner's next enemy. An override must call `super`.
/// `() -> ()`
protected fn fight_ended() {
    super::fight_ended();
    let owner = owner_here();
    if owner.query_attack() !in [(), this] && owner == query_follow() && !this.is_called_off {
        this.notify_attack_on_team(owner, owner.query_attack());
    }
}

/// As for any living, with its own name if its owner is the one who asks.
/// `() -> array`
fn query_names() {
    if this.pet_name != () && this_player() == query_owner() { super::query_names() + [this.pet_name.to_lower()] } else { super::query_names() }
}

/// As for any monster, and whose it is.
/// `(object?) -> string`
fn describe_identity(viewer) {
    let owner = query_owner();
    let called = if this.pet_name == () { "" } else { ", and {are 0} called {2}" };
    (super::describe_identity(viewer) ?? "") + if owner == () { "" } else { this.word_act(viewer, "{They} {belong} to {1}" + called + ".", owner, this.pet_name) }
}

/// Destructs it for good. After a bare `destruct`, as when its room is unloaded, its owner can still `call` it.
/// `() -> ()`
fn remove_object() {
    this.bond.untie();
    super::remove_object();
}

protected fn will_follow(leader) {
    leader == query_owner() || super::will_follow(leader)
}

protected fn is_free_to_roam() {
    query_owner() == () && super::is_free_to_roam()
}

protected fn after_death() {
    let owner = query_owner();
    if owner != () && environment(owner) != environment() {
        tell_object(owner, `You sense that ${this.pet_name ?? replace_article(this.short(), "your")} has died.` + "\n");
    }
    this.bond.untie();
    super::after_death();
}

private fn owner_here() {
    if environment() != () && query_owner() in all_livings(environment()) { query_owner() }
}

// The game's rule, so that a pet is no way round it.
private fn objection_between(attacker, victim) {
    let attacker = attacker.query_owner() ?? attacker;
    let answer = if attacker != () && victim != () && attacker != victim { game::rules().attack_objection(attacker, victim) };
    if type_of(answer) == "string" { as_line(answer) } else if answer == true { "You cannot attack them.\n" }
}
