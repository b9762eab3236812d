//! The sizes that the drawings and the app's boards share. A test writes them to kifu-web's `board/geometry.js`.

macro_rules! geometry {
    ($($(#[doc = $doc:literal])? $name:ident = $value:literal;)*) => {
        $($(#[doc = $doc])? pub const $name: f64 = $value;)*

        #[cfg(test)]
        const AS_JAVASCRIPT: &str = concat!(
            "// Generated from kifu-draw's geometry.rs by `SNAPSHOTS=overwrite cargo test`.\n\n",
            $($("/**", $doc, " */\n",)? "export const ", stringify!($name), " = ", stringify!($value), ";\n",)*
        );
    };
}

geometry! {
    /// The side of a point or a square, which gives every other length its scale.
    CELL = 100.0;
    STONE_RADIUS = 47.5;
    SHADOW_X = 3.0;
    SHADOW_Y = 6.0;
    STAR_RADIUS = 10.0;
    LAST_MOVE_RADIUS = 15.0;
    NUMBER_SIZE = 56.0;
    /// A move number that would be wider gets smaller type.
    NUMBER_WIDTH = 79.0;

    SHAPE_STROKE = 7.5;
    /// A shape on a point with writing is larger and thinner.
    SHAPE_SCALE_AROUND_TEXT = 1.5;
    SHAPE_STROKE_AROUND_TEXT = 5.25;
    CIRCLE_RADIUS = 25.0;
    CROSS_SIDE = 44.0;
    SQUARE_SIDE = 46.0;
    TRIANGLE_TOP = 31.0;
    TRIANGLE_BOTTOM = 18.0;
    TRIANGLE_WIDTH = 56.0;
    SELECTED_SIDE = 84.0;
    SELECTED_STROKE = 4.0;
    TERRITORY_SIDE = 34.0;
    LINE_WIDTH = 10.0;
    /// The light edge of a line or an arrow.
    LINE_HALO = 5.0;
    ARROW_WIDTH = 12.0;
    ARROW_HEAD_LENGTH = 46.0;
    ARROW_HEAD_WIDTH = 42.0;

    LABEL_SIZE = 62.0;
    /// A label that would be wider gets smaller type.
    LABEL_WIDTH = 82.0;
    /// A label that would need smaller type gets a plate.
    LABEL_SMALLEST_SIZE = 38.0;
    /// The lines are cleared this far around a label.
    LABEL_CLEARING_RADIUS = 40.0;
    PLATE_SIZE = 40.0;
    /// A label that would need smaller type is cut.
    PLATE_SMALLEST_SIZE = 28.0;
    PLATE_LONGEST = 800.0;
    PLATE_HEIGHT = 54.0;
    PLATE_PADDING = 10.0;
    /// Between two plates.
    PLATE_GAP = 4.0;
    PLATE_CORNER = 12.0;
    PLATE_STROKE = 2.0;

    /// A piece of Gungi that stands alone.
    PIECE_RADIUS = 40.0;
    /// The size of a kanji, in radii of its piece.
    KANJI_SCALE = 1.22;
    /// A smaller piece gives more of its face to the kanji.
    SMALL_PIECE_RADIUS = 25.0;
    SMALL_KANJI_SCALE = 1.5;
    /// The top piece of a tower. Places are from the middle of the square.
    TOP_RADIUS = 32.0;
    TOP_X = 16.0;
    TOP_Y = -14.0;
    /// The lowest piece of a tower.
    BURIED_RADIUS = 21.0;
    BURIED_X = -28.0;
    BURIED_Y = 27.0;
    /// From one buried piece to the next.
    BURIED_RISE = 43.0;
    /// The number that gives a tower's height lies this far right and down.
    HEIGHT_OFFSET = 32.0;
    TALLY_RADIUS = 14.0;
    TALLY_SIZE = 21.0;
    TALLY_STROKE = 2.0;
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_app_has_the_same_geometry() {
        snapbox::assert_data_eq!(super::AS_JAVASCRIPT, snapbox::file!["../../kifu-web/board/geometry.js": Text].raw());
    }
}
