// Searching files, for `grep` and the workshop.

inherit "./file_command";
import "./search" as search;

const MOST_MATCHES = 500;
// A search stops here, well before it could run out of steps or time.
const MOST_SEARCHED = 2000;

/// `#{ found, cut }` for typed files and folders. `found` has `#{ path, line, text }`, or `#{ problem }` for
/// what could not be searched. `cut` is a sentence if the search stopped early.
protected fn search_files(text, places, any_case) {
    let pattern = search::pattern_of(if any_case { text.to_lower() } else { text });
    let waiting = [];
    for typed in places {
        let path = path_of(typed);
        waiting += if is_folder(path) { [path + "/"] } else { files_of(typed) };
    }
    waiting.reverse();
    let found = [];
    let searched = 0;
    while !waiting.is_empty() && found.len() < MOST_MATCHES && searched < MOST_SEARCHED {
        let path = waiting.pop();
        searched += 1;
        try {
            if !may_read(resolve_path(path)) {
                continue;
            }
            if path.ends_with("/") {
                let inside = get_dir(path).map(|name| path + name);
                inside.reverse();
                waiting += inside;
            } else {
                found += matches_in(resolve_path(path), pattern, any_case);
            }
        } catch (problem) {
            found.push(#{ problem: `Not searched: ${problem}` });
        }
    }
    let cut = if !waiting.is_empty() || found.len() > MOST_MATCHES {
        `The search stops at ${MOST_MATCHES} lines or ${MOST_SEARCHED} files. Narrow it to see the rest.`
    };
    #{ found: found.extract(0, MOST_MATCHES), cut: cut }
}

private fn matches_in(path, pattern, any_case) {
    let text = read_file(path);
    let searched = if any_case { text.to_lower() } else { text };
    if !searched.contains(pattern.text) {
        return [];
    }
    let lines = split_lines(text);
    let found = [];
    for (line, index) in split_lines(searched) {
        if line.contains(pattern.text) && search::matches(line, pattern) {
            found.push(#{ path: path, line: index + 1, text: lines[index] });
            if found.len() > MOST_MATCHES {
                break;
            }
        }
    }
    found
}
