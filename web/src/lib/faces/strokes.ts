/** The marks that faces are made of, in a box from −50 to 50 with the nose near the middle. */
export const INK = "#2c2230";
export const CREAM = "#fff7ea";

export const shape = (fill: string, path: string) => `<path fill="${fill}" d="${path}"/>`;

export const oval = (fill: string, x: number, y: number, across: number, down = across, turn = 0) =>
  `<ellipse fill="${fill}" rx="${across}" ry="${down}" transform="translate(${x} ${y})rotate(${turn})"/>`;

export const line = (path: string, colour = INK, width = 2.2) =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" d="${path}"/>`;

/** The marks, and their mirror image. */
export const pair = (...marks: string[]) =>
  `${marks.join("")}<g transform="scale(-1 1)">${marks.join("")}</g>`;

export const backdrop = (fill: string) => oval(fill, 0, 0, 50);
export const shoulders = (fill: string) => oval(fill, 0, 58, 36, 28);
export const cheeks = (x: number, y: number) => pair(oval("#ff6b6b55", x, y, 5.5, 3.8));

export const eyes = (x: number, y: number, size = 3.8) =>
  `<g class="eyes">${pair(oval(INK, x, y, size, size * 1.15))}${[x, -x]
    .map((at) => oval("#fff", at + size * 0.3, y - size * 0.4, size * 0.36))
    .join("")}</g>`;

export const spectacles = (x: number, y: number, size: number, colour = INK) =>
  pair(line(`M${x - size} ${y}a${size} ${size} 0 1 0 0-.1Q0 ${y - 3} 0 ${y - 2}`, colour, 2));

/** A nose with a mouth that curls up on both sides. */
export const snout = (y: number, colour = INK, size = 4.5) =>
  pair(line(`M0 ${y}v5q3.5 5 8 1`)) +
  shape(
    colour,
    `M${-size} ${y - 2}q${size}-3 ${size * 2} 0Q3 ${y + 4} 0 ${y + 4}T${-size} ${y - 2}`,
  );

export const bowTie = (fill: string, y = 41) =>
  pair(shape(fill, `M0 ${y}l13-7q3 7 0 14Z`)) + oval(fill, 0, y, 3.5);
