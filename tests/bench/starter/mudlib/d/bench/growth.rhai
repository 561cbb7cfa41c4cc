// Jobs of a given size. Each clears up after itself, so that it can be timed again.

let files_loaded = 0;
let list = [];
let table = mapping();

fn world(size) {
    for pebble in pebbles(size) {
        destruct(pebble);
    }
}

fn fill_room(size) {
    destruct(filled("./room", size));
}

fn fill_bag(size) {
    destruct(filled("./bag", size));
}

fn get_and_drop_all(size) {
    visit(filled("./room", size), ["get all", "drop all"]);
}

fn look(size) {
    visit(filled("./room", size), ["look"]);
}

fn alarms(size) {
    let owners = pebbles(size);
    call_other(owners, "start_ticking");
    for owner in owners {
        destruct(owner);
    }
}

fn files(size) {
    for number in this.files_loaded..this.files_loaded + size {
        load_object(`./room${number}`);
    }
    this.files_loaded += size;
}

fn variable(size) {
    for number in 0..size {
        this.list.push(number);
        this.table[number] = this.list[number];
    }
    this.list = [];
    this.table = mapping();
}

/// One look and one word in a room of that many players.
fn hall(_size) {
    let room = environment(users().find(|user| user != this_player()));
    let dummy = present("dummy", room);
    dummy.act("look");
    dummy.act("say hi");
}

private fn pebbles(count) {
    let made = [];
    for _n in 0..count {
        made.push(clone("./pebble"));
    }
    made
}

private fn filled(path, count) {
    let holder = clone(path);
    for pebble in pebbles(count) {
        if pebble.move(holder) != MOVE_OK {
            throw `${path} took no pebble`;
        }
    }
    holder
}

private fn visit(room, lines) {
    let visitor = clone("./dummy");
    visitor.move(room, true);
    for line in lines {
        if visitor.act(line) != true {
            throw `"${line}" failed`;
        }
    }
    destruct(room);
}
