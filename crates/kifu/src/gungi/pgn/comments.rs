//! The inside of a comment: text, `[%commands]`, and the references that let any text stand in either.

use std::fmt::Write;

/// A comment taken apart.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Comment<'a> {
    pub(super) text: String,
    /// What stands between each `[%` and its `]`, as written.
    pub(super) commands: Vec<&'a str>,
}

pub(super) fn read(raw: &str) -> Comment<'_> {
    let (mut text, mut commands, mut rest) = (String::new(), Vec::new(), raw);
    while let Some((before, (command, after))) =
        rest.split_once("[%").and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    {
        text.push_str(before);
        commands.push(command);
        // The blank on one side of a command is enough.
        rest =
            if text.is_empty() || text.ends_with(char::is_whitespace) { after.trim_start_matches(' ') } else { after };
    }
    text.push_str(rest);
    Comment { text: unescape(&text), commands }
}

/// Trims the text, unifies its line ends and resolves the references that `escape` writes.
pub(super) fn unescape(raw: &str) -> String {
    let unified = raw.trim().replace("\r\n", "\n").replace('\r', "\n");
    let mut pieces = unified.split("&#");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let resolved = piece
            .split_once(';')
            .filter(|(digits, _)| digits.bytes().all(|byte| byte.is_ascii_digit()))
            .and_then(|(digits, rest)| {
                let c = char::from_u32(digits.parse().ok()?)?;
                (matches!(c, '}' | ']' | '[' | '&') || c.is_whitespace()).then_some((c, rest))
            });
        match resolved {
            Some((c, rest)) => text.extend([c].into_iter().chain(rest.chars())),
            None => text.extend(["&#", piece]),
        }
    }
    text
}

/// White space at either end is written as references too, since readers trim it.
pub(crate) fn escape(text: &str, in_command: bool, out: &mut String) {
    let core = text.len() - text.trim_start().len()..text.trim_end().len();
    for (at, c) in text.char_indices() {
        let next = text.as_bytes().get(at + 1);
        let is_special = match c {
            '}' | '\r' => true,
            ']' => in_command,
            '[' => next == Some(&b'%'),
            '&' => next == Some(&b'#'),
            _ => !core.contains(&at),
        };
        // Writing to a string cannot fail.
        let _ = if is_special { write!(out, "&#{};", u32::from(c)) } else { out.write_char(c) };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn commands_leave_the_text_tidy() {
        let comment = read(" [%eval 1.5] before [%clk 0:01] after [% open\r\n&#125;&#65; ");
        assert_eq!(
            comment,
            Comment { text: "before after [% open\n}&#65;".into(), commands: vec!["eval 1.5", "clk 0:01"] }
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(9), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_survives(pieces in proptest::collection::vec(proptest::sample::select(&["}", "{", "[", "]", "%", "&", "#", "125", ";", " ", "\n", "\r", "\u{3000}", "軍"][..]), 0..12)) {
            let text = pieces.concat();
            let mut raw = "[%name ".to_owned();
            escape(&text, true, &mut raw);
            raw += "] ";
            escape(&text, false, &mut raw);
            let comment = read(&raw);
            prop_assert_eq!(raw.find('}'), None);
            prop_assert_eq!(comment.commands.len(), 1);
            prop_assert_eq!(&unescape(&comment.commands[0]["name".len()..]), &text);
            prop_assert_eq!(comment.text, text);
        }
    }
}
