//! What kifu's WebAssembly modules share. Internal to kifu: any release may change this crate.
//!
//! Each program in `src/bin` is one module, so that a page downloads only what it uses.

use anyhow::Context;
use js_sys::{JSON, Object, Reflect, Uint8Array};
use kifu::{Document, Game, Node};
use kifu_workbench::protocol::{Content, Media, Refusal};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// A refusal on its way to JavaScript, where it is thrown as the object that the server would send.
pub struct Thrown(Refusal);

/// What an exported function returns.
pub type Result<T> = std::result::Result<T, Thrown>;

impl<E: Into<Refusal>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(refusal): Thrown) -> Self {
        value(&refusal).unwrap_or_default()
    }
}

/// Plain data, as JavaScript has it.
pub fn value(data: &impl Serialize) -> Result<JsValue> {
    Ok(JSON::parse(&serde_json::to_string(data)?).unwrap_or_default())
}

/// An object with these properties.
pub fn object<const N: usize>(properties: [(&str, JsValue); N]) -> JsValue {
    let object = Object::new();
    for (name, value) in properties {
        // Setting a property of a new object cannot fail.
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object.into()
}

/// `{ type, bytes, advice }`. JSON stays bytes, which go from a worker to its page much faster than objects do.
pub fn answer(Content { media, bytes, advice }: Content) -> Result<JsValue> {
    let media_type = match media {
        Media::Json => "application/json",
        Media::Png => "image/png",
        Media::Download => "application/octet-stream",
    };
    Ok(object([
        ("type", media_type.into()),
        ("bytes", Uint8Array::from(&bytes[..]).into()),
        ("advice", value(&advice)?),
    ]))
}

/// The game with this number, of the file with this name.
pub fn numbered_game<'a>(name: &str, document: &'a Document, number: usize) -> Result<&'a Game> {
    Ok(document.game(number).with_context(|| format!("{name} has no game {number} that can be replayed"))?)
}

/// The node with this number.
pub fn numbered_node(game: &Game, number: usize) -> Result<Node<'_>> {
    let missing = || format!("there is no node {number}; the last is {}", game.node_count() - 1);
    Ok(game.node(number).with_context(missing)?)
}
