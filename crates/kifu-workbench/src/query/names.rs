//! A player's name, however it is spelled.

use super::text::{TextQuery, folded};

/// What may stand between the names of one line of aliases.
const SEPARATORS: [char; 9] = [',', ';', '=', '|', '\t', '、', '，', '；', '＝'];

/// Blanks, hyphens and other signs only part the words of a name.
fn words(name: &str) -> Vec<String> {
    folded(name).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Its words run together, with each of them first in turn.
fn orders(name: &str) -> Vec<String> {
    let words = words(name);
    (0..words.len()).map(|first| [&words[first..], &words[..first]].concat().concat()).collect()
}

/// For each of some players, the names and handles that they go by.
#[derive(Default)]
pub struct Aliases(Vec<Vec<String>>);

impl Aliases {
    /// A line is a player, and one that starts with `#` a comment.
    pub fn read(text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.trim_start_matches(['\u{feff}', ' ', '\t']).starts_with('#'));
        Self(lines.map(|line| line.split(SEPARATORS).flat_map(orders).collect()).collect())
    }
}

/// Part of a name, or whole words of it in any order of family and given name, or one of its aliases.
#[derive(Clone)]
pub struct NameQuery {
    part: TextQuery,
    /// Each with its words run together.
    spellings: Vec<String>,
}

impl NameQuery {
    pub fn new(name: &str, aliases: &Aliases) -> Self {
        let own = orders(name);
        let players = aliases.0.iter().filter(|spellings| spellings.iter().any(|spelling| own.contains(spelling)));
        Self { part: name.into(), spellings: own.iter().chain(players.flatten()).cloned().collect() }
    }

    pub fn is_in(&self, name: Option<&str>) -> bool {
        let Some(name) = name else { return false };
        let name = folded(name);
        let words = || name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        // From each word on, and round to the start again.
        let starts_at = |first: usize, spelling: &str| {
            let mut rest = spelling;
            for word in words().skip(first).chain(words().take(first)) {
                match rest.strip_prefix(word) {
                    Some("") => return true,
                    Some(shorter) => rest = shorter,
                    None => return false,
                }
            }
            false
        };
        self.part.is_in(Some(&name))
            || words().enumerate().any(|(first, word)| {
                self.spellings.iter().any(|spelling| spelling.starts_with(word) && starts_at(first, spelling))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(query: &str, aliases: &str) -> Vec<&'static str> {
        let names =
            ["Ke Jie", "KeJie", "JIE, Ke", "柯洁", "潜伏(P)", "潜伏者", "Lee Se-dol", "Sedol Lee", "Ida Nakamura"];
        let query = NameQuery::new(query, &Aliases::read(aliases));
        names.into_iter().filter(|name| query.is_in(Some(name))).collect()
    }

    #[test]
    fn blanks_and_the_order_of_names_do_not_count() {
        for query in ["Ke Jie", "kejie"] {
            assert_eq!(found(query, ""), ["Ke Jie", "KeJie", "JIE, Ke"]);
        }
        assert_eq!(found("Lee Sedol", ""), ["Lee Se-dol", "Sedol Lee"]);
        assert_eq!(found("kamu", ""), ["Ida Nakamura"]);
        assert_eq!(found("dana", ""), [""; 0]);
    }

    #[test]
    fn an_alias_stands_for_all_of_its_line() {
        let aliases = "# Lee Sedol, 柯洁\n\"Ke Jie\", 柯洁、潜伏\nLee Sedol = 이세돌";
        assert_eq!(found("柯洁", aliases), ["Ke Jie", "KeJie", "JIE, Ke", "柯洁", "潜伏(P)"]);
        assert_eq!(found("이세돌", aliases), ["Lee Se-dol", "Sedol Lee"]);
    }
}
