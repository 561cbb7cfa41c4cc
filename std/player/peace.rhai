// The part of /std/player that keeps the peace: a mute, a stay in jail, a wizard's going unseen, and
// consent to fights. The master has the sanctions, and the body only heeds them. See `man peace`.
//
//     let refusal = this_player().query_muted();
//     if refusal != () {
//         return notify_fail(refusal);
//     }

inherit "./returning";

// Above any LIVE_I_SEE_INVIS.
const WIZARDS_INVISIBILITY = 1_000_000_000;
const SECONDS_OF_LINGERING_CONSENT = 60;
// The date can jump, so the end of a long sanction is not left to one alarm.
const SECONDS_BETWEEN_REVIEWS = 60;

// The path of the room that holds them. It is saved, so that one whose time ends while they are away is let out.
let cell = ();
let is_invis = false;
// `true`, or the date at which a consent that was withdrawn ends.
let consent = ();
static let is_muted = false;
static let review_alarm = ();

/// Why they may not make their own words known to other players, as a line to show them; or `()` if they may.
/// `() -> string?`
nomask fn query_muted() {
    if this.is_muted { restraints().mute }
}

/// Whether they are in jail. No move takes them out of it, even a forced one.
/// `() -> bool`
nomask fn query_jailed() {
    this.cell != ()
}

/// For the master: has the body follow the sanctions and the rank that its character has now.
nomask fn heed_sanctions() {
    let terms = restraints();
    if this.is_muted && terms.mute == () {
        tell_object(this, "You are no longer muted.\n");
    }
    note_terms(terms);
    // One who has lost their link is moved when they come back.
    if this.cell == () || !interactive(this) && file_name(environment()) == LIMBO {
        return;
    }
    if terms.cell == () {
        set_free();
    } else if file_name(environment()) != this.cell {
        leave_steed();
        move_living("X", this.cell, true);
    }
}

/// As for any living, unless they are in jail.
/// `(name | object, flag | name?) -> name`
fn move(dest, force) {
    if this.cell == () { super::move(dest, force) } else { move_in_custody(load_object(dest)) }
}

/// Whether they are a wizard who has typed `invis`.
/// `() -> bool`
nomask fn query_invis() {
    this.is_invis
}

/// Whether `invis` hides them from that viewer. A list of players should then leave them out.
/// `(object?) -> bool`
nomask fn is_unseen_by(viewer) {
    this.is_invis && rank_of(viewer) < rank_of(this)
}

/// For the command `invis`: hides a wizard from all of lower rank, or with `false` shows them.
nomask fn set_invis(is_invis) {
    if this_player() != this || !(file_name(previous_object()) ?? "").starts_with("/cmd/wizard/") {
        throw "only a file under /cmd/wizard may call set_invis, for this_player()";
    }
    go_unseen(is_invis == true);
}

/// Whether they agree to fights with other players, in a game that asks for that.
/// `() -> bool`
fn query_consent() {
    this.consent == true || this.consent != () && this.consent - time() in 1..=SECONDS_OF_LINGERING_CONSENT
}

/// Gives their consent, or with `false` withdraws it. It then lasts for a minute more if they have just fought.
/// `(flag) -> ()`
fn set_consent(is_given) {
    if type_of(as_flag(is_given)) != "bool" {
        throw `consent is true or false, not ${inspect(is_given)}`;
    }
    if as_flag(is_given) {
        this.consent = true;
    } else if this.consent == true {
        this.consent = if this.query_relaxed_from_combat() == false { time() + SECONDS_OF_LINGERING_CONSENT };
    }
}

/// Tells them of what holds them, and of what the master has to say. It comes last in a login.
protected fn remind_of_sanctions() {
    let terms = restraints();
    tell_object(this, terms.jail);
    tell_object(this, terms.mute);
    tell_object(this, if this.is_invis { "You are invisible.\n" });
    isolate(|| call_other(SECURITY, "tell_of_peace"));
}

protected fn move_to_start() {
    let terms = restraints();
    note_terms(terms);
    if this.cell == () {
        super::move_to_start();
    } else if terms.cell == () {
        set_free();
    } else if query_rebooted(this) {
        super::move_to_start();
    } else {
        move_living("M", this.cell, true);
    }
}

protected fn reconnected() {
    super::reconnected();
    heed_sanctions();
    remind_of_sanctions();
}

// A master that knows of no sanctions gives ().
private fn restraints() {
    isolate(|| call_other(SECURITY, "query_restraints", player_name(this))) ?? #{}
}

private fn note_terms(terms) {
    this.is_muted = terms.mute != ();
    this.cell = terms.cell ?? this.cell;
    if this.is_invis {
        go_unseen(rank_of(this) >= RANK_WIZARD);
    }
    remove_alarm(this.review_alarm);
    this.review_alarm = if terms.seconds != () { set_alarm(min(terms.seconds, SECONDS_BETWEEN_REVIEWS).to_float(), 0.0, heed_sanctions) };
}

private fn set_free() {
    this.cell = ();
    tell_object(this, "You are let out of jail.\n");
    leave_steed();
    let how = if environment() == () { "M" } else { "X" };
    if isolate(|| move_living(how, call_other(SECURITY, "query_start_room", this), true)) != MOVE_OK {
        move_living("M", LIMBO, true);
    }
}

// The moves here pass every shadow by, a saddle too.
private fn leave_steed() {
    bystander(|| this.query_steed().dismount_me());
}

private fn move_in_custody(to) {
    if file_name(to) == this.cell || file_name(to) == LIMBO && !interactive(this) {
        super::move(to, true)
    } else if file_name(environment()) == this.cell {
        tell_object(this, restraints().jail);
        MOVE_REFUSED
    } else {
        // The master loads the room, or else another.
        this.cell = restraints().cell ?? this.cell;
        super::move(this.cell, true)
    }
}

private fn go_unseen(is_invis) {
    this.is_invis = is_invis;
    if is_invis { add_prop(OBJ_I_INVIS, WIZARDS_INVISIBILITY); } else { remove_prop(OBJ_I_INVIS); }
}
