import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLanguage } from "kifu/app/state/language.js";
import { useCatalogue } from "kifu/app/words/catalogue.js";
import { dateWords, playerWords, resultWords } from "kifu/app/words/facts.js";
import { ENGLISH, read } from "./support.js";

test("the first wish that has a catalogue counts, by its language and its script", () => {
  const best = (...wanted) => bestLanguage(wanted, ["en", "ja", "ko", "zh-Hans", "zh-Hant"]);
  assert.deepEqual(
    ["zh", "zh-CN", "zh-SG", "zh-TW", "zh-HK", "zh-Hant-CN", "JA-jp", "en-GB", "de"].map((wish) => best(wish)),
    ["zh-Hans", "zh-Hans", "zh-Hans", "zh-Hant", "zh-Hant", "zh-Hant", "ja", "en", "en"],
  );
  assert.equal(best(null, "", "not a tag", "de", "ko-KR", "ja"), "ko");
});

test("players, dates and results keep their notation in English, and get words in Japanese", (context) => {
  const results = ["B+R", "W+2.5", "B+", "0", "Void", "?"];
  const all = () => [
    playerWords("Ada (1d)", "black"),
    playerWords("White (12k)", "white"),
    playerWords("Ben (2) (9 dan)", "white"),
    ...["2016-03-09", "1846"].map(dateWords),
    ...results.map(resultWords),
  ];
  assert.deepEqual(all(), ["Ada (1d)", "White (12k)", "Ben (2) (9 dan)", "2016-03-09", "1846", ...results]);
  context.after(() => useCatalogue("en", ENGLISH));
  useCatalogue("ja", JSON.parse(read("../kifu-messages/catalogues/ja.json")));
  assert.equal(
    all().join("/"),
    "Ada (アマ初段)/白 (12級)/Ben (2) (9 dan)/2016年3月9日/1846年/黒中押し勝ち/白2.5目勝ち/黒勝ち/持碁/無勝負/?",
  );
});
