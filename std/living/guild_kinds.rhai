// The part of /std/living that has CD's questions about its guild of each standard kind.

inherit "/std/prelude/guilds";

/// Whether it has an occupational guild.
/// `() -> bool`
fn query_guild_member_occ() { of_kind(SS_OCCUP).path != () }
/// The name of its occupational guild, or `()`.
fn query_guild_name_occ() { of_kind(SS_OCCUP).name }
/// Its title in its occupational guild, or `()`.
fn query_guild_title_occ() { of_kind(SS_OCCUP).title }
/// The style of its occupational guild, or `()`.
fn query_guild_style_occ() { of_kind(SS_OCCUP).style }
/// The percentage of its experience that its occupational guild takes.
fn query_guild_tax_occ() { of_kind(SS_OCCUP).tax ?? 0 }
/// Whether it leads its occupational guild.
/// `() -> bool`
fn query_guild_leader_occ() { of_kind(SS_OCCUP).is_leader ?? false }
/// Takes it out of its occupational guild, and tells whether it had one.
/// `() -> bool`
fn remove_guild_occ() { this.leave_guild(SS_OCCUP) }

/// Whether it has a layman guild.
/// `() -> bool`
fn query_guild_member_lay() { of_kind(SS_LAYMAN).path != () }
/// The name of its layman guild, or `()`.
fn query_guild_name_lay() { of_kind(SS_LAYMAN).name }
/// Its title in its layman guild, or `()`.
fn query_guild_title_lay() { of_kind(SS_LAYMAN).title }
/// The style of its layman guild, or `()`.
fn query_guild_style_lay() { of_kind(SS_LAYMAN).style }
/// The percentage of its experience that its layman guild takes.
fn query_guild_tax_lay() { of_kind(SS_LAYMAN).tax ?? 0 }
/// Whether it leads its layman guild.
/// `() -> bool`
fn query_guild_leader_lay() { of_kind(SS_LAYMAN).is_leader ?? false }
/// Takes it out of its layman guild, and tells whether it had one.
/// `() -> bool`
fn remove_guild_lay() { this.leave_guild(SS_LAYMAN) }

/// Whether it has a race guild.
/// `() -> bool`
fn query_guild_member_race() { of_kind(SS_RACE).path != () }
/// The name of its race guild, or `()`.
fn query_guild_name_race() { of_kind(SS_RACE).name }
/// Its title in its race guild, or `()`.
fn query_guild_title_race() { of_kind(SS_RACE).title }
/// The style of its race guild, or `()`.
fn query_guild_style_race() { of_kind(SS_RACE).style }
/// The percentage of its experience that its race guild takes.
fn query_guild_tax_race() { of_kind(SS_RACE).tax ?? 0 }
/// Whether it leads its race guild.
/// `() -> bool`
fn query_guild_leader_race() { of_kind(SS_RACE).is_leader ?? false }
/// Takes it out of its race guild, and tells whether it had one.
/// `() -> bool`
fn remove_guild_race() { this.leave_guild(SS_RACE) }

/// Whether it has a craft guild.
/// `() -> bool`
fn query_guild_member_craft() { of_kind(SS_CRAFT).path != () }
/// The name of its craft guild, or `()`.
fn query_guild_name_craft() { of_kind(SS_CRAFT).name }
/// Its title in its craft guild, or `()`.
fn query_guild_title_craft() { of_kind(SS_CRAFT).title }
/// The style of its craft guild, or `()`.
fn query_guild_style_craft() { of_kind(SS_CRAFT).style }
/// The percentage of its experience that its craft guild takes.
fn query_guild_tax_craft() { of_kind(SS_CRAFT).tax ?? 0 }
/// Whether it leads its craft guild.
/// `() -> bool`
fn query_guild_leader_craft() { of_kind(SS_CRAFT).is_leader ?? false }
/// Takes it out of its craft guild, and tells whether it had one.
/// `() -> bool`
fn remove_guild_craft() { this.leave_guild(SS_CRAFT) }

private fn of_kind(kind) {
    this.query_membership(kind) ?? #{}
}
