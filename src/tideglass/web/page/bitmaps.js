// The pictures that the wire has sent, and their bitmaps, up to a limit in bytes.
const MOST_SPARES = 30;
const TRIMMED = 0.95; // trimming a little extra leaves the next frames none to do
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
let bitmapBytes = 0;
const spares = [];
const sink = blank(1, 1);
let waiting = []; // sprites that will be needed soon
let prepared = [];
let usual = 0.5;

export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export function trace(context, colour, width, values, opacity) {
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

export function extent(number, scale) {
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
  stamp(context, stamps, scale, -left, -top);
  return { image: context.canvas, left, top, wash, bytes: 4 * width * height + 1000 };
}

export function bitmapOf(number, scale) {
  const key = `${number} ${scale}`;
  let bitmap = bitmaps.get(key);
  if (!bitmaps.delete(key)) {
    bitmap = rasterize(number, scale);
    bitmapBytes += bitmap.bytes;
  }
  bitmaps.set(key, bitmap);
  return bitmap;
}

// A quick frame makes a little of what will be needed soon. Quick is judged by the usual pace.
export function prepare([afresh, added], began) {
  usual += (Math.min(performance.now() - began, LONGEST_USUAL) - usual) / 60;
  if (afresh) [waiting, prepared] = [[], []];
  waiting.push(...added);
  while (waiting.length && performance.now() <= began + STRETCH * usual) {
    // Browsers put off drawing on a canvas until it is used.
    sink.clearRect(0, 0, 1, 1);
    sink.drawImage(bitmapOf(...waiting[0]).image, 0, 0);
    prepared.push(waiting.shift());
  }
}

export function recycleWashes(ops) {
  const wanted = new Set([...ops.map((op) => op.number), ...prepared.map(([n]) => n)]);
  for (const [key, { wash, image, bytes }] of bitmaps) {
    if (!wash || wanted.has(Number.parseInt(key, 10))) continue;
    bitmaps.delete(key);
    bitmapBytes -= bytes;
    spares.push(image);
  }
  while (spares.length > MOST_SPARES) spares.shift().width = 0;
}

export function trimBitmaps(limit) {
  if (!limit) spares.length = 0;
  if (bitmapBytes <= limit) return;
  // What will be needed soon is the last to go.
  for (const sprite of prepared) if (bitmaps.has(sprite.join(" "))) bitmapOf(...sprite);
  for (const [key, { image, bytes }] of bitmaps) {
    if (bitmapBytes <= TRIMMED * limit) break;
    bitmaps.delete(key);
    bitmapBytes -= bytes;
    image.width = 0; // Safari would otherwise keep the pixels
  }
}

export function forgetPictures() {
  pictures.clear();
  [waiting, prepared] = [[], []];
  trimBitmaps(0);
}
