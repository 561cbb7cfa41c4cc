// Takes players from the start room to the benchmark's rooms.

const START = "/d/village/inn";

let room = ();
let seated = 0;

/// Moves the keeper out of everyone's way.
fn seclude(player) {
    player.move(clone("./room"), true)
}

/// Gives each player in the start room a seat in a room with a dummy, and a knife if they have none.
fn seat_arrivals(room_size) {
    for player in all_livings(load_object(START)).filter(interactive) {
        if this.seated % room_size == 0 {
            this.room = clone("./room");
            clone("./dummy").move(this.room, true);
        }
        player.move(this.room, true);
        if present("knife", player) == () {
            clone("/doc/examples/weapon/knife").move(player, true);
        }
        this.seated += 1;
    }
    this.seated
}

/// Moves the guests to rooms that have files of their own.
fn fill_halls(room_size) {
    for (guest, number) in users().filter(|user| player_name(user) != "ann") {
        guest.move(`/d/bench/hall${number / room_size}`, true);
    }
}

fn count_fighters() {
    users().filter(|user| user.query_attack() != ()).len()
}
