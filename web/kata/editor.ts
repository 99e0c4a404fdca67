/** The code editor: CodeMirror, with a history of its own for each program. */
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { ProgrammingLanguage } from "../../wasm/kata/call/shapes.ts";

const SYNTAX = {
  javascript: [javascriptLanguage, indentUnit.of("  ")],
  python: [pythonLanguage, indentUnit.of("    ")],
};

/** Marks a change that the page made, which need not be saved. */
const fromPage = Annotation.define<true>();

export interface Shown {
  /** Identifies the program. The editor keeps a separate state, with its undo history, for each key. */
  key: string;
  language: ProgrammingLanguage;
  code: string;
  error?: { line: number; message: string };
  /** The editor's HTML attributes, such as `aria-label`. */
  attributes: Record<string, string>;
}

export class Editor {
  readonly #view = new EditorView();
  readonly #attributes = new Compartment();
  readonly #states = new Map<string, EditorState>();
  #shown: Shown | undefined;

  constructor(private readonly onEdit: (code: string) => void) {}

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** Brings the editor up to date. A change of the same program's code can be undone like any other. */
  show(shown: Shown): void {
    const view = this.#view;
    const { key, code, error, attributes } = shown;
    const before = this.#shown?.key === key ? this.#shown : undefined;
    // A program that starts as a copy of the one on screen carries on from it, with the cursor where it is.
    const isCopy =
      !this.#states.has(key) &&
      this.#shown?.language === shown.language &&
      code === view.state.doc.toString();
    if (!before) {
      if (this.#shown) this.#states.set(this.#shown.key, view.state);
      if (!isCopy) view.setState(this.#states.get(key) ?? this.#stateFor(shown));
    }
    this.#shown = shown;
    if (code !== view.state.doc.toString()) {
      const changes = { from: 0, to: view.state.doc.length, insert: code };
      view.dispatch({ changes, annotations: [fromPage.of(true), isolateHistory.of("full")] });
    }
    if (JSON.stringify([error, attributes]) === JSON.stringify([before?.error, before?.attributes])) return;
    const marks = error
      ? [{ ...this.#textOfLine(error.line), severity: "error" as const, message: error.message }]
      : [];
    view.dispatch(setDiagnostics(view.state, marks), {
      effects: [
        this.#attributes.reconfigure(EditorView.contentAttributes.of(attributes)),
        ...marks.map(({ from }) => EditorView.scrollIntoView(from, { y: "nearest", yMargin: 40 })),
      ],
    });
  }

  goToLine(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#textOfLine(line).from }, scrollIntoView: true });
    this.#view.focus();
  }

  /** A line without its indentation. A syntax error may be just past the last line. */
  #textOfLine(number: number) {
    const { doc } = this.#view.state;
    const { to, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    return { from: to - text.trimStart().length, to };
  }

  #stateFor({ code, language }: Shown): EditorState {
    const extensions = [
      SYNTAX[language],
      lineNumbers(),
      lintGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      highlightActiveLine(),
      // Code that is pasted from a document may have no-break spaces, which Python refuses.
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u202f]/ }),
      syntaxHighlighting(classHighlighter),
      // The page runs the tests on Ctrl+Enter. Tab indents, except just after Escape.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      this.#attributes.of([]),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(fromPage)))
          this.onEdit(state.doc.toString());
      }),
    ];
    return EditorState.create({ doc: code, extensions });
  }
}
