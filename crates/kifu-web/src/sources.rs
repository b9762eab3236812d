//! The app's modules and style sheets, embedded in the program.

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "app/"]
#[prefix = "app/"]
struct App;

#[derive(Embed)]
#[folder = "backend/"]
#[prefix = "backend/"]
struct Backend;

#[derive(Embed)]
#[folder = "board/"]
#[prefix = "board/"]
struct Board;

/// What an exported page leaves out, since it cannot edit, search, count or ask an engine.
const LIVE_FOLDERS: [&str; 7] =
    ["app/analyze/", "app/collection/", "app/count/", "app/edit/", "app/engine/", "app/play/", "app/styles/live/"];

pub(crate) struct Source {
    /// From the crate's root, such as `app/main.js`.
    pub(crate) path: String,
    pub(crate) text: String,
}

impl Source {
    /// Without its indentation and its lines of comment, which are a third of it. No string of the app spans lines.
    pub(crate) fn without_comments(self) -> Self {
        let mut text = String::new();
        let mut is_in_comment = false;
        for line in self.text.lines().map(str::trim) {
            let is_comment = is_in_comment || line.starts_with("/*");
            let code = if is_comment { line.split_once("*/").map(|(_, rest)| rest) } else { Some(line) };
            is_in_comment = code.is_none();
            if let Some(code) = code.filter(|code| !code.is_empty() && !code.starts_with("//")) {
                text.extend([code, "\n"]);
            }
        }
        Self { text, ..self }
    }

    fn is_live(&self) -> bool {
        LIVE_FOLDERS.iter().any(|folder| self.path.starts_with(folder))
    }
}

/// The reader's files and then the others, each in the order of their paths. Style sheets apply in this order.
pub(crate) fn all() -> Vec<Source> {
    let mut sources: Vec<_> = files_of::<App>().chain(files_of::<Backend>()).chain(files_of::<Board>()).collect();
    sources.sort_by_cached_key(|source| (source.is_live(), source.path.clone()));
    sources
}

pub(crate) fn of_reader() -> Vec<Source> {
    all().into_iter().filter(|source| !source.is_live()).collect()
}

fn files_of<Folder: Embed>() -> impl Iterator<Item = Source> {
    Folder::iter().filter_map(|path| {
        let file = Folder::get(&path)?;
        Some(Source { path: path.into_owned(), text: String::from_utf8_lossy(&file.data).into_owned() })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_code_stays() {
        let text =
            "// A.\n/**\n * B.\n */\nlet a = /** @type {C} */ (1)\n  * 2;\n\n  /** @type {D} */ (a).b = \"//\";\n";
        let source = Source { path: "a.js".to_owned(), text: text.to_owned() };
        assert_eq!(source.without_comments().text, "let a = /** @type {C} */ (1)\n* 2;\n (a).b = \"//\";\n");
    }

    #[test]
    fn no_string_spans_lines() {
        for source in of_reader().into_iter().map(Source::without_comments) {
            let is_pattern = |line: &str| line.contains("= /");
            let leaves_string_open = |line: &str| line.matches('`').count() % 2 == 1 && !is_pattern(line);
            assert!(!source.text.lines().any(leaves_string_open), "{}", source.path);
        }
    }
}
