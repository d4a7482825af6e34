// Block Kit as DOM. Text only ever becomes text nodes; Markdown arrives as escaped HTML.

export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

const unescape = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
const MARKUP = /```([\s\S]+?)```|`([^`\n]+)`|<([^<>]+)>|(?<!\w)\*([^*\n]+)\*(?!\w)|(?<!\w)_([^_\n]+)_(?!\w)/g;

let timeZone;

// Times are in the chosen person's zone, as the bot's are, and not in the browser's.
export function setTimeZone(zone) {
  timeZone = zone;
}

export function timeOf(seconds) {
  const parts = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZone };
  return new Date(seconds * 1000).toLocaleString([], parts);
}

export function mrkdwn(text, names) {
  const nodes = [];
  let position = 0;
  for (const match of text.matchAll(MARKUP)) {
    const [whole, block, code, reference, bold, italic] = match;
    nodes.push(unescape(text.slice(position, match.index)));
    position = match.index + whole.length;
    if (block) nodes.push(el("pre", {}, unescape(block)));
    else if (code) nodes.push(el("code", {}, unescape(code)));
    else if (reference) nodes.push(referenceNode(reference, names));
    else nodes.push(el(bold ? "strong" : "em", {}, mrkdwn(bold ?? italic, names)));
  }
  return [...nodes, unescape(text.slice(position))];
}

function referenceNode(reference, names) {
  const [target, label] = reference.split("|").map(unescape);
  if (/^[@#]/.test(target)) return el("span", { className: "mention" }, target[0] + (names[target.slice(1)] ?? "private"));
  if (target.startsWith("!date")) return timeOf(target.split("^")[1]);
  return /^https?:/.test(target) ? el("a", { href: target }, label ?? target) : label ?? target;
}

// `press` gets the button that was clicked.
export function renderBlocks(blocks, names, press) {
  const text = (object) => (object.type === "mrkdwn" ? mrkdwn(object.text, names) : [object.text]);
  const button = (spec) => el("button", { type: "button", className: spec.style ?? "", onclick: () => press(spec) }, spec.text.text);
  const renderers = {
    header: (block) => el("h3", {}, block.text.text),
    divider: () => el("hr"),
    section: (block) => el("div", { className: "section" }, el("div", { className: "text" }, text(block.text)), block.accessory && button(block.accessory)),
    context: (block) => el("div", { className: "context text" }, block.elements.flatMap(text)),
    markdown: (block) => el("div", { className: "markdown", innerHTML: block.html }),
    actions: (block) => el("div", { className: "actions" }, block.elements.map(button)),
    context_actions: ({ elements: [votes] }) => el("div", { className: "actions quiet" }, button(votes.positive_button), button(votes.negative_button)),
    rich_text: (block) => el("div", {}, block.elements.map((part) =>
      el(part.type === "rich_text_preformatted" ? "pre" : "strong", {}, part.elements.map((piece) => piece.text)))),
    input: field,
  };
  return blocks.map((block) => renderers[block.type](block));
}

function field({ block_id: name, label, element, optional }) {
  const caption = [label.text, optional && el("small", {}, " (optional)")];
  if (element.type === "multi_static_select") {
    const boxes = element.options.map(({ text, value }) => el("label", {}, el("input", { type: "checkbox", name, value }), text.text));
    return el("fieldset", {}, el("legend", {}, caption), boxes);
  }
  const placeholder = element.placeholder?.text ?? "";
  const control = element.type === "static_select"
    ? el("select", { name }, new Option(placeholder, ""), element.options.map(({ text, value }) => new Option(text.text, value)))
    : el(element.multiline ? "textarea" : "input", { name, placeholder, value: element.initial_value ?? "", maxLength: element.max_length ?? 3000 });
  return el("label", { className: "field" }, el("span", {}, caption), control);
}

export function filledIn(root) {
  const filled = {};
  for (const control of root.querySelectorAll("[name]")) {
    if (control.type !== "checkbox") filled[control.name] = control.value;
    else if (control.checked) (filled[control.name] ??= []).push(control.value);
  }
  return filled;
}
