// Importing this defines `<kifu-board>`, which is set up by its attributes.

declare global {
  interface HTMLElementTagNameMap {
    "kifu-board": HTMLElement;
  }
}

export {};
