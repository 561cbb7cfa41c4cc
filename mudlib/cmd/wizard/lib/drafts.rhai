// The part of the workshop that tells about a script while it is typed. /doc/editors.md has the messages.

inherit "./file_command";

const ABOUT_DRAFTS = ["draft", "check", "complete", "hover"];
const LONGEST_DRAFT = 1024 * 1024;

// For each wizard, the text that came ahead of their questions, as `#{ parts, text }`.
static let drafts = mapping();

/// Answers one of `ABOUT_DRAFTS`. The driver works on it apart from the game, so the answer may come in a later task.
protected fn answer_about_draft(question) {
    let wizard = this_player();
    let id = question.id;
    let reply = |answer| send_gmcp(wizard, "Workshop.Answer", answer + #{ id: id });
    try {
        // A check runs the script, and the others only read.
        if rank_of(wizard) < if question.action == "check" { RANK_WIZARD } else { RANK_APPRENTICE } {
            throw "That is beyond your rank.";
        }
        if question.action == "draft" {
            take_part(wizard, question);
            reply.call(#{ value: () });
        } else {
            let place = question.position ?? #{ line: 0, character: 0 };
            let text = question.text ?? text_in_parts(wizard, question.parts);
            examine_draft(question.action, draft_path(question), text, place.line, place.character, reply);
        }
    } catch (problem) {
        reply.call(#{ refusal: `${problem}` });
    }
}

private fn draft_path(question) {
    if type_of(question.path) != "string" || !question.path.ends_with(".rhai") {
        throw "Only a script can be checked, and its path ends in .rhai.";
    }
    let path = full_path(question.path);
    require_read(path);
    if question.action == "check" {
        require_write(path);
    }
    path
}

// A script may be longer than a frame.
private fn take_part(wizard, part) {
    let before = if part.number == 0 { "" } else { text_in_parts(wizard, part.number) };
    let text = `${before}${part.text}`;
    if text.len() > LONGEST_DRAFT {
        throw "That is more than the 1 MiB that a file can hold.";
    }
    this.drafts[wizard] = #{ parts: part.number + 1, text: text };
}

private fn text_in_parts(wizard, count) {
    let draft = this.drafts[wizard];
    if draft == () || draft.parts != count {
        throw "A part of the text is missing.";
    }
    draft.text
}
