// Paints the app's draw lists on two stacked canvases.
const MOST_BITMAPS = 1200;
const backdrop = document.getElementById("backdrop").getContext("2d", { alpha: false });
const front = document.getElementById("front").getContext("2d");
const pictures = new Map();
const bitmaps = new Map();

const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

function trace(context, [colour, width, points]) {
  context.beginPath();
  context.fillStyle = context.strokeStyle = css(colour);
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = width;
  if (points.length === 1) context.arc(...points[0], width / 2, 0, 2 * Math.PI);
  else for (const point of points) context.lineTo(...point);
  if (width && points.length > 1) context.stroke();
  else context.fill();
}

function rasterize(name, scale) {
  const [bounds, shapes] = pictures.get(name);
  const [left, top] = bounds.slice(0, 2).map((edge) => Math.floor(edge * scale));
  const [right, bottom] = bounds.slice(2).map((edge) => Math.ceil(edge * scale - 1e-6));
  const image = new OffscreenCanvas(Math.max(right - left, 1), Math.max(bottom - top, 1));
  const context = image.getContext("2d");
  context.setTransform(scale, 0, 0, scale, -left, -top);
  for (const shape of shapes) trace(context, shape);
  return [image.transferToImageBitmap(), left, top];
}

function rasterizeText(pen, text, scale, advance) {
  const margin = Math.ceil(2 * scale) + 1;
  const image = new OffscreenCanvas(text.length * advance + 2 * margin, 9 * scale + 2 * margin);
  const context = image.getContext("2d");
  for (let i = 0; i < text.length; i++) {
    if (text[i] !== " ")
      stamp(context, margin + i * advance, margin, rasterize, pen + text[i], scale);
  }
  return [image.transferToImageBitmap(), -margin, -margin];
}

// Draws what `make(...values)` gives, which is made only once.
function stamp(context, x, y, make, ...values) {
  const key = values.join();
  if (!bitmaps.has(key)) bitmaps.set(key, make(...values));
  const [image, left, top] = bitmaps.get(key);
  context.drawImage(image, x + left, y + top);
}

const ops = {
  sprite(context, number, scale, x, y, clip) {
    if (clip) {
      context.save();
      context.beginPath();
      context.rect(...clip);
      context.clip();
    }
    stamp(context, x, y, rasterize, String(number), scale);
    if (clip) context.restore();
  },
  text(context, pen, text, scale, x, y, advance) {
    stamp(context, x, y, rasterizeText, pen, text, scale, advance);
  },
  line(context, points, width, colour) {
    trace(context, [colour, width, points]);
  },
  box(context, rect, colour, opacity, radius) {
    context.beginPath();
    context.fillStyle = css(colour);
    context.globalAlpha = opacity;
    context.roundRect(...rect, radius);
    context.fill();
    context.globalAlpha = 1;
  },
};

export function paint(drawing, [width, height]) {
  if (drawing.wipe) {
    for (const { canvas } of [backdrop, front]) Object.assign(canvas, { width, height });
  }
  if (bitmaps.size > MOST_BITMAPS) bitmaps.clear();
  for (const [name, picture] of Object.entries(drawing.pictures)) pictures.set(name, picture);
  for (const [kind, ...values] of drawing.backdrop) ops[kind](backdrop, ...values);
  front.clearRect(0, 0, width, height);
  for (const [kind, ...values] of drawing.front) ops[kind](front, ...values);
}

export function forgetPictures() {
  pictures.clear();
  bitmaps.clear();
}
