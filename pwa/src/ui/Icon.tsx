const createCirclePath = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const cloudPath = "M7 18.5a4.5 4.5 0 0 1-.6-9A6 6 0 0 1 18 10.5a4 4 0 0 1-.5 8";

/** SVG path data for a 24 by 24 viewBox. */
export const iconPaths = {
  route: `${createCirclePath(5.5, 18.5, 2)}M10 18.5h6a3.25 3.25 0 0 0 0-6.5H8a3.25 3.25 0 0 1 0-6.5h6${createCirclePath(18.5, 5.5, 2)}`,
  chart: "M5 20v-6M9.7 20V9M14.3 20v-8M19 20V4",
  book: "M12 6.5C10 4.8 7 4.5 3.5 5v13.5c3.5-.5 6.5-.2 8.5 1.5 2-1.7 5-2 8.5-1.5V5C17 4.5 14 4.8 12 6.5V20",
  bulb: "M9.5 17c0-3-3.5-3.7-3.5-8a6 6 0 0 1 12 0c0 4.3-3.5 5-3.5 8zM10.3 20.5h3.4",
  settings: `M4 7h9M19 7h1M4 17h1M11 17h9${createCirclePath(16, 7, 2.8)}${createCirclePath(8, 17, 2.8)}`,
  paw: `M12 12c-2.5 0-3 2.2-4.6 3.6C5.5 17.4 6.6 20 9 20c1.2 0 1.8-.6 3-.6s1.8.6 3 .6c2.4 0 3.5-2.6 1.6-4.4C15 14.2 14.5 12 12 12z${createCirclePath(4.5, 11, 1.5)}${createCirclePath(9, 6, 1.7)}${createCirclePath(15, 6, 1.7)}${createCirclePath(19.5, 11, 1.5)}`,
  headphones:
    "M4 15v-3a8 8 0 0 1 16 0v3M4 14h2.5A1.5 1.5 0 0 1 8 15.5v3A1.5 1.5 0 0 1 6.5 20H6a2 2 0 0 1-2-2zM20 14h-2.5a1.5 1.5 0 0 0-1.5 1.5v3a1.5 1.5 0 0 0 1.5 1.5h.5a2 2 0 0 0 2-2z",
  leaf: "M6.5 17.5C2.5 10 9 4 20 4c0 11-6 17.5-13.5 13.5zM4 20l10-10",
  flame: "M12 3c.5 4 6.5 6 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 .8-3.4 2-4.7.3 1.2 1 2 2 2.2C9 8.5 9.7 5 12 3z",
  map: "m9 4-5.5 2v14L9 18l6 2 5.5-2V4L15 6zv14M15 6v14",
  layers: "m12 4 9 5-9 5-9-5zM3 14.5l9 5 9-5",
  pin: `M12 21c-4-3.8-7-7.2-7-11a7 7 0 0 1 14 0c0 3.8-3 7.2-7 11z${createCirclePath(12, 10, 2.3)}`,
  thumbtack: "M8 3.5h8M9.5 3.5v6L6 14.5h12l-3.5-5v-6M12 14.5V21",
  archive: "M3.5 5h17v4h-17zM5 9v10.5h14V9M10 13h4",
  camera: `M5 7.5h2.5L9 5h6l1.5 2.5H19a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9.5a2 2 0 0 1 2-2z${createCirclePath(12, 13, 3.2)}`,
  printer: "M7 8.5V4h10v4.5M7 17H3.5V8.5h17V17H17M7 13.5h10V20H7z",
  mic: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  stop: "M8 6h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2z",
  skip: "M6 6v12l9-6zM18.5 6v12",
  rotate: "M21 12a9 9 0 1 1-9-9h2.5M12.3.8 14.5 3l-2.2 2.2",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  flag: "M6 21V4c5-2.5 7 2.5 13 0v9.5c-6 2.5-8-2.5-13 0",
  lock: "M7 10.5h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM8 10.5v-3a4 4 0 0 1 8 0v3M12 14.5v2",
  back: "m14.5 5-7 7 7 7",
  forward: "m9.5 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  search: `${createCirclePath(10.5, 10.5, 6.5)}M15.5 15.5 20 20`,
  link: "M10 14a4 4 0 0 0 5.7 0l3.1-3.1a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.1 3.1a4 4 0 0 0 5.7 5.7l1.1-1.1",
  send: "M20.5 3.5 14 20.5l-3.5-7-7-3.5zl-10 10",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  edit: "m4 20 1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5l-11 11zM14 6.5l3.5 3.5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l.8 13h9.4l.8-13M10.3 11v5M13.7 11v5",
  scissors: `${createCirclePath(6, 7, 2.7)}${createCirclePath(6, 17, 2.7)}M8.3 8.6 20 17.5M8.3 15.4 20 6.5`,
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4.5 16v4h15v-4",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4.5 16v4h15v-4",
  refresh: "M19.5 13A7.5 7.5 0 1 1 18 7.5l1.5 1.7M20 4v5.5h-5.5",
  clock: `${createCirclePath(12, 12, 8.5)}M12 7.5V12l3 2`,
  bell: "M4.5 17C6 15.5 6 13 6 10a6 6 0 0 1 12 0c0 3 0 5.5 1.5 7zM10.3 20.5h3.4",
  quote: "M10 12H4.5V6.5H10V13c0 3-1.5 4.5-4 5M19.5 12H14V6.5h5.5V13c0 3-1.5 4.5-4 5",
  question: `${createCirclePath(12, 12, 8.5)}M9.6 9.7a2.4 2.4 0 1 1 3.6 2.1c-.8.4-1.2.8-1.2 1.6M12 16.5v.1`,
  info: `${createCirclePath(12, 12, 8.5)}M12 11.5V16M12 8v.1`,
  warning: "M12 4 2.8 19.5h18.4zM12 10v4M12 16.8v.1",
  car: "M4 17v-5l2-5.5h12l2 5.5v5zM4 12h16M7 17v2M17 17v2",
  "cloud-up": `${cloudPath}M12 20v-7M9.3 15.5 12 12.8l2.7 2.7`,
  "cloud-check": `${cloudPath}zM9.5 13.3l1.9 1.9 3.3-3.7`,
  "cloud-off": `${cloudPath}zM4 4l16 17`,
};

export type IconName = keyof typeof iconPaths;

export function Icon({ name, size = 24 }: { name: IconName; size?: number }) {
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}
