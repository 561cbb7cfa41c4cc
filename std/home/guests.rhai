// The part of /std/home that knows who may come in.

inherit "/std/owned";

const REGISTER = "/std/home/register";
const MOST_GUESTS = 50;

// By their numbers in the register, since a name may change or pass to a stranger while the home is stored.
let guest_numbers = [];

/// The names of its guests, in lower case.
/// `() -> array`
fn query_guests() {
    this.guest_numbers.map(|number| call_other(REGISTER, "query_character", number)).filter(|name| name != ())
}

/// Whether the player is its owner or a guest.
/// `(object) -> bool`
fn admits(player) {
    let name = player_name(player);
    name != () && (name == query_owner() || call_other(REGISTER, "query_number", name) in this.guest_numbers)
}

/// Does the command "guests" for the owner.
protected fn do_guests(arg) {
    let words = (arg ?? "").to_lower().split() - [""];
    let guests = query_guests();
    if words.is_empty() {
        let names = if guests.is_empty() { "You have no guests." } else { `Your guests: ${and_list(guests.map(capitalize))}.` };
        return write(names + " You can \"guests add <name>\" and \"guests remove <name>\".\n");
    }
    let answer = if words.len() == 2 && words[0] == "add" {
        add_guest(words[1], guests)
    } else if words.len() == 2 && words[0] == "remove" {
        remove_guest(words[1], guests)
    } else {
        "Try \"guests add <name>\" or \"guests remove <name>\"."
    };
    write(as_line(answer));
    for stranger in deep_inventory().filter(|ob| words[-1] in guests && player_name(ob) == words[-1] && !admits(ob)) {
        tell_object(stranger, "You are no longer a guest here, and are shown the door.\n");
        stranger.move_living("out", query_outside(), true);
    }
}

private fn add_guest(name, guests) {
    if name == query_owner() || name in guests {
        return `${capitalize(name)} may come in already.`;
    }
    if query_rank(name) == () {
        return "There is no character of that name.";
    }
    if guests.len() >= MOST_GUESTS {
        return `You can have at most ${MOST_GUESTS} guests.`;
    }
    store_guests(guests + [name]);
    `${capitalize(name)} may now visit, and take what lies here, even while you are away.`
}

private fn remove_guest(name, guests) {
    if name !in guests {
        return "You have no guest of that name.";
    }
    store_guests(guests - [name]);
    `${capitalize(name)} is no longer your guest.`
}

private fn store_guests(names) {
    this.guest_numbers = names.map(|name| call_other(REGISTER, "enter", name));
    save();
}
