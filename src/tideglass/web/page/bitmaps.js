// The pictures that Python has sent, and their bitmaps, up to a limit in bytes.
const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export const pictures = new Map();
const bitmaps = new Map(); // the longest unused comes first
let bitmapBytes = 0;
const sink = blank(1, 1);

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

function blank(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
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

// Browsers put off drawing on a canvas until it is used, so this uses it.
export function prepare(number, scale) {
  sink.clearRect(0, 0, 1, 1);
  sink.drawImage(bitmapOf(number, scale).image, 0, 0);
}

export function trimBitmaps(limit) {
  for (const [key, { image, bytes }] of bitmaps) {
    if (bitmapBytes <= limit) break;
    bitmaps.delete(key);
    bitmapBytes -= bytes;
    image.width = 0; // Safari would otherwise keep the pixels
  }
}
