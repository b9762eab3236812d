"""Cuts the fonts that the program carries out of Noto Sans CJK.

The app gets the kanji of Gungi. Drawings also get Latin letters and the characters of their captions in every
language, since the site cannot use the fonts of the device.
Needs Debian's fonts-noto-cjk, and `pip install fonttools brotli`.
"""

import base64
import io
import json
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

CRATE = Path(__file__).parent.parent / "crates/kifu-draw"
KANJI = "帥大中小侍槍馬忍砦兵砲弓筒謀新取付返終勝停"
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "ĀāĒēĪīŌōŪūŒœ–—‘’“”‚„•…€"
# The ids of what a drawing or a review's comment can say.
CAPTIONS = (
    "booklet.",
    "date.",
    "draw.empty-hand.",
    "draw.move",
    "draw.note.",
    "duration.",
    "ending.",
    "info.",
    "lead.",
    "list.",
    "piece.",
    "rank.",
    "result.",
    "review.advice.",
    "review.engine.",
    "review.fault.",
    "review.hotspot.",
    "review.mistake",
    "review.praise.",
    "review.the-pass",
    "rules.",
    "side.",
    "valuation.",
    "worksheet.",
)


def caption_characters() -> str:
    characters = ""
    for path in (CRATE.parent / "kifu-messages/catalogues").glob("*.json"):
        entries = json.loads(path.read_text(encoding="utf-8"))
        captions = [entry for name, entry in entries.items() if name.startswith(CAPTIONS)]
        characters += json.dumps(captions, ensure_ascii=False)
    return characters


def cut(weight: str, text: str, features: list[str], flavor: str | None) -> bytes:
    font = TTFont(f"/usr/share/fonts/opentype/noto/NotoSansCJK-{weight}.ttc", fontNumber=0, recalcTimestamp=False)
    # Names 0, 13 and 14 are the copyright and the licence.
    subsetter = subset.Subsetter(
        subset.Options(
            layout_features=features, hinting=False, notdef_outline=flavor is None, name_IDs=[0, 1, 2, 6, 13, 14]
        )
    )
    subsetter.populate(text=text)
    subsetter.subset(font)
    font.flavor = flavor
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


for weight in ["Regular", "Bold"]:
    font = cut(weight, LATIN + KANJI + caption_characters(), ["kern", "locl"], None)
    (CRATE / f"fonts/{weight.lower()}.otf").write_bytes(font)

(CRATE.parent / "kifu-web/board/gungi/font.css").write_text(f"""\
/* Made by scripts/subset_font.py from Noto Sans CJK JP Bold, © 2014-2021 Adobe, under the SIL Open Font License 1.1. */

@font-face {{
  font-family: "Gungi Kanji";
  font-weight: 100 900;
  src: url("data:font/woff2;base64,{base64.b64encode(cut("Bold", KANJI, [], "woff2")).decode()}");
}}
""")
