//! Every function that the driver calls in a script. `doc/hooks.md` is made from this table.

use super::name::Name;

pub struct Hook {
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub owner: Owner,
    /// Its doc comment, line by line.
    pub doc: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    AnyObject,
    /// The body of a player, or the object that logs one in.
    Connected,
    Master,
}

impl Hook {
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, self.parameters.join(", "))
    }

    /// In Markdown.
    pub fn manual(&self) -> String {
        self.doc.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
    }
}

impl Owner {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::AnyObject => "any object",
            Self::Connected => "a connected object",
            Self::Master => "the master",
        }
    }
}

macro_rules! hooks {
    ($($owner:ident { $($(#[doc = $doc:literal])+ $constant:ident = $name:ident($($parameter:ident),*);)* })*) => {
        $($($(#[doc = $doc])+ #[allow(dead_code, reason = "some are called by a name that is worked out")] pub const $constant: Name = Name::of(stringify!($name));)*)*

        pub static ALL: &[Hook] = &[$($(Hook {
            name: stringify!($name),
            parameters: &[$(stringify!($parameter)),*],
            owner: Owner::$owner,
            doc: &[$($doc),+],
        }),*),*];
    };
}

hooks! {
    AnyObject {
        /// The blueprint is loaded or a clone is made, and again at a reload.
        CREATE = create();
        /// How many clones of the file may exist, [stored ones too](crafts.md#limited-things). `clone` asks the blueprint.
        QUERY_CLONE_LIMIT = query_clone_limit();
        /// Last in a reload. A bystander hook.
        RELOADED = reloaded();
        /// A living, `this_player()`, comes near. Call `add_action` here. A bystander hook.
        INIT = init();
        /// In a thing that has moved, after the `init` calls. At a destruct it is a bystander hook.
        LEAVE_ENV = leave_env(from, to);
        /// In the place that a thing has left, after its `leave_env`. At a destruct it is a bystander hook.
        LEAVE_INV = leave_inv(ob, to);
        /// In the place that a thing has entered, after `leave_inv`.
        ENTER_INV = enter_inv(ob, from);
        /// In a thing that has moved, last of all.
        ENTER_ENV = enter_env(to, from);
        /// The object is told something. A bystander hook.
        CATCH_MSG = catch_msg(text);
        /// `present` looks for a thing. A bystander hook.
        ID = id(name);
        /// The names that it answers to, when `match_items` reads a phrase. A bystander hook.
        QUERY_NAMES = query_names();
        /// The plurals that it answers to. A bystander hook.
        QUERY_PNAMES = query_pnames();
        /// The adjectives that it answers to. A bystander hook.
        QUERY_ADJS = query_adjs();
        /// How many units a heap has. A bystander hook.
        NUM_HEAP = num_heap();
        /// `describe_things` names that many of it. A bystander hook.
        DESCRIBE_UNITS = describe_units(count);
        /// In a living, before a typed line is read. A string replaces the line.
        MODIFY_COMMAND = modify_command(line);
        /// In a living, if no verb took the line. `false` passes it on.
        DO_COMMAND = do_command(verb, rest);
        /// In a living, if nothing took the line or gave a refusal.
        UNKNOWN_COMMAND = unknown_command(verb, line);
        /// `true` refuses a shadow.
        QUERY_PREVENT_SHADOW = query_prevent_shadow(shadow);
        /// A thing is [stored](recover.md) with its owner. A bystander hook.
        QUERY_RECOVER = query_recover();
        /// A thing is brought back, with what its `query_recover` gave. A bystander hook.
        INIT_RECOVER = init_recover(arg);
        /// A thing that auto-loads is stored. A bystander hook.
        QUERY_AUTO_LOAD = query_auto_load();
        /// A thing is brought back, with what its `query_auto_load` gave. A bystander hook.
        INIT_ARG = init_arg(arg);
        /// A [permanent game](lasting.md#permanent-games) has given a thing its variables back. A bystander hook.
        AFTER_RECOVER = after_recover();
        /// The thing that it lay in [waits](recover.md#making-a-thing-recoverable). With `true` it waits too, and does not come back loose. The blueprint is asked. A bystander hook.
        QUERY_ATTACHED = query_attached();
        /// A thing is stored, and this labels it. A bystander hook.
        SHORT = short();
        /// A thing is stored. `true` marks it as one that its owner keeps. A bystander hook.
        QUERY_KEEP = query_keep();
        /// A thing that its owner keeps is brought back.
        SET_KEEP = set_keep(keep);
        /// A broken thing is about to be destructed for its resources. A bystander hook.
        CRUMBLE = crumble();
        /// A restore, a login or a reload has [values that match no variable](scripting.md#saved-variables). A bystander hook.
        MIGRATE_VARIABLES = migrate_variables(old);
    }
    Connected {
        /// The object that `connect` gave has its connection.
        LOGON = logon();
        /// In a login, when a browser has shown that character's [token](web.md#the-link). It may `log_in` as after a right password.
        RESUME_SESSION = resume_session(name);
        /// At login, to name the body and place it.
        ENTER_GAME = enter_game();
        /// After a login, with what came back and what did not.
        RECOVERED = recovered(report);
        /// After a save, with the things that it covers.
        SAVED = saved(glowing, report);
        /// Which things are worn or wielded, when they are stored.
        QUERY_EQUIPMENT = query_equipment();
        /// First in a quit.
        PREPARE_QUIT = prepare_quit();
        /// In a quit, with the things that are stored.
        STORING = storing(glowing, report);
        /// Last in a quit.
        LEAVE_GAME = leave_game();
        /// The link is lost.
        NET_DEAD = net_dead();
        /// A new login has the body, and the old connection can still be told.
        TAKEN_OVER = taken_over();
        /// A login has taken up this body.
        RECONNECTED = reconnected();
        /// The character has been given another name.
        RENAMED = renamed(old);
        /// A reboot's countdown begins, and again near its end.
        REBOOT_COMING = reboot_coming(seconds_left);
        /// The client has sent a [GMCP](clients.md#packages-of-your-own) message.
        CATCH_GMCP = catch_gmcp(package, data);
        /// The client may want to be told what has changed.
        UPDATE_CLIENT = update_client(why);
    }
    Master {
        /// The game starts.
        BOOT = boot();
        /// A connection has come. It gives the object that logs it in.
        CONNECT = connect(address);
        /// What lists of games are told, through MSSP.
        SERVER_STATUS = server_status();
        /// A program that has `net.token` has sent a [request](outside.md#requests-from-outside). It gives the answer.
        WEB_REQUEST = web_request(request);
        /// Words for a connection that has met a limit.
        LIMIT_REACHED = limit_reached(limit);
        /// Words for a player whose command has failed.
        APOLOGY = apology();
        /// Words for a player whose save has failed.
        SAVE_FAILED = save_failed();
        /// A player has lost their place, and needs one. A bystander hook.
        RESCUE = rescue(player);
        /// A file has been reloaded, or refused.
        REPORT_UPDATE = report_update(path, problem, wizard);
        /// A script has been saved or removed, whether or not it is in use. Any reload has come first.
        SCRIPT_CHANGED = script_changed(path, wizard);
        /// The shell has changed a rank.
        RANK_CHANGED = rank_changed(name, old);
        /// The countdown to the game's end goes on.
        ARMAGEDDON = armageddon(seconds_left, reason);
        /// An armageddon has been called off.
        ARMAGEDDON_ABORTED = armageddon_aborted();
        /// Which area's [quota](rights.md#the-masters-hooks) pays for what a wizard's command makes.
        PAYING_AREA = paying_area(caller, wizard);
        /// The folder in which `log_file` writes for the objects of an area.
        LOG_FOLDER = log_folder(area, has_quota);
        /// For how many seconds the things of a player who quits go into [safekeeping](recover.md#safekeeping), or `()` for an ordinary quit.
        SAFEKEEPING = safekeeping(player);
        /// Whether the player's things can be stored where they stand.
        VALID_RECOVER = valid_recover(player);
        /// Whether the caller's file [may](rights.md) read a file.
        VALID_READ = valid_read(caller, path);
        /// Whether the caller's file may write, move or remove a file.
        VALID_WRITE = valid_write(caller, path);
        /// Whether the caller's file may load a blueprint.
        VALID_LOAD = valid_load(caller, path);
        /// Whether the caller's file may inherit or import from outside its own area and `/std`.
        VALID_INHERIT = valid_inherit(caller, path);
        /// Whether the caller's file may clone, if it works on a quota.
        VALID_CLONE = valid_clone(caller, path);
        /// Whether the caller's file may destruct the object, if it works on a quota.
        VALID_DESTRUCT = valid_destruct(caller, ob);
        /// Whether the caller's file may shadow the object.
        VALID_SHADOW = valid_shadow(caller, ob);
        /// Whether the caller's file may take the player's next line.
        VALID_INPUT_TO = valid_input_to(caller, player, hidden);
        /// Whether the caller's file may be offered a line that the player typed, if it works on a quota.
        VALID_VERB = valid_verb(caller, player, verb);
        /// Whether the caller's file may [send a request](outside.md) to a listed host. A master that lacks it refuses.
        VALID_HTTP = valid_http(caller, url);
        /// Whether the caller's file may call a privileged efun.
        VALID_PRIVILEGE = valid_privilege(caller, efun_name);
    }
}
