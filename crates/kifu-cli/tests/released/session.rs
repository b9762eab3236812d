//! Takes the steps of a transcript, in a temporary copy of a release's records.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::server::{PATIENCE, Server};
use crate::transcript::Line;
use crate::{contents, entries, home};

/// Stands for the temporary folder, in answers and in drafts.
const FOLDER: &str = "FOLDER";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Record,
    Check,
}

pub(crate) struct Session {
    program: PathBuf,
    release: PathBuf,
    purpose: Purpose,
    server: Option<Server>,
    /// Where the program runs.
    folder: PathBuf,
    drafts: PathBuf,
    _temporary: TempDir,
}

impl Session {
    pub(crate) fn new(program: &Path, release: &Path, purpose: Purpose) -> Self {
        let temporary = tempfile::tempdir().unwrap();
        let folder = temporary.path().canonicalize().unwrap().join("records");
        copy_folder(&release.join("records"), &folder);
        Self {
            program: program.into(),
            release: release.into(),
            purpose,
            server: None,
            drafts: folder.join("drafts"),
            folder,
            _temporary: temporary,
        }
    }

    pub(crate) fn take(&mut self, request: &str) -> Vec<Line> {
        if let Some(request) = request.strip_suffix(" >/dev/null") {
            let mut status = self.take(request);
            status.truncate(1);
            return status;
        }
        let (verb, rest) = first_word(request);
        let (name, text) = first_word(rest);
        let mut answer = Vec::new();
        match verb {
            "kifu" => answer = self.run(rest),
            "view" => self.serve(request),
            "GET" | "POST" => answer = self.ask(verb, name, text),
            "await" => answer = self.wait_for(name, text),
            "cat" => answer = contents::of_file(&self.folder.join(name)),
            "write" => fs::write(self.folder.join(name), text).unwrap(),
            "remove" => fs::remove_file(self.folder.join(name)).unwrap(),
            "pin" => self.pin(name),
            "pin-draft" => self.pin_draft(name),
            _ => panic!("there is no such step: {request}"),
        }
        for line in &mut answer {
            if let Line::Json(value) = line {
                self.make_paths_portable(value);
            }
        }
        answer
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(words(arguments)).current_dir(&self.folder).stdin(Stdio::null());
        command.env("KIFU_DRAFTS", &self.drafts).env("KIFU_RECENT", self.folder.with_file_name("recent.json"));
        command.env("KIFU_ENGINE_CHOICES", self.folder.with_file_name("engine.json"));
        command.env("KIFU_KATAGO", home().join("katago"));
        command.env("KIFU_KATAGO_MODEL", home().join("katago-replies.jsonl"));
        command.env_remove("KIFU_KATAGO_VISITS").env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, line: &str) -> Vec<Line> {
        let output = match line.split_once(" <") {
            Some((arguments, input)) => {
                self.command(arguments).stdin(fs::File::open(self.folder.join(input)).unwrap()).output()
            }
            None => self.command(line).output(),
        };
        let output = output.unwrap();
        let status = output.status.code().map_or("killed".to_owned(), |code| format!("exit {code}"));
        let mut answer = vec![Line::Status(status)];
        answer.extend(contents::of_bytes(&output.stdout));
        answer
    }

    fn serve(&mut self, arguments: &str) {
        // The earlier server ends first, so that the new one finds its drafts abandoned.
        self.server = None;
        self.server = Some(Server::start(self.command(arguments)));
    }

    fn ask(&mut self, method: &str, path: &str, body: &str) -> Vec<Line> {
        let server = self.server.as_mut().expect("a request needs a `view` before it");
        let body = if let Some(name) = body.strip_prefix('<') {
            fs::read(self.folder.join(name)).unwrap()
        } else if let Some(count) = body.strip_suffix(" blanks") {
            vec![b' '; count.parse().unwrap()]
        } else {
            server.with_revisions(path, body).into_bytes()
        };
        server.ask(method, path, &body)
    }

    /// Asks until the answer's JSON has this text in it. If it never does, the comparison reports the last answer.
    fn wait_for(&mut self, path: &str, text: &str) -> Vec<Line> {
        let start = Instant::now();
        loop {
            let answer = self.ask("GET", path, "");
            let is_pending = matches!(answer.last(), Some(Line::Json(value)) if !value.to_string().contains(text));
            if !is_pending || start.elapsed() > PATIENCE {
                return answer;
            }
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// From here on, the file is the one that the release saved.
    fn pin(&self, name: &str) {
        let saved = self.release.join("saved").join(name);
        if self.purpose == Purpose::Record {
            fs::create_dir_all(self.release.join("saved")).unwrap();
            fs::copy(self.folder.join(name), &saved).unwrap();
        }
        fs::write(self.folder.join(name), fs::read(saved).unwrap()).unwrap();
    }

    /// Kills the server. From here on, the only draft is the one that the release left behind.
    fn pin_draft(&mut self, name: &str) {
        self.server = None;
        let saved = self.release.join("saved").join(name);
        let folder = Value::from(format!("{}{MAIN_SEPARATOR}", self.folder.display())).to_string();
        let folder = folder.trim_matches('"');
        let placeholder = format!("{FOLDER}/");
        if self.purpose == Purpose::Record {
            let [draft] = &entries(&self.drafts)[..] else { panic!("there must be one draft") };
            fs::create_dir_all(self.release.join("saved")).unwrap();
            fs::write(&saved, with_heading_changed(draft, folder, &placeholder)).unwrap();
        }
        fs::remove_dir_all(&self.drafts).expect("the program must have kept a draft");
        fs::create_dir(&self.drafts).unwrap();
        let draft = self.drafts.join("0123456789abcdef0123456789abcdef.draft");
        fs::write(draft, with_heading_changed(&saved, &placeholder, folder)).unwrap();
    }

    fn make_paths_portable(&self, value: &mut Value) {
        match value {
            Value::String(text) => *text = text.replace(self.folder.to_str().unwrap(), FOLDER),
            Value::Array(elements) => elements.iter_mut().for_each(|element| self.make_paths_portable(element)),
            Value::Object(members) => {
                for (key, member) in members {
                    self.make_paths_portable(member);
                    if let ("file" | "folder", Value::String(path)) = (key.as_str(), member) {
                        *path = path.replace(MAIN_SEPARATOR, "/");
                    }
                }
            }
            _ => {}
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// Splits at blanks, except between single quotes.
fn words(arguments: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for (index, stretch) in arguments.split('\'').enumerate() {
        if index % 2 == 0 {
            words.extend(stretch.split_whitespace());
        } else {
            words.push(stretch);
        }
    }
    words
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in entries(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &copy);
        } else {
            // Written anew, since the checkout may be read-only and a copy would keep that.
            fs::write(copy, fs::read(path).unwrap()).unwrap();
        }
    }
}

/// A draft's bytes, with a text replaced in its first line. The record after that may be in any encoding.
fn with_heading_changed(draft: &Path, from: &str, to: &str) -> Vec<u8> {
    let bytes = fs::read(draft).unwrap();
    let (heading, record) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap());
    [str::from_utf8(heading).unwrap().replace(from, to).as_bytes(), record].concat()
}
