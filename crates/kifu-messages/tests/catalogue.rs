//! The catalogue has what the crates say, with the same arguments, and nothing else. A test under Node does the same for
//! the ids of the app.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use kifu::gungi::PieceKind;
use kifu::{Color, Emphasis, InfoKey, MoveValuation, PositionValuation};
use kifu_messages::{Language, annotations, gungi, info};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// An id, and the names of its arguments.
type Use = (String, BTreeSet<String>);

/// Their arguments are pictures, which are put in by `Catalogue::parts`.
const PICTURED: &str = "draw.note.";

fn entries(language: Language) -> BTreeMap<String, serde_json::Value> {
    serde_json::from_str(language.json()).unwrap()
}

fn placeholders_by_id(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let placeholders = |entry: serde_json::Value| {
        let sentence = entry.as_str().or(entry["other"].as_str()).unwrap();
        sentence.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0.to_owned()).collect()
    };
    entries(language).into_iter().map(|(id, entry)| (id, placeholders(entry))).collect()
}

/// Collects each `message!("id", name = value)`, however deep it lies.
fn find_macros(tokens: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for window in tokens.windows(3) {
        if let [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(group)] = window
            && name == "message"
            && bang.as_char() == '!'
        {
            let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let names = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            uses.push((inside[0].trim_matches('"').to_owned(), names.map(|three| three[1].clone()).collect()));
        }
    }
    for token in tokens {
        if let TokenTree::Group(group) = token {
            find_macros(group.stream(), uses);
        }
    }
}

fn written_uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/..")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "rs") {
            find_macros(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
        }
    }
    uses
}

/// The ids that are worked out, and have no arguments.
fn computed_ids() -> Vec<String> {
    let mut messages = Vec::new();
    for kind in PieceKind::ALL {
        messages.extend(
            [gungi::piece, gungi::piece_abbreviation, gungi::piece_title, gungi::one_piece].map(|name| name(kind)),
        );
    }
    for emphasis in [Emphasis::Normal, Emphasis::Strong] {
        let moves = [
            MoveValuation::Bad(emphasis),
            MoveValuation::Doubtful,
            MoveValuation::Interesting,
            MoveValuation::Good(emphasis),
        ];
        messages.extend(moves.map(annotations::move_valuation));
        let leads = [Color::Black, Color::White].map(|color| PositionValuation::GoodFor(color, emphasis));
        let others = [PositionValuation::Even(emphasis), PositionValuation::Unclear(emphasis)];
        messages.extend(leads.into_iter().chain(others).map(annotations::position_valuation));
    }
    let spoken_pieces = PieceKind::ALL.map(|kind| format!("piece.{}.spoken", kind.romaji()));
    let ranks = (1..=9).map(|dan| format!("rank.pro.{dan}"));
    let items = info::ITEMS.map(|(_, key)| format!("info.{key}"));
    messages
        .iter()
        .map(|message| message.id().to_owned())
        .chain(items)
        .chain(spoken_pieces)
        .chain(ranks)
        .chain(finding_titles())
        .collect()
}

/// A test of the library holds that its codes are those of this page.
fn finding_titles() -> Vec<String> {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/diagnostics.md")).unwrap();
    let codes = page.lines().filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
    codes.map(|(code, _)| format!("finding.{code}")).collect()
}

fn all_uses() -> Vec<Use> {
    let mut uses = written_uses();
    uses.extend(computed_ids().into_iter().map(|id| (id, BTreeSet::new())));
    for (id, names) in kifu::internal::REFUSAL_IDS {
        uses.push((format!("edit.{id}"), names.iter().map(ToString::to_string).collect()));
    }
    uses
}

#[test]
fn every_message_has_an_entry_with_its_arguments() {
    let catalogue = placeholders_by_id(Language::default());
    for (id, names) in all_uses() {
        let placeholders = catalogue.get(&id).unwrap_or_else(|| panic!("the catalogue lacks {id}"));
        if !id.starts_with(PICTURED) {
            assert_eq!(*placeholders, names, "{id}");
        }
    }
}

#[test]
fn every_entry_is_used() {
    let used: BTreeSet<_> = all_uses().into_iter().map(|(id, _)| id).collect();
    let mut unused: Vec<_> = placeholders_by_id(Language::default()).into_keys().collect();
    unused.retain(|id| !id.starts_with("app.") && !used.contains(id));
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_language_has_every_id_with_the_same_arguments() {
    let english = placeholders_by_id(Language::default());
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    assert!(["en", "ja", "ko", "zh-Hans", "zh-Hant"].iter().all(|tag| tags.contains(tag)), "{tags:?}");
    for language in Language::all() {
        let own = placeholders_by_id(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {}", language.tag());
        }
    }
}

#[test]
fn a_game_is_described_in_each_language() {
    let document = kifu::Document::from_bytes("(;PB[Ada]BR[1d]WR[9p]DT[2016-03-09,10]RE[W+R]RU[Chinese])");
    let game_info = document.games()[0].info();
    let described = |tag: &str| {
        let catalogue = tag.parse::<Language>().unwrap().catalogue();
        let values = info::items(&game_info).into_iter().map(|item| catalogue.say_argument(&item.value));
        values.collect::<Vec<_>>().join(" / ")
    };
    assert_eq!(described("en"), "Ada / 1d / 9p / 2016-03-09, 2016-03-10 / White wins by resignation / Chinese");
    assert_eq!(described("ja"), "Ada / アマ初段 / 九段 / 2016年3月9日、2016年3月10日 / 白中押し勝ち / 中国");
    assert_eq!(described("ko"), "Ada / 초단 / 프로 9단 / 2016년 3월 9일, 2016년 3월 10일 / 백 불계승 / 중국");
    assert_eq!(described("zh-hant"), "Ada / 1段 / 九段 / 2016年3月9日、2016年3月10日 / 白中盤勝 / 中國");
}

#[test]
fn the_mode_of_gungi_is_named_in_each_language() {
    let document = kifu::Document::from_bytes("[Mode \"intro\"]\n[Board \"intro\"]\n\n*");
    let described = |tag: &str| {
        let catalogue = tag.parse::<Language>().unwrap().catalogue();
        let tags = info::items(&document.games()[0].info()).into_iter().filter(|item| item.key.is_none());
        let words = tags.flat_map(|item| [item.heading, item.value]).map(|part| catalogue.say_argument(&part));
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(described("en"), "Mode intro Board intro");
    assert_eq!(described("ja"), "ルール 入門編 Board intro");
}

#[test]
fn results_and_dates_can_be_typed_as_they_are_shown() {
    let read = |properties: String| kifu::Document::from_bytes(format!("(;CA[UTF-8]{properties})")).games()[0].info();
    for language in Language::all() {
        for result in ["B+R", "W+T", "B+F", "W+2.5", "B+", "0"] {
            let given = read(format!("RE[{result}]DT[2016-03-09,10]"));
            let shown = |key| language.catalogue().say_argument(&info::value(&given, key).unwrap());
            let typed = read(format!("RE[{}]DT[{}]", shown(InfoKey::Result), shown(InfoKey::Date)));
            assert_eq!((typed.result(), typed.dates()), (given.result(), given.dates()), "{}", language.tag());
        }
    }
}
