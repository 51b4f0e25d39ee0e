// The pictures that the wire has sent, and their bitmaps, up to a limit in bytes.
const MOST_SPARES = 30;
const MOST_FREED = 4; // in a frame, unless the bitmaps are far over their limit
const FAR_OVER = 1.2;
const STRETCH = 3;
const LONGEST_USUAL = 2; // milliseconds
const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const pictures = new Map();
const bitmaps = new Map(); // the longest unused comes first
const washes = new Set();
let bitmapBytes = 0;
const spares = [];
const sink = blank(1, 1);
const waiting = []; // sprites that will be needed soon
const prepared = new Set();
let usual = 0.5;

export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export function trace(context, colour, width, values, opacity) {
  const [x, y] = values;
  const isDot = values.every((value, i) => value === (i % 2 ? y : x));
  context.beginPath();
  context.globalAlpha = opacity;
  if (isDot) context.arc(x, y, Math.max(width, 0) / 2, 0, 2 * Math.PI);
  else for (let i = 0; i < values.length; i += 2) context.lineTo(values[i], values[i + 1]);
  if (width && !isDot) {
    context.strokeStyle = css(colour);
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = width;
    context.stroke();
  } else {
    context.fillStyle = css(colour);
    context.fill("evenodd");
  }
}

export function extent(number, scale) {
  const { bounds } = pictures.get(number);
  const [left, top] = bounds.slice(0, 2).map((edge) => Math.floor(edge * scale + 1e-6));
  const [right, bottom] = bounds.slice(2).map((edge) => Math.ceil(edge * scale - 1e-6));
  return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
}

// A new canvas is slow to make, and the tide goes through hundreds of the same few sizes.
function blank(width, height) {
  const place = spares.findIndex((spare) => spare.width === width && spare.height === height);
  const canvas = place < 0 ? document.createElement("canvas") : spares.splice(place, 1)[0];
  return Object.assign(canvas, { width, height }).getContext("2d");
}

export function stamp(context, stamps, scale, left, top) {
  for (const [part, x, y, turns] of stamps) {
    const bitmap = bitmapOf(part, scale);
    const [cos, sin] = QUARTERS[turns];
    const [across, down] = [left + Math.round(x * scale), top + Math.round(y * scale)];
    context.setTransform(cos, sin, -sin, cos, across, down);
    context.drawImage(bitmap.image, bitmap.left, bitmap.top);
  }
  context.resetTransform();
}

function rasterize(number, scale) {
  const { shapes, points, colour, wash, stamps } = pictures.get(number);
  const [left, top, width, height] = extent(number, scale);
  const context = blank(width, height);
  if (colour !== undefined) {
    context.fillStyle = css(colour);
    context.fillRect(0, 0, width, height);
  }
  context.setTransform(scale, 0, 0, scale, -left, -top);
  let unread = points;
  for (const [ink, thickness, count, opacity] of shapes) {
    const values = unread.subarray(0, 2 * count);
    unread = unread.subarray(2 * count);
    if (wash) {
      context.globalCompositeOperation = "destination-out";
      trace(context, ink, 0, values, 1);
      context.globalCompositeOperation = "lighter";
    }
    if (opacity) trace(context, ink, thickness, values, opacity);
  }
  if (wash) context.globalCompositeOperation = "destination-out";
  context.globalAlpha = 1;
  stamp(context, stamps, scale, -left, -top);
  return { image: context.canvas, left, top, bytes: 4 * width * height + 1000 };
}

export const keyOf = (number, scale) => `${number} ${scale}`;

export function bitmapOf(number, scale) {
  const key = keyOf(number, scale);
  let bitmap = bitmaps.get(key);
  if (!bitmaps.delete(key)) {
    bitmap = rasterize(number, scale);
    bitmapBytes += bitmap.bytes;
    if (pictures.get(number).wash) washes.add(key);
  }
  bitmaps.set(key, bitmap);
  return bitmap;
}

function expectNothing() {
  waiting.length = 0;
  prepared.clear();
}

// A quick frame makes a little of what will be needed soon. Quick is judged by the usual pace.
export function prepare([afresh, added], began) {
  usual += (Math.min(performance.now() - began, LONGEST_USUAL) - usual) / 60;
  if (afresh) expectNothing();
  waiting.push(...added);
  while (waiting.length && performance.now() <= began + STRETCH * usual) {
    // Browsers put off drawing on a canvas until it is used.
    sink.clearRect(0, 0, 1, 1);
    sink.drawImage(bitmapOf(...waiting[0]).image, 0, 0);
    prepared.add(keyOf(...waiting.shift()));
  }
}

// Forgets a bitmap, and returns its canvas.
function release(key) {
  const { image, bytes } = bitmaps.get(key);
  bitmaps.delete(key);
  washes.delete(key);
  bitmapBytes -= bytes;
  return image;
}

export function recycleWashes(ops) {
  const shown = new Set(ops.map((op) => op.key));
  for (const key of washes) if (!shown.has(key) && !prepared.has(key)) spares.push(release(key));
  while (spares.length > MOST_SPARES) spares.shift().width = 0;
}

export function trimBitmaps(limit) {
  if (!limit) spares.length = 0;
  let freed = 0;
  for (const key of bitmaps.keys()) {
    const isFarOver = bitmapBytes > FAR_OVER * limit;
    if (bitmapBytes <= limit || (freed >= MOST_FREED && !isFarOver)) break;
    if (prepared.has(key) && !isFarOver) continue;
    release(key).width = 0; // Safari would otherwise keep the pixels
    freed++;
  }
}

export function forgetPictures() {
  pictures.clear();
  expectNothing();
  trimBitmaps(0);
}
