//! A picture as a file.

#[cfg(any(feature = "png", feature = "pdf"))]
mod path;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
pub mod svg;
pub mod text;

use serde::{Deserialize, Serialize};

#[cfg(feature = "pdf")]
pub use self::pdf::write as pdf;
#[cfg(feature = "png")]
pub use self::png::write as png;

/// The kind of file that a drawing becomes.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Shapes, and text in the viewer's fonts.
    Svg,
    /// Pixels.
    Png,
    /// Shapes, and text in embedded fonts.
    Pdf,
    /// A `$$` diagram of Sensei's Library.
    Txt,
}

#[cfg(not(feature = "png"))]
pub fn png(_: &crate::picture::Picture, _: f64) -> anyhow::Result<Vec<u8>> {
    anyhow::bail!("this build of kifu cannot write PNG")
}

#[cfg(not(feature = "pdf"))]
pub fn pdf(_: &[crate::picture::Picture], _: &str) -> anyhow::Result<Vec<u8>> {
    anyhow::bail!("this build of kifu cannot write PDF")
}
