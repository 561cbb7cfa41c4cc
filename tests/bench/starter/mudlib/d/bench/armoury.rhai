// Makes knives, and counts the objects that a reload has reached.

const KNIFE = "/doc/examples/weapon/knife";

let forged = 0;
let reloads = 0;

/// Makes knives that lie nowhere, and gives the number made so far.
fn forge(count) {
    for _n in 0..count {
        if clone(KNIFE).query_hit() != () {
            this.forged += 1;
        }
    }
    this.forged
}

fn fill(holder, count) {
    for _n in 0..count {
        clone(KNIFE).move(holder, true);
    }
}

fn count_reload() {
    this.reloads += 1;
}

fn query_reloads() {
    this.reloads
}
