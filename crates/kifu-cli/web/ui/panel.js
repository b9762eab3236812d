/** @import { Reader } from "kifu/model/reader.js" */

/** A part of the page that shows where the reader is. */
export class Panel extends HTMLElement {
  /** @param {Reader} reader */
  constructor(reader) {
    super();
    this.reader = reader;
    reader.watch(() => {
      if (this.isConnected) this.render();
    });
  }

  connectedCallback() {
    this.render();
  }

  /** Brings the element up to date. */
  render() {}
}
