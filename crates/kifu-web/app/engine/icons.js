// The drawings that only the engine's parts need.

/** A processor. */
export const ENGINE = {
  name: "engine",
  path: "M8 6h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2M10.5 10.5h3v3h-3zM9.5 3v3M14.5 3v3M9.5 18v3M14.5 18v3M3 9.5h3M3 14.5h3M18 9.5h3M18 14.5h3",
};

/** Two stones. */
export const OPPONENT = {
  name: "opponent",
  path: "M9 4a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M17.5 9.8a5.5 5.5 0 1 1-7.7 7.7",
};
