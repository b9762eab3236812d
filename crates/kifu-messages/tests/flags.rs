//! No text that can reach the app names a flag of the command line, which adds its own hints.

use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// The code that runs for a request of the app.
const FOLDERS: [&str; 6] = [
    "kifu/src",
    "kifu-draw/src",
    "kifu-files/src",
    "kifu-workbench/src",
    "kifu-cli/src/engines",
    "kifu-cli/src/server",
];

fn names_a_flag(text: &str) -> bool {
    text.split(" --").skip(1).any(|rest| rest.starts_with(|letter: char| letter.is_ascii_lowercase()))
}

/// Collects the literals, other than those that doc comments become.
fn find_literals(tokens: TokenStream, literals: &mut Vec<String>) {
    for token in tokens {
        match token {
            TokenTree::Ident(name) if name == "doc" => return,
            TokenTree::Literal(literal) => literals.push(literal.to_string()),
            TokenTree::Group(group) => find_literals(group.stream(), literals),
            _ => {}
        }
    }
}

#[test]
fn no_text_of_the_code_names_a_flag() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut literals = Vec::new();
    for entry in FOLDERS.into_iter().flat_map(|folder| WalkDir::new(crates.join(folder))) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "rs") {
            find_literals(fs::read_to_string(path).unwrap().parse().unwrap(), &mut literals);
        }
    }
    literals.retain(|literal| names_a_flag(literal));
    assert_eq!(literals, [""; 0]);
}

#[test]
fn no_sentence_of_the_catalogue_names_a_flag() {
    let sentences = kifu_messages::Language::all().flat_map(|language| language.json().split("\",\""));
    let naming: Vec<_> = sentences.filter(|sentence| names_a_flag(sentence)).collect();
    assert_eq!(naming, [""; 0]);
}
