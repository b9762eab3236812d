//! Takes chosen problems out of their files, for a page or a worksheet of just those.

use kifu::Game;
use kifu_draw::MOST_GAMES;
use kifu_messages::message;

use crate::editing::FileTable;
use crate::protocol::{Print, Reason, Response, Result, SetQuery};
use crate::store::Store;

pub(crate) fn order(store: &mut dyn Store, files: &mut FileTable, query: SetQuery, nonce: String) -> Result<Response> {
    let Some(&(first_file_id, ..)) = query.problems.first().filter(|_| query.problems.len() <= MOST_GAMES) else {
        return Err(message!("refusal.set-size", most = MOST_GAMES).into());
    };
    let mut records = Vec::new();
    for (file_id, number, node) in query.problems {
        let file = &files.slot(store, file_id)?.file;
        records.push((file.name().to_owned(), record_of(file.game(number)?, node)?));
    }
    let SetQuery { title, worksheet, language, .. } = query;
    Ok(Response::Print(first_file_id, Print::Set { records, title, worksheet, language, nonce }.into()))
}

fn record_of(game: &Game, start: usize) -> Result<String> {
    let node = game.node(start).ok_or(Reason::Absent.because(message!("refusal.no-such-node")))?;
    Ok(node.to_record()?)
}
