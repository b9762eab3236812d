//! PDF with real text, and the used glyphs of each font embedded.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::path::build_path;
use crate::limits::DrawError;
use crate::picture::{Ink, Item, Picture};
use crate::text::{Line, font, printable};

/// A picture's unit is a point.
pub fn write(pages: &[Picture], title: &str) -> Result<Vec<u8>> {
    let mut document = Document::new();
    let mut fonts = HashMap::new();
    document.set_metadata(Metadata::new().title(printable(title)).creator("kifu".to_owned()));
    for picture in pages {
        let settings = PageSettings::from_wh(picture.size.width as f32, picture.size.height as f32);
        let mut page = document.start_page_with(settings.context("a page is empty")?);
        draw(&mut page.surface(), &picture.items, &mut fonts)?;
    }
    document.finish().map_err(|error| anyhow!("cannot write the PDF: {error}"))
}

fn draw(surface: &mut Surface<'_>, items: &[Item], fonts: &mut HashMap<usize, Font>) -> Result<()> {
    for item in items {
        match item {
            Item::Shape(outline, paint) => {
                surface.set_fill(paint.fill.map(fill));
                surface.set_stroke(paint.stroke.map(|(ink, width)| {
                    let Fill { paint, opacity, .. } = fill(ink);
                    let width = width as f32;
                    Stroke {
                        paint,
                        opacity,
                        width,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        ..Stroke::default()
                    }
                }));
                if let Some(path) = build_path!(PathBuilder::new(), outline.path()) {
                    surface.draw_path(&path);
                }
            }
            Item::Text(start, line, ink) => {
                surface.set_fill(Some(fill(*ink)));
                surface.set_stroke(None);
                text(surface, *start, line, fonts)?;
            }
            Item::Group(transform, items) => {
                let [a, b, c, d, e, f] = transform.as_coeffs().map(|number| number as f32);
                surface.push_transform(&Transform::from_row(a, b, c, d, e, f));
                let outcome = draw(surface, items, fonts);
                surface.pop();
                outcome?;
            }
        }
    }
    Ok(())
}

fn text(
    surface: &mut Surface<'_>,
    mut start: kurbo::Point,
    line: &Line,
    fonts: &mut HashMap<usize, Font>,
) -> Result<()> {
    for runs in line.runs.chunk_by(|first, second| first.font.number == second.font.number) {
        let ours = &runs[0].font;
        let mut text = String::new();
        let mut glyphs = Vec::new();
        let font = fonts.get(&ours.number).cloned().or_else(|| embedded(ours));
        let font = font.ok_or(DrawError::FontNotEmbeddable)?;
        fonts.insert(ours.number, font.clone());
        for run in runs {
            glyphs.extend(run.glyphs.iter().map(|glyph| {
                let [advance, x, y] = [glyph.advance, glyph.offset.x, -glyph.offset.y].map(|length| length as f32);
                let source = text.len() + glyph.source.start..text.len() + glyph.source.end;
                KrillaGlyph::new(GlyphId::new(glyph.id.into()), advance, x, y, 0.0, source, None)
            }));
            text += &run.text;
        }
        surface.draw_glyphs(
            Point::from_xy(start.x as f32, start.y as f32),
            &glyphs,
            font,
            &text,
            line.text_style.size as f32,
            false,
        );
        start.x += runs.iter().map(|run| run.width()).sum::<f64>() * line.text_style.size;
    }
    Ok(())
}

fn embedded(ours: &font::Font) -> Option<Font> {
    let weight = ours.weight.map(|weight| (Tag::new(font::Font::WEIGHT_AXIS), weight));
    Font::new_variable(Arc::clone(&ours.file.data).into(), ours.file.index, weight.as_slice())
}

/// Grays are written as such, so that a press uses only its black ink for them.
fn fill(Ink([red, green, blue, opacity]): Ink) -> Fill {
    let paint: Paint = if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    };
    let opacity = NormalizedF32::new(f32::from(opacity) / 255.0).unwrap_or(NormalizedF32::ONE);
    Fill { paint, opacity, ..Fill::default() }
}
