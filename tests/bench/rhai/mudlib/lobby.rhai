// Names the players and puts ten in each room.

let seated = 0;
let room = ();

fn seat(who) {
    if this.seated % 10 == 0 {
        this.room = clone("/lib/room");
    }
    who.set_name("Player" + (1000 + this.seated));
    this.seated += 1;
    this.room
}
