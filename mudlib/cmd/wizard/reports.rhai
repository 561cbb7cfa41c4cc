// Reading and closing what players have reported.

inherit "./lib/command";

const KEEPER_OF_REPORTS = "/cmd/player/reports";
const KEEPER_OF_COMPLAINTS = "/cmd/player/complaints";
const KINDS = ["bug", "typo", "idea"];

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    set_gives_way();
    add_command(do_reports, "reports", "reports [bug | typo | idea | close <numbers> | close from <name>]",
        "Lists the open reports, or those of one kind, or closes some. You see those made in rooms whose files you may change.");
}

protected fn list_for_workshop(verb) {
    open_reports()
}

private fn open_reports() {
    (call_other(KEEPER_OF_REPORTS, "query_reports") ?? []).filter(|report| may_write(report.room + ".rhai"))
}

private fn do_reports(arg) {
    let words = (arg ?? "").to_lower().split() - [""];
    let reports = open_reports();
    if words.is_empty() {
        list(reports);
        if rank_of(this_player()) >= RANK_ARCH && file_exists(KEEPER_OF_COMPLAINTS + ".rhai") {
            write(call_other(KEEPER_OF_COMPLAINTS, "describe_waiting"));
        }
    } else if words.len() == 1 && KINDS.some(|kind| words[0] in [kind, kind + "s"]) {
        list(reports.filter(|report| words[0].starts_with(report.kind)))
    } else if words.len() == 3 && words[0] == "close" && words[1] == "from" {
        close(reports.filter(|report| report.reporter == words[2]))
    } else if words.len() > 1 && words[0] == "close" {
        let numbers = words.extract(1);
        let unknown = (numbers - reports.map(|report| `${report.number}`)).get(0);
        if unknown != () {
            return refuse(escape_controls(`You have no open report "${unknown}". "reports" lists them by number.`));
        }
        close(reports.filter(|report| `${report.number}` in numbers))
    } else {
        refuse(query_help("reports").split("\n")[0])
    }
}

private fn list(reports) {
    if reports.is_empty() {
        return write("No open reports concern you.\n");
    }
    let rows = reports.map(|report| {
        `${report.number}: ${report.kind} from ${if report.reporter == () { "a deleted character" } else { capitalize(report.reporter) }} in ${report.room}, ${age_of(report.time)}`
            + "\n    " + report.text
    });
    show_plainly(rows.join("\n"));
}

private fn close(reports) {
    call_other(KEEPER_OF_REPORTS, "close_reports", reports.map(|report| report.number));
    write(`You close ${counted(reports.len(), "report")}.` + "\n");
}
