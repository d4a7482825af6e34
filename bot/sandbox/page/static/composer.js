// A message box. What is typed or attached stays with the person and the place that it was meant for.

export class Composer {
  #drafts = new Map();
  #key;

  // `send` gets the text and the file, and resolves to whether they were taken.
  constructor(pane, hint, send) {
    pane.append(document.querySelector("#composer").content.cloneNode(true));
    const form = pane.querySelector(".composer");
    const picker = form.querySelector("[type=file]");
    this.words = form.querySelector("textarea");
    this.caption = form.querySelector(".attach span");
    this.words.placeholder = this.words.ariaLabel = hint;
    this.words.oninput = () => (this.#draft.text = this.words.value);
    this.words.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    picker.onchange = () => {
      this.#draft.file = picker.files[0];
      picker.value = "";
      this.#show();
    };
    form.onsubmit = async (event) => {
      event.preventDefault();
      const [key, draft] = [this.#key, this.#draft];
      if (!draft.text.trim() && !draft.file) return;
      this.#drafts.delete(key);
      this.#show();
      if (!(await send(draft.text.trim(), draft.file))) this.#drafts.set(key, draft);
      this.#show();
    };
  }

  moveTo(key) {
    if (key === this.#key) return;
    this.#key = key;
    this.#show();
  }

  get #draft() {
    if (!this.#drafts.has(this.#key)) this.#drafts.set(this.#key, { text: "" });
    return this.#drafts.get(this.#key);
  }

  #show() {
    this.words.value = this.#draft.text;
    this.caption.textContent = this.#draft.file?.name ?? "Attach";
  }
}
