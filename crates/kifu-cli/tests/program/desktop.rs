//! Starts as a file manager makes them: with no terminal, and no command.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{PROGRAM, kifu, samples};

/// The page that the browser is sent to.
fn opened_page(arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::copy(samples().join("tour.sgf"), file("my game.sgf")).unwrap();
    fs::write(file("notes.sgf"), "No game.").unwrap();
    fs::write(file("browser"), "#!/bin/sh\nprintf %s \"$1\" >asked && mv asked address\n").unwrap();
    fs::set_permissions(file("browser"), fs::Permissions::from_mode(0o755)).unwrap();

    let mut command = Command::new("setsid");
    command.arg(PROGRAM).args(arguments).current_dir(folder.path()).env("BROWSER", file("browser"));
    command.envs(["KIFU_DRAFTS", "KIFU_RECENT", "KIFU_ENGINE_CHOICES"].map(|name| (name, file(name))));
    let mut program = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let url = (0..600).find_map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        fs::read_to_string(file("address")).ok()
    });

    let page = url.map(|url| {
        let (address, path) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "GET /{path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").unwrap();
        let mut page = String::new();
        stream.read_to_string(&mut page).unwrap();
        page
    });
    program.kill().unwrap();
    program.wait().unwrap();
    page.expect("no browser was opened")
}

#[test]
fn a_double_click_and_open_with_lead_to_the_app() {
    for (arguments, home) in [(&[][..], "start"), (&["my game.sgf"], "game"), (&["notes.sgf"], "table")] {
        assert!(opened_page(arguments).contains(&format!(r#"name="kifu-home" content="{home}""#)), "{arguments:?}");
    }
}

#[test]
fn without_a_desktop_or_such_a_file_it_is_wrong_use() {
    let variables = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"];
    variables.into_iter().fold(kifu(""), |command, name| command.env_remove(name)).assert().code(2);
    kifu("absent.sgf").assert().code(2);
}
