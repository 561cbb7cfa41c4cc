// Joins the channel "chat" to a room of a chat service, both ways. `man outside` has the steps:
//
// 1. Copy this file to /secure/api/chat.rhai, where only an arch can read the webhook's address.
// 2. In /secure/game.rhai:  define_channel("chat", #{ relay: "/secure/api/chat" });
// 3. In rhaimud.toml, put the service's host in http.hosts, and set net.token.
// 4. Have the service post the room's messages to https://YOUR-GAME/api/chat?token=THE-TOKEN

const WEBHOOK = "https://chat.example/hooks/put-yours-here";
const CHANNEL = "chat";
const CHANNELS = "/std/community/channels";

/// From the game to the service. The channel calls this with each line that a player says.
fn relay_line(line) {
    // Any script can call a public function, so each of these two checks its caller.
    if file_name(previous_object()) != CHANNELS {
        return;
    }
    let message = #{ text: `${line.talker}: ${harmless(line.words)}` };
    // With no function for the answer, the driver logs a failure.
    if !http_request(WEBHOOK, #{ json: message }) {
        write_log("bridge", "a line was not sent, since http.rate is used up");
    }
}

/// From the service to the game. The master calls this with each request for /api/chat that has the token.
fn answer_request(request) {
    if file_name(previous_object()) != SECURITY {
        return;
    }
    let message = request.data;
    if type_of(message) != "map" || type_of(message.user_name) != "string" || type_of(message.text) != "string" {
        return #{ status: 400, body: "Post user_name and text, as JSON or as a form.\n" };
    }
    // Some services also report what the bridge itself has posted.
    if message.bot_id == () {
        call_other(CHANNELS, "announce", CHANNEL, outsider(message.user_name), message.text);
    }
    #{ status: 204 }
}

// No one outside may pass for a player, who has no @ in their name.
private fn outsider(name) {
    name.sub_string(0, 20).split(":").join("") + "@outside"
}

// Services read "@all" and "<!channel>" as calls to everyone. A space of no width breaks them.
private fn harmless(words) {
    words.split("@").join("@\u200b").split("<").join("<\u200b")
}
