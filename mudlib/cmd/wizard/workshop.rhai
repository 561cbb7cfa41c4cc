// Answers the workshop in the web page. A question comes over the wizard's own link, so it has the
// rights of a line that they typed. This file reads and saves, and those in ./workshop do the rest.

inherit "./lib/file_command";
inherit "./lib/drafts";

// The file in ./workshop that answers each further action.
const PARTS = #{
    resolve: "browsing", list: "browsing", search: "browsing", versions: "browsing", version: "browsing", templates: "browsing",
    survey: "survey",
    command: "buttons",
    resources: "overview", inspect: "overview", staff: "overview",
};
// The ranks are those of the commands that do the same. All else takes a wizard.
const FOR_APPRENTICES = ["whereabouts", "list", "read", "search", "versions", "version"];
// The page sends 4,000 characters in each.
const MOST_PARTS = 270;
const MOST_ERRORS = 10;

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
    let needed = if question.action in FOR_APPRENTICES { RANK_APPRENTICE } else { RANK_WIZARD };
    if rank_of(this_player()) < needed {
        throw "That is beyond your rank.";
    }
    switch question.action {
        "whereabouts" => #{ room: file_name(environment(this_player())), home: home_folder() },
        "read" => read(question.path),
        "errors" => errors_in(full_path(question.path), question.after),
        "upload" => upload(question.number, #{ text: question.text, replaces: question.replaces }),
        "save" => store(full_path(question.path), question.parts, question.exists), // check: allow
        _ => ask_part(question),
    }
}

private fn ask_part(question) {
    if `${question.action}` !in PARTS {
        throw `The workshop has no action ${inspect(question.action)}.`;
    }
    call_other(`${WORKSHOP}/${PARTS[question.action]}`, "answer", question)
}

private fn read(typed) {
    let meant = file_meant(typed);
    if is_folder(meant) {
        return #{ folder: meant };
    }
    let path = file_to_edit(typed);
    let text = read_file(path);
    let errors = if rank_of(this_player()) >= RANK_WIZARD { errors_in(path, 0) };
    #{ path: path, text: text, objection: objection_to_saving(path, text), errors: errors }
}

// The reports that name the file, of the errors after that number, and the number of the last.
private fn errors_in(path, after) {
    require_read(path);
    let errors = query_errors(after);
    // An error from before the last save may have been mended.
    let written = file_time(path) ?? time() + 1;
    // Most errors pass through the library and the commands, and are no news of those.
    let is_common = path.starts_with("/std/") || path.starts_with("/cmd/");
    let names_file = |error| if is_common { error.files.get(0) == path } else { path in error.files };
    let own = errors.filter(|error| error.time >= written && names_file.call(error) && concerns_wizard(error));
    #{ reports: own.extract(max(own.len() - MOST_ERRORS, 0)).map(|error| error.report), last: errors.pop()?.number ?? after }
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
    if stored != text {
        keep_versions([path]);
    }
    write_file(path, in_style_of(read_file(path, true) ?? "", text));
    log_deed("(in the workshop) save " + path);
    #{ saved: true, last_error: query_errors().pop()?.number ?? 0 }
}
