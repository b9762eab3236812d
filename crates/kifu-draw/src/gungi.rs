//! A Gungi board with its towers and both hands, from either side.

use kifu::gungi::{Piece, PieceKind, Square};
use kifu::{Color, GungiScene, MoveValuation};
use kifu_messages::message;
use kurbo::{Circle, Point, Rect, Vec2};

use super::geometry::{self, CELL};
use super::options::Options;
use super::picture::{Ink, Paint, Picture, segments};
use super::style::{Style, ink_on};
use super::text::{TextStyle, Typesetter};
use super::valuation;

const SIDE: f64 = 9.0 * CELL;
const TRAY: f64 = 96.0;

/// What a board of Gungi shows.
pub struct Diagram {
    pub scene: GungiScene,
    pub numbers: Vec<(Square, String)>,
    /// That of the scene's move.
    pub valuation: Option<MoveValuation>,
}

impl Diagram {
    pub fn of_scene(scene: GungiScene) -> Self {
        Self { scene, numbers: Vec::new(), valuation: None }
    }
}

struct Painter<'a> {
    picture: Picture,
    style: Style,
    seat: Color,
    setter: &'a mut Typesetter,
}

pub fn draw(diagram: &Diagram, style: Style, options: &Options, setter: &mut Typesetter) -> Picture {
    let Options { has_coordinates, seat, .. } = *options;
    let gungi = &diagram.scene;
    let rim = if has_coordinates { 46.0 } else { 16.0 };
    let mut painter = Painter { picture: Picture::default(), style, seat, setter };
    if let Some(mv) = gungi.played() {
        painter.wash(mv.from(), style.ink(0xd9_d3c1, Ink::rgb(0xee_eeee)));
        painter.wash(Some(mv.to()), style.ink(0x97_c1eb, Ink::rgb(0xc8_c8c8)));
    }
    painter.grid(has_coordinates);
    for square in (1..=9).flat_map(|rank| (1..=9).filter_map(move |file| Square::new(rank, file))) {
        painter.tower(gungi, square);
    }
    painter.hand(gungi, seat.opponent(), -rim - TRAY / 2.0);
    painter.hand(gungi, seat, SIDE + rim + TRAY / 2.0);
    for (square, number) in &diagram.numbers {
        painter.number(*square, number);
    }
    if let (Some(mv), Some(valuation)) = (gungi.played(), diagram.valuation) {
        // The top piece of a tower lies in that corner itself.
        let aside = if mv.tier() == 1 { 38.0 } else { 46.0 };
        let disc = Circle::new(painter.center(mv.to()) + Vec2::new(aside, -aside), 19.0);
        valuation::draw(&mut painter.picture, valuation, disc, style, painter.setter);
    }

    let corner = Vec2::new(rim, rim + TRAY + 14.0);
    let mut picture = Picture::new(SIDE + 2.0 * corner.x, SIDE + 2.0 * corner.y);
    picture.place(painter.picture, corner);
    picture.on(style.ground())
}

impl Painter<'_> {
    fn center(&self, square: Square) -> Point {
        let (column, row) = match self.seat {
            Color::White => (10 - square.file(), square.rank()),
            Color::Black => (square.file(), 10 - square.rank()),
        };
        Point::new((f64::from(column) - 0.5) * CELL, (f64::from(row) - 0.5) * CELL)
    }

    fn write(&mut self, middle: Point, text: &str, text_style: TextStyle, ink: Ink) {
        self.picture.centered(middle, self.setter.lettering(text, text_style), ink);
    }

    fn wash(&mut self, square: Option<Square>, ink: Ink) {
        if let Some(square) = square {
            self.picture.shape(Rect::from_center_size(self.center(square), (CELL, CELL)), Paint::fill(ink));
        }
    }

    fn grid(&mut self, has_coordinates: bool) {
        let lines =
            (1..9).map(|line| f64::from(line) * CELL).flat_map(|at| [[(at, 0.0), (at, SIDE)], [(0.0, at), (SIDE, at)]]);
        self.picture.shape(segments(lines), Paint::stroke(self.style.lines(), 1.8));
        self.picture.shape(Rect::new(0.0, 0.0, SIDE, SIDE), Paint::stroke(self.style.lines(), 4.5));
        for square in (1..=9).filter_map(|line| Square::new(line, line)).filter(|_| has_coordinates) {
            let Point { x, y } = self.center(square);
            for place in [-23.0, SIDE + 23.0].into_iter().flat_map(|rim| [(x, rim), (rim, y)]) {
                self.write(
                    place.into(),
                    &square.rank().to_string(),
                    TextStyle::regular(26.0),
                    self.style.ink(0x4a_3513, Ink::GRAY),
                );
            }
        }
    }

    fn piece(&mut self, color: Color, kind: PieceKind, middle: Point, radius: f64) {
        self.picture.shape(Circle::new(middle, radius), self.style.stone(color).edged(self.style.lines(), 2.2));
        let is_small = radius < geometry::SMALL_PIECE_RADIUS;
        let size = radius * if is_small { geometry::SMALL_KANJI_SCALE } else { geometry::KANJI_SCALE };
        self.write(middle, &kind.kanji().to_string(), TextStyle::bold(size), ink_on(Some(color)));
    }

    fn buried_piece(&mut self, piece: Piece, middle: Point) {
        // In print, black pieces that touch would be one blot.
        if self.style == Style::Print && piece.color() == Color::Black {
            self.picture.shape(Circle::new(middle, geometry::BURIED_RADIUS), Paint::stroke(Ink::WHITE, 5.0));
        }
        self.piece(piece.color(), piece.kind(), middle, geometry::BURIED_RADIUS);
    }

    /// The top piece, with the buried ones in a column beside it, and the height.
    fn tower(&mut self, gungi: &GungiScene, square: Square) {
        let pieces = gungi.position().tower(square).collect::<Vec<_>>();
        let middle = self.center(square);
        match &pieces[..] {
            [] => {}
            [only] => self.piece(only.color(), only.kind(), middle, geometry::PIECE_RADIUS),
            [buried @ .., top] => {
                // The top piece comes first, since it would cover some of the smaller kanji beside it.
                let top_middle = middle + Vec2::new(geometry::TOP_X, geometry::TOP_Y);
                self.piece(top.color(), top.kind(), top_middle, geometry::TOP_RADIUS);
                for (piece, y) in buried.iter().zip([geometry::BURIED_Y, geometry::BURIED_Y - geometry::BURIED_RISE]) {
                    self.buried_piece(*piece, middle + Vec2::new(geometry::BURIED_X, y));
                }
                let badge = self.style.ink(if buried.len() == 1 { 0x1d_5fa8 } else { 0x8a_2f9c }, Ink::GRAY);
                self.tally(pieces.len(), middle + Vec2::new(geometry::HEIGHT_OFFSET, geometry::HEIGHT_OFFSET), badge);
            }
        }
    }

    /// In the top left corner, on a plate that keeps it apart from the pieces.
    fn number(&mut self, square: Square, number: &str) {
        let line = self.setter.lettering(number, TextStyle::bold(19.0));
        let corner = self.center(square) - Vec2::new(48.0, 51.0);
        let plate = Rect::from_origin_size(corner, (line.width() + 6.0, 19.0));
        self.picture.shape(plate.to_rounded_rect(5.0), Paint::fill(self.style.ink(0xff_f6e0, Ink::WHITE)));
        self.picture.centered(plate.center(), line, self.style.ink(0x7a_1408, Ink::BLACK));
    }

    fn tally(&mut self, count: usize, middle: Point, ink: Ink) {
        self.picture.shape(
            Circle::new(middle, geometry::TALLY_RADIUS),
            Paint::fill(ink).edged(Ink::WHITE, geometry::TALLY_STROKE),
        );
        self.write(middle, &count.to_string(), TextStyle::bold(geometry::TALLY_SIZE), Ink::WHITE);
    }

    fn hand(&mut self, gungi: &GungiScene, color: Color, y: f64) {
        let tray = Rect::new(0.0, y - TRAY / 2.0 + 4.0, SIDE, y + TRAY / 2.0 - 4.0).to_rounded_rect(14.0);
        self.picture.shape(tray, Paint::fill(self.style.ink(0xd2_ad6b, Ink::rgb(0xee_eeee))));
        let held = PieceKind::ALL.map(|kind| (kind, gungi.position().in_hand(color, kind)));
        let held: Vec<_> = held.into_iter().filter(|&(_, count)| count > 0).collect();
        if held.is_empty() {
            let words = self.setter.say(&match color {
                Color::Black => message!("draw.empty-hand.black"),
                Color::White => message!("draw.empty-hand.white"),
            });
            self.write(
                Point::new(SIDE / 2.0, y),
                &words,
                TextStyle::regular(28.0),
                self.style.ink(0x4a_3513, Ink::GRAY),
            );
        }
        let step = ((SIDE - 16.0) / held.len() as f64).min(84.0);
        for (index, &(kind, count)) in held.iter().enumerate() {
            let middle = Point::new(8.0 + (index as f64 + 0.5) * step, y);
            self.piece(color, kind, middle, (step * 0.45).min(33.0));
            if count > 1 {
                self.tally(count.into(), middle + Vec2::new(step * 0.29, 26.0), self.style.ink(0x5b_3d0c, Ink::GRAY));
            }
        }
    }
}
