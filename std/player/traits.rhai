// The part of /std/player that has its stats, skills and wounds saved with the
// character. It takes the place of /std/living/traits.

let traits = #{};

protected fn query_trait(name) {
    this.traits[name]
}

protected fn set_trait(name, value) {
    this.traits[name] = value;
}
