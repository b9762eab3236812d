// Where dialogs and notices are put: in the page, or in the board of someone else's page that is being used.

/** @type {Element | null} */
let chosen = null;

export function overlay() {
  return chosen ?? document.body;
}

/** @param {Element} parent */
export function useOverlay(parent) {
  chosen = parent;
}
