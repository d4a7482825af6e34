// A message box. What is typed or attached stays with the person and the place that it was meant for.
import { drafts } from "./drafts.js";

export class Composer {
  #files = new Map();
  #key;

  // `send` gets the text and the file, and resolves to whether they were taken.
  constructor(pane, hint, send) {
    pane.append(document.querySelector("#composer").content.cloneNode(true));
    const form = pane.querySelector(".composer");
    const picker = form.querySelector("[type=file]");
    this.words = form.querySelector("textarea");
    this.caption = form.querySelector(".attach span");
    this.words.placeholder = this.words.ariaLabel = hint;
    this.remover = form.querySelector(".remove");
    this.remover.onclick = () => this.#keep(this.#key, this.words.value);
    this.words.oninput = () => drafts.set(this.#key, this.words.value);
    this.words.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    picker.onchange = () => {
      this.#keep(this.#key, this.words.value, picker.files[0]);
      picker.value = "";
    };
    form.onsubmit = async (event) => {
      event.preventDefault();
      const [key, text, file] = [this.#key, this.words.value, this.#files.get(this.#key)];
      if (!text.trim() && !file) return;
      this.#keep(key, "");
      if (!(await send(text.trim(), file))) this.#keep(key, text, file);
    };
  }

  moveTo(key) {
    if (key === this.#key) return;
    this.#key = key;
    this.#show();
  }

  #keep(key, text, file) {
    drafts.set(key, text);
    this.#files.set(key, file);
    this.#show();
  }

  #show() {
    const file = this.#files.get(this.#key);
    this.words.value = drafts.get(this.#key) ?? "";
    this.caption.textContent = file?.name ?? "Attach";
    this.remover.hidden = !file;
  }
}
