// Runs Python off the page's thread, so that the page can stop it if a script hangs.
const APP = new URL("tideglass.json", import.meta.url).href;
const COMPILED = new URL("compiled", import.meta.url).href;
const LIBRARY = "/library";
// These bring in all of Python's library that the game uses.
const USUAL_IMPORTS = [
  "difflib",
  "tideglass.web.bridge",
  "tideglass.web.editor_commands",
  "tideglass.app.screens.title.routes",
];
const plainFetch = self.fetch;
const attached = [];
let playFrame;
let downloading = true;
let usersLine;

function fail(error) {
  const lines = String(error.message ?? error).trim();
  console.error(lines);
  const trapped = error instanceof WebAssembly.RuntimeError;
  postMessage({ failed: lines.split("\n").at(-1), usersLine, trapped });
}

// A Python that dies prints its stack, innermost call first. Only users' files have no folder.
function readStack(line) {
  usersLine ??= line
    .match(/^ +File "([^/"<]+)", line (\d+)/)
    ?.slice(1)
    .join(":");
  console.log(line);
}

function report(body, name) {
  const count = new WritableStream({ write: (piece) => postMessage({ loaded: piece.length }) });
  body.pipeTo(count).catch(() => fail(`the download of ${name} was cut short`));
}

// Pyodide reports neither progress nor a failed download, and hangs if a host mislabels its wasm.
self.fetch = async (url, options) => {
  const name = String(url).split("/").at(-1);
  try {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`error ${response.status}`);
    if (downloading) report(response.clone().body, name);
    const type = "application/wasm";
    if (!name.endsWith(".wasm") || response.headers.get("Content-Type") === type) return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  } catch (error) {
    fail(`${name} could not be downloaded (${error.message})`);
    return new Promise(() => {}); // the page is about to end this worker
  }
};

// `library` is a promise of the names and bytes of every file that Python may import.
async function boot(runtime, library) {
  const modules = [import(`${runtime}pyodide.js`), import(`${runtime}pyodide.asm.js`)];
  const [{ loadPyodide }, core] = await Promise.all(modules);
  const fsInit = async (FS) => {
    const files = await library;
    const folders = new Set(files.map(([name]) => name.replace(/[^/]*$/, "")));
    for (const folder of folders) FS.mkdirTree(`${LIBRARY}/${folder}`);
    for (const [name, bytes] of files) FS.writeFile(`${LIBRARY}/${name}`, bytes);
  };
  return loadPyodide({
    indexURL: runtime,
    createPyodideModule: core.default,
    env: { PYTHONPATH: LIBRARY },
    fsInit,
    stdout: readStack,
    stderr: readStack,
  });
}

async function sources(runtime) {
  const read = (url) => fetch(url).then((response) => response.json());
  const bundles = await Promise.all([`${runtime}stdlib.json`, APP].map(read));
  const encoder = new TextEncoder();
  return bundles.flatMap(Object.entries).map(([name, text]) => [name, encoder.encode(text)]);
}

const bootFromSources = ({ runtime }) => boot(runtime, sources(runtime));

// Reads what web/precompile.py has written.
function unpack(bytes) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}

// There is no cache on plain http, or where storage is blocked; starting is only slower then.
async function bootFromCache({ runtime, cacheName }) {
  try {
    const compiled = await caches.match(COMPILED, { cacheName });
    downloading = !compiled;
    if (!compiled) return undefined;
    return await boot(runtime, unpack(new Uint8Array(await compiled.arrayBuffer())));
  } catch (error) {
    if (self.caches) console.warn(error);
    return undefined;
  }
}

const jobs = {
  async start(site, given) {
    const precompiled = await bootFromCache(site);
    const python = precompiled ?? (await bootFromSources(site));
    const attach = (bulk) => attached.push(bulk.toJs()) - 1;
    const sayBusy = () => postMessage({ busy: true });
    const { Bridge } = python.pyimport("tideglass.web.bridge");
    const bridge = Bridge(JSON.stringify(given), attach, sayBusy);
    playFrame = bridge.frame.copy(); // looking it up makes a new proxy each time
    postMessage({ ready: true, precompiled: Boolean(precompiled) });
  },

  // A call that may be suspended gets a stack of its own, which in Chromium is twice a worker's.
  async frame(seconds, events, runsScripts) {
    const began = performance.now();
    const given = [seconds, JSON.stringify(events)];
    const isRoomy = runsScripts && WebAssembly.promising;
    const reply = isRoomy ? await playFrame.callPromising(...given) : playFrame(...given);
    postMessage({ reply, bulk: attached.splice(0), work: performance.now() - began });
  },

  // This takes seconds, so it is given a worker of its own.
  async precompile(site) {
    downloading = false;
    try {
      const python = await bootFromSources(site);
      for (const name of USUAL_IMPORTS) python.pyimport(name);
      const library = python.pyimport("tideglass.web.precompile").compiled_library(LIBRARY);
      const cache = await caches.open(site.cacheName);
      await cache.put(COMPILED, new Response(library.toJs()));
    } finally {
      close();
    }
  },
};

self.onmessage = async ({ data: [job, ...values] }) => {
  try {
    await jobs[job](...values);
  } catch (error) {
    fail(error);
  }
};
