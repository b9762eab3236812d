//! Members that are links. What they lead to has gone by when they are met, so the file is read once more.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Seek};
use std::ops::ControlFlow::{self, Continue};

use anyhow::anyhow;

use crate::contents::Contents;
use crate::meter::Meter;
use crate::unpacker::{Found, Unpacker, Wanted};

const LONGEST_CHAIN: usize = 40;
/// A link may lead to another that was not asked for, and so is only met in the next reading.
const MOST_READINGS: usize = 4;

/// Visits the records under the names of the `links`. `reopen` gives the file called `name`, unless that was a pipe.
pub fn follow_links<File: Read + Seek>(
    name: &str,
    reopen: impl Fn() -> Option<(File, u64)>,
    mut links: BTreeMap<String, String>,
    wanted: Wanted<'_>,
    visit: &mut dyn FnMut(Found<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut unread: BTreeSet<String> = links.keys().cloned().collect();
    let mut cause = "to no file of the archive";
    for _ in 0..MOST_READINGS {
        if unread.is_empty() {
            break;
        }
        let Some((file, length)) = reopen() else {
            cause = "that cannot be followed in a pipe";
            break;
        };
        let targets = by_target(&unread, &links);
        let meter = Meter::new(Some(length), &|_| {});
        // The first reading has reported what is damaged.
        let mut visit_target = |found: Found<'_>| {
            let Ok((target, _, contents)) = found else { return Continue(()) };
            let (Some(links), Ok(bytes)) = (targets.get(target), contents.read_all(target)) else {
                return Continue(());
            };
            for link in links {
                unread.remove(link);
                let mut unpacker = Unpacker::new(&meter, wanted, &mut *visit);
                unpacker.any(link, Contents { reader: &mut meter.unpacking(&bytes[..]), length: None }, 1)?;
                unread.extend(unpacker.links.into_keys());
            }
            Continue(())
        };
        let mut unpacker = Unpacker::new(&meter, Wanted::Targets(&targets), &mut visit_target);
        unpacker.file(name, file)?;
        let known = links.len();
        links.extend(unpacker.links);
        if links.len() == known {
            break;
        }
    }
    unread.iter().try_for_each(|link| visit(Err(anyhow!("cannot read {link}: it is a link {cause}"))))
}

/// The `sought` links, under the name at which each one's chain ends.
fn by_target(sought: &BTreeSet<String>, links: &BTreeMap<String, String>) -> BTreeMap<String, Vec<String>> {
    let mut targets = BTreeMap::<String, Vec<String>>::new();
    for link in sought {
        let chain = std::iter::successors(Some(link), |&link| links.get(link));
        targets.entry(chain.take(LONGEST_CHAIN).last().unwrap_or(link).clone()).or_default().push(link.clone());
    }
    targets
}
