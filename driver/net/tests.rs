//! The server as the game and a client see it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use crossbeam_channel::Receiver;

use super::*;

/// Only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

struct Server {
    net: Net,
    events: Receiver<Event>,
}

impl Server {
    fn start() -> Server {
        Self::with(&[("limits.commands", "off")])
    }

    fn with(changes: &[(&str, &str)]) -> Server {
        let mut settings = Settings::default();
        let ports = [("net.telnet", "127.0.0.1:0"), ("net.web", "127.0.0.1:0")];
        ports.iter().chain(changes).for_each(|(key, value)| settings.set(key, value).unwrap());
        let (sender, events) = crossbeam_channel::unbounded();
        let deliver = move |batch: Vec<_>| batch.into_iter().for_each(|event| drop(sender.send(event)));
        let net = Net::start(&settings, deliver).unwrap();
        Server { net, events }
    }

    fn connect(&self) -> (TcpStream, LinkId) {
        let client = TcpStream::connect(self.net.telnet_address()).unwrap();
        client.set_read_timeout(Some(PATIENCE)).unwrap();
        match self.next() {
            Event::Opened { link, .. } => (client, link),
            other => panic!("expected a new link, got {other:?}"),
        }
    }

    fn next(&self) -> Event {
        self.events.recv_timeout(PATIENCE).unwrap()
    }

    fn expect_line(&self, link: LinkId, text: &str) {
        let text = text.to_owned();
        assert_eq!(self.next(), Event::Line { link, text });
    }

    fn answer(&self, link: LinkId, text: &str, then: Output) {
        let text = Output::Text(text.into());
        self.net.send(vec![(link, text), (link, then)]);
    }

    /// The events that were still to come.
    fn finish(self) -> Vec<Event> {
        self.net.finish();
        self.events.try_iter().collect()
    }
}

fn read_all(mut client: TcpStream) -> String {
    let mut bytes = Vec::new();
    client.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn piped_commands_all_run_and_are_answered() {
    let server = Server::start();
    let (mut client, link) = server.connect();
    let lines: Vec<_> = (0..500).map(|number| format!("say {number}\r\n")).collect();
    client.write_all(lines.concat().as_bytes()).unwrap();
    client.shutdown(Shutdown::Write).unwrap();
    for line in &lines {
        server.expect_line(link, line.trim_end());
        server.answer(link, line, Output::Taken);
    }
    assert_eq!(server.next(), Event::Closed { link });
    assert!(read_all(client).ends_with(&lines.concat()));
    assert_eq!(server.finish(), []);
}

#[test]
fn a_flooder_waits_its_turn_and_still_gets_its_farewell() {
    let server = Server::start();
    let (mut flooder, link) = server.connect();
    let (mut other, other_link) = server.connect();
    flooder.write_all(&b"spam\n".repeat(4000)).unwrap();
    server.expect_line(link, "spam");
    other.write_all(b"look\n").unwrap();
    server.expect_line(other_link, "look");
    server.answer(link, "Bye.\n", Output::Close);
    assert_eq!(server.next(), Event::Closed { link });
    assert!(read_all(flooder).ends_with("Bye.\r\n"));
    assert_eq!(server.finish(), [Event::Closed { link: other_link }]);
}

#[test]
fn lines_outlive_a_broken_connection() {
    let server = Server::start();
    let (mut client, link) = server.connect();
    client.write_all(b"a\nb\nc\n").unwrap();
    server.expect_line(link, "a");
    drop(client);
    for line in ["b", "c"] {
        server.answer(link, "Ok.\n", Output::Taken);
        server.expect_line(link, line);
    }
    server.answer(link, "Ok.\n", Output::Taken);
    assert_eq!(server.finish(), [Event::Closed { link }]);
}

#[test]
fn in_a_crowd_text_arrives_even_if_the_answer_never_does() {
    let server = Server::with(&[("limits.arrivals", "off"), ("limits.address_connections", "100")]);
    let mut crowd: Vec<_> = (0..100).map(|_| server.connect()).collect();
    for (client, _) in &mut crowd {
        client.write_all(b"wait\n").unwrap();
    }
    crowd.iter().for_each(|_| assert!(matches!(server.next(), Event::Line { .. })));
    server.net.send(crowd.iter().map(|(_, link)| (*link, Output::Text("Rain.\n".into()))).collect());
    for (client, _) in crowd {
        let mut line = Vec::new();
        BufReader::new(client).read_until(b'\n', &mut line).unwrap();
        assert!(line.ends_with(b"Rain.\r\n"));
    }
}

#[test]
fn an_overlong_line_is_dropped_and_finishing_flushes() {
    let server = Server::start();
    let (mut client, link) = server.connect();
    writeln!(client, "{}\nlook", "x".repeat(5000)).unwrap();
    server.expect_line(link, "look");
    server.answer(link, "The end.\n", Output::Taken);
    assert_eq!(server.finish(), [Event::Closed { link }]);
    let output = read_all(client);
    assert!(output.contains("too long") && output.ends_with("The end.\r\n"));
}

#[test]
fn a_client_that_never_reads_is_closed() {
    let server = Server::start();
    let (_client, link) = server.connect();
    let megabyte = format!("{}\n", "x".repeat(63)).repeat(1 << 14);
    for _ in 0..32 {
        server.answer(link, &megabyte, Output::Taken);
    }
    assert_eq!(server.next(), Event::Closed { link });
    assert_eq!(server.finish(), []);
}

#[test]
fn a_long_prompt_comes_in_pieces_that_split_no_character_or_markup() {
    let server = Server::start();
    let (client, link) = server.connect();
    let text = "\x1b[31m日 \x1b[0m".repeat(50_000) + "Name?";
    server.net.send(vec![(link, Output::Prompt { text, hidden: false }), (link, Output::Close)]);
    let screen = read_all(client);
    assert_eq!(screen.matches('日').count(), 50_000);
    assert!(screen.contains("Name?") && !screen.contains('['));
}

#[test]
fn a_port_in_use_names_the_address_and_the_setting() {
    let server = Server::start();
    let mut settings = Settings::default();
    settings.net.telnet = server.net.telnet_address();
    let message = Net::start(&settings, drop).err().unwrap().to_string();
    assert!(message.contains(&settings.net.telnet.to_string()));
    assert!(message.contains("net.telnet"));
}

#[test]
fn lines_over_the_rate_wait_while_others_are_served() {
    let server = Server::with(&[("limits.commands", "2/1d")]);
    let (mut flooder, link) = server.connect();
    let (mut other, other_link) = server.connect();
    flooder.write_all(b"a\nb\nc\n").unwrap();
    for line in ["a", "b"] {
        server.expect_line(link, line);
        server.answer(link, "Ok.\n", Output::Taken);
    }
    other.write_all(b"look\n").unwrap();
    server.expect_line(other_link, "look");
    assert!(server.finish().iter().all(|event| matches!(event, Event::Closed { .. })));
}

#[test]
fn lines_that_waited_are_not_lost() {
    let server = Server::with(&[("limits.commands", "1/5ms")]);
    let (mut client, link) = server.connect();
    client.write_all(&b"a\nb\n".repeat(10)).unwrap();
    for line in ["a", "b"].repeat(10) {
        server.expect_line(link, line);
        server.answer(link, "Ok.\n", Output::Taken);
    }
}

#[test]
fn a_connection_too_many_is_told_why() {
    let server = Server::with(&[("limits.address_connections", "1")]);
    let (_first, link) = server.connect();
    let second = TcpStream::connect(server.net.telnet_address()).unwrap();
    assert_eq!(read_all(second), "There are too many connections from your address.\r\n");
    assert_eq!(server.finish(), [Event::Closed { link }]);
}

#[test]
fn a_proxy_header_counts_only_from_a_listed_proxy() {
    const HEADER: &str = "PROXY TCP4 192.0.2.1 127.0.0.1 5 4000";
    for (listed, expected, first_line) in
        [("127.0.0.1", "192.0.2.1", "ann"), ("10.0.0.1", "127.0.0.1", HEADER)]
    {
        let server = Server::with(&[("net.proxies", listed), ("net.proxy_protocol", "true")]);
        let mut client = TcpStream::connect(server.net.telnet_address()).unwrap();
        client.write_all(format!("{HEADER}\r\nann\r\n").as_bytes()).unwrap();
        let (address, transport) = (expected.parse().unwrap(), Transport::Telnet);
        assert_eq!(server.next(), Event::Opened { link: 1, address, transport });
        server.expect_line(1, first_line);
    }
}
