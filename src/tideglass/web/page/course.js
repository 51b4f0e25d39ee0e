// The Course tab: choosing an assignment, marking it, and asking for its pictures.
import { byId, download } from "./dom.js";
import { send } from "./python.js";
import * as storage from "./storage.js";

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
  const used = names.find((name) => storage.read(`course/file/${name}`) === document);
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
  if (name) storage.write([`course/file/${name}`, document]);
  choose(name);
  showWhetherStale();
}

export function open(name) {
  if (!sections.some((section) => section.dataset.assignment === name)) return;
  send("assignment", name, storage.read(`course/file/${name}`) ?? "");
}

export function renamed(from, to) {
  const name = assignmentOf(from);
  if (name) storage.write([`course/file/${name}`, to]);
}

// Marks are about one text and one seed, and say so as soon as either changes.
const markedAs = new Map();
const subject = () => JSON.stringify([workshop.text(), seed()]);

export function showWhetherStale() {
  const section = chosen();
  section?.classList.toggle("stale", markedAs.has(section) && markedAs.get(section) !== subject());
}

function showTotal(section, words) {
  section.querySelector(".total").textContent = words;
}

function startMarking() {
  const section = chosen();
  const rows = [...section.querySelectorAll("[data-question]")];
  for (const row of rows) showMark(row, "…", "");
  markedAs.set(section, subject());
  showWhetherStale();
  const job = [seed(), workshop.current(), workshop.text()];
  marking = { section, rows, job, score: 0 };
  send("interrupt");
  markNext();
}

function markNext() {
  const { section, rows, job, score } = marking;
  if (rows.length) {
    showTotal(section, `Marking ${rows[0].dataset.question}…`);
    send("mark", section.dataset.assignment, rows[0].dataset.question, ...job);
  } else {
    showTotal(section, `${score} of ${section.dataset.points} points`);
    section.querySelector("[open]")?.scrollIntoView({ block: "nearest" });
    marking = null;
  }
}

function showMark(row, score, feedback) {
  const isFull = score === Number(row.dataset.points);
  row.querySelector("output").textContent = score;
  row.querySelector("pre").textContent = feedback;
  row.dataset.earned = score === "…" ? "" : isFull ? "all" : score ? "some" : "none";
  // The first question that wants work is opened.
  const details = row.querySelector("details");
  details.open = Boolean(feedback) && !isFull && !row.parentNode.querySelector("[open]");
}

export function marked(score, feedback) {
  showMark(marking.rows.shift(), score, feedback);
  marking.score += score;
  markNext();
}

// A question that ended Python scores nothing.
export function restarted(why) {
  if (marking) marked(0, why);
}

export function listen(given) {
  workshop = given;
  byId("seed").oninput = showWhetherStale;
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
