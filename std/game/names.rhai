// The part of /std/game that has the names which no new character may take.
//
//     set_reserved_names(query_reserved_names() + ["captain", "police"]);

// Each would be misread in a command, or in a line that others read.
static let reserved_names = [
    "all", "everything", "everyone", "everybody", "me", "my", "myself", "self", "you", "your", "yourself", "it", "he", "him",
    "she", "her", "they", "them", "we", "us", "someone", "somebody", "something", "anyone", "anybody", "anything", "nobody",
    "noone", "nothing", "none", "stranger", "here", "the", "an", "some", "and", "at", "from", "in", "into", "of", "on", "off",
    "to", "with", "about", "one", "two", "three", "first", "second", "third", "corpse",
    "north", "south", "east", "west", "up", "down",
];

/// Sets the names that no new character may take. A character who has one already keeps it.
/// `(array) -> ()`
protected fn set_reserved_names(names) {
    if type_of(names) != "array" || names.some(|name| type_of(name) != "string") {
        throw `the reserved names are an array of texts, as in set_reserved_names(["all", "me"]), not ${inspect(names)}`;
    }
    this.reserved_names = names.map(|name| name.to_lower());
}

/// The names that no new character may take, in lower case.
/// `() -> array`
fn query_reserved_names() {
    this.reserved_names
}
