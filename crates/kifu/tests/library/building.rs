use kifu::go::{Builder, Move, NodeId, PointSet, Property, Shape, Size};
use kifu::{Color, Document, Emphasis, MoveValuation};

use crate::point;

fn small() -> Builder {
    Builder::new(Size::new(9, 5).unwrap())
}

#[test]
fn variations_keep_the_order_in_which_they_were_added() {
    let mut game = small();
    let first = game.play(NodeId::ROOT, Color::Black, Move::Play(point("aa"))).unwrap();
    game.play(NodeId::ROOT, Color::Black, Move::Pass).unwrap();
    let note = game.add_node(first).unwrap();
    game.set(note, Property::Labels(vec![(point("bb"), "a:b]".into())])).unwrap();

    assert_eq!(game.to_sgf(), "(;FF[4]GM[1]CA[UTF-8]SZ[9:5]\n(;B[aa]\n;LB[bb:a\\:b\\]])\n(;B[]))\n");
    assert_eq!(Document::from_bytes(game.to_sgf()).check().count(), 0);
}

#[test]
fn a_valuation_replaces_the_one_that_it_excludes() {
    let mut game = small();
    let node = game.play(NodeId::ROOT, Color::Black, Move::Pass).unwrap();
    game.set(node, Property::MoveValuation(MoveValuation::Doubtful)).unwrap();
    game.set(node, Property::MoveValuation(MoveValuation::Good(Emphasis::Strong))).unwrap();
    assert!(game.to_sgf().ends_with(";B[]TE[2])\n"));
}

#[test]
fn what_is_not_standard_is_refused_and_changes_nothing() {
    let mut game = small();
    let node = game.play(NodeId::ROOT, Color::Black, Move::Play(point("aa"))).unwrap();
    game.set(node, Property::Marks(Shape::Circle, PointSet::from_iter([point("aa")]))).unwrap();
    let before = game.to_sgf();
    for (node, property, reason) in [
        (node, Property::ToPlay(Color::White), "setup"),
        (node, Property::Move(Color::White, Move::Play(point("jf"))), "off the 9×5 board"),
        (node, Property::Marks(Shape::Square, PointSet::from_iter([point("aa")])), "a second time"),
        (node, Property::Labels(Vec::new()), "no value"),
        (node, Property::Value(f64::NAN), "not a number"),
        (node, Property::Private("SZ".into(), vec!["3".into()]), "private"),
        (NodeId::ROOT, Property::MoveValuation(MoveValuation::Doubtful), "needs a move"),
        (NodeId::ROOT, Property::Charset("GBK".into()), "builder itself"),
    ] {
        let message = game.set(node, property).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
    assert!(small().add_node(node).is_err());
    assert_eq!(game.to_sgf(), before);
}
