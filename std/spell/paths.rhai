// Keeps spells by their paths, for the livings and things that know them.

const MOST_SPELLS = 200;

/// The paths with one more. `spell` is a path or the object, and must load.
protected fn with_spell(paths, spell) {
    let path = path_of(spell);
    if !file_exists(path + ".rhai") {
        throw `there is no spell at ${path}, or it is in a private folder`;
    }
    if !inherits(load_object(path), "/std/spell") {
        throw `${path} is no spell: it does not inherit /std/spell`;
    }
    let others = without_spell(paths, path);
    if others.len() >= MOST_SPELLS {
        throw `no one can know more than ${MOST_SPELLS} spells`;
    }
    if path in paths { paths } else { others + [path] }
}

/// The paths without that of a spell, whose file may have moved or gone.
protected fn without_spell(paths, spell) {
    let gone = path_of(spell);
    paths.filter(|path| path != gone && query_moved(path) != gone)
}

/// The spell at a kept path, or `()`. One whose file is gone or broken is left out until it is back.
protected fn spell_at(kept) {
    let path = if find_object(kept) == () { query_moved(kept) ?? kept } else { kept };
    let spell = find_object(path) ?? if file_exists(path + ".rhai") { call_other("/std/loader", "try_loading", path) };
    if inherits(spell, "/std/spell") {
        return spell;
    }
    if spell != () {
        call_other("/std/warnings", "warn_of", spell, "is given as a spell, but does not inherit /std/spell");
    }
}

private fn path_of(spell) {
    if type_of(spell) !in ["string", "object"] {
        throw `a spell is given by its path, not ${inspect(spell)}`;
    }
    let path = if type_of(spell) == "object" { file_name(spell).split("#")[0] } else { spell };
    // It would start in /std, which is never what is meant.
    if !path.starts_with("/") && (player_name(this) != () || MASTER.starts_with("/std/")) {
        throw `give the spell's absolute path, not "${path}"; try resolve_path("${path}")`;
    }
    let path = resolve_path(path);
    if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path }
}
