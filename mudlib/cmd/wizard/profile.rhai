// Finding the scripts that use the game's time.

inherit "./lib/command";

const USAGE = "profile [<seconds> | stop]";
const USUAL_SECONDS = 10;
const MOST_SECONDS = 600;
const ROWS = 10;

// The measurement under way, as `#{ name, alarm, since }`.
static let run = ();

protected fn create_commands() {
    set_rank(RANK_WIZARD);
    add_command(do_profile, "profile", USAGE,
        `Times every script for ${USUAL_SECONDS} seconds, or up to ${MOST_SECONDS}, and then names the objects and `
        + "functions that used the most. The game is slower meanwhile. \"stop\" reports at once.");
}

private fn do_profile(arg) {
    if this.run != () && this.run.name != wizard_name() {
        return refuse(`${capitalize(this.run.name)} is measuring, for ${get_alarm(this.run.alarm).left.ceiling().to_int()} more seconds.`);
    }
    if arg == "stop" {
        return if this.run == () { refuse("Nothing is being measured.") } else { report() };
    }
    let seconds = if arg == () { USUAL_SECONDS } else { sscanf(arg, "%d").get(0) ?? 0 };
    if seconds < 1 || seconds > MOST_SECONDS || arg != () && arg != `${seconds}` {
        return refuse(`Usage: ${USAGE}, with from 1 to ${MOST_SECONDS} seconds.`);
    }
    remove_alarm(this.run?.alarm);
    start_profile(seconds);
    this.run = #{ name: wizard_name(), alarm: set_alarm(seconds, 0, report), since: timestamp() };
    write(`Measuring for ${counted(seconds, "second")}.` + "\n");
}

private fn report() {
    let run = this.run;
    this.run = ();
    remove_alarm(run.alarm);
    let sites = stop_profile();
    let wizard = find_player(run.name);
    if wizard == () {
        return;
    }
    let total = sites.reduce(|sum, site| sum + site.seconds, 0.0);
    let shown = |file, text| if call_other(SECURITY, "may_read", run.name, file + ".rhai") { text } else { "(private)" };
    let by_object = table("Objects of", total, sum_by(sites, |site| site.object), |site| shown.call(site.object, site.object));
    let by_function = table("Function", total, sum_by(sites, |site| `${site.function} ${site.file}`),
        |site| shown.call(site.file, `${site.function} in ${site.file}`));
    let heading = sprintf("Scripts ran for %.1f ms in %.0f s.\n", total * 1000, run.since.elapsed);
    tell_object(wizard, if sites.is_empty() { "No script ran.\n" } else { heading + by_object + by_function });
}

// The sites with the same key added up, the most time first.
private fn sum_by(sites, key_of) {
    let sums = #{};
    for site in sites {
        let key = key_of.call(site);
        if key in sums {
            sums[key].seconds += site.seconds;
            sums[key].calls += site.calls;
        } else {
            sums[key] = site;
        }
    }
    let rows = sums.values();
    rows.sort(|a, b| (b.seconds - a.seconds).sign());
    rows
}

private fn table(title, total, rows, name_of) {
    let row_of = |site| sprintf("%9.2f %5.0f%% %9d  %s\n", site.seconds * 1000, 100 * site.seconds / max(total, 1e-9), site.calls, name_of.call(site));
    sprintf("\n%9s %6s %9s  %s\n", "ms", "Share", "Calls", title) + rows.extract(0, ROWS).map(row_of).join()
}
