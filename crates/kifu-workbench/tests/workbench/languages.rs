//! Pages in each language, on a device without fonts, as the site is.

use kifu::Document;
use kifu_draw::NoFonts;
use kifu_workbench::press;
use serde_json::json;

#[test]
fn captions_need_no_font_of_the_device() {
    let game = "(;SZ[9]BR[1d]WR[9p]DT[2016-03-09,10]RE[W+R]KM[6.5]TM[5400]RU[Chinese];B[ee]BM[2]V[-3]HO[1]
        (;W[ef]GW[1];B[])(;W[fe]TE[1]))";
    let problem = "(;SZ[9]AB[ba][ab]AW[cc]C[Live.](;B[bb]C[RIGHT])(;B[dd]))";
    for language in ["ja", "ko", "zh-Hans", "zh-Hant"] {
        for (record, worksheet) in [(game, None), (problem, Some(""))] {
            let query = json!({ "format": "pdf", "worksheet": worksheet, "language": language });
            let order = serde_json::from_value(json!({ "Drawing": { "number": 1, "query": query } })).unwrap();
            let pages = press::print(&order, ("game.sgf", &Document::from_bytes(record)), Box::new(NoFonts)).unwrap();
            assert_eq!(pages.advice, None, "{language}");
        }
    }
}
