// Paints the messages of web/draw_protocol.py on two stacked canvases, touching only what has changed.
import { bitmapOf, css, extent, pictures, prepare, stamp, trace, trimBitmaps } from "./bitmaps.js";

const LEAST_BYTES = 24e6;
const WINDOWS_KEPT = 8;
const MOST_PATCHES = 60;
const FALLBACKS = { text: "sans-serif", bold: "sans-serif", code: "monospace" };

const layers = ["backdrop", "front"].map((name) => {
  const canvas = document.getElementById(name);
  canvas.addEventListener("contextrestored", startOver);
  return { name, canvas, context: canvas.getContext("2d"), ops: [] };
});

// Text is painted at once in the browser's own fonts, and again when ours arrive.
const faces = Object.keys(FALLBACKS).flatMap((face) =>
  ["latin-ext", "latin"].map((subset) => {
    const url = new URL(`fonts/${face}-${subset}.woff`, import.meta.url);
    return new FontFace(`tideglass-${face}`, `url("${url}")`, { weight: "400 600" });
  }),
);
for (const face of faces) document.fonts.add(face);
export const fontsLoaded = Promise.allSettled(faces.map((face) => face.load())).then(startOver);

// A browser may take the pixels of a hidden page back without a word.
document.addEventListener("visibilitychange", () => document.hidden || startOver());

// For each kind of op: the rectangle that it may touch, and how to draw it.
const KINDS = {
  Sprite(number, scale, x, y, opacity, clip) {
    const [left, top, width, height] = extent(number, scale);
    const whole = [x + left, y + top, width, height];
    const rect = clip ? shared(whole, clip) : whole;
    const part = [rect[0] - whole[0], rect[1] - whole[1], rect[2], rect[3]];
    const { shapes, colour, wash, stamps } = pictures.get(number);
    const isWhole = rect[2] === width && rect[3] === height;
    // An animal is only stamps, which are quicker to draw here than to join in a bitmap.
    // A wash's stamps erase, so they must never be drawn as they are.
    const onlyStamps = isWhole && opacity === 1 && !shapes.length && colour === undefined && !wash;
    const draw = (context) => {
      context.globalAlpha = opacity;
      if (onlyStamps) stamp(context, stamps, scale, x, y);
      else if (rect[2] && rect[3])
        context.drawImage(bitmapOf(number, scale).image, ...part, ...rect);
    };
    return { rect, draw };
  },
  Text(text, face, size, colour, width, x, y) {
    const reach = Math.ceil(size / 2);
    const draw = (context) => {
      const weight = face === "bold" ? "600" : "400";
      context.font = `${weight} ${size}px tideglass-${face}, ${FALLBACKS[face]}`;
      context.fillStyle = css(colour);
      context.globalAlpha = 1;
      context.fillText(text, x, y, width);
    };
    return { rect: [x - reach, y - 3 * reach, width + 2 * reach, 4 * reach], draw };
  },
  Line(points, width, colour, opacity) {
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, top] = [Math.min(...xs) - width, Math.min(...ys) - width];
    const rect = [left, top, Math.max(...xs) + width - left, Math.max(...ys) + width - top];
    return { rect, draw: (context) => trace(context, colour, width, points.flat(), opacity) };
  },
  Box(rect, colour, opacity, radius) {
    const draw = (context) => {
      context.beginPath();
      context.fillStyle = css(colour);
      context.globalAlpha = opacity;
      context.roundRect(...rect, radius);
      context.fill();
    };
    return { rect, draw };
  },
};

function shared(a, b) {
  const [left, top] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  const [right, bottom] = [0, 1].map((i) => Math.min(a[i] + a[i + 2], b[i] + b[i + 2]));
  return [left, top, Math.max(right - left, 0), Math.max(bottom - top, 0)];
}

const overlap = (a, b) =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

// Applies changes to a layer's ops, and returns the rectangles that they touch.
function take(ops, [replaced, start, stop, added]) {
  const touched = [];
  const made = ([kind, ...values]) => KINDS[kind](...values);
  for (const [place, op] of replaced) {
    touched.push(ops[place]);
    ops[place] = made(op);
    touched.push(ops[place]);
  }
  const fresh = added.map(made);
  return [...touched, ...fresh, ...ops.splice(start, stop - start, ...fresh)].map((op) => op.rect);
}

function repaint({ canvas, context, ops }, rects) {
  const whole = !rects || rects.length > MOST_PATCHES;
  const patches = whole ? [[0, 0, canvas.width, canvas.height]] : rects;
  if (!patches.length) return;
  context.save();
  context.beginPath();
  for (const patch of patches) context.rect(...patch);
  context.clip();
  for (const patch of patches) context.clearRect(...patch);
  for (const op of ops) if (patches.some((patch) => overlap(patch, op.rect))) op.draw(context);
  context.restore();
}

function startOver() {
  trimBitmaps(0);
  for (const layer of layers) repaint(layer);
}

// Takes each message, in order, and the size in pixels for which it was drawn.
export function paint(drawing, bulk, [width, height]) {
  if (drawing.first) {
    pictures.clear();
    trimBitmaps(0);
    for (const layer of layers) layer.ops = [];
  }
  for (const [number, picture] of Object.entries(drawing.pictures)) {
    pictures.set(+number, Object.assign(picture, { points: bulk[picture.points] }));
  }
  for (const layer of layers) {
    const { canvas, name, ops } = layer;
    const resized = canvas.width !== width || canvas.height !== height;
    if (resized) Object.assign(canvas, { width, height });
    const patches = drawing[name] ? take(ops, drawing[name]) : [];
    repaint(layer, resized || drawing.first ? null : patches);
  }
  if (drawing.soon) prepare(...drawing.soon);
  for (const number of drawing.dropped) pictures.delete(number);
  trimBitmaps(Math.max(LEAST_BYTES, WINDOWS_KEPT * 4 * width * height));
}
