// The part of the master that stands between the game and other programs. /doc/outside.md has the rules.

inherit "./areas";

// The settings have already allowed the host.
protected fn valid_http(caller, url) {
    !is_granted(area_of(caller))
}

// A request for /api/NAME, or for a path below it, goes to /secure/api/NAME.rhai.
protected fn web_request(request) {
    let name = request.path.split("/")[0];
    let file = "/secure/api/" + name;
    let is_plain = name.len() in 1..=40 && name.to_chars().all(|letter| letter in "abcdefghijklmnopqrstuvwxyz0123456789_-");
    if is_plain && file_exists(file + ".rhai") { call_other(file, "answer_request", request) }
}
