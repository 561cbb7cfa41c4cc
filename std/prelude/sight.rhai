// Who can see, and what there is to be seen.

/// Whether there is light where the living stands.
fn can_see(viewer) {
    environment(viewer).is_lit() ?? true
}

/// Those of the things that players can name: all but the invisible and the hidden.
fn visible(things) {
    things.filter(|thing| thing.is_visible() ?? true)
}

/// Those of the things that are shown in a list: the visible ones without OBJ_I_NO_SHOW.
fn listed(things) {
    things.filter(|thing| thing.is_listed() ?? true)
}
