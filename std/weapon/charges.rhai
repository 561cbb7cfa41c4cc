// The part of /std/weapon that counts shots, for a weapon that can run out.
//
//     set_max_charges(6);          // in create_weapon
//     pistol.add_charges(6);       // in a power cell, or at a charging post
//
// Each swing or shot uses one. An empty weapon is of no use, and its wielder fights as if without it.

static let most = 0;
static let spent = 0;

/// Gives it room for that many charges, and it starts full. With 0 it needs none.
/// `(int) -> ()`
fn set_max_charges(count) {
    if type_of(count) != "i64" || count < 0 {
        throw `a weapon's charges are a whole number from 0 up, not ${inspect(count)}`;
    }
    this.most = count;
}

/// How many charges it has when full; 0 if it needs none.
/// `() -> int`
fn query_max_charges() { this.most }

/// How many charges it has left, or `()` if it needs none.
/// `() -> int?`
fn query_charges() {
    if this.most > 0 { max(this.most - this.spent, 0) }
}

/// Gives it charges, or with a negative number takes them. The answer is by how many they changed.
/// `(int) -> int`
fn add_charges(count) {
    if type_of(count) != "i64" {
        throw `a weapon's charges are a whole number, not ${inspect(count)}`;
    }
    let before = min(this.spent, this.most);
    this.spent = max(min(before - count, this.most), 0);
    before - this.spent
}

/// The line of its description that tells of its charges, or "".
protected fn describe_charges() {
    if this.most == 0 { "" } else { `It has ${query_charges()} of ${this.most} charges left.` + "\n" }
}

/// The charges that it has used as a fragment, `#CHG#spent#`, or "" if it is full.
protected fn query_charges_recover() {
    if this.spent == 0 { "" } else { `#CHG#${this.spent}#` }
}

/// Takes them from that fragment, wherever in `arg` it stands.
protected fn init_charges_recover(arg) {
    this.spent = max(sscanf(arg, "%s#CHG#%d#%s").get(1) ?? 0, 0);
}
