// Greets a new connection, and asks for a name and a password. The master clones
// one for each connection. Destructing it closes the link.

import "/std/game/current" as game;

const BODY = "/std/player";
const MOST_WRONG_PASSWORDS = 3;

static let name = ();
static let address = ();
static let wrong_passwords = 0;

/// The master says where the connection comes from.
fn set_address(address) {
    if file_name(previous_object()) == SECURITY {
        this.address = address;
    }
}

protected fn logon() {
    write(as_line(game::rules().query_greeting()) + "\n");
    ask_name();
}

// A browser that comes back has a token, which the driver has found as good as the password.
protected fn resume_session(name) {
    this.name = name;
    enter();
}

private fn ask_name() {
    write("What is your name? ");
    input_to(take_name);
}

private fn take_name(line) {
    line.trim();
    let name = line.to_lower();
    let problem = name_problem(name) ?? if query_rank(name) == () && name in game::rules().query_reserved_names() {
        "That name is reserved. Please choose another."
    };
    if problem != () {
        write(as_line(problem));
        return ask_name();
    }
    this.name = name;
    if turn_away_if_banned() {
        return;
    }
    if query_rank(name) == () {
        write(`${capitalize(name)} is new here. An empty line takes you back.` + "\n");
        ask_new_password();
    } else {
        ask_password();
    }
}

private fn turn_away_if_banned() {
    let reason = call_other(SECURITY, "query_ban", this.name, this.address);
    if reason != () {
        write(as_line("You are banned from this game: " + reason));
        destruct(this);
    }
    reason != ()
}

// A ban may have come while the password was awaited.
private fn enter() {
    if !turn_away_if_banned() {
        call_other(SECURITY, "note_login", this.name, this.address);
        log_in(BODY);
    }
}

// A character that exists

private fn ask_password() {
    write("Password: ");
    input_to(|password| check_password(this.name, password, password_checked), true);
}

private fn password_checked(is_right) {
    if is_right {
        return enter();
    }
    write("Wrong password.\n");
    this.wrong_passwords += 1;
    if this.wrong_passwords < MOST_WRONG_PASSWORDS {
        ask_password();
    } else {
        write("That was the last try. Goodbye.\n");
        destruct(this);
    }
}

// A new character

private fn ask_new_password() {
    write("Choose a password: ");
    input_to(take_new_password, true);
}

private fn take_new_password(password) {
    if password == "" {
        return ask_name();
    }
    let problem = password_problem(password);
    if problem != () {
        write(as_line(problem));
        return ask_new_password();
    }
    write("The password again: ");
    input_to(|again| confirm_password(password, again), true);
}

private fn confirm_password(password, again) {
    if again == password {
        create_account(this.name, password, account_created);
    } else {
        write("The two do not match.\n");
        ask_new_password();
    }
}

private fn account_created(is_made) {
    if is_made {
        enter();
    } else {
        write("Someone has just taken that name.\n");
        ask_name();
    }
}
