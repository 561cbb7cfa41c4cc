//! The web server, as a program that is no browser sees it.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::support::{Driver, GameFolder, PASSWORD, PATIENCE};

fn connect(driver: &Driver) -> TcpStream {
    let stream = TcpStream::connect(driver.web_address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn get(driver: &Driver, path: &str) -> String {
    request(driver, "GET", path)
}

fn request(driver: &Driver, method: &str, path: &str) -> String {
    let (mut stream, mut response) = (connect(driver), String::new());
    stream.write_all(format!("{method} {path} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

fn keepers_secret(driver: &Driver) -> String {
    let start = format!("keeper http://{}/#keeper=", driver.web_address());
    driver.next_line().trim().strip_prefix(&start).unwrap().to_owned()
}

fn assert_not_stored(folder: &GameFolder, secret: &str) {
    for file in std::fs::read_dir(folder.path("data")).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap_or_default();
        assert!(!bytes.windows(secret.len()).any(|part| part == secret.as_bytes()));
    }
}

struct Page(WebSocket<TcpStream>);

impl Page {
    /// The error is the status of the refusal.
    fn open(driver: &Driver, headers: &[(&'static str, &str)]) -> Result<Page, u16> {
        let mut request = format!("ws://{}/ws", driver.web_address()).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, connect(driver)) {
            Ok((socket, _)) => Ok(Page(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    fn enter(driver: &Driver, lines: &[&str]) -> Page {
        let mut page = Page::open(driver, &[]).unwrap();
        lines.iter().for_each(|line| page.send(json!({ "line": line })));
        page.expect("Room.Info");
        page
    }

    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message whose JSON holds `wanted`. The rest of its frame is dropped.
    fn expect(&mut self, wanted: &str) -> Value {
        loop {
            let Message::Text(frame) = self.0.read().unwrap() else { continue };
            let messages: Vec<Value> = serde_json::from_str(&frame).unwrap();
            if let Some(found) = messages.into_iter().find(|message| message.to_string().contains(wanted)) {
                return found;
            }
        }
    }

    fn ask_workshop(&mut self, question: Value) -> Value {
        self.send(json!({ "gmcp": format!("Workshop.Ask {question}") }));
        let answer = self.expect("Workshop.Answer");
        serde_json::from_str(answer["gmcp"].as_str().unwrap().split_once(' ').unwrap().1).unwrap()
    }

    /// Sends a GMCP message that the driver answers with yes or no.
    fn show(&mut self, package: &str, secret: &str) -> bool {
        self.send(json!({ "gmcp": format!("{package} {}", json!(secret)) }));
        self.expect(package)["gmcp"] == format!("{package} true")
    }

    /// Logs in, and gives the token too.
    fn with_token(driver: &Driver, lines: &[&str]) -> (Page, String) {
        let mut page = Page::open(driver, &[]).unwrap();
        lines.iter().for_each(|line| page.send(json!({ "line": line })));
        let token = page.expect("Core.Token")["gmcp"].as_str().unwrap().split('"').nth(1).unwrap().to_owned();
        (page, token)
    }

    fn resume(driver: &Driver, token: &str) -> Option<Page> {
        let mut page = Page::open(driver, &[]).unwrap();
        page.show("Core.Resume", token).then_some(page)
    }

    fn ask(&mut self, line: &str, wanted: &str) {
        self.send(json!({ "line": line }));
        self.expect(wanted);
    }

    fn close_code(mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}

#[test]
fn the_page_and_the_health_route_are_all_that_is_served() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    let page = get(&driver, "/");
    assert!(
        page.contains("content-security-policy: default-src 'none';") && page.contains("main.js"),
        "{page}"
    );
    let health = get(&driver, "/health");
    assert!(health.starts_with("HTTP/1.0 200") && health.ends_with("\r\n\r\nok\n"), "{health}");
    for path in ["/../mod.rs", "/secure/master.rhai", "/workshop/", "/health/", "/api/"] {
        assert!(get(&driver, path).starts_with("HTTP/1.0 404"), "{path}");
    }
    let head = request(&driver, "HEAD", "/health");
    assert!(head.contains("content-length: 3") && head.ends_with("\r\n\r\n"), "{head}");
    for (method, path) in [("POST", "/"), ("DELETE", "/health"), ("HEAD", "/ws")] {
        assert!(request(&driver, method, path).starts_with("HTTP/1.0 405"), "{method} {path}");
    }
}

#[test]
fn another_site_s_page_cannot_connect() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    let refusal = |headers| Page::open(&driver, headers).err();
    let own = format!("http://{}", driver.web_address());
    assert_eq!(Page::open(&driver, &[("origin", &own)]).err(), None);
    assert_eq!(refusal(&[("origin", "http://other.example")]), Some(403));
    assert_eq!(refusal(&[("origin", "http://other.example"), ("host", "other.example")]), Some(403));
    assert_eq!(refusal(&[("origin", "http://localhost:8080"), ("host", "localhost")]), Some(403));
    assert!(get(&driver, "/ws").starts_with("HTTP/1.0 400"));
    let log = driver.stop().stderr;
    for cause in
        ["another site's page", "no proxy in net.proxies", "localhost, with no port", "asks for no upgrade"]
    {
        assert!(log.contains(cause), "{cause} in {log}");
    }
}

#[test]
fn only_a_listed_proxy_names_the_client() {
    for (proxies, address) in [("127.0.0.1", "192.0.2.7"), ("10.0.0.1", "127.0.0.1")] {
        let folder = GameFolder::new();
        let driver = folder.start(&["--set", &format!("net.proxies={proxies}")]);
        let mut page = Page::open(&driver, &[("x-forwarded-for", "192.0.2.1, 192.0.2.7")]).unwrap();
        ["ann", PASSWORD, PASSWORD].iter().for_each(|line| page.send(json!({ "line": line })));
        page.expect("Welcome, Ann");
        drop(page);
        let log = driver.stop().stderr;
        assert!(log.contains(&format!("{address} made the character ann")), "{log}");
    }
}

#[test]
fn the_close_code_says_whether_to_come_back() {
    let folder = GameFolder::new();
    let driver = folder.start(&["--set", "limits.frame=1KiB"]);
    for frame in ["look".to_owned(), json!({ "line": "a".repeat(1024) }).to_string()] {
        let mut page = Page::open(&driver, &[]).unwrap();
        page.0.send(Message::text(frame)).unwrap();
        assert_eq!(page.close_code(), 1008);
    }
    let mut page = Page::enter(&driver, &["ann", PASSWORD, PASSWORD]);
    page.send(json!({ "line": "say one\r\nquit\u{1b}[31m" }));
    page.expect("You say: one  quit\\n");
    page.send(json!({ "line": "quit" }));
    assert_eq!(page.close_code(), 1000);
    let page = Page::enter(&driver, &["ann", PASSWORD]);
    driver.signal(libc::SIGTERM);
    assert_eq!(page.close_code(), 1012);
}

#[test]
fn a_page_that_stops_reading_is_cut_off() {
    let folder = GameFolder::new();
    let driver = folder.start(&["--set", "limits.unsent=64KiB", "--set", "limits.time=60s"]);
    let mut ann = driver.create("ann");
    ann.expect("Welcome, Ann");
    let _bob = Page::enter(&driver, &["bob", PASSWORD, PASSWORD]);
    let flood = r#"eval let text = ""; text.pad(200000, "x"); tell_object(find_player("bob"), text); `${interactive(find_player("bob"))}!`"#;
    assert!((0..500).any(|_| ann.ask(flood, "e!").ends_with("false!")));
}

#[test]
fn the_workshop_answers_only_a_wizard_s_own_link() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    driver.create("ann").expect("Welcome, Ann");
    let mut ann = Page::enter(&driver, &["ann", PASSWORD]);
    let mut bob = Page::enter(&driver, &["bob", PASSWORD, PASSWORD]);
    let question = json!({ "id": 1, "action": "read", "path": "/secure/login.rhai" });
    assert_eq!(
        bob.ask_workshop(question.clone()),
        json!({ "id": 1, "refusal": "That is beyond your rank." })
    );

    let meddling = r#"this_player().add_gmcp_handler("Workshop.Ask", |data| write_file("/open/heard", ""));
        call_other("/cmd/wizard/workshop", "answer", #{ id: 2, action: "save", path: "/open/forged", parts: 0, exists: false });
        6 * 7"#;
    ann.send(json!({ "line": format!("eval {meddling}") }));
    ann.expect("42\\n");
    assert_eq!(ann.ask_workshop(question)["value"]["text"], folder.read("mudlib/secure/login.rhai"));
    assert!(!folder.path("mudlib/open").exists());

    for question in
        [json!({ "action": "read" }), json!({ "action": "save", "path": "/a", "parts": 3 }), json!({})]
    {
        assert!(ann.ask_workshop(question.clone())["refusal"].is_string(), "{question}");
    }
}

#[test]
fn a_draft_is_checked_on_a_thread_of_its_own_and_sees_what_is_saved() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    driver.create("ann").expect("Welcome, Ann");
    let mut ann = Page::enter(&driver, &["ann", PASSWORD]);
    let question =
        json!({ "action": "check", "path": "~/a.rhai", "text": "inherit \"./base\"; fn f() { peal() }" });
    assert_eq!(ann.ask_workshop(question.clone())["value"]["items"][0]["error"], true);
    ann.ask(r#"eval write_file("/w/ann/base.rhai", "fn peal() {}"); 6 * 7"#, "42");
    assert_eq!(ann.ask_workshop(question)["value"]["items"], json!([]));
    assert!(!folder.path("mudlib/w/ann/a.rhai").exists());
}

#[test]
fn a_first_character_from_the_browser_is_a_mortal_and_the_log_says_what_to_do() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    drop(Page::enter(&driver, &["ann", PASSWORD, PASSWORD]));
    let log = driver.stop().stderr;
    assert!(log.contains("no keeper; run `rhaimud user keeper ann`"), "{log}");
    assert!(folder.run(&["user", "list"]).stdout.ends_with("mortal\n"));
}

#[test]
fn the_keeper_s_link_works_once_and_only_for_the_start_that_printed_it() {
    let folder = GameFolder::new();
    let stale = keepers_secret(&folder.start(&[]));
    let driver = folder.start(&[]);
    let secret = keepers_secret(&driver);
    drop(Page::enter(&driver, &["ann", PASSWORD, PASSWORD]));
    let [mut ann, mut bob, mut late] = [(); 3].map(|()| Page::open(&driver, &[]).unwrap());
    assert!(!ann.show("Core.Keeper", &stale) && !ann.show("Core.Keeper", ""));
    assert!(ann.show("Core.Keeper", &secret));
    folder.run(&["reboot"]).printed();
    assert!(bob.show("Core.Keeper", &secret));

    ann.send(json!({ "line": "ann" }));
    ann.ask(PASSWORD, "You now have the rank of keeper.");
    ["bob", PASSWORD].iter().for_each(|line| bob.send(json!({ "line": line })));
    bob.ask(PASSWORD, r#"\"rank\":0"#);
    folder.run(&["user", "rank", "ann", "arch"]).printed();
    assert!(!late.show("Core.Keeper", &secret));
    folder.run(&["user", "keeper", "ann"]).printed();
    drop((ann, bob, late));
    let log = driver.stop().stderr;
    assert!(log.contains("used the keeper's link for ann") && !log.contains(&secret), "{log}");
    assert_not_stored(&folder, &secret);
    assert!(!folder.start(&[]).stop().stdout.contains("keeper"));
}

#[test]
fn a_token_outlasts_a_reboot_and_a_restart_and_is_never_stored() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    let (_asleep, token) = Page::with_token(&driver, &["ann", PASSWORD, PASSWORD]);
    let secret = token.strip_prefix("ann.").unwrap();
    drop(Page::enter(&driver, &["bob", PASSWORD, PASSWORD]));
    for wrong in ["", "ann", "ann.", &format!("bob.{secret}"), &format!("{token}0")] {
        assert!(Page::resume(&driver, wrong).is_none(), "{wrong}");
    }
    folder.run(&["reboot"]).printed();
    let mut ann = Page::resume(&driver, &token).unwrap();
    assert!(!ann.show("Core.Resume", &token));
    ann.ask("say again", "You say: again");
    drop((ann, _asleep));
    assert!(!driver.stop().stderr.contains(secret));
    assert_not_stored(&folder, secret);
    let driver = folder.start(&[]);
    Page::resume(&driver, &token).unwrap().ask("say back", "You say: back");
}

#[test]
fn a_quit_a_login_a_new_password_and_a_ban_each_void_the_token() {
    let folder = GameFolder::new();
    let driver = folder.start(&[]);
    let mut ann = driver.create("ann");
    ann.expect("Welcome, Ann");
    let is_void = |token: &str| Page::resume(&driver, token).is_none();

    let (mut bob, token) = Page::with_token(&driver, &["bob", PASSWORD, PASSWORD]);
    bob.ask("quit", "Farewell");
    assert!(is_void(&token));

    let (_bob, token) = Page::with_token(&driver, &["bob", PASSWORD]);
    driver.log_in("bob").expect("You take up");
    assert!(is_void(&token));

    let (mut bob, token) = Page::with_token(&driver, &["bob", PASSWORD]);
    ["password", PASSWORD, PASSWORD].iter().for_each(|line| bob.send(json!({ "line": line })));
    bob.ask(PASSWORD, "Your password is changed.");
    assert!(is_void(&token));

    let (_bob, token) = Page::with_token(&driver, &["bob", PASSWORD]);
    folder.run_with_input(&["user", "password", "bob"], PASSWORD).printed();
    assert!(is_void(&token));

    // A restart leaves a token whose character is not in the game.
    let (_, present) = Page::with_token(&driver, &["bob", PASSWORD]);
    let (_, absent) = Page::with_token(&driver, &["eve", PASSWORD, PASSWORD]);
    let (_, elsewhere) = Page::with_token(&driver, &["max", PASSWORD, PASSWORD]);
    drop((ann, bob));
    driver.stop();
    let driver = folder.start(&[]);
    let mut ann = driver.log_in("ann");
    let _bob = Page::resume(&driver, &present).unwrap();
    for (banned, token) in [("bob", &present), ("eve", &absent)] {
        ann.send(&format!("ban {banned} Too loud."));
        ann.send(&format!("unban {banned}"));
        ann.ask("say done", "You say: done");
        assert!(Page::resume(&driver, token).is_none(), "{banned}");
    }
    ann.send("ban 127.0.0.0/8 Too many.");
    ann.ask("say done", "You say: done");
    assert_eq!(Page::resume(&driver, &elsewhere).unwrap().close_code(), 1000);
    assert!(Page::resume(&driver, &elsewhere).is_none());
}

#[test]
fn a_token_expires() {
    let folder = GameFolder::new();
    let driver = folder.start(&["--set", "limits.resume_time=1s"]);
    let (_, token) = Page::with_token(&driver, &["ann", PASSWORD, PASSWORD]);
    std::thread::sleep(std::time::Duration::from_secs(3));
    assert!(Page::resume(&driver, &token).is_none());
}
