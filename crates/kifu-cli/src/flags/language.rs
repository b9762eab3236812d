//! The value of `--language`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kifu_messages::Language;

pub fn parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag)).try_map(|tag| tag.parse::<Language>())
}
