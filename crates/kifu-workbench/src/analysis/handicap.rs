//! Handicap stones that a record plays as moves, with or without White's passes between them.

use kifu::internal::lines::{has_setup, played_point};
use kifu::{Color, Scene};

/// The index of the scene with the last such stone. It is 0 if the game starts in the usual way.
pub fn last_stone(scenes: &[Scene]) -> usize {
    let places_stone = |scene: &Scene| scene.go().and_then(played_point).is_some();
    let is_before_play = |scene: &&Scene| {
        let is_white_stone = scene.mover() == Some(Color::White) && places_stone(scene);
        scene.go().is_some_and(|go| !has_setup(go)) && !is_white_stone
    };
    let opening = scenes.iter().take_while(is_before_play).enumerate();
    opening.filter(|(_, scene)| places_stone(scene)).skip(1).last().map_or(0, |(index, _)| index)
}
