// The part of /std/player that brings them back from death: in their start location,
// weak, and poorer by a quarter of their combat experience. Their things wait in the corpse.

protected fn after_death() {
    let place = if can_see(this) { ` (${environment().short()})` } else { "" };
    this.add_exp(-this.query_exp_combat() / 4, true);
    // Twice, since the loss of experience may have left more wounds than hit points.
    this.heal_hp(-this.query_max_hp());
    this.heal_hp(this.query_max_hp() / 4);
    tell_object(this, "You die. After a long darkness you wake, weak but alive. "
        + `What you carried lies in your corpse, where you fell${place}.` + "\n\n");
    if isolate(|| this.move_living("M", call_other(SECURITY, "query_start_room", this), true)) != MOVE_OK {
        this.move_living("M", LIMBO, true);
    }
    this.show_act("returns from the dead");
}
