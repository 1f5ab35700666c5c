const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";

/** Strokes in a 24 by 24 box. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  rewind: "M11 6l-6 6 6 6M19 6l-6 6 6 6",
  skip: "M13 6l6 6-6 6M5 6l6 6-6 6",
  left: "M20 12H4m6-6-6 6 6 6",
  right: "M4 12h16m-6-6 6 6-6 6",
  up: "M12 20V4m-6 6 6-6 6 6",
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 13l4.5 4.5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4Z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  scores: "M5 4h14v16H5ZM5 9h14M12 4v16",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  people:
    "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6ZM3 20a6 6 0 0 1 12 0M16 5.2a3 3 0 0 1 0 5.6M18 15a6 6 0 0 1 3 5",
  computer: "M5 8h14v11H5ZM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  cards: "M10 4h10v14H10ZM7 7 3 8l3 13 8-2",
  book: "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5Zm0 0v14",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  calendar: "M4 6h16v14H4ZM4 10.5h16M8 3.5v4M16 3.5v4",
  copy: "M9 9h11v11H9ZM15 5V4H4v11h1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12m-4-4 4 4 4-4M5 20h14",
  lock: "M5 11h14v9H5ZM8 11V8a4 4 0 0 1 8 0v3",
  edit: "M4 20l1-4L16 5l3 3L8 19ZM14 7l3 3",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  keep: "M7 4h10v16l-5-4-5 4Z",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z",
  crown: "M4 18 3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11Z",
  warning: "M12 4 2.5 20h19ZM12 10v4.5M12 17.5v.1",
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  smile: `${RING}M8.5 14.5a4.5 4.5 0 0 0 7 0M9 9.5v.5M15 9.5v.5`,
};

export type IconName = keyof typeof ICONS;
