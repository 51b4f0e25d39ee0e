// The Course tab: choosing an assignment, marking it, and asking for its pictures.
import { byId, download } from "./dom.js";
import { send } from "./python.js";
import * as storage from "./storage.js";

const FILES = "course/file/";
const MARKS = "course/marks/";
const SEED = "course/seed";
const sections = [...byId("course").querySelectorAll("[data-assignment]")];
let workshop;
// The questions are sent one at a time and kept here, so that if one ends Python, the rest go on.
let marking = null;

const chosen = () => sections.find((section) => !section.hidden);
const seed = () => byId("seed").value.trim() || "0";

function choose(name) {
  for (const section of sections) section.hidden = section.dataset.assignment !== name;
  for (const tab of byId("assignments").children) tab.ariaPressed = String(tab.value === name);
  byId("course").classList.toggle("begun", Boolean(chosen()));
}

// A document belongs to the assignment that it was last used for, or else that it is named after.
export function assignmentOf(document) {
  const names = sections.map((section) => section.dataset.assignment);
  if (!document.endsWith(".py")) return undefined;
  const used = names.find((name) => storage.read(FILES + name) === document);
  return (
    used ??
    names.find((name) =>
      document
        .toLowerCase()
        .split(/[^a-z]/)
        .includes(name),
    )
  );
}

export function follow(document) {
  const name = assignmentOf(document);
  if (name) storage.write([FILES + name, document]);
  choose(name);
  showWhetherStale();
}

export function open(name) {
  if (!sections.some((section) => section.dataset.assignment === name)) return;
  send("assignment", name, storage.read(FILES + name) ?? "");
}

export function renamed(from, to) {
  const name = assignmentOf(from);
  if (name) storage.write([FILES + name, to]);
}

// Marks are about one text, one seed and one version of the game, and say so when any changes.
const subject = () => JSON.stringify([workshop.text(), seed(), import.meta.url]);
const questionsOf = (section) => [...section.querySelectorAll("[data-question]")];

// Returns an assignment's last marking: its subject, and each question's score and feedback.
function markingOf(section) {
  if (marking?.section === section) return marking;
  try {
    const stored = JSON.parse(storage.read(MARKS + section.dataset.assignment));
    return { subject: stored.subject, marks: { ...stored.marks } };
  } catch {
    return undefined;
  }
}

export function showWhetherStale() {
  const section = chosen();
  const last = section && markingOf(section);
  section?.classList.toggle("stale", Boolean(last) && last.subject !== subject());
}

function showMarks(section) {
  const { marks } = markingOf(section) ?? {};
  if (!marks) return;
  let [total, opened] = [0, false];
  for (const row of questionsOf(section)) {
    const { score, feedback = "" } = marks[row.dataset.question] ?? {};
    const earned = score === Number(row.dataset.points) ? "all" : score ? "some" : "none";
    row.dataset.earned = score === undefined ? "" : earned;
    row.querySelector("output").textContent = score ?? "…";
    row.querySelector("pre").textContent = feedback;
    // The first question that wants work is opened.
    const opens = !opened && Boolean(feedback) && earned !== "all";
    row.querySelector("details").open = opens;
    opened ||= opens;
    total += score ?? 0;
  }
  section.querySelector(".total").textContent =
    marking?.section === section
      ? `Marking ${marking.waiting[0]}…`
      : `${total} of ${section.dataset.points} points`;
  showWhetherStale();
}

function startMarking() {
  const section = chosen();
  const waiting = questionsOf(section).map((row) => row.dataset.question);
  const job = [seed(), workshop.current(), workshop.text()];
  marking = { section, waiting, job, subject: subject(), marks: {} };
  send("interrupt");
  markNext();
}

function markNext() {
  const { section, waiting, job, subject, marks } = marking;
  const { assignment } = section.dataset;
  if (waiting.length) {
    showMarks(section);
    send("mark", assignment, waiting[0], ...job);
  } else {
    marking = null;
    storage.write([MARKS + assignment, JSON.stringify({ subject, marks })]);
    section.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
  }
}

export function marked(score, feedback) {
  marking.marks[marking.waiting.shift()] = { score, feedback };
  markNext();
}

// A question that ended Python scores nothing.
export function restarted(why) {
  if (marking) marked(0, why);
}

function showStored(name, text) {
  const section = sections.find((each) => name === MARKS + each.dataset.assignment);
  if (section) showMarks(section);
  if (name !== SEED) return;
  if (byId("seed").value !== text) byId("seed").value = text;
  showWhetherStale();
}

export function listen(given) {
  workshop = given;
  byId("seed").value = storage.read(SEED) ?? "0";
  byId("seed").oninput = ({ target }) => storage.write([SEED, target.value]);
  storage.onChange(showStored);
  sections.forEach(showMarks);
  byId("course").addEventListener("click", async ({ target }) => {
    const job = target.closest("[data-course]")?.dataset.course;
    if (!job) return;
    await workshop.settled();
    const name = chosen()?.dataset.assignment;
    if (job === "choose") open(target.closest("button").value);
    else if (job === "hand-in") download(`${name}.py`, workshop.text());
    else if (!byId("seed").reportValidity() || marking) return;
    else if (job === "mark") {
      workshop.clearOutput();
      startMarking();
    } else {
      workshop.clearOutput();
      const { question } = target.closest("[data-question]").dataset;
      send("demonstrate", name, question, seed(), workshop.current());
    }
  });
}
