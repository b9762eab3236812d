import assert from "node:assert/strict";
import { test } from "node:test";
import { findAddresses } from "kifu/app/widgets/links.js";

const hrefs = (text) => findAddresses(text).map(({ href }) => href);

test("an address ends where its sentence goes on", () => {
  assert.deepEqual(hrefs("See https://a.example/?Ko. (Or www.b.example/Go_(game)), 詳細はhttp://c.example/xです。"), [
    "https://a.example/?Ko",
    "https://www.b.example/Go_(game)",
    "http://c.example/x",
  ]);
});

test("nothing but a plain web address is a link", () => {
  const others =
    "javascript:alert(1) data:text/html,x file:///etc/passwd https://bank.example@evil.example http://... www..";
  assert.deepEqual(hrefs(others), []);
  assert.deepEqual(hrefs("https://a.example/\u202egpj.exe"), ["https://a.example/"]);
});
