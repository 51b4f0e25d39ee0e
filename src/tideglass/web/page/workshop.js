// The panel with the editor in it. What its buttons do is in web/editor_commands.py.
import * as course from "./course.js";
import { ask } from "./dialog.js";
import { button, byId, download, make, withTilesWhole } from "./dom.js";
import { showFiles } from "./files.js";
import { send } from "./python.js";
import * as storage from "./storage.js";

const FOLDER = "documents/";
const TICKS = "lesson/passed/";
const LONGEST_OUTPUT = 8000;
const FIRST_PAGES = { brain: "lesson", shore: "legend" };
const FAILED = "The editor could not be downloaded. Reload the page to try again.";
const { classList, dataset } = document.body;
let current = storage.read("last document") ?? "hunters.py";
let editor;
let faults = [];
let renaming;

const text = () => storage.read(FOLDER + current) ?? "";
const coversGame = () => getComputedStyle(byId("stage")).visibility === "hidden";
const placeOf = (fault) => fault.match(/^(.+?):(\d+):(?:(\d+):)?/)?.slice(1) ?? [];

function toggle(open) {
  classList.toggle("editing", open);
  byId("edit").ariaExpanded = String(open);
  if (open) send("interrupt");
  else byId("stage").focus();
  if (!byId("why").hidden) showPage(FIRST_PAGES[dataset.kind]);
}

async function edit(name, reveal) {
  if (renaming) course.renamed(current, name);
  current = name;
  renaming?.resolve();
  renaming = undefined;
  course.follow(name);
  showVerdicts();
  if (reveal && !classList.contains("editing")) toggle(true);
  storage.write(["last document", name]);
  const kind = name.endsWith(".py") ? "brain" : "shore";
  if (kind !== dataset.kind && byId("files").hidden) showPage(FIRST_PAGES[kind]);
  if (course.assignmentOf(name) && !byId("lesson").hidden) showPage("course");
  dataset.kind = kind;
  showDocuments();
  try {
    editor = await import("./editor.js");
  } catch {
    byId("note").textContent = FAILED;
    return;
  }
  editor.show(current, text(), { typed, run });
  markFaults();
}

function typed(now) {
  send("typed", current, now);
  storage.write([FOLDER + current, now]);
  storage.askToPersist();
}

// Python chooses a document's new name, and nothing can be done with it until that is known.
function rename(wish) {
  renaming = {};
  renaming.done = new Promise((resolve) => Object.assign(renaming, { resolve }));
  send("rename", current, wish);
}

async function settled() {
  byId("name").blur(); // a tap on a button does not always end the typing of a name
  await renaming?.done;
}

// A verdict is about one text, and goes as soon as that changes. A step's tick is kept.
const verdicts = new Map();

function showVerdicts() {
  for (const section of document.querySelectorAll("[data-step]")) {
    const { step } = section.dataset;
    if (verdicts.get(step)?.checked !== text()) verdicts.delete(step);
    const { passed, message = "" } = verdicts.get(step) ?? {};
    const part = (words, at) => (at % 2 ? make("code", {}, words) : withTilesWhole(words));
    const verdict = section.querySelector(".verdict");
    verdict.replaceChildren(...message.split("`").flatMap(part));
    verdict.classList.toggle("passed", Boolean(passed));
    section.dataset.passed = storage.read(TICKS + step) !== null;
  }
}

function clearOutput() {
  for (const id of ["note", "output"]) byId(id).textContent = "";
}

async function run() {
  await settled();
  clearOutput();
  send("run", current);
}

async function deleteIfSure(name) {
  byId("doomed").textContent = name;
  if (await ask("deletion")) send("delete", name);
}

function showDocuments() {
  const tabs = storage.namesIn(FOLDER).map((name) => {
    const tab = button(name, () => edit(name));
    tab.ariaPressed = String(name === current);
    return tab;
  });
  byId("documents").replaceChildren(...tabs);
  const shown = byId("documents").querySelector("[aria-pressed=true]");
  shown?.scrollIntoView({ block: "nearest", inline: "nearest" });
  showFiles(current);
}

// A mistake may come while someone is typing, so the caret moves only if it is clicked.
export function showFaults(latest) {
  const goTo = async ([name, line, column]) => {
    if (storage.read(FOLDER + name) === null) return;
    await edit(name);
    editor?.goTo(Number(line), Number(column ?? 1));
  };
  faults = latest;
  const rows = faults.map((fault) => button(fault, () => goTo(placeOf(fault))));
  byId("faults").replaceChildren(...rows.map((row) => make("li", {}, row)));
  markFaults();
}

function markFaults() {
  const places = faults.map(placeOf).filter(([name]) => name === current);
  editor?.mark(places.map(([, line]) => Number(line)));
}

function showPage(chosen) {
  for (const tab of byId("tabs").children) tab.ariaPressed = String(tab.dataset.page === chosen);
  for (const page of byId("pages").children) page.hidden = page.id !== chosen;
  byId("pages").hidden = !chosen;
  byId("pages").scrollTop = 0;
  if (chosen === "why") byId("why").replaceChildren(...byId("prose").cloneNode(true).children);
}

// The lesson's starter code must not take the place of an assignment.
function leaveAssignment() {
  const isFree = (name) => name.endsWith(".py") && !course.assignmentOf(name);
  const name = storage.namesIn(FOLDER).find(isFree);
  if (name) edit(name);
  else send("new", "brain");
}

export function openCourse(assignment) {
  toggle(true);
  dataset.kind = "brain";
  showPage("course");
  send("show", current.endsWith(".py") ? current : "");
  course.open(assignment);
}

export const calls = {
  edit,
  note: (words) => byId("note").replaceChildren(words),
  marked: course.marked,
  OpenCourse: openCourse,
  restarted(words) {
    calls.note(words);
    course.restarted(words);
  },
  // The keyboard goes to the game, or the keys that steer would be typed into the code.
  played(name) {
    current = name;
    if (coversGame()) toggle(false);
    else if (classList.contains("editing")) edit(name);
    byId("stage").focus();
  },
  printed(more) {
    const output = byId("output");
    output.textContent = (output.textContent + more).slice(-LONGEST_OUTPUT);
    if (classList.contains("editing")) output.scrollTop = output.scrollHeight;
  },
  verdict(step, checked, passed, message) {
    verdicts.set(String(step), { checked, passed, message });
    if (passed) storage.write([TICKS + step, "yes"]);
    showVerdicts();
    document.querySelector(`[data-step="${step}"] .verdict`).scrollIntoView({ block: "nearest" });
  },
};

storage.onChange((name, now, foreign) => {
  byId("unsaved").hidden = ![...storage.unsaved].some((each) => each.startsWith(FOLDER));
  if (name === FOLDER + current || name.startsWith(TICKS)) showVerdicts();
  if (name === FOLDER + current) course.showWhetherStale();
  if (!classList.contains("editing")) return;
  if (name === FOLDER + current && now !== null) editor?.update(current, now);
  else if (name === FOLDER + current && foreign) send("show", "");
  else if (name.startsWith(FOLDER)) showDocuments();
  else if (name.startsWith("versions/")) showFiles(current);
});

byId("edit").onclick = () => {
  toggle(!classList.contains("editing"));
  if (classList.contains("editing")) send("show", current);
};
course.listen({ current: () => current, text, settled, clearOutput });
byId("close").onclick = () => toggle(false);
byId("run").onclick = run;
byId("code").addEventListener("focusin", () => {
  send("interrupt");
  byId("bench").classList.remove("reading");
});
// A handout is long, so it is given most of the height until the student goes back to the code.
const read = () => byId("course").hidden || byId("bench").classList.add("reading");
for (const type of ["click", "wheel", "touchmove"]) {
  byId("pages").addEventListener(type, read, { passive: true });
}
// This comes before the key takes effect, which is thus on the newest text from any tab.
byId("code").addEventListener("keydown", () => storage.catchUp(FOLDER + current), true);
byId("name").onchange = ({ target }) => rename(target.value);
// Starter code, Reset and Restore leave the keyboard on their button, and can be undone from there.
byId("guide").addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (event.target === byId("name") || !["y", "z"].includes(key)) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) editor?.redo();
  else editor?.undo();
});
byId("tabs").onmousedown = (event) => event.preventDefault();
byId("tabs").onclick = ({ target }) => {
  if (!target.dataset.page) return;
  const showing = target.ariaPressed === "true" && byId("pages").offsetHeight;
  showPage(showing ? "" : target.dataset.page);
  if (target.dataset.page === "lesson" && course.assignmentOf(current)) leaveAssignment();
  target.focus();
};
byId("workshop").addEventListener("click", async ({ target }) => {
  const { do: job, kind } = target.dataset;
  if (job) await settled();
  const step = target.closest("[data-step]")?.dataset.step;
  if (job === "download") download(current, text());
  else if (job === "reset") send(job, current, course.assignmentOf(current));
  else if (job === "new") send(job, kind);
  else if (job && step) send(job, current, Number(step));
  else if (job === "delete") deleteIfSure(current);
  else if (job) send(job, current);
});
const steps = [...byId("lesson").querySelectorAll(".step")];
steps.find((step) => storage.read(TICKS + step.dataset.step) === null).open = true;
