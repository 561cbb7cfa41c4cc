// The part of /std/grid that reads the map. Only the blueprint has it, as one string to a row.
//
// A space, unless it is a terrain, and all that lies beyond the end of a row are no squares. A tab reaches
// the next multiple of eight columns, as in an editor. The file is read again when it has changed.

const TAB_STOP = 8;

static let map_files = [];
// The path of the room at each "x,y" that has a file of its own.
static let sites = #{};
// #{ rows, width }, the dates and sizes of the files as last seen, and how often the map has been read.
static let drawing = #{ rows: [], width: 0 };
static let stamp = ();
static let version = 0;

/// Sets the text file that has the map. A file holds at most 1 MiB, so a larger map is an array of them, from the top down.
/// `(name | array) -> ()`
protected fn set_map(files) {
    if as_array(files).some(|file| type_of(file) != "string") {
        throw `set_map takes the path of a text file, or an array of them, not ${inspect(files)}`;
    }
    this.map_files = as_array(files).map(|file| resolve_path(file));
}

/// Puts the room at `path` in the place of a square. The squares around lead to it, and it needs exits of its own.
/// `(int, int, name) -> ()`
protected fn add_site(x, y, path) {
    if type_of(x) != "i64" || type_of(y) != "i64" || type_of(path) != "string" {
        throw `write the coordinates and then the room, as in add_site(4, 0, "./gate"), not ${inspect([x, y, path])}`;
    }
    if !is_clone(this) {
        this.sites[`${x},${y}`] = resolve_path(path);
    }
}

/// The path that `add_site` gave for those coordinates, or `()`.
/// `(int, int) -> name?`
fn query_site(x, y) {
    if is_clone(this) { load_object(MASTER).query_site(x, y) } else { this.sites[`${x},${y}`] }
}

/// The character of the map at those coordinates, or `()` if they are off it.
/// `(int, int) -> name?`
fn query_symbol(x, y) {
    if is_clone(this) {
        return load_object(MASTER).query_symbol(x, y);
    }
    let is_on = type_of(x) == "i64" && type_of(y) == "i64" && x >= 0 && y >= 0 && y < this.drawing.rows.len();
    if is_on { this.drawing.rows[y].get(x)?.to_string() }
}

/// The `[width, height]` of its map.
/// `() -> array`
fn query_map_size() {
    if is_clone(this) { load_object(MASTER).query_map_size() } else { [this.drawing.width, this.drawing.rows.len()] }
}

/// For its squares, on the blueprint: reads the map again if it has changed, and gives a value that tells its versions apart.
/// A map with a fault is logged, and the last good one stays.
nomask fn refresh_map() {
    let stamp = stamp_of_files();
    if stamp != this.stamp {
        this.stamp = stamp;
        isolate(read_map);
    }
    this.version
}

/// For its squares, on the blueprint: the map within `radius` of a square, which is shown as "@".
nomask fn draw_map(x, y, radius) {
    let left = max(x - radius, 0);
    let text = "";
    for line in max(y - radius, 0)..min(y + radius + 1, this.drawing.rows.len()) {
        let part = this.drawing.rows[line].sub_string(left, x + radius + 1 - left);
        if line == y {
            part.pad(x - left + 1, " ");
            part[x - left] = '@';
        }
        text += "  " + part + "\n";
    }
    text
}

/// Reads the map, and throws if it has a fault.
protected fn read_map() {
    if this.map_files.is_empty() {
        throw `the grid ${MASTER} needs set_map`;
    }
    let rows = [];
    for file in this.map_files {
        rows += rows_of(file);
    }
    let width = rows.reduce(|widest, row| max(widest, row.len()), 0);
    if width == 0 {
        throw `the map ${this.map_files[0]} is empty`;
    }
    for key in this.sites.keys() {
        let at = sscanf(key, "%d,%d");
        if at[0] !in 0..width || at[1] !in 0..rows.len() {
            throw `the site ${this.sites[key]} at ${key} is off the map, which is ${width} wide and ${rows.len()} high, from 0,0`;
        }
    }
    this.drawing = #{ rows: rows, width: width };
    this.stamp = stamp_of_files();
    this.version = this.stamp;
}

private fn stamp_of_files() {
    this.map_files.map(|file| `${file_time(file)} ${file_size(file)}`).join(" ")
}

// The driver has taken off a byte-order mark, and the CR of each CRLF.
private fn rows_of(file) {
    let text = read_file(file) ?? throw `there is no map ${file}`;
    text.replace("\r", "\n");
    let rows = text.split("\n");
    while rows.get(-1) == "" {
        rows.pop();
    }
    check_symbols(file, text, rows);
    if "\t" in text { rows.map(|row| without_tabs(row)) } else { rows }
}

// By whole texts, since a loop over a million characters would take most of a task.
private fn check_symbols(file, text, rows) {
    for symbol in this.query_symbols() + [" ", "\t", "\n"] {
        text.replace(symbol, "");
    }
    if text != "" {
        let stray = text[0];
        let line = rows.index_of(|row| stray in row);
        throw `line ${line + 1} of ${file} has ${inspect(stray.to_string())} in column ${rows[line].index_of(stray) + 1}, and no add_terrain says what that is`;
    }
}

private fn without_tabs(row) {
    let parts = row.split("\t");
    let last = parts.pop();
    for at in 0..parts.len() {
        parts[at].pad((parts[at].len() / TAB_STOP + 1) * TAB_STOP, " ");
    }
    parts.join("") + last
}
