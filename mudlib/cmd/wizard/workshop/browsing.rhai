// For the workshop: folders, searches, earlier versions and templates.

inherit "./part";
inherit "../lib/file_search";

const TEMPLATES = "/doc/examples/template";
const LONGEST_MATCH = 300;

protected fn value_for(question) {
    switch question.action {
        "resolve" => resolve(path_of(question.path)),
        "list" => list(full_path(question.path)),
        "search" => search(question.text, question.path, question.any_case == true),
        "versions" => call_other(VERSIONS, "query_versions", path_of(question.path)),
        "version" => call_other(VERSIONS, "read_version", path_of(question.path), question.number),
        "templates" => templates(),
    }
}

private fn resolve(path) {
    #{ path: path, is_folder: is_folder(path), is_file: file_exists(path) }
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

private fn search(text, place, any_case) {
    if type_of(text) != "string" || text == "" {
        throw "Search for what?";
    }
    log_deed(`(in the workshop) grep in ${place}`);
    let result = search_files(text, [place], any_case);
    result.found = result.found.map(|hit| if hit.text == () { hit } else { hit + #{ text: hit.text.sub_string(0, LONGEST_MATCH) } });
    result
}

private fn templates() {
    let names = get_dir(TEMPLATES).filter(|name| name.ends_with(".rhai"));
    names.map(|name| #{ name: name.sub_string(0, name.len() - ".rhai".len()), text: read_file(`${TEMPLATES}/${name}`) })
}
