// Ranks, domains and quotas. Any wizard may look; the master decides who may change them.

inherit "/std/command";
inherit "/cmd/rank_names";

const PROMOTE = "promote [<name> <rank>]";
const DOMAIN = "domain [<wizard> <domain> [anyway] | <wizard> none]";
const QUOTA = "quota [<area> [<limit> <amount> | off]]";
const MOST_NAMED_IN_AN_AREA = 3;
const UNITS = [["GiB", 1024 * 1024 * 1024], ["MiB", 1024 * 1024], ["KiB", 1024]];

protected fn create_commands() {
    set_rank(RANK_APPRENTICE);
    add_command(do_promote, ["promote", "demote"], PROMOTE,
        `Lists the wizards, or sets a rank: ${RANK_NAMES.join(", ")}. A keeper gives any rank, an arch those `
        + "below arch, and a lord those from apprentice to steward, within their own domain.");
    add_command(do_domain, "domain", DOMAIN,
        "Lists the domains that have members. An arch can also let a wizard write in /d/<domain>. "
        + "A wizard belongs to one domain at most. If that would stop scripts of other areas from loading, they are named, and it takes \"anyway\".");
    add_command(do_quota, "quota", QUOTA,
        "Shows what each area that was granted to a junior wizard uses, and may use. An arch can change "
        + "a limit, as in \"quota /w/bob objects 9000\" or \"quota /w/bob disk 32MiB\", or lift the quota once no junior is left there.");
}

private fn do_promote(arg) {
    let words = words_of(arg?.to_lower());
    if words.is_empty() {
        return list_wizards();
    }
    let rank = RANK_NAMES.index_of(|name| name == words.get(1));
    if words.len() != 2 || rank < 0 {
        return refuse(`Usage: ${PROMOTE}, where the rank is one of ${RANK_NAMES.join(", ")}.`);
    }
    let name = words[0];
    let problem = call_other(SECURITY, "promote", name, rank);
    if problem == () {
        tell_object(find_player(name), `You now have the rank of ${RANK_NAMES[rank]}.` + "\n");
    }
    report(problem, `${capitalize(name)} now has the rank of ${RANK_NAMES[rank]}.`)
}

private fn list_wizards() {
    for name in query_wizards() {
        let domain = call_other(SECURITY, "query_domain", name);
        write(`${capitalize(name)}, ${RANK_NAMES[query_rank(name)]}` + as_line(if domain == () { "." } else { ` in ${domain}.` }));
    }
}

private fn do_domain(arg) {
    let words = words_of(arg);
    if words.is_empty() {
        return list_domains();
    }
    let is_confirmed = words.extract(2) == ["anyway"];
    if words.len() != 2 && !is_confirmed {
        return refuse("Usage: " + DOMAIN);
    }
    let name = words[0].to_lower();
    let domain = if words[1] != "none" { resolve_path(words[1], "/d") };
    let broken = if domain != () && !is_confirmed { call_other(SECURITY, "query_broken_by_grant", name, domain) } ?? [];
    if !broken.is_empty() {
        return write(`No other area may build on a junior's domain, so granting ${domain} would stop these from loading:` + "\n"
            + list_by_area(broken) + `Nothing has changed. Move what they need out of ${domain}, or type "domain ${name} ${words[1]} anyway".` + "\n");
    }
    report(call_other(SECURITY, "assign_domain", name, domain), `${capitalize(name)} now belongs to ${domain ?? "no domain"}.`)
}

private fn list_by_area(paths) {
    let areas = #{};
    for path in paths {
        let parts = path.split("/");
        let area = parts.extract(0, if parts[1] in ["d", "w"] { 3 } else { 2 }).join("/");
        areas[area] = (areas[area] ?? []) + [escape_controls(path)];
    }
    let lines = areas.keys().map(|area| {
        let rest = areas[area].len() - MOST_NAMED_IN_AN_AREA;
        `  ${escape_controls(area)}: ${and_list(areas[area].extract(0, MOST_NAMED_IN_AN_AREA) + if rest > 0 { [`${rest} more`] } else { [] })}` + "\n"
    });
    lines.join("")
}

private fn list_domains() {
    let domains = query_wizards().map(|name| call_other(SECURITY, "query_domain", name)).filter(|domain| domain != ());
    domains.sort();
    domains.dedup();
    for domain in domains {
        let members = call_other(SECURITY, "query_members", domain).map(|name| capitalize(name));
        write(`${domain}: ${and_list(members)}.` + "\n");
    }
    if domains.is_empty() {
        write("No domain has members.\n");
    }
}

private fn do_quota(arg) {
    let words = words_of(arg);
    if words.len() < 2 {
        return show_quotas(if arg == () { call_other(SECURITY, "query_granted") } else { [resolve_path(arg, "/")] });
    }
    let area = resolve_path(words[0], "/");
    if words.extract(1) == ["off"] {
        return report(call_other(SECURITY, "lift_quota", area), `${area} has no quota now.`);
    }
    let what = words[1];
    let amount = read_amount(what, words.extract(2).join(" "));
    if amount == () {
        return refuse(`Usage: ${QUOTA}, where the amount is a whole number. That of disk may end in KiB, MiB or GiB.`);
    }
    report(call_other(SECURITY, "change_quota", area, what, amount), `The limit on ${what} in ${area} is now ${show_amount(what, amount)}.`)
}

// "16MB" must not be taken for 16 bytes.
private fn read_amount(what, text) {
    let number = sscanf(text, "%d").get(0) ?? -1;
    let units = [["", 1]] + if what == "disk" { UNITS } else { [] };
    let unit = units.find(|unit| text.to_lower() in [`${number}${unit[0]}`.to_lower(), `${number} ${unit[0]}`.to_lower()]);
    if unit != () && number >= 0 && number <= 0x7fff_ffff_ffff_ffff / unit[1] { number * unit[1] }
}

// Disk is shown in the largest unit that keeps it exact, or else in KiB, rounded up.
private fn show_amount(what, amount) {
    if what != "disk" || amount < 1024 {
        return `${amount}`;
    }
    let unit = UNITS.find(|unit| amount % unit[1] == 0) ?? UNITS[-1];
    `${(amount - 1) / unit[1] + 1}${unit[0]}`
}

private fn show_quotas(areas) {
    for area in areas {
        let limits = call_other(SECURITY, "query_quota", area);
        if limits == () {
            return refuse(`${area} has no quota.`);
        }
        let used = query_quota_used(area);
        let uses = ["resources", "objects", "alarms", "disk"].map(|what| `${what} ${show_amount(what, used[what])}/${show_amount(what, limits[what])}`);
        write(`${area}: ${uses.join(", ")}, rest ${limits.rest}` + "\n");
    }
}

private fn words_of(arg) {
    if arg == () { [] } else { arg.split() }
}

private fn report(problem, success) {
    if problem == () { write(as_line(success)) } else { refuse(problem) }
}
