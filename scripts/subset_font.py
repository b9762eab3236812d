"""Writes web/styles/font.css: the kanji of Gungi's pieces and notation, for machines without a CJK font.

Needs Debian's fonts-noto-cjk, and `pip install fonttools brotli`.
"""

import base64
import io
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"
TARGET = Path(__file__).parent.parent / "crates/kifu-cli/web/styles/font.css"
KANJI = "帥大中小侍槍馬忍砦兵砲弓筒謀新取付返終勝停"


def subset_woff2() -> bytes:
    font = TTFont(SOURCE, fontNumber=0, recalcTimestamp=False)
    # Names 0, 13 and 14 are the copyright and the licence.
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 13, 14]))
    subsetter.populate(text=KANJI)
    subsetter.subset(font)
    font.flavor = "woff2"
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


TARGET.write_text(f"""\
/* Made by scripts/subset_font.py from Noto Sans CJK JP Bold, © 2014-2021 Adobe, under the SIL Open Font License 1.1. */

@font-face {{
  font-family: "Gungi Kanji";
  font-weight: 100 900;
  src: url("data:font/woff2;base64,{base64.b64encode(subset_woff2()).decode()}");
}}
""")
