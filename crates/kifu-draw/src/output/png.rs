//! PNG, at any width.

use anyhow::{Context, Result, ensure};
use kurbo::{Affine, BezPath};
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::path::build_path;
use crate::limits::DrawError;
use crate::picture::{Ink, Item, Paint, Picture};

const MOST_PIXELS: f64 = 100e6;

pub fn write(picture: &Picture, width: f64) -> Result<Vec<u8>> {
    let scale = width / picture.size.width;
    let size = (picture.size * scale).round();
    ensure!(size.area() <= MOST_PIXELS, DrawError::TooManyPixels(size.width, size.height));
    let mut pixels = Pixmap::new(size.width as u32, size.height.max(1.0) as u32).context("the picture is empty")?;
    draw(&mut pixels, &picture.items, Affine::scale_non_uniform(scale, size.height / picture.size.height));
    Ok(pixels.encode_png()?)
}

fn draw(pixels: &mut Pixmap, items: &[Item], transform: Affine) {
    for item in items {
        match item {
            Item::Shape(outline, paint) => shape(pixels, &outline.path(), *paint, transform),
            Item::Text(start, line, ink) => {
                for (font, glyph, place) in line.glyphs() {
                    let own = Affine::translate(place.to_vec2())
                        .then_scale(line.text_style.size)
                        .then_translate(start.to_vec2());
                    shape(pixels, &(own * font.outline(glyph)), Paint::fill(*ink), transform);
                }
            }
            Item::Group(own, items) => draw(pixels, items, transform * *own),
        }
    }
}

fn shape(pixels: &mut Pixmap, path: &BezPath, paint: Paint, transform: Affine) {
    let Some(path) = build_path!(PathBuilder::new(), path) else { return };
    let [a, b, c, d, e, f] = transform.as_coeffs().map(|number| number as f32);
    let transform = Transform::from_row(a, b, c, d, e, f);
    let of = |Ink([red, green, blue, opacity])| {
        let mut paint = tiny_skia::Paint::default();
        paint.set_color_rgba8(red, green, blue, opacity);
        paint
    };
    if let Some(ink) = paint.fill {
        pixels.fill_path(&path, &of(ink), FillRule::Winding, transform, None);
    }
    if let Some((ink, width)) = paint.stroke {
        let stroke =
            Stroke { width: width as f32, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        pixels.stroke_path(&path, &of(ink), &stroke, transform, None);
    }
}
