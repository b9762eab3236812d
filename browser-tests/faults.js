// What is wrong with the page as it is laid out. It runs in the page.

/** Text that is cut or covered, and controls that cannot be reached or are too small. */
export function layoutFaults({ isTouch, mayShorten }) {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const name = (element) => element.ariaLabel ?? `${element.localName} "${element.textContent.slice(0, 30)}"`;
  const ancestors = (element) =>
    element ? [element, ...(element === scope ? [] : ancestors(element.parentElement))] : [];
  // What is clipped away altogether is there for screen readers.
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestors(element).every((part) => getComputedStyle(part).clipPath === "none");
  // These lie over the page on purpose, and can be dismissed.
  const covers = "kifu-piece-card, .toast, .buttons";
  const isUnder = (element, x, y) => {
    const hit = document.elementFromPoint(x, y);
    const own = element.closest("label") ?? element;
    // A notice lets touches through, so it cannot be found under a point.
    if (element.closest(".toast")) return false;
    return !hit || !(own.contains(hit) || hit.contains(own) || hit.closest(covers));
  };

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const element = text.parentElement;
    if (!text.data.trim() || element.closest("svg, option, textarea") || !isShown(element)) continue;
    const range = new Range();
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      // A line's box is higher than its letters.
      const ink = { left: line.left + 1, right: line.right - 1, top: line.top + 3, bottom: line.bottom - 3 };
      const leaves = (box) => ({
        x: ink.left < box.left || ink.right > box.right,
        y: ink.top < box.top || ink.bottom > box.bottom,
      });
      let fate = "shown";
      for (const part of ancestors(element)) {
        const { overflowX, overflowY, textOverflow } = getComputedStyle(part);
        const { x, y } = leaves(part.getBoundingClientRect());
        const overflow = (x && overflowX !== "visible" && overflowX) || (y && overflowY !== "visible" && overflowY);
        if (!overflow || getComputedStyle(part).display === "contents") continue;
        const isShortened = (textOverflow === "ellipsis" || part.matches("h1")) && part.matches(mayShorten);
        fate = overflow === "auto" || isShortened || part.closest("kifu-virtual-list .sheet") === part ? "away" : "cut";
        break;
      }
      const { x, y } = leaves({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
      if (fate === "cut" || (fate === "shown" && (x || y))) faults.push(`${name(element)} is cut`);
      const ends = fate === "shown" && line.width > 6 ? [ink.left + 1, ink.right - 1] : [];
      if (ends.some((end) => isUnder(element, end, (ink.top + ink.bottom) / 2)))
        faults.push(`${name(element)} is covered`);
    }
  }

  for (const control of scope.querySelectorAll("button, a, input, select, textarea")) {
    if (!isShown(control) || control.closest("kifu-virtual-list, .comment, p.detail")) continue;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const isOutside = left < -1 || top < -1 || left + width > innerWidth + 1 || top + height > innerHeight + 1;
    if (isOutside || isUnder(control, left + width / 2, top + height / 2))
      faults.push(`${name(control)} cannot be reached`);
    // A grip is as wide as the screen.
    if (isTouch && Math.min(width, height) < 43.5 && !control.matches(".grip"))
      faults.push(`${name(control)} is ${width} by ${height}`);
    const isField = control.matches("input:not([type=radio], [type=range]), select, textarea");
    if (isTouch && isField && Number.parseFloat(getComputedStyle(control).fontSize) < 16)
      faults.push(`${name(control)} would zoom the page`);
  }
  if (document.body.scrollTop + document.body.scrollLeft + scrollX + scrollY > 0) faults.push("the page scrolls");

  const board = scope.querySelector("svg.board")?.getBoundingClientRect();
  if (board && (board.left < 0 || board.top < 0 || board.right > innerWidth || board.bottom > innerHeight))
    faults.push("the board is cut");
  return [...new Set(faults)];
}
