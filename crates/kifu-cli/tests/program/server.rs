use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::{PROGRAM, samples};

pub(crate) struct Server {
    child: Child,
    address: String,
    token: String,
}

impl Server {
    fn start() -> Self {
        Self::of(Command::new(PROGRAM).args(["view", "tour.sgf"]), &samples())
    }

    pub(crate) fn of(command: &mut Command, folder: &Path) -> Self {
        command.arg("--no-open").current_dir(folder).env("KIFU_DRAFTS", folder.join("drafts"));
        command.env("KIFU_ENGINE_CHOICES", folder.join("engine.json"));
        if !command.get_envs().any(|(name, _)| name == "KIFU_RECENT") {
            command.env("KIFU_RECENT", Path::new(env!("CARGO_TARGET_TMPDIR")).join("recent.json"));
        }
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (address, token) = url.strip_prefix("http://").unwrap().trim_end_matches('/').split_once('/').unwrap();
        Self { child, address: address.into(), token: token.into() }
    }

    /// In the request, `TOKEN` and `ADDRESS` stand for the real ones.
    fn send(&self, start: &str, headers: &str, body: &str) -> io::Result<TcpStream> {
        let head =
            format!("{start} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len());
        let mut stream = TcpStream::connect(&self.address)?;
        stream.write_all((head.replace("TOKEN", &self.token).replace("ADDRESS", &self.address) + body).as_bytes())?;
        Ok(stream)
    }

    /// The status and the whole response.
    fn ask(&self, start: &str, headers: &str, body: &str) -> (u16, String) {
        let mut response = Vec::new();
        self.send(start, headers, body).unwrap().read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response).into_owned();
        (response[9..12].parse().unwrap(), response)
    }

    pub(crate) fn get(&self, path: &str, headers: &str) -> (u16, String) {
        self.ask(&format!("GET {path}"), headers, "")
    }

    /// The JSON of a route, or with a body of a POST to it.
    pub(crate) fn json(&self, route: &str, body: Option<Value>) -> Value {
        let method = if body.is_some() { "POST" } else { "GET" };
        let body = body.map(|body| body.to_string()).unwrap_or_default();
        let (_, response) = self.ask(&format!("{method} /TOKEN/{route}"), OWN, &body);
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }

    /// The objects of a route that pushes them, each when it has come. Dropping them closes the connection.
    #[cfg(unix)]
    pub(crate) fn listen(&self, route: &str) -> impl Iterator<Item = Value> + use<> {
        let stream = self.send(&format!("GET /TOKEN/{route}"), OWN, "").unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
        let lines = BufReader::new(stream).lines().map(Result::unwrap);
        lines.filter(|line| line.starts_with('{')).map(|line| serde_json::from_str(&line).unwrap())
    }

    pub(crate) fn act(&self, revision: u64, action: Value) -> (u16, String) {
        self.ask(CHANGE, OWN, &json!({ "revision": revision, "action": action }).to_string())
    }

    /// Asks for a save, and does not wait for the answer.
    pub(crate) fn start_saving(&self, revision: u64) -> TcpStream {
        self.send(CHANGE, OWN, &json!({ "revision": revision, "action": save() }).to_string()).unwrap()
    }
}

pub(crate) fn comment(text: &str) -> Value {
    json!({ "edit": { "node": 0, "edits": [{ "comment": text }], "continues": false } })
}

pub(crate) fn save() -> Value {
    json!({ "save": { "anyway": false } })
}

/// A server for a record in a folder of its own.
pub(crate) fn serving(folder: &Path, record: &str) -> Server {
    fs::write(folder.join("game.sgf"), record).unwrap();
    Server::of(Command::new(PROGRAM).args(["view", "game.sgf"]), folder)
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub(crate) const OWN: &str = "Host: ADDRESS";
const CHANGE: &str = "POST /TOKEN/files/0/games/1";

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
    let (status, response) = server.get("/TOKEN/files/0/games/1", "Host: ADDRESS\r\nOrigin: http://ADDRESS");
    assert!(status == 200 && response.contains("Welcome"));

    let wrong_token = format!("/{}/files/0/games/1", "0".repeat(32));
    for (path, headers) in [
        ("/files/0/games/1", OWN),
        ("//files/0/games/1", OWN),
        (&wrong_token, OWN),
        ("/TOKEN0/files/0/games/1", OWN),
        ("/TOKEN/files/0/games/1", "Host: rebound.example"),
        ("/TOKEN/files/0/games/1", "Host: localhost.rebound.example"),
        ("/TOKEN/files/0/games/1", "Host: ADDRESS\r\nOrigin: http://other.example"),
        ("/TOKEN/files/0/games/1", "Host: ADDRESS\r\nOrigin: http://127.0.0.1:1"),
        ("/TOKEN/files/0/games/1", "Host: ADDRESS\r\nOrigin: null"),
    ] {
        let (status, response) = server.get(path, headers);
        assert!(status == 403 && !response.contains("Welcome"), "{path} with {headers}: {status}");
    }
}

#[test]
fn only_what_was_opened_can_be_read() {
    let server = Server::start();
    for path in [
        "/TOKEN/files/1/games/1",
        "/TOKEN/self-play.sgf",
        "/TOKEN/assets/self-play.sgf",
        "/TOKEN/assets/../../Cargo.toml",
    ] {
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

#[test]
fn writing_needs_the_token_our_host_and_our_origin() {
    let folder = tempfile::tempdir().unwrap();
    let server = serving(folder.path(), "(;C[old])");
    let wrong_token = CHANGE.replace("TOKEN", &"0".repeat(32));
    assert_eq!(server.act(0, comment("new")).0, 200);
    for (start, headers) in [
        ("POST /files/0/games/1", OWN),
        (&wrong_token, OWN),
        (CHANGE, "Host: rebound.example"),
        (CHANGE, "Host: ADDRESS\r\nOrigin: http://other.example"),
    ] {
        assert_eq!(server.ask(start, headers, &json!({ "revision": 1, "action": save() }).to_string()).0, 403);
    }
    assert_eq!(fs::read_to_string(folder.path().join("game.sgf")).unwrap(), "(;C[old])");
    assert_eq!(server.act(1, save()).0, 200);
    assert_eq!(fs::read_to_string(folder.path().join("game.sgf")).unwrap(), "(;C[new])");
}

#[test]
fn writing_neither_leaves_the_folder_nor_replaces_another_file() {
    let outer = tempfile::tempdir().unwrap();
    let (folder, outside) = (outer.path().join("opened"), outer.path().join("outside.sgf"));
    fs::create_dir_all(folder.join("below")).unwrap();
    fs::write(folder.join("other.sgf"), "theirs").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.join("link.sgf")).unwrap();
    let server = serving(&folder, "(;C[old];B[aa])");

    let names = [
        "../outside.sgf",
        outside.to_str().unwrap(),
        r"..\outside.sgf",
        "below/a.sgf",
        ".hidden.sgf",
        "run.sh",
        "other.sgf",
        "",
    ];
    for name in names.into_iter().chain(cfg!(unix).then_some("link.sgf")) {
        for branch in [None, Some(1)] {
            assert_eq!(server.act(0, json!({ "save_as": { "name": name, "branch": branch } })).0, 422, "{name}");
        }
    }
    // The name of an upload is only shown.
    assert_eq!(server.ask("POST /TOKEN/files?name=../outside.sgf", OWN, "(;C[x])").0, 200);
    let (status, response) =
        server.ask("POST /TOKEN/files/1/games/1", OWN, &json!({ "revision": 0, "action": save() }).to_string());
    assert!(status == 422 && response.contains("needs_name"));

    assert_eq!(fs::read_to_string(folder.join("other.sgf")).unwrap(), "theirs");
    let entries = |path: &Path| path.read_dir().unwrap().count();
    assert_eq!(
        [entries(outer.path()), entries(&folder), entries(&folder.join("below"))],
        [1, 3 + usize::from(cfg!(unix)), 0]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_where_it_is_told_and_shows_a_code_to_scan() {
    let server = Server::of(Command::new(PROGRAM).args(["view", "tour.sgf", "--listen", "127.0.0.2"]), &samples());
    assert!(server.address.starts_with("127.0.0.2:"));
    assert_eq!([OWN, "Host: rebound.example"].map(|host| server.get("/TOKEN/files", host).0), [200, 403]);

    let mut command = Command::new(PROGRAM);
    command.args(["view", "--listen", "127.0.0.1:0", "--no-open"]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let code: Vec<_> = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap).take(3).collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(code[2].trim_start().starts_with("█▀▀▀▀▀█"), "{code:?}");
}

/// The server may open fewer files than there are connections.
#[cfg(unix)]
#[test]
fn idle_connections_leave_room_for_a_save() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), "(;C[old])").unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -n 180; exec \"$0\" \"$@\"", PROGRAM, "view", "game.sgf"]);
    let server = Server::of(&mut limited, folder.path());
    let _idle: Vec<_> = (0..200).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    assert_eq!([server.act(0, comment("new")).0, server.act(1, save()).0], [200; 2]);
    assert_eq!(fs::read_to_string(folder.path().join("game.sgf")).unwrap(), "(;C[new])");
}
