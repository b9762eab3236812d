//! What a board shows, in either game.

use crate::go::diagram::Diagram;
use crate::options::Options;
use crate::picture::Picture;
use crate::style::Style;
use crate::text::Typesetter;
use crate::{go, gungi};

pub enum Subject {
    Go(Box<Diagram>),
    Gungi(Box<gungi::Diagram>),
}

impl Subject {
    pub fn draw(&self, usual_style: Style, options: &Options, setter: &mut Typesetter) -> Picture {
        let style = options.style.unwrap_or(usual_style);
        match self {
            Self::Go(diagram) => go::board::draw(diagram, style, setter),
            Self::Gungi(diagram) => gungi::draw(diagram, style, options, setter),
        }
    }
}
