// Plays the samples that Python synthesizes. With no sound to be had, it does nothing.
const RATE = 22050;
const FULL = 2 ** 15;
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
    // Otherwise an iPhone's ringer switch silences the game.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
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

export function play(sound, bulk) {
  const [stopMusic, stopEffects, more, made, started, musicVolume, effectsVolume] = sound;
  if (stopMusic) music = fadeOut(music);
  if (stopEffects) effects = fadeOut(effects);
  for (const [name, number] of Object.entries(made)) samples.set(name, bulk[number]);
  if (isLocked()) return;
  if (bulk[more]) queue(decode(bulk[more]), musicVolume);
  for (const [name, gain] of started) {
    if (samples.get(name) instanceof Uint8Array) samples.set(name, decode(samples.get(name)));
    effects ??= newBus();
    start(samples.get(name), effects, gain * effectsVolume, 0);
  }
}

// The levels stay whole numbers, and `start` scales them.
function decode(bytes) {
  const buffer = new AudioBuffer({ length: bytes.length / 2, sampleRate: RATE });
  buffer.getChannelData(0).set(new Int16Array(bytes.buffer));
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
  source.connect(new GainNode(context, { gain: gain / FULL })).connect(bus);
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
