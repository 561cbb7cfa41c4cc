// Opens fire. It is "kill", for one who has a charged pistol in hand.

inherit "/std/command";

fn create_commands() {
    add_command(do_shoot, ["shoot", "fire"], "shoot [at] <target>",
        "Starts a fight with the pistol that you wield, and you go on firing until it is over. See \"help kill\" and \"help charges\".");
}

private fn do_shoot(arg) {
    let player = this_player();
    let carried = all_inventory(player).filter(|thing| thing.query_ranged() == true);
    let guns = carried.filter(|gun| gun.query_wielded() == player);
    if guns.is_empty() {
        return refuse(if carried.is_empty() { "You have nothing to shoot with." } else { `First "wield ${carried[0].query_name()}".` });
    }
    if guns.all(|gun| gun.query_charges() == 0) {
        return refuse(player.word_act(player, "{1} {are} out of charges. Try \"recharge\".", guns[0]));
    }
    let phrase = target_in(arg ?? "", guns);
    let enemy = if phrase == "" { player.query_attack() } else { choose_living(phrase) };
    if enemy == () {
        return phrase == "" && refuse(`${capitalize(query_verb())} at what?`);
    }
    if enemy == player.query_attack() && !player.query_holding_back() {
        return refuse(player.word_act(player, "You are already firing at {1}.", enemy));
    }
    let answer = player.attack_object(enemy);
    answer == true || refuse(answer)
}

// "drone", of "at drone", "pistol at drone" or "drone with pistol".
private fn target_in(arg, guns) {
    let phrase = ` ${arg.to_lower()} `.split(" at ")[-1].split(" with ")[0].split().join(" ");
    if choose(phrase, guns).is_empty() { phrase } else { "" }
}
