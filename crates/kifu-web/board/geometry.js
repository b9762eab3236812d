// Generated from kifu-draw's geometry.rs by `SNAPSHOTS=overwrite cargo test`.

/** The side of a point or a square, which gives every other length its scale. */
export const CELL = 100.0;
export const STONE_RADIUS = 47.5;
export const SHADOW_X = 3.0;
export const SHADOW_Y = 6.0;
export const STAR_RADIUS = 10.0;
export const LAST_MOVE_RADIUS = 15.0;
export const NUMBER_SIZE = 56.0;
/** A move number that would be wider gets smaller type. */
export const NUMBER_WIDTH = 79.0;
export const SHAPE_STROKE = 7.5;
/** A shape on a point with writing is larger and thinner. */
export const SHAPE_SCALE_AROUND_TEXT = 1.5;
export const SHAPE_STROKE_AROUND_TEXT = 5.25;
export const CIRCLE_RADIUS = 25.0;
export const CROSS_SIDE = 44.0;
export const SQUARE_SIDE = 46.0;
export const TRIANGLE_TOP = 31.0;
export const TRIANGLE_BOTTOM = 18.0;
export const TRIANGLE_WIDTH = 56.0;
export const SELECTED_SIDE = 84.0;
export const SELECTED_STROKE = 4.0;
export const TERRITORY_SIDE = 34.0;
export const LINE_WIDTH = 10.0;
/** The light edge of a line or an arrow. */
export const LINE_HALO = 5.0;
export const ARROW_WIDTH = 12.0;
export const ARROW_HEAD_LENGTH = 46.0;
export const ARROW_HEAD_WIDTH = 42.0;
export const LABEL_SIZE = 62.0;
/** A label that would be wider gets smaller type. */
export const LABEL_WIDTH = 82.0;
/** A label that would need smaller type gets a plate. */
export const LABEL_SMALLEST_SIZE = 38.0;
/** The lines are cleared this far around a label. */
export const LABEL_CLEARING_RADIUS = 40.0;
export const PLATE_SIZE = 40.0;
/** A label that would need smaller type is cut. */
export const PLATE_SMALLEST_SIZE = 28.0;
export const PLATE_LONGEST = 800.0;
export const PLATE_HEIGHT = 54.0;
export const PLATE_PADDING = 10.0;
/** Between two plates. */
export const PLATE_GAP = 4.0;
export const PLATE_CORNER = 12.0;
export const PLATE_STROKE = 2.0;
/** A piece of Gungi that stands alone. */
export const PIECE_RADIUS = 40.0;
/** The size of a kanji, in radii of its piece. */
export const KANJI_SCALE = 1.22;
/** A smaller piece gives more of its face to the kanji. */
export const SMALL_PIECE_RADIUS = 25.0;
export const SMALL_KANJI_SCALE = 1.5;
/** The top piece of a tower. Places are from the middle of the square. */
export const TOP_RADIUS = 32.0;
export const TOP_X = 16.0;
export const TOP_Y = -14.0;
/** The lowest piece of a tower. */
export const BURIED_RADIUS = 21.0;
export const BURIED_X = -28.0;
export const BURIED_Y = 27.0;
/** From one buried piece to the next. */
export const BURIED_RISE = 43.0;
/** The number that gives a tower's height lies this far right and down. */
export const HEIGHT_OFFSET = 32.0;
export const TALLY_RADIUS = 14.0;
export const TALLY_SIZE = 21.0;
export const TALLY_STROKE = 2.0;
