// Repairs, the charging post, and the kit that is lent to a newcomer with no credits.

inherit "/std/smith";

const KIT = ["/d/station/obj/service_pistol", "/d/station/obj/suit"];

// What each player was lent, by their name and the file.
static let lent = #{};

fn create_room() {
    set_short("The workshop");
    set_long("A repair arm travels along a bench of things in pieces. By the door stand a charging post, where you "
        + "can \"recharge\" a pistol, and a rack from which volunteers may \"draw kit\". The concourse is to the "
        + "west, and a ramp leads down to the hold.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["arm", "repair arm", "bench"], "It has been rebuilding itself between jobs, and has some parts left over.\n");
    add_item(["post", "charging post"], "The hair on your arm leans towards it.\n");
    add_item(["rack", "kit"], "One pistol and one pressure suit for each volunteer. Just \"draw kit\".\n");
    add_item("ramp", "Someone has stencilled DRONES on it, and someone else has added STILL.\n");
    add_cmd_item(["kit", ""], "draw", draw_kit);

    add_exit("./concourse", "west");
    add_exit("./hold", "down");
}

/// /cmd/player/recharge asks this.
fn has_charging_post() { true }

private fn draw_kit() {
    let player = this_player();
    let lacking = KIT.filter(|file| !deep_inventory(player).some(|thing| inherits(thing, file)));
    if lacking.is_empty() {
        return "The rack buzzes. You have your kit already.\n";
    }
    for file in lacking {
        // What was dropped is called back, so that drawing again cannot drain CRP.
        let key = `${player.query_real_name()} ${file}`;
        let old = this.lent[key];
        if old != () && is_carried(old) {
            return "The rack buzzes. Someone else has the kit that was issued to you.\n";
        }
        let thing = old ?? clone(file);
        if thing == () {
            return "The rack rattles emptily. Supplies are short: try again later.\n";
        }
        this.lent[key] = thing;
        thing.move(player, true);
        player.act("{draw} {a 1} from the rack.", thing);
    }
    "Now \"wield pistol\" and \"wear suit\".\n"
}

private fn is_carried(thing) {
    let holder = environment(thing);
    holder != () && (living(holder) || is_carried(holder))
}
