//! Requests to and from other programs, which a mock on loopback stands for, and what lists of games are told.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use rcgen::{CertifiedKey, KeyPair};
use tokio_rustls::rustls::pki_types::PrivateKeyDer;
use tokio_rustls::rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::support::{Client, Driver, GameFolder, PATIENCE};
use crate::tls::{game_with, identity};

const TOKEN: &str = "0123456789abcdef";
const BEARER: &str = "Authorization: Bearer 0123456789abcdef\r\n";

/// The path says how it answers. `/307/ADDRESS` redirects, and `/silent` waits until the caller gives up.
struct Mock {
    address: SocketAddr,
    requests: Receiver<String>,
}

impl Mock {
    fn start(tls: Option<&CertifiedKey<KeyPair>>) -> Mock {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (address, (seen, requests)) = (listener.local_addr().unwrap(), mpsc::channel());
        #[expect(deprecated, reason = "it takes the provider that the driver is built with")]
        let tls = tls.map(|CertifiedKey { cert, signing_key }| {
            let key = PrivateKeyDer::try_from(signing_key.serialize_der()).unwrap();
            let config = ServerConfig::builder().with_no_client_auth();
            Arc::new(config.with_single_cert(vec![cert.der().clone()], key).unwrap())
        });
        std::thread::spawn(move || {
            for stream in listener.incoming().map(Result::unwrap) {
                let served = match tls.clone() {
                    Some(tls) => serve(StreamOwned::new(ServerConnection::new(tls).unwrap(), stream), &seen),
                    None => serve(stream, &seen),
                };
                served.ok();
            }
        });
        Mock { address, requests }
    }

    fn next(&self) -> String {
        self.requests.recv_timeout(PATIENCE).unwrap()
    }
}

fn serve(stream: impl Read + Write, seen: &mpsc::Sender<String>) -> io::Result<()> {
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while !request.ends_with("\r\n\r\n") && reader.read_line(&mut request)? > 0 {}
    let length = request.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    reader.by_ref().take(length.unwrap_or(0)).read_to_string(&mut request)?;
    seen.send(request.clone()).ok();
    let path = request.split(' ').nth(1).unwrap_or_default();
    let (head, body) = match path.splitn(3, '/').collect::<Vec<_>>()[..] {
        [_, "silent"] => return reader.read(&mut [0]).map(drop),
        [_, "huge"] => ("200 OK".to_owned(), "x".repeat(3000)),
        [_, "circle"] => ("302 Found\r\nLocation: /circle".to_owned(), String::new()),
        [_, status @ ("303" | "307"), to] => (format!("{status} Moved\r\nLocation: {to}"), String::new()),
        _ => ("200 OK\r\nContent-Type: application/json".to_owned(), r#"{"n":7}"#.to_owned()),
    };
    write!(reader.get_mut(), "HTTP/1.1 {head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())?;
    reader.get_mut().flush()
}

/// The status, the data and the error that the script is told.
fn fetch(keeper: &mut Client, url: &str, options: &str) -> String {
    let show = r#"|it| write("<" + `<${it.status} ${it.data?.n} ${it.error}>` + ">\n")"#;
    keeper.ask(&format!(r#"eval http_request("{url}", {options}, {show})"#), "<<");
    keeper.expect(">>").trim_end_matches([' ', '>']).to_owned()
}

fn post(driver: &Driver, target: &str, headers: &str, body: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(driver.web_address()).unwrap(), String::new());
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let request = format!("POST {target} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    format!("{} {}", &response[9..12], response.split_once("\r\n\r\n").unwrap().1.trim_end())
}

#[test]
fn a_request_keeps_to_the_listed_hosts_and_to_its_limits() {
    let (trusted, stranger) = (identity(), identity());
    let [first, second, unlisted, secure, forged] =
        [None, None, None, Some(&trusted), Some(&stranger)].map(Mock::start);
    let [one, two, other] = [&first, &second, &unlisted].map(|mock| format!("http://{}", mock.address));
    let [safe, doubtful] = [&secure, &forged].map(|mock| format!("localhost:{}", mock.address.port()));
    let game = GameFolder::new();
    game.write("trusted.pem", &trusted.cert.pem());
    let hosts = format!("['{}', '{}', '{safe}', '{doubtful}']", first.address, second.address);
    game.write(
        "rhaimud.toml",
        &format!("[http]\nhosts = {hosts}\nsize = 2000\ntime = '3s'\nauthorities = 'trusted.pem'\n"),
    );
    let driver = game.start(&[]);
    let ann = &mut driver.create("ann");

    ann.ask(&format!(r#"eval http_request("{one}/undone"); throw "no" + "pe""#), "nope");
    let keyed = r#"#{ json: #{ a: "e\u0301" }, headers: #{ "X-Key": "k" } }"#;
    assert_eq!(fetch(ann, &format!("{one}/307/{two}/end"), keyed), "200 7");
    let (asked, redirected) = (first.next(), second.next());
    assert!(asked.starts_with("POST /307/") && asked.contains("x-key: k\r\n"), "{asked}");
    assert!(
        redirected.ends_with("\r\n\r\n{\"a\":\"e\u{301}\"}") && !redirected.contains("x-key"),
        "{redirected}"
    );
    assert_eq!(fetch(ann, &format!("{two}/303//end"), keyed), "200 7");
    let again = [second.next(), second.next()];
    assert!(
        again[1].starts_with("GET /end") && again[1].contains("x-key") && again[1].ends_with("\r\n\r\n"),
        "{again:?}"
    );
    assert_eq!(fetch(ann, &format!("https://{safe}/"), "#{ method: \"delete\" }"), "200 7");

    for (url, error) in [
        (format!("{one}/307/{other}/"), "is not in the setting http.hosts"),
        (format!("https://{safe}/307/{one}/"), "from HTTPS to HTTP"),
        (format!("https://{doubtful}/"), "certificate"),
        (format!("{one}/circle"), "more than 5 redirects"),
        (format!("{one}/huge"), "larger than http.size"),
        (format!("{one}/silent"), "no answer within http.time"),
    ] {
        let answer = fetch(ann, &url, "()");
        assert!(answer.starts_with("0 ") && answer.contains(error), "{url}: {answer}");
    }
    assert!(unlisted.requests.try_recv().is_err());
}

#[test]
fn only_a_request_with_the_token_reaches_the_master() {
    let game = GameFolder::new();
    game.write(
        "mudlib/secure/api/echo.rhai",
        "fn answer_request(it) { save(); #{ status: 201, json: [it.path, it.query, it.data, it.headers.keys()] } }",
    );
    assert_eq!(post(&game.start(&[]), "/api/echo?token=", "", ""), "404 There is no such page.");
    let driver = game.start(&["--set", &format!("net.token={TOKEN}"), "--set", "limits.frame=100"]);
    for (target, headers) in [
        ("/api/echo", ""),
        ("/api/echo?token=0123456789abcde", ""),
        ("/api/echo", "Authorization: Bearer x\r\n"),
    ] {
        assert_eq!(post(&driver, target, headers, ""), "401 This needs the game's token.");
    }
    let form = "Content-Type: application/x-www-form-urlencoded\r\n";
    assert_eq!(
        post(&driver, &format!("/api/echo/more?a=b+c&token={TOKEN}"), form, "text=%1B%5B31mhi"),
        r#"201 ["echo/more",{"a":"b c"},{"text":"hi"},["content-length","content-type"]]"#
    );
    assert_eq!(post(&driver, "/api/../master", BEARER, ""), "404 The game has nothing at this address.");
    assert!(post(&driver, "/api/echo", BEARER, &"x".repeat(101)).starts_with("413 "));
    game.run(&["reboot"]).printed();
    assert_eq!(post(&driver, "/api/echo", BEARER, ""), r#"201 ["echo",{},null,["content-length"]]"#);
    let log = driver.stop().stderr;
    assert!(
        log.contains("refused a request from 127.0.0.1: its token is not net.token") && !log.contains(TOKEN),
        "{log}"
    );
}

#[test]
fn the_example_bridges_a_channel_both_ways() {
    let (chat, game) = (Mock::start(None), GameFolder::new());
    let bridge = game
        .read("examples/bridge/chat.rhai")
        .replace("https://chat.example", &format!("http://{}", chat.address));
    game.write("mudlib/secure/api/chat.rhai", &bridge);
    let rules = r#"inherit "/std/game"; fn create_game() { define_channel("chat", #{ relay: "/secure/api/chat" }); }"#;
    game.write("mudlib/secure/game.rhai", rules);
    game.write("rhaimud.toml", &format!("net.token = '{TOKEN}'\nhttp.hosts = ['{}']\n", chat.address));
    let driver = game.start(&[]);
    let mut ann = driver.create("ann");
    ann.ask("chat hello, \"world\"", "[chat] Ann: hello, \"world\"");
    let sent = chat.next();
    assert!(
        sent.starts_with("POST /hooks/") && sent.ends_with(r#"{"text":"Ann: hello, \"world\""}"#),
        "{sent}"
    );
    let headers = format!("{BEARER}Content-Type: application/json\r\n");
    assert_eq!(post(&driver, "/api/chat", &headers, r#"{"user_name":"Zed","text":"hi\nthere"}"#), "204 ");
    ann.expect("[chat] Zed@outside: hi there");
    ann.send("chat welcome");
    assert!(chat.next().ends_with(r#"{"text":"Ann: welcome"}"#), "what came from outside is not sent back");
}

#[test]
fn a_crawler_is_told_the_ports_in_plain_text() {
    let game = game_with(&identity());
    let driver = game.start(&[]);
    let (plain, tls) = (driver.address().port(), driver.next_address("tls").port());
    let mut crawler = driver.connect();
    crawler.send("MSSP-REQUEST");
    crawler.expect_bytes(b"\r\nMSSP-REPLY-START\r\n");
    let reply = crawler.expect_bytes(b"\r\nMSSP-REPLY-END\r\n");
    for line in [
        "NAME\\trhaimud".to_owned(),
        "PLAYERS\\t0".to_owned(),
        format!("PORT\\t{plain}"),
        format!("SSL\\t{tls}"),
    ] {
        assert!(reply.contains(&format!("\\n{line}\\r")), "{line} in {reply}");
    }
    crawler.send_bytes(b"\xff\xfd\x46");
    crawler.expect_bytes(format!("\x01PORT\x02{plain}\x01SSL\x02{tls}").as_bytes());
}
