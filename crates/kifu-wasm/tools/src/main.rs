//! Writes the JavaScript for WebAssembly modules, and the site's icons. With wasm-bindgen as a library, `Cargo.lock` keeps
//! it at the version that the modules need, and nobody has to install it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};
use wasm_bindgen_cli_support::Bindgen;

/// In pixels: for iOS, and the two that other systems ask for.
const ICON_SIDES: [u32; 3] = [180, 192, 512];

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().context("usage: kifu-wasm-tools FOLDER MODULE.wasm...")?;
    for module in arguments {
        Bindgen::new()
            .input_path(module)
            .bundler(true)?
            .typescript(true)
            .remove_name_section(true)
            .generate(&folder)?;
    }
    ICON_SIDES.into_iter().try_for_each(|side| write_icon(&folder, side))
}

/// The page's own icon, with its stones inside the circle that a home screen may cut it to.
fn write_icon(folder: &Path, side: u32) -> Result<()> {
    let mut icon = Pixmap::new(side, side).context("an icon needs a size")?;
    icon.fill(Color::from_rgba8(0xe3, 0xbb, 0x74, 0xff));
    let scale = side as f32 / 36.0;
    for (centre, [red, green, blue]) in [(22.0, [0xff, 0xff, 0xff]), (14.0, [0x1c, 0x1c, 0x1f])] {
        let stone = PathBuilder::from_circle(centre, centre, 7.0).context("a stone needs a size")?;
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 0xff);
        icon.fill_path(&stone, &paint, FillRule::Winding, Transform::from_scale(scale, scale), None);
    }
    Ok(icon.save_png(folder.join(format!("icon-{side}.png")))?)
}
