// Empties the corpse of what a player has just killed, for the option "autoloot".

import "/std/game/current" as game;
import "/std/language" as language;

/// Has the calling player take those things, or only the money, from the corpse that now holds them.
/// It is done by `get`, so all that guards a thing has its say.
fn loot(who, things, only_money) {
    let wanted = things.filter(|thing| thing != () && (!only_money || inherits(thing, "/std/coins")));
    let corpse = wanted.map(|thing| environment(thing)).find(|holder| environment(holder) == environment(who) && !living(holder));
    if previous_object() != who || corpse == () || !can_see(who) {
        return;
    }
    let reach = visible(all_inventory(who) + all_inventory(environment(who)), who);
    let place = match_items("corpses", reach).index_of(|portion| portion[0] == corpse);
    if place >= 0 {
        who.command(`get ${if only_money { game::rules().query_money_word() } else { "all" }} from ${language::ordinal(place + 1)} corpse`);
    }
}
