// The part of /std/room where things grow that players find with "search for herbs".
//
//     set_up_herbs(["./woundwort", "./feverfew"], ["bank", "reeds"], 3);
//
// Each find makes the next one harder, until the room's next reset. /std/room/searching has the odds.

static let herb_files = [];
static let herb_places = [];
static let herb_crop = 3;
static let herbs_taken = 0;

/// Has those herbs grow here; a file that is named twice is twice as common. `places` are words for where else
/// than "here" they may be sought, and `count` is how many can be found between resets: 3 unless given.
/// `(name | array, name | array?, int?) -> ()`
protected fn set_up_herbs(files, places, count) {
    if type_of(count ?? 3) != "i64" || as_array(places ?? []).some(|place| type_of(place) != "string") {
        throw `write the files, the places and the count, as in set_up_herbs(["./mint"], ["ditch"], 3), not ${inspect([files, places, count])}`;
    }
    this.herb_files = [];
    for file in as_array(files) {
        add_herb_file(file);
    }
    this.herb_places = as_array(places ?? []).map(|place| place.to_lower());
    this.herb_crop = count ?? 3;
}

/// Has one more herb grow here.
/// `(name) -> ()`
protected fn add_herb_file(path) {
    this.herb_files.push(resolve_path(path));
}

/// Has a herb grow here no more.
/// `(name) -> ()`
fn remove_herb_file(path) {
    this.herb_files = this.herb_files - [resolve_path(path)];
}

/// The paths of the herbs that grow here.
/// `() -> array`
fn query_herb_files() { this.herb_files }

/// The words for where they grow, as `set_up_herbs` got them.
/// `() -> array`
fn query_herb_places() { this.herb_places }

/// Sets how many herbs count as found since the last reset. Below 0, there are that many more to find.
/// `(int) -> ()`
fn set_searched(count) {
    if type_of(count) != "i64" {
        throw `set_searched takes a whole number, not ${inspect(count)}`;
    }
    this.herbs_taken = count;
}

/// How many herbs have been found here since the last reset.
/// `() -> int`
fn query_searched() { this.herbs_taken }

/// Has a living look for herbs at once, and gives the text that it should read. `wanted`, if given, is the name or the path of one.
/// `(object, string?) -> string`
fn search_for_herbs(searcher, wanted) {
    let files = if this.herbs_taken < this.herb_crop { this.herb_files } else { [] };
    // The herb is made with this room's rights, and on its quota.
    call_other("/std/room/searching", "gather", searcher, files, wanted, |path| load_object(path), |path| clone(path)) ?? no_find()
}

/// What one reads who finds no herb.
/// `() -> string`
fn no_find() {
    "You search everywhere, but find no herbs.\n"
}
