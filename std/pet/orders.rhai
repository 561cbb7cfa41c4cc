// The part of /std/pet/bond that has the verbs of a pet's owner. Only those who have a pet have them, and whichever
// bond is asked answers for all.

import "/std/living/plain" as plain;

const USAGE = "You can \"order <pet> to <order>\", \"call <pet>\", \"name <pet> <name>\" and \"dismiss <pet>\".\n";

protected fn init() {
    if this_player() == environment() {
        add_action(do_pets, "pets");
        add_action(do_order, "order");
        add_action(do_call, "call");
        add_action(do_name, "name");
        add_action(do_dismiss, "dismiss");
    }
}

private fn do_pets() {
    for pet in own_pets() {
        let name = ([pet.query_pet_name(), pet.query_the_name()] - [()]).join(", ");
        let place = if is_here(pet) { "here" } else { "elsewhere" };
        write(`${capitalize(name)}: ${place}, ${pet.query_health_desc()}. Orders: ${pet.query_orders().join(", ")}.` + "\n");
    }
    write(USAGE);
}

private fn do_order(arg) {
    let words = (arg ?? "").to_lower().split();
    for length in 1..min(words.len(), 6) {
        let rest = words.extract(if words[length] == "to" { length + 1 } else { length });
        let pet = find_pet(words.extract(0, length).join(" "));
        let order = if rest.get(0) == "kill" { "attack" } else { rest.get(0) };
        if pet != () && order in pet.query_orders() {
            return give_order(pet, order, rest.extract(1).join(" "));
        }
    }
    refuse("Order which pet to do what? Type \"pets\" to see the orders.")
}

private fn give_order(pet, order, phrase) {
    if !is_here(pet) {
        return refuse_absent(pet);
    }
    let others = visible(all_livings(environment(pet)) - [pet, this_player()], this_player());
    let victims = if order == "attack" && can_see(this_player()) { match_items(phrase, others) } else { [] };
    if order == "attack" && victims.len() != 1 {
        return refuse("Order it to attack whom?");
    }
    let answer = pet.obey(order, victims.get(0)?.get(0));
    answer == true || notify_fail(as_line(answer))
}

private fn do_call(phrase) {
    let pet = find_pet(phrase);
    if pet == () {
        return refuse("Call which of your pets?");
    }
    if is_here(pet) {
        return give_order(pet, "follow");
    }
    this_player().act("{call} for {their} {1}.", pet.short());
    bonds().find(|bond| bond.query_pet() == pet).call_pet();
}

private fn do_name(arg) {
    let words = (arg ?? "").split();
    let name = words.pop();
    let pet = find_pet(words.join(" "));
    if pet == () {
        return refuse("Give which of your pets what name?");
    }
    if this_player().query_muted() != () {
        return notify_fail(this_player().query_muted());
    }
    if !plain::is_word(name.to_lower()) {
        return notify_fail(`A pet's name is one word of up to ${plain::LONGEST_WORD} letters.` + "\n");
    }
    pet.set_pet_name(name);
    write(`You name ${pet.query_the_name()} ${pet.query_pet_name()}.` + "\n");
}

private fn do_dismiss(phrase) {
    let pet = find_pet(phrase);
    if pet == () {
        return refuse("Dismiss which of your pets? It will not come back.");
    }
    write(`You part with ${pet.query_the_name()} for good.` + "\n");
    destruct(bonds().find(|bond| bond.query_pet() == pet));
}

private fn bonds() {
    all_inventory(this_player()).filter(|thing| inherits(thing, MASTER))
}

private fn own_pets() {
    bonds().map(|bond| bond.query_pet()) - [()]
}

// A phrase that means several, as "all" does, means none.
private fn find_pet(phrase) {
    let found = match_items(phrase ?? "", own_pets());
    if found.len() == 1 && phrase.to_lower() !in ["all", "everything"] { found[0][0] }
}

private fn is_here(pet) {
    environment(pet) == environment(this_player())
}

private fn refuse_absent(pet) {
    notify_fail(`${capitalize(pet.query_the_name())} is not here. You can "call" it.` + "\n")
}

// Another use of the verb, such as a pub's `order`, has the last word.
private fn refuse(why) {
    notify_fail(as_line(why), 0)
}
