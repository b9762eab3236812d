import { button } from "kifu/app/widgets/buttons.js";
import { say } from "kifu/app/words/catalogue.js";

/** @import { AnnotationForm } from "kifu/app/edit/annotation-form.js" */

/**
 * On a phone the board leaves room for little of the annotation form. The whole of it slides up when it is asked for or
 * written in, and stays until Done, so that nothing moves away under a finger when a field loses the focus.
 */
export class FormDrawer {
  #workspace;
  #form;

  /**
   * @param {HTMLElement} workspace
   * @param {AnnotationForm} form
   */
  constructor(workspace, form) {
    this.#workspace = workspace;
    this.#form = form;
    form.topLine.append(button(say("app.edit.annotation.done"), () => this.lower(), "primary lower"));
    form.commentLine.append(button(say("app.edit.annotation.open"), () => this.raise(), "raise"));
    form.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof Element && target.matches("input, textarea"))) return;
      workspace.dataset.writing = target === form.fields.comment ? "comment" : "other";
      this.raise();
    });
  }

  raise() {
    this.#workspace.classList.add("annotating");
  }

  lower() {
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && this.#form.contains(activeElement)) activeElement.blur();
    delete this.#workspace.dataset.writing;
    this.#workspace.classList.remove("annotating");
  }
}
