// Reading and closing what players have complained of.

inherit "./lib/command";

const KEEPER_OF_COMPLAINTS = "/cmd/player/complaints";
const USAGE = "complaints [<number> | close <numbers> | close from <name>]";

protected fn create_commands() {
    set_rank(RANK_ARCH);
    set_gives_way();
    add_command(do_complaints, "complaints", USAGE,
        "Lists what players have sent with \"report\", shows one with the lines that its sender had just read, or closes some. "
        + "/log/complaints keeps the closed ones.");
}

// The lines that go with one are read by the command, so that the log has who read them.
protected fn list_for_workshop(verb) {
    call_other(KEEPER_OF_COMPLAINTS, "query_complaints")?.map(|complaint| complaint + #{ lines: () })
}

private fn do_complaints(arg) {
    let words = (arg ?? "").to_lower().split() - [""];
    let complaints = call_other(KEEPER_OF_COMPLAINTS, "query_complaints") ?? [];
    if words.is_empty() {
        return show_plainly(if complaints.is_empty() { "No complaint is open." } else { complaints.map(heading).join("\n") });
    }
    if words.len() == 3 && words.extract(0, 2) == ["close", "from"] {
        return close(complaints.filter(|complaint| complaint.reporter == words[2]));
    }
    let is_closing = words[0] == "close";
    let numbers = if is_closing { words.extract(1) } else { words };
    if numbers.is_empty() || !is_closing && numbers.len() > 1 {
        return refuse("Usage: " + USAGE);
    }
    let unknown = (numbers - complaints.map(|complaint| `${complaint.number}`)).get(0);
    if unknown != () {
        return refuse(`There is no open complaint "${unknown}". "complaints" lists them by number.`);
    }
    let chosen = complaints.filter(|complaint| `${complaint.number}` in numbers);
    if is_closing { close(chosen) } else { show_plainly(([heading(chosen[0])] + chosen[0].lines).join("\n  | ")) }
}

private fn heading(complaint) {
    let reporter = if complaint.reporter == () { "a deleted character" } else { capitalize(complaint.reporter) };
    `${complaint.number}: from ${reporter} in ${complaint.room}, ${age_of(complaint.time)}: ${complaint.text}`
}

private fn close(complaints) {
    call_other(KEEPER_OF_COMPLAINTS, "close_complaints", complaints.map(|complaint| complaint.number));
    write(`You close ${counted(complaints.len(), "complaint")}.` + "\n");
}
