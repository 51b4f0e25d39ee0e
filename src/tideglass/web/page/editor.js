// CodeMirror, set up for brains and for shores. Each document keeps its own undo history.
import { autocompletion } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { byId } from "./dom.js";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "defined" },
]);
const STRAIGHT = { "“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "…": "..." };
const SIGHT = JSON.parse(byId("code").dataset.completions);
const view = new EditorView({ parent: byId("code") });
const states = new Map();
const fromOutside = Annotation.define();
const newMarks = StateEffect.define();
let shown;

const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(newMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

// A phone's keyboard curls quotes and joins full stops, and Python reads neither.
const straighten = EditorView.inputHandler.of((_view, from, to, text) => {
  const insert = [...text].map((char) => STRAIGHT[char] ?? char).join("");
  if (insert === text) return false;
  const selection = { anchor: from + insert.length };
  view.dispatch({ changes: { from, to, insert }, selection, userEvent: "input.type" });
  return true;
});

// Nothing is offered once a name is whole, so that Enter then starts a new line.
function completeSight(context) {
  const typed = context.matchBefore(/\bsight\.[\w.]*/)?.text.slice("sight.".length);
  if (typed === undefined || SIGHT.some(([path]) => path === typed)) return null;
  const parent = typed.replace(/\w*$/, "");
  const options = SIGHT.filter(([path]) => path.replace(/\w*$/, "") === parent).map(
    ([path, detail, info]) => ({ label: path.slice(parent.length), detail, info }),
  );
  return { from: context.pos - typed.length + parent.length, options };
}

const FOR_BRAINS = [
  [python(), syntaxHighlighting(COLOURS), indentUnit.of("    "), EditorView.lineWrapping],
  autocompletion({ override: [completeSight], icons: false }),
  keymap.of([commands.indentWithTab]),
];
// In a shore a space is a tile, so no key may add or remove more than one.
const FOR_SHORES = [
  // Its timers outlive a change of document, and fail in one that has no completion at all.
  autocompletion({ override: [], defaultKeymap: false }),
  keymap.of([
    { key: "Enter", run: commands.insertNewline, shift: commands.insertNewline },
    { key: "Backspace", run: commands.deleteCharBackwardStrict },
  ]),
];

function newState(name, doc, { typed, run }) {
  const onChange = ({ transactions, state }) => {
    const own = transactions.some((each) => each.docChanged && !each.annotation(fromOutside));
    if (own) typed(state.doc.toString());
  };
  const extensions = [
    keymap.of([{ key: "Mod-Enter", run: () => Boolean(run()) }]),
    name.endsWith(".py") ? FOR_BRAINS : FOR_SHORES,
    keymap.of([...commands.defaultKeymap, ...commands.historyKeymap]),
    [lineNumbers(), commands.history(), highlightActiveLine(), marks, straighten],
    EditorView.contentAttributes.of({ "aria-label": name }),
    EditorView.updateListener.of(onChange),
  ];
  return EditorState.create({ doc, extensions });
}

export function show(name, text, listeners) {
  if (name !== shown) {
    states.set(shown, view.state);
    view.setState(states.get(name) ?? newState(name, text, listeners));
    shown = name;
  }
  update(name, text);
}

// Only the part that differs is replaced, so the caret keeps its place. Ctrl+Z undoes it.
export function update(name, text) {
  const old = view.state.doc.toString();
  if (name !== shown || old === text) return;
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations: [fromOutside.of(true), commands.isolateHistory.of("full")],
  });
}

const lineAt = (number) => view.state.doc.line(Math.min(number || 1, view.state.doc.lines));

export function mark(lines) {
  const faulty = Decoration.line({ class: "faulty" });
  const ranges = lines.map((line) => faulty.range(lineAt(line).from));
  view.dispatch({ effects: newMarks.of(Decoration.set(ranges, true)) });
}

export const undo = () => commands.undo(view);
export const redo = () => commands.redo(view);

export function goTo(line, column) {
  const { from, to } = lineAt(line);
  view.dispatch({ selection: { anchor: Math.min(from + column - 1, to) }, scrollIntoView: true });
  view.focus();
}
