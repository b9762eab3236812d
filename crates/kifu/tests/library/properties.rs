use std::collections::BTreeSet;

use kifu::go::{Builder, Figure, NodeId, Numbering, Property, Size};
use kifu::{Color, Date, Document, GameResult, InfoKey, Victory};

use crate::{point, scene};

const EVERY_PROPERTY: &str = "(;FF[4]GM[1]CA[UTF-8]SZ[9]AP[a\\:b:1.0]ST[3]AN[an]BR[1k]WR[1d]BT[bt]WT[wt]PB[pb]PW[pw]CP[cp]\
    DT[2019-12-31,2020-01-02]EV[ev]GC[g\nc]GN[gn]ON[on]OT[ot]PC[pc]RE[W+4.5]RO[ro]RU[AGA]SO[so]TM[60]US[us]HA[2]KM[0.5]\
    AB[aa][bb]AW[cc]AE[dd]PL[W]\
    ;W[ee]KO[]MN[7]WL[1.5]OW[3]BM[2]DM[1]HO[2]V[-3]N[n]C[c]\
    ;B[]BL[2]OB[4]DO[]GB[1]CR[aa]MA[ab]SL[ac]SQ[ad]TR[ae]LB[aa:x]AR[aa:bb]LN[aa:cc]\
    ;W[ff]IT[]GW[2]DD[aa:ee]VW[]PM[2]FG[257:title]TB[aa]TW[bb]\
    ;B[gg]TE[1]UC[1]XY[a\\]:b][c])";

#[test]
fn all_67_properties_have_a_type_and_survive_the_builder() {
    let document = Document::from_bytes(EVERY_PROPERTY);
    assert_eq!(document.check().count(), 0);
    let nodes: Vec<_> = document.games()[0].main_line().map(|node| node.sgf_properties()).collect();
    let (private, typed): (Vec<_>, Vec<_>) =
        nodes.iter().flatten().partition(|property| matches!(property, Property::Private(..)));
    assert_eq!(typed.iter().map(|property| property.name()).collect::<BTreeSet<_>>().len(), 67);
    assert_eq!(private, [&Property::Private("XY".into(), vec!["a\\]:b".into(), "c".into()])]);

    let (mut builder, mut id) = (Builder::new(Size::new(9, 9).unwrap()), NodeId::ROOT);
    for (depth, properties) in nodes.iter().enumerate() {
        if depth > 0 {
            id = builder.add_node(id).unwrap();
        }
        for property in properties.iter().filter(|property| !["FF", "GM", "CA", "SZ"].contains(&property.name())) {
            builder.set(id, property.clone()).unwrap();
        }
    }
    let rebuilt = Document::from_bytes(builder.to_sgf());
    for (node, expected) in rebuilt.games()[0].main_line().zip(&nodes) {
        let properties = node.sgf_properties();
        assert!(
            properties.len() == expected.len() && expected.iter().all(|property| properties.contains(property)),
            "{node:?}"
        );
    }
}

#[test]
fn game_information_has_values_and_keeps_its_wording() {
    let info = Document::from_bytes(EVERY_PROPERTY).games()[0].info();
    assert_eq!(
        info.dates(),
        [Date::new(2019, Some(12), Some(31)).unwrap(), Date::new(2020, Some(1), Some(2)).unwrap()]
    );
    assert_eq!(info.result(), Some(GameResult::Win(Color::White, Victory::Points(4.5))));
    assert_eq!((info.komi(), info.handicap(), info.time_limit()), (Some(0.5), 2, Some(60.0)));
    assert_eq!(info.text(InfoKey::Comment), Some("g\nc"));

    let unclear = Document::from_bytes("(;DT[03/04/2019]RE[ask me])").games()[0].info();
    assert_eq!((unclear.dates(), unclear.result()), (&[][..], None));
    assert_eq!(unclear.text(InfoKey::Date), Some("03/04/2019"));
}

#[test]
fn the_main_line_describes_a_tree_of_merged_games() {
    let document = Document::from_bytes("(;SZ[9];B[ee](;W[cc]PB[first])(;W[gg]PB[second]KM[6.5]))");
    let game = &document.games()[0];
    assert_eq!((game.info().text(InfoKey::Player(Color::Black)), game.info().komi()), (Some("first"), None));
    assert_eq!(game.node(3).unwrap().scene().info().unwrap().komi(), Some(6.5));
}

#[test]
fn text_has_escapes_and_four_kinds_of_line_end() {
    let scene = scene("(;C[a\nb\rc\r\nd\n\re\\\r\nf\t\\]\\\\\\n]N[a\r\nb\\\nc]LB[aa:1\\:0:x])", 0);
    assert_eq!(scene.annotations().comment(), Some("a\nb\nc\nd\nef ]\\n"));
    assert_eq!(scene.annotations().name(), Some("a bc"));
    assert_eq!(scene.go().unwrap().markup().labels(), [(point("aa"), "1:0:x".to_owned())]);
}

#[test]
fn figures_are_not_inherited_but_their_numbering_is() {
    let (start, after) = (scene(EVERY_PROPERTY, 3), scene(EVERY_PROPERTY, 4));
    assert_eq!(start.go().unwrap().figure(), Some(&Figure::new(257, "title")));
    assert_eq!(after.go().unwrap().figure(), None);
    assert_eq!(after.go().unwrap().position().numbering(), Numbering::Modulo100);
}

#[test]
fn old_forms_are_converted() {
    let old =
        "(;SiZe[5]KI[11]AddWhite[aa]VieW[aa][bb];Black[cc]Letters[dd][bb]Marked[cc][ee]TE[1]BM[1]CH[1];White[tt])";
    assert_eq!(
        crate::formatted(old),
        "(;FF[4]GM[1]CA[UTF-8]SZ[5]KM[5.5]AW[aa]VW[aa][ba][ab][bb]KI[11]\n;B[cc]LB[dd:A][bb:B]IT[]TR[cc]MA[ee]CH[1]\n;W[])\n"
    );
}
