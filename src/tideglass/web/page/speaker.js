// Plays the samples that Python synthesizes. With no sound to be had, it does nothing.
const RATE = 22050;
const FADE = 0.015;
const HEAD_START = 0.16;
const BACKLOG = 1.5;
const samples = new Map();
let context;
let music;
let effects;
let musicEnds = 0;

// Browsers allow sound only after a key, a touch or, in some, a pad's button. Call this on each.
export function unlock() {
  try {
    // At any other rate each piece of music would be resampled alone, and the joins would click.
    context ??= new AudioContext({ latencyHint: "interactive", sampleRate: RATE });
    if (isLocked()) context.resume().catch(() => {});
  } catch {
    // The game goes on in silence.
  }
}

export const isLocked = () => context?.state !== "running";

export function hush() {
  music = fadeOut(music);
  effects = fadeOut(effects);
}

export function play([stopMusic, stopEffects, more, made, started, musicVolume, effectsVolume]) {
  if (stopMusic) music = fadeOut(music);
  if (stopEffects) effects = fadeOut(effects);
  for (const [name, text] of Object.entries(made)) samples.set(name, text);
  if (isLocked()) return;
  if (more) queue(decode(more), musicVolume);
  for (const [name, gain] of started) {
    if (typeof samples.get(name) === "string") samples.set(name, decode(samples.get(name)));
    effects ??= newBus();
    start(samples.get(name), effects, gain * effectsVolume, 0);
  }
}

function decode(text) {
  const bytes = atob(text);
  const buffer = new AudioBuffer({ length: bytes.length / 2, sampleRate: RATE });
  const levels = buffer.getChannelData(0);
  for (let at = 0; at < levels.length; at++) {
    levels[at] =
      ((bytes.charCodeAt(2 * at) << 16) | (bytes.charCodeAt(2 * at + 1) << 24)) / 2 ** 31;
  }
  return buffer;
}

function newBus() {
  const bus = new GainNode(context);
  bus.connect(context.destination);
  return bus;
}

function fadeOut(bus) {
  bus?.gain.setTargetAtTime(0, context.currentTime, FADE);
  if (bus) setTimeout(() => bus.disconnect(), 20 * FADE * 1000);
  return undefined;
}

function start(buffer, bus, gain, time) {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(bus);
  source.start(time);
}

function queue(buffer, volume) {
  const now = context.currentTime;
  if (!music || musicEnds / RATE < now + 5 * FADE) {
    fadeOut(music);
    music = newBus();
    musicEnds = Math.round((now + HEAD_START) * RATE);
  }
  if (musicEnds / RATE > now + BACKLOG) return;
  start(buffer, music, volume, musicEnds / RATE);
  musicEnds += buffer.length;
  // If no more comes, as when the tab is hidden, the music fades instead of breaking off.
  music.gain.cancelScheduledValues(now).setTargetAtTime(0, musicEnds / RATE - 4 * FADE, FADE);
}
