// Jobs of a given size. Each clears up after itself, so that it can be timed again.

import "/std/money" as money;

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

fn get_too_heavy(size) {
    let room = filled("./room", size);
    for (pebble, number) in all_inventory(room) {
        pebble.add_prop(OBJ_I_WEIGHT, if number % 2 == 0 { 1 } else { 1000000 });
    }
    visit(room, ["get all"]);
}

fn light_torches(size) {
    visit(clone("./room"), ["light torches", "extinguish torches"], clones("/std/torch", size));
}

fn lock_chests(size) {
    let chests = clones("/std/receptacle", size);
    let keys = clones("/std/key", size);
    for number in 0..size {
        chests[number].set_key(number);
        keys[number].set_key(number);
    }
    visit(clone("./room"), ["close all", "lock all", "unlock all", "open all"], chests + keys);
}

fn repair_all(size) {
    let weapons = clones("/std/weapon", size);
    call_other(weapons, "set_dull", 1);
    visit(clone("/std/smith"), ["repair all"], weapons + [money::make_coins(size, "gold")]);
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
    dummy.perform("look");
    dummy.perform("say hi");
}

private fn pebbles(count) {
    clones("./pebble", count)
}

private fn clones(path, count) {
    let made = [];
    for _n in 0..count {
        made.push(clone(path));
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

private fn visit(room, lines, gear) {
    let visitor = clone("./dummy");
    visitor.move(room, true);
    call_other(gear ?? [], "move", visitor, true);
    for line in lines {
        if visitor.perform(line) != true {
            throw `"${line}" failed`;
        }
    }
    destruct(room);
}
