// The editor for brains and mazes. What it runs is only ever what was typed or opened here.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { download, readAll, write } from "./storage.js";

const FILE_NAMES = { brain: "ghosts.py", maze: "maze.txt" };
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#ffb8ff" },
  { tag: tags.string, color: "#50e878" },
  { tag: tags.comment, color: "#9494b8" },
  { tag: [tags.number, tags.bool], color: "#ffb852" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "#ff0" },
]);
const byId = (id) => document.getElementById(id);

export function createEditor({ send, starter }) {
  const view = new EditorView({ parent: byId("code") });
  const texts = readAll() ?? {};
  let kind;
  let slot;

  const text = () => view.state.doc.toString();
  const run = () => {
    Object.assign(byId("output"), { textContent: "", className: "" });
    send("opened", kind, FILE_NAMES[kind], text());
    return true;
  };
  const keep = (update) => {
    if (!update.docChanged) return;
    texts[slot] = text();
    if (!write(slot, text())) send("unstorable");
  };
  // Replacing the text is an edit like any other, so Ctrl+Z brings the old one back.
  const replace = (insert) =>
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });

  async function show(chosen = kind ?? "brain") {
    const original = await starter(chosen);
    kind = chosen;
    slot = `editor/${kind}-${document.body.dataset.game}`;
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      [lineNumbers(), history(), highlightActiveLine(), indentUnit.of("    ")],
      kind === "brain" ? [python(), syntaxHighlighting(COLOURS)] : [],
      kind === "brain" ? EditorView.lineWrapping : [],
      EditorView.theme({ ".cm-gutters": { background: "#000" } }, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": FILE_NAMES[kind] }),
      EditorView.updateListener.of(keep),
    ];
    view.setState(EditorState.create({ doc: texts[slot] ?? original, extensions }));
    for (const tab of document.querySelectorAll("[data-kind]")) {
      tab.ariaPressed = String(tab.dataset.kind === kind);
      tab.onclick = () => show(tab.dataset.kind);
    }
  }

  byId("run").onclick = () => run() && byId("stage").focus();
  byId("reset").onclick = async () => replace(await starter(kind));
  byId("download").onclick = () => download(FILE_NAMES[kind], text());

  return {
    show,
    replace,
    point(fault) {
      const [, name, line] = fault.match(/^(.+?):(\d+):/) ?? [];
      if (name !== FILE_NAMES[kind] || line > view.state.doc.lines) return;
      view.dispatch({
        selection: { anchor: view.state.doc.line(Number(line)).from },
        scrollIntoView: true,
      });
    },
  };
}
