// The drawings that only the editor needs.

const PATHS = {
  edit: "M4 20l1-4.5L16.5 4a2.1 2.1 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h5",
  folder: "M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  file: "M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M14 3v5h5",
  archive: "M4 4h16v4H4zM5 8v10a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V8M10 12h4",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  tower: "M4 7c0-4 16-4 16 0s-16 4-16 0M4 12c0 4 16 4 16 0M4 7v10c0 4 16 4 16 0V7",
  plus: "M12 5v14M5 12h14",
  save: "M6 4h10l4 4v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8 4v4h6M8 20v-6h8v6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  minus: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M8.5 12h7",
  insert: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M8.5 12h7M12 8.5v7",
  top: "M5 4h14M12 20V9M7 13.5l5-5 5 5",
  picture: "M5 5h14a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M4 16l5-5 4 4 2-2 5 5",
  review: "M4 4v16h16M7.5 14.5l3.5-5 3.5 3.5L20 6",
  turn: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8H5.5M12 12H4M12 16H5.5",
  hash: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  erase:
    "M9 19l-4.5-4.5a1.5 1.5 0 0 1 0-2L12.5 4.5a1.5 1.5 0 0 1 2 0L20 10a1.5 1.5 0 0 1 0 2l-7 7M9 19h11M8.5 8.5 16 16",
  circle: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  cross: "M6 6l12 12M18 6 6 18",
  square: "M5.5 5.5h13v13h-13z",
  triangle: "M12 4.5 20 18.5H4z",
  selected: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
  letter: "M6 19 12 4.5 18 19M8.2 14h7.6",
  number: "M8.5 8.5 12.5 5v14M8 19h9",
  label: "M4 6h11l5.5 6L15 18H4zM8 12h5",
  arrow: "M5 19 19 5M10 5h9v9",
  line: "M5 19 19 5",
  dim: "M5 5h14v14H5zM5 12l7-7M5 19 19 5M12 19l7-7",
  view: "M7 3v14h14M3 7h14v14",
};

/** @param {keyof typeof PATHS} name */
export function drawn(name) {
  return { name: `edit-${name}`, path: PATHS[name] };
}
