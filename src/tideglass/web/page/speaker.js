// Plays the samples that Python synthesizes. With no sound to be had, it does nothing.
const FADE = 0.008;
const buffers = new Map();
const playing = new Set();
let context;
let master;
let loop = {};

export function unlock() {
  try {
    if (!context) {
      context = new AudioContext({ latencyHint: "interactive" });
      master = new GainNode(context, { gain: 0 });
      master.connect(context.destination);
    }
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    // The game goes on in silence.
  }
}

export function addSound(name, sampleRate, bytes) {
  if (!window.AudioBuffer) return;
  const samples = new Int16Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / 32768),
    0,
  );
  buffers.set(name, buffer);
}

function start(name, repeats) {
  const source = new AudioBufferSourceNode(context, { buffer: buffers.get(name), loop: repeats });
  const level = new GainNode(context);
  const stop = () => {
    level.gain.setTargetAtTime(0, context.currentTime, FADE);
    source.stop(context.currentTime + 8 * FADE);
    playing.delete(stop);
  };
  source.onended = () => playing.delete(stop);
  source.connect(level).connect(master);
  source.start();
  playing.add(stop);
  return stop;
}

export function play([sounds, loopName, hush, volume]) {
  if (!master) return;
  master.gain.value = volume;
  if (hush) for (const stop of playing) stop();
  if (hush || loopName !== loop.name) {
    loop.stop?.();
    loop = buffers.has(loopName) ? { name: loopName, stop: start(loopName, true) } : {};
  }
  for (const name of sounds) if (buffers.has(name) && playing.size < 16) start(name, false);
}
