const STROKES = {
  advisor: "M12 3v4M12 17v4M3 12h4M17 12h4M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 12h.01",
  brush: "M20 4l-9 9M20 4l-7 11-4-4zM9 14c-4 0-2 5-6 6 5 1 8-1 8-4z",
  close: "M6 6l12 12M18 6L6 18",
  dark: "M20 14.5A8 8 0 0 1 9.5 4 8 8 0 1 0 20 14.5z",
  device: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  erase: "M9 20l-5-5L15 4l6 6-10 10M9 20h11M9 10l6 6",
  heat: "M4 4h16v16H4zM4 12h16M12 4v16M12 8l4-4M14 12l6-6M4 18l6-6M8 20l4-4",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  link: "M10 14l4-4M8.5 11.5l-3 3a3.5 3.5 0 0 0 5 5l3-3M15.5 12.5l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  muted: "M4 9.5v5h3l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9 5l7 7-7 7",
  open: "M3 18V6h6l2 3h10v9a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1z",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a7 6 0 0 1 14 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 14.8A6 6 0 0 1 22 20",
  play: "M7 4l13 8-13 8z",
  previous: "M15 5l-7 7 7 7",
  puzzle: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  rotate: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  settings: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: "M4 9.5v5h3l5 4v-13l-5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  streak: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 .5 2 1.5 2 1.5 2s-.5-5 2-9z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
