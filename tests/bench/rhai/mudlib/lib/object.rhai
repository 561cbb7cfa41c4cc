// The base of every thing: 15 variables.

let name = "";
let plural = "";
let short_desc = "";
let long_desc = "";
let adjective = "";
let material = "";
let owner = "";
let weight = 0;
let volume = 0;
let value = 0;
let light = 0;
let hit = 0;
let hidden = 0;
let no_drop = 0;
let no_get = 0;

fn set_name(text) { this.name = text; }
fn set_short(text) { this.short_desc = text; }
fn set_long(text) { this.long_desc = text; }
fn set_adjective(text) { this.adjective = text; }
fn set_weight(grams) { this.weight = grams; }
fn set_value(coppers) { this.value = coppers; }
fn set_hit(hit) { this.hit = hit; }

fn query_name() { this.name }
fn query_long() { this.long_desc }
fn query_hit() { this.hit }

fn move(to) {
    move_object(to);
    1
}

fn remove_object() {
    destruct();
    1
}
