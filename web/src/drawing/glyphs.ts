// Outlines in a square of 24, for the buttons and the map alike.

export const GLYPHS = {
  logo: "M9 5h10v14H5V9h10v6H9v-2",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  wall: "M3 5h18v14H3zM3 9.7h18M3 14.3h18M12 5v4.7M7.5 9.7v4.6M16.5 9.7v4.6M12 14.3V19",
  floor: "M9 20h11M9 20l-5.5-5.5L14 4l7 7-9 9M8 10l7 7",
  terrain: "M2.5 19L9 6l4.5 9L16 11l5.5 8z",
  ice: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5L12 7l2.5-2.5M9.5 19.5L12 17l2.5 2.5",
  hole: "M3 12a9 6.5 0 1 0 18 0a9 6.5 0 1 0-18 0M4 14.5c3.5-5 12.5-5 16 0",
  door: "M6 20V10a6 6 0 0 1 12 0v10zM14.3 13.5h.01",
  key: "M3 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M11 12h10v4M17 12v3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  start: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M10.5 9l4 3-4 3z",
  goal: "M12 2.5l9.5 9.5-9.5 9.5L2.5 12zM12 12h.01",
  arrow: "M12 19V5M6 11l6-6 6 6",
  oneWay: "M4 9h15l-4-4M20 15H5l4 4",
  link: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  linkEnd: "M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  glint: "M7 14l6-6M12 16l4-4",
  hatch: "M4 20L20 4",
  tick: "M6 12.5l4 4 8-9",
  cross: "M7 7l10 10M17 7L7 17",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  gallery: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  generate: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  open: "M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
  save: "M12 4v11M7 10.5l5 5 5-5M4 20h16",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.7h.01",
} as const;

export type Glyph = keyof typeof GLYPHS;

export const isGlyph = (name: string): name is Glyph => name in GLYPHS;
