//! What the board shows at a node, or after some moves that are tried from there.

use std::iter::successors;

use anyhow::{Context, Result};
use kifu::internal::lines::{self, played_point};
use kifu::{Game, GoScene, GungiScene, MoveValuation, Node, Scene};

use crate::go::diagram::Diagram;
use crate::go::frame::Frame;
use crate::options::{Options, Region};
use crate::subject::Subject;
use crate::{gungi, numbers};

pub struct Position<'a> {
    game: &'a Game,
    node: Node<'a>,
    tried: &'a [Scene],
    /// The last of the tried ones, or else the node's.
    pub scene: Scene,
}

impl<'a> Position<'a> {
    pub fn new(game: &'a Game, node: Node<'a>, tried: &'a [Scene]) -> Self {
        let scene = tried.last().cloned().unwrap_or_else(|| node.scene());
        Self { game, node, tried, scene }
    }

    pub fn subject(&self, options: &Options) -> Result<Subject> {
        let crop = options.cropper(self.game)?;
        if let Some(go) = self.scene.go() {
            return Ok(Subject::Go(Box::new(self.of_go(go, crop, options))));
        }
        let gungi = self.scene.gungi().context("this game has no board to draw")?;
        Ok(Subject::Gungi(Box::new(self.of_gungi(gungi, options))))
    }

    fn of_go(&self, go: &GoScene, crop: impl Fn(&mut Diagram), options: &Options) -> Diagram {
        let mut diagram = Diagram::of_scene(go);
        crop(&mut diagram);
        // A problem's frame is around its record, which a tried move may leave.
        let tried_points = self.tried.iter().filter_map(|scene| played_point(scene.go()?));
        if let Some(tried) = Frame::holding(tried_points.filter(|&point| !diagram.frame.contains(point)))
            && matches!(options.region, Region::Usual | Region::Auto)
            && diagram.view.is_none()
        {
            diagram.frame = diagram.frame.joined(tried.with_room(diagram.size));
        }
        diagram.add_numbers(if self.tried.is_empty() {
            numbers::of_go(self.numbered_scenes(options).map(|scene| {
                let number = scene.move_number();
                (scene, number)
            }))
        } else {
            numbers::of_go(self.tried.iter().cloned().zip(1..))
        });
        diagram.valuation = played_point(go).zip(self.valuation(options));
        diagram
    }

    fn of_gungi(&self, scene: &GungiScene, options: &Options) -> gungi::Diagram {
        let numbers = numbers::of_gungi(self.numbered_scenes(options));
        gungi::Diagram { scene: scene.clone(), numbers, valuation: self.valuation(options) }
    }

    fn valuation(&self, options: &Options) -> Option<MoveValuation> {
        self.scene.annotations().move_valuation().filter(|_| options.has_valuation)
    }

    /// As much of the end of the line as the options want numbered.
    fn numbered_scenes(&self, options: &Options) -> impl Iterator<Item = Scene> {
        options.numbers.into_iter().flat_map(|numbers| {
            let recorded = successors(Some(self.node), |node| node.parent()).count();
            let line = lines::scenes_through(self.game, self.node).take(recorded).chain(self.tried.iter().cloned());
            line.skip(numbers.skipped(recorded + self.tried.len()))
        })
    }
}
