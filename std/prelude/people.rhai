// The genders that every game has, for `set_gender`.

/// He, him, his.
const G_MALE = "male";
/// She, her, hers.
const G_FEMALE = "female";
/// It, its.
const G_NEUTER = "neuter";
/// They, them, theirs.
const G_NONBINARY = "nonbinary";
