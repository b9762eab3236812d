use super::decode::decode;
use super::header::Header;
use super::names;
use super::property::Property;
use super::spell::spell;
use super::write::{DEFAULT_LAYOUT, Written, is_header, with_header, write_tree};
use crate::error::Error;
use crate::go::point::Move;
use crate::go::size::{HandicapPattern, Size};
use crate::record::color::Color;
use crate::record::report::Report;
use crate::record::tree::{NodeId, Tree, TreeBuilder};
use crate::refusal::Refusal;
use crate::text::Span;

/// Builds a Go record from nothing.
///
/// ```
/// use kifu::go::{Builder, Move, NodeId, Point, Property, Size};
/// use kifu::{Color, InfoKey};
///
/// let mut game = Builder::new(Size::new(9, 9).unwrap());
/// game.set(NodeId::ROOT, Property::Info(InfoKey::Event, "Club night".into()))?;
/// let first = game.play(NodeId::ROOT, Color::Black, Move::Play(Point::new(4, 4).unwrap()))?;
/// game.set(first, Property::Comment("The centre [tengen].".into()))?;
///
/// assert_eq!(game.to_sgf(), "(;FF[4]GM[1]CA[UTF-8]SZ[9]EV[Club night]\n;B[ee]C[The centre [tengen\\].])\n");
/// # Ok::<(), kifu::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Builder {
    pub(crate) size: Size,
    tree: TreeBuilder,
    nodes: Vec<Vec<Property>>,
}

impl Builder {
    /// A game with only its root, [`NodeId::ROOT`].
    pub fn new(size: Size) -> Self {
        let mut tree = TreeBuilder::default();
        tree.start(Span::default());
        Self { size, tree, nodes: vec![Vec::new()] }
    }

    /// Adds an empty node. A node's first child continues its line, and later ones start variations.
    ///
    /// # Errors
    ///
    /// If `parent` is not a node of this game.
    pub fn add_node(&mut self, parent: NodeId) -> Result<NodeId, Error> {
        self.properties(parent)?;
        Ok(self.push_node(parent, Vec::new()))
    }

    /// Adds a node with a move. The rules of Go are not applied: SGF can record illegal moves.
    ///
    /// # Errors
    ///
    /// If `parent` is not a node of this game, or the point is off the board.
    pub fn play(&mut self, parent: NodeId, color: Color, mv: Move) -> Result<NodeId, Error> {
        self.properties(parent)?;
        let properties = vec![Property::Move(color, mv)];
        self.verify(false, &properties)?;
        Ok(self.push_node(parent, properties))
    }

    /// Sets a property, in place of the node's property of the same name or one that it excludes.
    ///
    /// # Errors
    ///
    /// If the node would not be standard SGF: it would mix a move with setup, say, or have a point off the board.
    /// `FF`, `GM`, `CA` and `SZ` are the builder's own to write. The node is then left as it was.
    pub fn set(&mut self, node: NodeId, property: Property) -> Result<(), Error> {
        let name = property.name();
        if is_header(&property) {
            return Err(Error::new(format!("{name} is written by the builder itself")));
        }
        let is_free =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase()) && !names::is_standard(name);
        if matches!(property, Property::Private(..)) && !is_free {
            return Err(Error::new(format!("{name:?} cannot name a private property: use capitals that SGF does not")));
        }
        let mut properties: Vec<_> =
            self.properties(node)?.iter().filter(|held| !held.excludes(&property)).cloned().collect();
        properties.push(property);
        self.verify(node == NodeId::ROOT, &properties)?;
        self.nodes[node.index()] = properties;
        Ok(())
    }

    /// Gives Black 2 to 9 handicap stones on their traditional points.
    ///
    /// # Errors
    ///
    /// If the board has no fixed points for that many.
    pub fn place_handicap(&mut self, stones: u32) -> Result<(), Error> {
        let points = self.size.handicap_points(stones, HandicapPattern::Traditional).ok_or_else(|| {
            let refusal = Refusal::NoHandicapPoints { size: self.size.to_string(), stones };
            Error::refused(refusal, format!("a {} board has no fixed points for {stones} handicap stones", self.size))
        })?;
        self.set(NodeId::ROOT, Property::AddStones(Color::Black, points.into_iter().collect()))?;
        self.set(NodeId::ROOT, Property::Handicap(stones))
    }

    /// The game as FF\[4\] SGF. [`Document::from_bytes`](crate::Document::from_bytes) opens it for replaying.
    pub fn to_sgf(&self) -> String {
        let mut out = String::new();
        write_tree(&self.tree(), DEFAULT_LAYOUT, &mut out, |visit| {
            let properties = self.nodes[visit.node.index()].clone();
            Written::Any(if visit.node == NodeId::ROOT { with_header(self.size, properties) } else { properties })
        });
        out
    }

    pub(crate) fn tree(&self) -> Tree {
        self.tree.clone().finish()
    }

    /// For importers, which make standard nodes by construction.
    pub(crate) fn properties_mut(&mut self, node: NodeId) -> &mut Vec<Property> {
        &mut self.nodes[node.index()]
    }

    pub(crate) fn push_node(&mut self, parent: NodeId, properties: Vec<Property>) -> NodeId {
        self.nodes.push(properties);
        self.tree.add(parent, Span::default())
    }

    fn properties(&self, node: NodeId) -> Result<&Vec<Property>, Error> {
        self.nodes.get(node.index()).ok_or_else(|| Error::new("the node is not one of this game"))
    }

    /// Reads the node back, so that the builder and the checker have one set of rules.
    fn verify(&self, is_root: bool, properties: &[Property]) -> Result<(), Error> {
        let mut text = String::new();
        for property in properties {
            spell(property, "\n", &mut text);
            // Read back, a point off the board could pass for one of the old spellings of a pass.
            let is_off_board = matches!(property, Property::Move(_, Move::Play(point)) if !self.size.contains(*point));
            if is_off_board || !text.ends_with(']') {
                let fault =
                    if is_off_board { format!("is off the {} board", self.size) } else { "has no value".into() };
                return Err(Error::new(format!("{} {fault}", property.name())));
            }
        }
        let mut report = Report::all();
        decode(&text, Span::new(0, text.len()), is_root, &Header::standard(self.size), &mut report);
        report.finish().into_iter().next().map_or(Ok(()), |finding| Err(Error::new(finding.message)))
    }
}
