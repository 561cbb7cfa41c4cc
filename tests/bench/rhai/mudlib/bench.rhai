// Workloads 1 to 9, as tests/bench/lpc/README.md defines them. `run` does one batch.

let target = ();
let mover = ();
let room_a = ();
let room_b = ();
let keys = [];
let items = [];
let held = [];
let held_rows = 0;

fn create() {
    this.target = clone("/lib/knife");
    this.room_a = clone("/lib/room");
    this.room_b = clone("/lib/room");
    for i in 0..10 {
        clone("/lib/knife").move(this.room_a);
        clone("/lib/knife").move(this.room_b);
    }
    this.mover = clone("/lib/knife");
    this.mover.move(this.room_a);
    for i in 0..1000 {
        this.keys.push("key_" + i);
    }
}

fn run(what) {
    let batch = switch what {
        "loop" => [1_000_000, sum_remainders],
        "local_call" => [200_000, local_call],
        "call_other" => [200_000, call_knife],
        "clone_destruct" => [5_000, clone_destruct],
        "move" => [50_000, move_knife],
        "mapping" => [50_000, fill_mappings],
        "field_push" => [20_000, field_push],
        "recover_string" => [10_000, recover_string],
        "memory_prepare" => [1, memory_prepare],
        "memory" => [1_000, memory],
        "memory_release" => [1_000, memory_release],
        _ => [0, || 0],
    };
    `= ${what} ${batch[0]} ${batch[1].call(batch[0])}` + "\n"
}

private fn sum_remainders(n) {
    let sum = 0;
    for i in 0..n {
        sum += i % 7;
    }
    sum
}

fn add(a, b) { a + b }

private fn local_call(n) {
    let sum = 0;
    for i in 0..n {
        sum = add(sum, 3);
    }
    sum
}

private fn call_knife(n) {
    let sum = 0;
    let ob = this.target;
    for i in 0..n {
        sum += ob.query_hit();
    }
    sum
}

private fn clone_destruct(n) {
    let sum = 0;
    for i in 0..n {
        let ob = clone("/lib/knife");
        ob.remove_object();
        if ob == () {
            sum += 1;
        }
    }
    sum
}

private fn move_knife(n) {
    let sum = 0;
    let ob = this.mover;
    let a = this.room_a;
    let b = this.room_b;
    for i in 0..n / 2 {
        sum += ob.move(b);
        sum += ob.move(a);
    }
    sum + 100 * all_inventory(a).len() + all_inventory(b).len()
}

private fn fill_mappings(n) {
    let sum = 0;
    let keys = this.keys;
    for pass in 0..n / 1000 {
        let table = mapping();
        for i in 0..1000 {
            table[keys[i]] = i + 1;
        }
        for i in 0..1000 {
            sum += table[keys[i]];
        }
    }
    sum
}

private fn field_push(n) {
    let sum = 0;
    for pass in 0..n / 5000 {
        this.items = [];
        for i in 0..5000 {
            this.items.push(i);
        }
        sum += this.items.len() + this.items[4999];
    }
    sum
}

private fn recover_string(n) {
    let sum = 0;
    let path = "/lib/knife";
    let a = 7;
    let b = 5;
    let c = 12;
    let d = 0;
    let e = 300;
    let f = 24;
    for i in 0..n {
        let text = `${path}:#WEP#${a}#${b}#${c}#${d}#${e}#${f}##k_wt#${i}#`;
        let got = sscanf(text, "%s:#WEP#%d#%d#%d#%d#%d#%d##k_wt#%d#");
        if got.len() == 8 && got[0] == path {
            sum += got[1] + got[2] + got[3] + got[4] + got[5] + got[6] + got[7];
        }
    }
    sum
}

// The holding arrays are made first, so that they are not counted.
private fn memory_prepare() {
    let row = [];
    row.pad(1000, ());
    this.held = [];
    this.held.pad(100, row);
    this.held_rows = 0;
    this.held.len()
}

private fn memory(n) {
    let sum = 0;
    for i in 0..n {
        let knife = clone("/lib/knife");
        this.held[this.held_rows][i] = knife;
        sum += knife.query_hit();
    }
    this.held_rows += 1;
    sum
}

// So that the knives do not slow the workloads that come after.
private fn memory_release(n) {
    this.held_rows -= 1;
    call_other(this.held[this.held_rows], "remove_object");
    n
}
