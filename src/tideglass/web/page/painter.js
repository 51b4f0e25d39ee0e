// Paints the messages of web/wire.py on two stacked canvases, touching only what has changed.
const LEAST_BYTES = 24e6;
const WINDOWS_KEPT = 3;
const MOST_PATCHES = 60;
const SPARE_MILLISECONDS = 0.7;
const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const FALLBACKS = { text: "sans-serif", bold: "sans-serif", code: "monospace" };

const pictures = new Map();
const bitmaps = new Map(); // the longest unused comes first
let bitmapBytes = 0;
let waiting = []; // sprites that will be needed soon
let prepared = [];

const layers = ["backdrop", "front"].map((name) => {
  const canvas = document.getElementById(name);
  canvas.addEventListener("contextrestored", startOver);
  return { name, canvas, context: canvas.getContext("2d"), ops: [] };
});

// Text is painted at once in the browser's own fonts, and again when ours arrive.
const faces = Object.keys(FALLBACKS).flatMap((face) =>
  ["latin-ext", "latin"].map((subset) => {
    const url = new URL(`fonts/${face}-${subset}.woff2`, import.meta.url);
    return new FontFace(`tideglass-${face}`, `url("${url}")`, { weight: "400 600" });
  }),
);
for (const face of faces) document.fonts.add(face);
export const fontsLoaded = Promise.allSettled(faces.map((face) => face.load())).then(startOver);

// A browser may take the pixels of a hidden page back without a word.
document.addEventListener("visibilitychange", () => document.hidden || startOver());

const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

function trace(context, colour, width, values, opacity) {
  context.beginPath();
  context.fillStyle = context.strokeStyle = css(colour);
  context.globalAlpha = opacity;
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = width;
  const [x, y] = values;
  const isDot = values.every((value, i) => value === (i % 2 ? y : x));
  if (isDot) context.arc(x, y, Math.max(width, 0) / 2, 0, 2 * Math.PI);
  else for (let i = 0; i < values.length; i += 2) context.lineTo(values[i], values[i + 1]);
  if (width && !isDot) context.stroke();
  else context.fill("evenodd");
}

function extent(number, scale) {
  const { bounds } = pictures.get(number);
  const [left, top] = bounds.slice(0, 2).map((edge) => Math.floor(edge * scale + 1e-6));
  const [right, bottom] = bounds.slice(2).map((edge) => Math.ceil(edge * scale - 1e-6));
  return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
}

function floatsOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Float32Array(bytes.buffer);
}

function rasterize(number, scale) {
  const { shapes, points, colour, wash, stamps } = pictures.get(number);
  const [left, top, width, height] = extent(number, scale);
  const image = Object.assign(document.createElement("canvas"), { width, height });
  const context = image.getContext("2d");
  if (colour !== undefined) {
    context.fillStyle = css(colour);
    context.fillRect(0, 0, width, height);
  }
  context.setTransform(scale, 0, 0, scale, -left, -top);
  let unread = floatsOf(points);
  for (const [ink, thickness, count, opacity] of shapes) {
    const values = unread.subarray(0, 2 * count);
    unread = unread.subarray(2 * count);
    if (wash) {
      context.globalCompositeOperation = "destination-out";
      trace(context, ink, 0, values, 1);
      context.globalCompositeOperation = "lighter";
    }
    trace(context, ink, thickness, values, opacity);
  }
  context.globalAlpha = 1;
  for (const [part, x, y, turns] of stamps) {
    const stamp = bitmapOf(part, scale);
    const [cos, sin] = QUARTERS[turns];
    const [across, down] = [Math.round(x * scale) - left, Math.round(y * scale) - top];
    context.setTransform(cos, sin, -sin, cos, across, down);
    context.drawImage(stamp.image, stamp.left, stamp.top);
  }
  return { image, left, top, bytes: 4 * width * height + 1000 };
}

function bitmapOf(number, scale) {
  const key = `${number} ${scale}`;
  let bitmap = bitmaps.get(key);
  if (!bitmaps.delete(key)) {
    bitmap = rasterize(number, scale);
    bitmapBytes += bitmap.bytes;
  }
  bitmaps.set(key, bitmap);
  return bitmap;
}

// Keeps what will be needed soon from being dropped, and makes a little more of it.
function prepare([afresh, added]) {
  if (afresh) [waiting, prepared] = [[], []];
  waiting.push(...added);
  for (const sprite of prepared) if (bitmaps.has(sprite.join(" "))) bitmapOf(...sprite);
  const deadline = performance.now() + SPARE_MILLISECONDS;
  while (waiting.length && performance.now() < deadline) {
    bitmapOf(...waiting[0]);
    prepared.push(waiting.shift());
  }
}

function trimBitmaps(limit) {
  for (const [key, { image, bytes }] of bitmaps) {
    if (bitmapBytes <= limit) break;
    bitmaps.delete(key);
    bitmapBytes -= bytes;
    image.width = 0; // Safari would otherwise keep the pixels
  }
}

// For each kind of op: the rectangle that it may touch, and how to draw it.
const KINDS = {
  Sprite(number, scale, x, y, opacity, clip) {
    const [left, top, width, height] = extent(number, scale);
    const whole = [x + left, y + top, width, height];
    const rect = clip ? shared(whole, clip) : whole;
    const part = [rect[0] - whole[0], rect[1] - whole[1], rect[2], rect[3]];
    const draw = (context) => {
      context.globalAlpha = opacity;
      if (rect[2] && rect[3]) context.drawImage(bitmapOf(number, scale).image, ...part, ...rect);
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

// Takes each message of the wire, in order, and the size in pixels for which it was drawn.
export function paint(drawing, [width, height]) {
  if (drawing.first) {
    pictures.clear();
    prepare([true, []]);
    trimBitmaps(0);
    for (const layer of layers) layer.ops = [];
  }
  for (const [number, picture] of Object.entries(drawing.pictures)) pictures.set(+number, picture);
  for (const layer of layers) {
    const { canvas, name, ops } = layer;
    const resized = canvas.width !== width || canvas.height !== height;
    if (resized) Object.assign(canvas, { width, height });
    const patches = drawing[name] ? take(ops, drawing[name]) : [];
    repaint(layer, resized || drawing.first ? null : patches);
  }
  prepare(drawing.soon);
  for (const number of drawing.dropped) pictures.delete(number);
  trimBitmaps(Math.max(LEAST_BYTES, WINDOWS_KEPT * 4 * width * height));
}
