// What kind of window the page has. The styles learn it from classes of the root, so that it is decided in one place.

/** A phone, either way up. */
const SMALL = matchMedia("(width < 600px), (height < 500px)");
/** The board has the rest below it, and not beside it. */
const UPRIGHT = matchMedia("(max-aspect-ratio: 21 / 20), (width < 560px)");
/** In pixels. With less in sight, the field that is being written in gets the room. */
const LOW = 440;
/** In pixels. Less than this is a browser's bar that comes and goes. */
const LOWEST_KEYBOARD = 100;

export function isSmall() {
  return SMALL.matches;
}

export function isUpright() {
  return UPRIGHT.matches;
}

export function followScreen() {
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure);
  addEventListener("resize", measure);
  measure();
}

/** A keyboard covers the window without making it smaller, so the page is fitted to what it leaves in sight. */
function measure() {
  const { classList, style } = document.documentElement;
  const { height = innerHeight, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  const hasKeyboard = scale < 1.01 && height < document.documentElement.clientHeight - LOWEST_KEYBOARD;
  classList.toggle("small", isSmall());
  classList.toggle("upright", isUpright());
  classList.toggle("low", height * scale < LOW);
  style.setProperty("--visible-height", hasKeyboard ? `${height}px` : null);
  style.setProperty("--visible-top", hasKeyboard ? `${offsetTop}px` : null);
}
