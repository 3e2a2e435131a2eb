// The editor, which is Ace. Each file keeps its own cursor and undo list.

import { find } from "../common/dom.js";

const MODES = { py: "python", feature: "gherkin", md: "markdown", toml: "toml", ini: "ini" };
const NOT_TEXT = "This file is not UTF-8 text, so it cannot be edited here.";

export class Editor {
  path;
  #exercise;
  #sessions = new Map();
  #isCopyingIn = false;
  #onOpen;
  #ace = ace.edit(find("#editor"), {
    enableKeyboardAccessibility: true,
    fontFamily: "var(--mono)",
    fontSize: "0.85rem",
    showFoldWidgets: false,
    showPrintMargin: false,
    textInputAriaLabel: "Code",
  });

  constructor(onOpen) {
    this.#onOpen = onOpen;
    // These would load parts of Ace that the site does not have.
    this.#ace.commands.removeCommands([
      "showSettingsMenu",
      "goToNextError",
      "goToPreviousError",
      "gotoline",
      "openCommandPalette",
    ]);
  }

  show(exercise) {
    this.#exercise = exercise;
    this.#sessions.clear();
    this.open(null);
  }

  /** Show a file, or the solution if there is no such file. With a line, go there. */
  open(path, line) {
    const { files, paths } = this.#exercise;
    this.path = [path, "solution.py", ...paths].find((each) => files.has(each));
    if (!this.#sessions.has(this.path)) this.#sessions.set(this.path, this.#newSession(this.path));
    this.#ace.setSession(this.#sessions.get(this.path));
    this.#ace.setReadOnly(!this.path || this.#exercise.text(this.path) === null);
    find("#file-name").textContent = this.path ?? "";
    this.#onOpen(this.path);
    if (line) {
      this.#ace.resize(true);
      this.#ace.gotoLine(line, 0, false);
      this.#ace.navigateLineEnd();
      this.focus();
    }
  }

  focus() {
    this.#ace.focus();
  }

  /** Catch up with files that have changed. Ctrl+Z takes back a change made elsewhere. */
  refresh(paths) {
    for (const path of paths.filter((each) => this.#sessions.has(each))) {
      const session = this.#sessions.get(path);
      const text = this.#exercise.text(path);
      if (!this.#exercise.files.has(path) || text === null) this.#sessions.delete(path);
      else if (session.getValue() !== text) this.#copyIn(session, text);
    }
    if (!this.#sessions.has(this.path)) this.open(this.path);
  }

  #copyIn(session, text) {
    this.#isCopyingIn = true;
    session.getDocument().setValue(text);
    session.selection.moveTo(0, 0);
    this.#isCopyingIn = false;
  }

  #newSession(path = "") {
    const mode = MODES[path.split(".").at(-1)] ?? "text";
    const session = ace.createEditSession(this.#exercise.text(path) ?? NOT_TEXT, `ace/mode/${mode}`);
    session.setOptions({ tabSize: mode === "gherkin" ? 2 : 4, useWorker: false, wrap: true });
    session.on("change", () => {
      if (!this.#isCopyingIn) this.#exercise.write(path, session.getValue());
    });
    return session;
  }
}
