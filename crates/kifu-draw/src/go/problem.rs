//! The part of the board that a problem is played on.

use kifu::Node;
use kifu::go::{Move, Point, Property};

use super::diagram::stones;
use super::frame::Frame;

/// Around the stones at a node and every stone and mark that follows it, so that the frame gives no answer away.
pub fn frame(start: Node<'_>) -> Option<Frame> {
    let scene = start.scene();
    let position = scene.go()?.position();
    let size = position.size();
    let mut used = Frame::holding(stones(position).into_keys());
    let mut open = vec![start];
    // The app asks after every edit, and a large tree soon fills the board.
    while let Some(node) = open.pop().filter(|_| used.is_none_or(|used| used.with_room(size) != Frame::whole(size))) {
        let own = Frame::holding(node.sgf_properties().iter().flat_map(points_of));
        used = used.into_iter().chain(own).reduce(Frame::joined);
        open.extend(node.children());
    }
    Some(used?.with_room(size))
}

fn points_of(property: &Property) -> Vec<Point> {
    match property {
        Property::Move(_, Move::Play(point)) => vec![*point],
        Property::AddStones(_, points) | Property::Marks(_, points) | Property::Territory(_, points) => {
            points.iter().collect()
        }
        Property::Labels(labels) => labels.iter().map(|(point, _)| *point).collect(),
        Property::Arrows(ends) | Property::Lines(ends) => ends.iter().flat_map(|&(from, to)| [from, to]).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use kifu::Document;

    use super::*;

    #[test]
    fn a_problem_is_framed_up_to_near_edges() {
        let document = Document::from_bytes("(;AB[qc]AW[pd](;B[ob])(;B[mg]))(;)");
        let frames: Vec<_> = document.games().iter().map(|game| frame(game.root())).collect();
        assert_eq!(frames, [Some(Frame { left: 11, top: 0, right: 18, bottom: 7 }), None]);
    }
}
