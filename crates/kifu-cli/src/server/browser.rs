//! Opening the user's browser.

use std::env;

use crate::{desktop, terminal};

pub fn open(url: String) {
    // Without a desktop, the system's opener would start a text browser inside the terminal.
    if !desktop::has_desktop() {
        return terminal::note("there is no desktop here; open that address in a browser");
    }
    // Some openers return only when the browser is closed.
    std::thread::spawn(move || {
        let chosen = env::var("BROWSER").ok().filter(|browser| open::with(&url, browser).is_ok());
        if chosen.is_none() && open::that(&url).is_err() {
            terminal::note("no browser could be started; open that address in one");
        }
    });
}
