import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, link, readAddress } from "kifu/app/state/address.js";
import { NO_CRITERIA as criteria } from "kifu/app/state/filter.js";

const reading = { mode: "read", set: null, terms: null, games: "", exploring: null, blank: null, turned: 0 };

test("a link counts files from 1, and leaves the first out", () => {
  assert.equal(link(addressOf({ place: 0, number: 2 }, 7)), "#game=2&node=7");
  assert.equal(link(addressOf({ place: 2, number: 1 })), "#file=3&game=1&node=0");
});

test("a bookmark opens its file, game and node", () => {
  assert.deepEqual(readAddress("#file=3&game=2&node=41"), { ...reading, file: 2, game: 2, node: 41, criteria });
  assert.deepEqual(readAddress("#node=5&later=key"), { ...reading, file: 0, game: 0, node: 5, criteria });
});

test("nonsense means the start", () => {
  for (const hash of [
    "",
    "#",
    "#file=0&game=-2&node=x",
    "#%",
    "#kind=constructor&side=red&mode=edit&play=black&level=9d",
  ])
    assert.deepEqual(readAddress(hash), { ...reading, file: 0, game: 0, node: 0, criteria }, hash);
});

test("a mode and a filter come back from their link", () => {
  const address = {
    mode: "solve",
    set: "text=easy+1",
    games: "player=Ke+Jie&date=2010..",
    exploring: { after: ["pd", "pass"], region: "aadd" },
    blank: null,
    turned: 5,
    terms: { side: "white", level: "club" },
    file: 1,
    game: 2,
    node: 3,
    criteria: {
      kinds: ["hotspot", "mistake"],
      needsEveryKind: true,
      side: "white",
      text: "劫 &node=9#",
      everywhere: true,
    },
  };
  assert.deepEqual(readAddress(link(address)), address);
});
