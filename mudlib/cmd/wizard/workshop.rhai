// Answers the workshop in the web page. A question comes over the wizard's own link, so it has the
// rights of a line that they typed.

inherit "./lib/file_command";
inherit "./lib/drafts";

const HOLDERS_SHOWN = 8;
// Loading more rooms than this in one task would keep players waiting.
const ROOMS_AT_ONCE = 8;
// The page sends 4,000 characters in each.
const MOST_PARTS = 270;

// The parts of the file that each wizard is saving.
static let uploads = mapping();

/// A player's body passes on what its client asks.
nomask fn answer(question) {
    let wizard = this_interactive();
    if wizard == () || query_callers().len() != 2 || previous_object() != wizard || type_of(question) != "map" {
        return;
    }
    if question.action in ABOUT_DRAFTS {
        return answer_about_draft(question);
    }
    let reply = #{ id: question.id };
    try {
        reply.value = atomic(|| value_for(question));
    } catch (problem) {
        reply.refusal = `${problem}`;
    }
    send_gmcp(wizard, "Workshop.Answer", reply);
}

private fn value_for(question) {
    // The ranks are those of the commands that do the same.
    let needed = if question.action in ["whereabouts", "list", "read"] { RANK_APPRENTICE } else { RANK_WIZARD };
    if rank_of(this_player()) < needed {
        throw "That is beyond your rank.";
    }
    switch question.action {
        "whereabouts" => #{ room: file_name(environment(this_player())), home: home_folder() },
        "list" => list(full_path(question.path)),
        "read" => read(file_to_edit(question.path)),
        "upload" => upload(question.number, #{ text: question.text, replaces: question.replaces }),
        "save" => store(full_path(question.path), question.parts, question.exists), // check: allow
        "survey" => question.paths.extract(0, ROOMS_AT_ONCE).map(survey),
        "resources" => books(),
        _ => throw `The workshop has no action ${inspect(question.action)}.`,
    }
}

private fn list(folder) {
    require_read(folder);
    let names = get_dir(folder).filter(|name| is_listed(name, folder));
    let home = wizard_name() + "/";
    if folder == "/w" && home !in names { names + [home] } else { names }
}

private fn is_listed(name, folder) {
    try {
        return may_read(resolve_path(name, folder));
    } catch {
        // A name on the disk that is no path in the game cannot be opened.
    }
    false
}

private fn read(path) {
    let text = read_file(path);
    #{ path: path, text: text, objection: objection_to_saving(path, text), error: last_error(path) }
}

// An error from before the last save may point at any line.
private fn last_error(path) {
    let written = file_time(path);
    if written != () && rank_of(this_player()) >= RANK_WIZARD {
        let errors = query_errors().filter(|error| error.files.get(0) == path && error.time >= written);
        errors.filter(concerns_wizard).pop()?.report
    }
}

private fn objection_to_saving(path, text) {
    if !may_write(path) {
        "You may not change this file."
    } else if text != () && escape_controls(text) != text {
        // GMCP drops them, so the page has not seen the whole text.
        "This file holds control characters, so only \"ed\" can change it."
    }
}

// A file may be longer than a frame, so its new text and the one that it replaces come in parts.
private fn upload(number, part) {
    let wizard = this_player();
    if number == 0 {
        this.uploads[wizard] = [];
    }
    require_parts(number);
    this.uploads[wizard].push(part);
}

private fn require_parts(count) {
    if count > MOST_PARTS {
        throw "That is more than the 1 MiB that a file can hold.";
    } else if count > 0 && this.uploads[this_player()]?.len() != count {
        throw "A part of the text is missing.";
    }
}

// The texts are compared, since two saves can have the same date.
private fn store(path, count, exists) {
    require_write(path);
    require_parts(count);
    let parts = (this.uploads.remove(this_player()) ?? []).extract(0, count);
    let text = parts.map(|part| part.text).join();
    let replaces = if exists { parts.map(|part| part.replaces).join() };
    let stored = read_file(path);
    let objection = objection_to_saving(path, stored);
    if objection != () {
        throw objection;
    } else if stored != replaces && stored != text {
        return #{ saved: false, stored: stored };
    }
    write_file(path, text);
    log_deed("(in the workshop) save " + path);
    #{ saved: true }
}

private fn survey(path) {
    try {
        require_read(script_file(path));
        let room = atomic(|| load_object(path));
        let exits = #{};
        for verb in room.query_exits() ?? [] {
            exits[verb] = `${room.query_exit(verb)}`;
        }
        return #{ path: path, name: `${room.short() ?? name_of(path)}`, exits: exits };
    } catch (problem) {
        return #{ path: path, name: name_of(path), exits: #{}, problem: `${problem}`.split("\n", 2)[0] };
    }
}

private fn books() {
    let now = #{ time: time(), crp: query_crp(), srp: query_srp(), live: query_constant() - query_crp() - query_srp() };
    #{ now: now, history: query_pool_history(), holders: query_holders(HOLDERS_SHOWN) }
}
