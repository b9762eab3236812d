use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::{PROGRAM, samples};

struct Server {
    child: Child,
    address: String,
    token: String,
}

impl Server {
    fn start() -> Self {
        let mut command = Command::new(PROGRAM);
        command
            .args(["view", "tour.sgf", "--no-open"])
            .current_dir(samples())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, token) = url.strip_prefix("http://").unwrap().trim_end_matches('/').split_once('/').unwrap();
        Self { child, address: address.into(), token: token.into() }
    }

    /// The status and the whole response. In the path and the headers, `TOKEN` and `ADDRESS` stand for the real ones.
    fn get(&self, path: &str, headers: &str) -> (u16, String) {
        let request = format!("GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n");
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.replace("TOKEN", &self.token).replace("ADDRESS", &self.address).as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

const OWN: &str = "Host: ADDRESS";

#[test]
fn it_listens_on_loopback_with_a_fresh_token() {
    let (first, second) = (Server::start(), Server::start());
    assert!(first.address.starts_with("127.0.0.1:"));
    assert_eq!(first.token.len(), 32);
    assert_ne!(first.token, second.token);
}

#[test]
fn a_record_needs_the_token_our_host_and_our_origin() {
    let server = Server::start();
    let (status, response) = server.get("/TOKEN/games/0", "Host: ADDRESS\r\nOrigin: http://ADDRESS");
    assert!(status == 200 && response.contains("Welcome"));

    let wrong_token = format!("/{}/games/0", "0".repeat(32));
    for (path, headers) in [
        ("/games/0", OWN),
        ("//games/0", OWN),
        (&wrong_token, OWN),
        ("/TOKEN0/games/0", OWN),
        ("/TOKEN/games/0", "Host: rebound.example"),
        ("/TOKEN/games/0", "Host: localhost.rebound.example"),
        ("/TOKEN/games/0", "Host: ADDRESS\r\nOrigin: http://other.example"),
        ("/TOKEN/games/0", "Host: ADDRESS\r\nOrigin: http://127.0.0.1:1"),
        ("/TOKEN/games/0", "Host: ADDRESS\r\nOrigin: null"),
    ] {
        let (status, response) = server.get(path, headers);
        assert!(status == 403 && !response.contains("Welcome"), "{path} with {headers}: {status}");
    }
}

#[test]
fn only_what_was_opened_can_be_read() {
    let server = Server::start();
    for path in
        ["/TOKEN/games/1", "/TOKEN/self-play.sgf", "/TOKEN/assets/self-play.sgf", "/TOKEN/assets/../../Cargo.toml"]
    {
        assert_eq!(server.get(path, OWN).0, 404, "{path}");
    }
}

#[test]
fn the_page_has_a_strict_policy() {
    let (_, response) = Server::start().get("/TOKEN/", OWN);
    let policy = response.lines().find_map(|line| line.strip_prefix("content-security-policy: ")).unwrap();
    assert!(policy.starts_with("default-src 'none'") && policy.contains("frame-ancestors 'none'"));
    assert!(!policy.contains("unsafe") && !policy.contains('*'));
    assert!(response.contains("referrer-policy: no-referrer"));
}
