// Where the parts of /std/living keep stats, skills, wounds and the like.
//
// Here they are static, so that a monster's save file holds only what its own file
// declares, and cannot bring back old wounds. /std/player/traits has them saved.

static let traits = #{};

/// What is kept under that name, or `()`.
/// `(name) -> any?`
protected fn query_trait(name) {
    this.traits[name]
}

/// Keeps a value under that name.
/// `(name, any) -> ()`
protected fn set_trait(name, value) {
    this.traits[name] = value;
}
