// The properties of livings, monsters and corpses, and how to find a living by name. `man creatures` tells of them.

/// Its rounds come this much sooner: 100 takes a fifth off each, 300 and more three fifths. Below 0 it is slowed.
const LIVE_I_QUICKNESS = "live_i_quickness";
/// Above 0, it strikes no blows. `add_stun` and `remove_stun` count it.
const LIVE_I_STUNNED = "live_i_stunned";
/// `add_stun` and `add_attack_delay` do nothing to it.
const LIVE_M_NO_STUN = "live_m_no_stun";
/// The same as LIVE_M_NO_STUN.
const LIVE_I_NO_STUN = LIVE_M_NO_STUN;
/// It leaves no corpse, and its things fall to the ground.
const LIVE_I_NO_CORPSE = "live_i_no_corpse";
/// The same as LIVE_I_NO_CORPSE.
const LIVE_I_NO_BODY = LIVE_I_NO_CORPSE;
/// Above 0, it is not truly alive, and never panics. A game's own spells and weapons ask for it.
const LIVE_I_UNDEAD = "live_i_undead";
/// Its team does not follow it.
const LIVE_I_TEAM_NO_FOLLOW = "live_i_team_no_follow";
/// Words that follow its name where a room lists it: "asleep by the fire".
const LIVE_S_EXTRA_SHORT = "live_s_extra_short";
/// A monster whose name no one learns, even if it introduces itself.
const LIVE_I_NEVERKNOWN = "live_i_neverknown";
/// A monster whose name everyone knows without an introduction.
const LIVE_I_ALWAYSKNOWN = "live_i_alwaysknown";

/// It cannot say, whisper, shout, ask, eat or drink.
const LIVE_M_MOUTH_BLOCKED = "live_m_mouth_blocked";
/// The same as LIVE_M_MOUTH_BLOCKED.
const LIVE_I_MOUTH_BLOCKED = LIVE_M_MOUTH_BLOCKED;
/// It cannot eat or drink.
const LIVE_M_NO_INGEST = "live_m_no_ingest";
/// The same as LIVE_M_NO_INGEST.
const LIVE_I_NO_INGEST = LIVE_M_NO_INGEST;
/// It cannot drink.
const LIVE_M_NO_DRINK = "live_m_no_drink";
/// The same as LIVE_M_NO_DRINK.
const LIVE_I_NO_DRINK = LIVE_M_NO_DRINK;

/// It takes no gift. A text that begins with a space follows its name. With `false`, a monster takes every gift.
const LIVE_M_NO_ACCEPT_GIVE = "live_m_no_accept_give";
/// The same as LIVE_M_NO_ACCEPT_GIVE.
const LIVE_I_NO_ACCEPT_GIVE = LIVE_M_NO_ACCEPT_GIVE;
/// The same as LIVE_M_NO_ACCEPT_GIVE.
const NPC_M_NO_ACCEPT_GIVE = LIVE_M_NO_ACCEPT_GIVE;
/// It never runs from a fight.
const NPC_I_NO_RUN_AWAY = "npc_i_no_run_away";
/// It never panics.
const NPC_I_NO_FEAR = "npc_i_no_fear";
/// A look at this monster leaves out the line that tells its race, gender and title.
const NPC_I_NO_LOOKS = "npc_i_no_looks";
/// This monster strikes only with weapons.
const NPC_I_NO_UNARMED = "npc_i_no_unarmed";

/// The race of the dead, if it had one.
const CORPSE_S_RACE = "corpse_s_race";
/// The path of the dead one's file.
const CORPSE_S_LIVING_FILE = "corpse_s_living_file";
/// The killer's real name and what a stranger sees of them, if a living did it.
const CORPSE_AS_KILLER = "corpse_as_killer";

/// An id for `set_attack_unarmed`, beside W_RIGHT and W_LEFT.
const W_FOOTR = "right foot";
/// An id for `set_attack_unarmed`, beside W_RIGHT and W_LEFT.
const W_FOOTL = "left foot";

/// The player of that name, or else the oldest living that has it from `set_living_name`, or `()`.
/// With `all` as `true`, an array of them all.
/// `(string, flag?) -> object | array?`
fn find_living(name, all) {
    if type_of(name) != "string" {
        throw `find_living wants a name, not ${inspect(name)}`;
    }
    let found = [find_player(name)] - [()] + (find_object("/std/living/register").query_named(name.to_lower()) ?? []);
    if all in [true, 1] { found } else { found.get(0) }
}
