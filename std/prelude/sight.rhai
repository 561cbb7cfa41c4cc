// Who can see, and what there is to be seen.

inherit "./properties";
inherit "./ranks";
inherit "./rooms";

/// Above 0, or `true`, this living sees in the dark.
const LIVE_I_SEE_DARK = "live_i_see_dark";
/// This living sees what is invisible, if its number is at least that of OBJ_I_INVIS. `true` is 1.
const LIVE_I_SEE_INVIS = "live_i_see_invis";

/// Whether the living can see where it stands: there is light, or it needs none. With `thing`, whether it also makes that out.
/// `(object, object?) -> bool`
fn can_see(viewer, thing) {
    ((environment(viewer).is_lit() ?? true) || level_of(viewer, LIVE_I_SEE_DARK) > 0)
        && (thing == () || thing == viewer || (thing.is_visible() ?? true) || notices(viewer, thing))
}

/// Those of the things that `viewer` can name: all but the invisible and the hidden that escape them.
/// The viewer is by default this object if it lives, and else `this_player()`.
/// `(array, object?) -> array`
fn visible(things, viewer) {
    things.filter(|thing| (thing.is_visible() ?? true) || notices(viewer ?? usual_viewer(), thing))
}

/// Those of the things that are shown in a list: the visible ones without OBJ_I_NO_SHOW. `viewer` is as for `visible`.
/// `(array, object?) -> array`
fn listed(things, viewer) {
    // Every look comes here, and a loop spares it a call for each thing.
    let shown = [];
    for thing in things {
        if (thing.is_listed() ?? true) || notices(viewer ?? usual_viewer(), thing) && level_of(thing, OBJ_I_NO_SHOW) == 0 {
            shown.push(thing);
        }
    }
    shown
}

private fn usual_viewer() {
    if living(this) { this } else { this_player() }
}

// Whether the viewer makes out a thing that not everyone does. One that is plainly hidden must be searched for.
private fn notices(viewer, thing) {
    let invisibility = level_of(thing, OBJ_I_INVIS);
    let hiding = level_of(thing, OBJ_I_HIDE);
    viewer != () && invisibility + hiding > 0
        && if thing.query_invis() == true { rank_of(viewer) >= rank_of(thing) } else { invisibility <= level_of(viewer, LIVE_I_SEE_INVIS) }
        && (hiding == 0 || hiding > 1 && (viewer.query_skill("awareness") ?? 0) >= hiding)
}

private fn level_of(ob, prop) {
    let value = ob.query_prop(prop);
    if value == true { 1 } else if type_of(value) == "i64" { max(value, 0) } else { 0 }
}
