// What can stop a move: properties, lids, limits and the containers' hooks. It runs as the thing that moves.

import "/std/answers" as answers;
import "./nesting" as nesting;

/// For `move`: MOVE_OK, or the reason why it cannot go from one place to the other.
fn check_move(from, to) {
    let outer = nesting::holders_of(to);
    if !inherits(to, "/std/container") || to == this || this in outer {
        return MOVE_NO_DEST;
    }
    if living(from) {
        if this.is_forbidden_by(OBJ_M_NO_DROP) {
            return MOVE_NO_DROP;
        }
        if living(to) && this.is_forbidden_by(OBJ_M_NO_GIVE) {
            return MOVE_NO_GIVE;
        }
    } else if living(to) && (this.is_forbidden_by(OBJ_M_NO_GET) || query_lasting() != ()) {
        return MOVE_NO_GET;
    }
    let lid = from.query_prop(CONT_I_CLOSED);
    if lid != () && as_flag(lid) == true {
        return MOVE_SOURCE_CLOSED;
    }
    if from != () && !living(from) && !inherits(from, "/std/room") {
        let refusal = vetoed("CONT_M_NO_REM", as_flag(from.query_prop(CONT_M_NO_REM)));
        if refusal != () {
            return refusal;
        }
    }
    if !outer.is_empty() && nesting::is_too_deep(this, outer.len() + 1) {
        tell_object(this_player(), "Things cannot be packed so deep inside each other.\n");
        return MOVE_REFUSED;
    }
    // Room is found before the hooks are asked, so that one that lets pass can count on the move.
    let outcome = if inherits(to, "/std/room") { MOVE_OK } else { check_fit(to) };
    if outcome != MOVE_OK {
        return outcome;
    }
    vetoed("prevent_leave", from.prevent_leave(this, to))
        ?? vetoed("prevent_enter", to.prevent_enter(this, from))
        ?? MOVE_OK
}

private fn check_fit(to) {
    let lid = to.query_prop(CONT_I_CLOSED);
    if lid != () && as_flag(lid) == true {
        return MOVE_DEST_CLOSED;
    }
    let refusal = if !living(to) {
        if this.is_forbidden_by(OBJ_M_NO_INS) { MOVE_NO_INS } else { vetoed("CONT_M_NO_INS", as_flag(to.query_prop(CONT_M_NO_INS))) }
    };
    refusal ?? to.reserve_load(this, this.query_prop(OBJ_I_WEIGHT) ?? 0, this.query_prop(OBJ_I_VOLUME) ?? 0)
}

// The reason that a container's answer amounts to, or () if it lets pass.
private fn vetoed(hook, answer) {
    if answer == () || answers::veto(hook, answer) == false {
        return ();
    }
    if answer == true {
        return MOVE_VETOED;
    }
    tell_object(this_player(), as_line(answer));
    MOVE_REFUSED
}
