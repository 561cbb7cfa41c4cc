// The part of /std/living that follows a leader from room to room.
//
//     dog.set_leader(this_player());
//
// A team is one leader and those who follow it, and lasts until they part or leave the game.
// A follower takes the leader's exit as a command of its own, unless it is in a fight.

inherit "/std/prelude/livings";

static let leader = ();
// Only the keys matter: a mapping forgets the departed by itself.
static let followers = mapping();

/// Has it follow a living, or with `()` no one. It is `false`, and nothing changes, if that
/// would make a follower a leader.
/// `(object?) -> bool`
fn set_leader(leader) {
    if leader != () && (leader == this || leader.query_leader() != () || !this.followers.is_empty()) {
        return false;
    }
    let former = this.leader;
    this.leader = leader;
    former.note_follower();
    leader.note_follower();
    true
}

/// The living that it follows, or `()`.
/// `() -> object?`
fn query_leader() {
    this.leader
}

/// Everyone in its team, the leader first; empty if it is in none.
/// `() -> array`
fn query_team() {
    if this.leader != () {
        this.leader.query_team()
    } else if this.followers.is_empty() {
        []
    } else {
        [this] + this.followers.keys()
    }
}

/// Everyone in its team but itself.
/// `() -> array`
fn query_team_others() {
    query_team() - [this]
}

/// Has a living follow it, and tells whether it could. Monsters that are joined in this way fight for each other.
/// `(object) -> bool`
fn team_join(member) {
    if type_of(member) != "object" || !living(member) {
        throw `team_join wants a living, not ${inspect(member)}`;
    }
    if member.set_leader(this) != true {
        return false;
    }
    for each in [this, member] {
        each.set_assists(true);
    }
    true
}

/// Has one of its followers follow it no more.
/// `(object) -> ()`
fn team_leave(member) {
    if member.query_leader() == this {
        member.set_leader(());
    }
}

/// For `set_leader`: notes that the calling living has begun or ceased to follow it.
nomask fn note_follower() {
    let caller = previous_object();
    if caller.query_leader() == this { this.followers[caller] = true; } else { this.followers.remove(caller); }
}

/// For its leader: has it take that exit too.
nomask fn follow_leader(verb) {
    if previous_object() == this.leader && environment().query_exit(verb) != () && this.query_attack() == () {
        tell_object(this, `You follow ${this.leader.query_the_name(this)} ${verb}.` + "\n");
        this.take_exit(verb);
    }
}

/// Brings along the followers who are in the room that it has just left by the exit `verb`.
protected fn lead_followers(room, verb) {
    for follower in this.followers.keys() {
        if environment(follower) == room && this.query_prop(LIVE_I_TEAM_NO_FOLLOW) in [(), false, 0] {
            bystander(|| follower.follow_leader(verb));
        }
    }
}
