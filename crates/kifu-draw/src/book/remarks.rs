//! What the annotator says of a node, as it is printed under a figure.

use kifu::Scene;
use kifu_messages::annotations::{lead_words, move_valuation, position_valuation};
use kifu_messages::{Catalogue, message};

use crate::go::diagram::Stone;

pub struct Remark {
    /// The move's stone, which in Go has its number.
    pub stone: Option<Stone>,
    /// In Gungi the move; then the node's name and valuations.
    pub headline: String,
    pub comment: Option<String>,
}

impl Remark {
    /// An estimated score alone is no remark, since an engine gives every node one.
    pub fn of(scene: &Scene, number: Option<i64>, catalogue: &Catalogue) -> Option<Self> {
        let annotations = scene.annotations();
        let unless_blank = |text: Option<&str>| text.map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned);
        let name = unless_blank(annotations.name()).filter(|name| !is_only_a_title(name));
        let comment = unless_blank(annotations.comment());
        let judgements = [
            annotations.move_valuation().map(move_valuation),
            annotations.position_valuation().map(position_valuation),
            annotations.hotspot().map(|_| message!("booklet.hotspot")),
        ];
        let mut parts = Vec::from_iter(name);
        parts.extend(judgements.iter().flatten().map(|judgement| catalogue.say(judgement)));
        if parts.is_empty() && comment.is_none() {
            return None;
        }
        parts.extend(
            annotations.value().map(|value| catalogue.say(&message!("booklet.score", lead = lead_words(value)))),
        );

        let notation = scene.gungi().and_then(|_| scene.move_text()).unwrap_or_default();
        let glyph = annotations.move_valuation().map_or("", |valuation| valuation.glyph());
        let join = |first, second| catalogue.say(&message!("booklet.parts", first = first, second = second));
        let opinions = parts.into_iter().reduce(join).unwrap_or_default();
        let headline = format!("{notation}{glyph}  {opinions}").trim().to_owned();
        Some(Self { stone: scene.mover().map(|color| Stone { color, number }), headline, comment })
    }
}

/// Records that were made for print name each figure's last node after it, such as `Diagram 3`.
fn is_only_a_title(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(word, number)| {
        ["Figure", "Fig.", "Diagram", "Dia."].contains(&word) && number.parse::<u32>().is_ok()
    })
}
