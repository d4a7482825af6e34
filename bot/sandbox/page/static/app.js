// The page: one long poll brings all that the chosen person can see, and each action is one POST.
import { addressOf, viewAt } from "./address.js";
import { el, filledIn, mrkdwn, renderBlocks, setTimeZone, timeOf } from "./blocks.js";
import { Composer } from "./composer.js";
import { drafts, keepTyping } from "./drafts.js";

const $ = (selector) => document.querySelector(selector);
const SUGGESTIONS = {
  channel: {
    "Investigate": "@Spadework why did checkout fail last night?",
    "Slowly, so that I can steer": "@Spadework slowly check why checkout failed",
    "Draw a chart": "@Spadework chart the tickets in #support",
    "Count themes": "@Spadework what are the most common themes in #reviews?",
    "Set up a watch": "@Spadework when an alert with FIRING lands in #alerts, investigate it",
    "Make it ask me": "@Spadework write a report on checkout",
    "Try a private channel": "@Spadework what rotates in #security?",
    "Commands": "/spadework help",
  },
  working: { "Correct it": "skip the deploys", "Ask on the side": "btw, what have you found so far?", "Wrap up": "that's enough, tell me now" },
  idle: { "Follow up": "what did customers see at the payment step?", "Ask for a change": "post an update in #support", "Talk to the others": "ok, rolling back now" },
};
const START = { user: "U0ONCALL", channel: "C0INCIDENTS" };
const OFFLINE = "The sandbox does not answer. If the demo has ended, run it again.";
const BANNER_SECONDS = 8;
let view, state, poll, bannerTimer;
let toReveal = null; // the message to scroll to, once it is drawn
let toFocus = false;
let isPressed = false; // a redraw between press and release would swallow the click
let notesSeen = null;

const names = () => ({ ...state.names, ...Object.fromEntries(state.channels.map(({ id, name }) => [id, name])) });
const currentChannel = () => state.channels.find(({ id }) => id === view.channel) ?? state.channels[0];

function say(text, isProblem = true) {
  $("#banner span").textContent = text;
  Object.assign($("#banner"), { hidden: !text, className: isProblem ? "problem" : "" });
  clearTimeout(bannerTimer);
  if (text !== OFFLINE) bannerTimer = setTimeout(() => ($("#banner").hidden = true), BANNER_SECONDS * 1000);
}

async function act(action) {
  const body = JSON.stringify({ user: view.user, channel: state ? currentChannel().id : view.channel, ...action });
  const response = await fetch("/page/act", { method: "POST", body }).catch(() => null);
  say(response?.ok ? "" : await response?.text() ?? "That was not sent, because the sandbox does not answer.");
  return response?.ok ? response.json() : null;
}

async function follow() {
  poll?.abort();
  const { signal } = (poll = new AbortController());
  let version = "";
  while (!signal.aborted) {
    const fresh = await fetch(`/page/state?user=${view.user}&version=${version}`, { signal })
      .then((response) => response.json())
      .catch(() => null);
    if (signal.aborted) return;
    version = fresh?.version ?? "";
    if (fresh) {
      if ($("#banner span").textContent === OFFLINE) say("");
      state = fresh;
      render();
    } else {
      say(OFFLINE);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function go(changes) {
  history.pushState(null, "", addressOf({ ...view, thread: null, home: false, marked: null, ...changes }));
  toFocus = !changes.marked && !changes.user;
  arrive();
}

// Shows what the address says.
function arrive() {
  const before = view;
  view = viewAt(new URL(location), START);
  if (![...$("#user").options].some(({ value }) => value === view.user)) view.user = START.user;
  $("#user").value = view.user;
  toReveal = view.marked;
  say("");
  if (view.user !== before?.user) {
    state = notesSeen = null; // nothing that the last person could see stays on the page
    for (const list of document.querySelectorAll(".messages")) list.replaceChildren();
    follow();
  }
  render();
  if (view.home) act({ type: "home" });
}

// Redraws only what changed, so that focus and half-filled forms survive.
function sync(container, items, build) {
  const atEnd = container.scrollHeight - container.scrollTop - container.clientHeight < 80;
  const existing = new Map([...container.children].map((node) => [node.drawnFrom, node]));
  const nodes = items.map((item) => {
    const drawnFrom = JSON.stringify(item);
    return existing.get(drawnFrom) ?? Object.assign(build(item), { drawnFrom });
  });
  const focused = container.contains(document.activeElement) && document.activeElement;
  for (const node of [...container.children]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => container.children[index] === node || container.insertBefore(node, container.children[index] ?? null));
  if (focused && !focused.isConnected) {
    const isTwin = (each) => each.name === focused.name && each.textContent === focused.textContent;
    const twin = [...container.querySelectorAll(focused.tagName)].findLast(isTwin);
    (twin ?? container).focus({ preventScroll: true });
    if (twin && typeof focused.selectionStart === "number") twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
  if (view.home) return;
  const firstNew = nodes.find((node) => !existing.has(node.drawnFrom));
  const isNewPlace = nodes.every((node) => !existing.has(node.drawnFrom));
  if (!firstNew || !(atEnd || isNewPlace)) return;
  container.scrollTop = container.scrollHeight;
  // A reply that is taller than the screen is shown from its start.
  if (!isNewPlace && firstNew === nodes.at(-1) && firstNew.offsetHeight > container.clientHeight) firstNew.scrollIntoView({ block: "start" });
}

function messageNode(message, inThread) {
  const author = message.bot_profile?.name ?? message.username ?? state.names[message.user];
  const press = (button) => act({ type: "click", ts: message.ts, label: button.text.text, value: button.value, filled: filledIn(node) });
  const text = (markup) => el("div", { className: "text" }, mrkdwn(markup, names()));
  const link = (label, onclick) => el("button", { className: "link", onclick }, label);
  const replies = message.reply_count ? `${message.reply_count} ${message.reply_count > 1 ? "replies" : "reply"}` : "Reply";
  const node = el("article", { className: `${message.user === state.bot ? "own" : ""} ${message.recipient ? "private" : ""}`, ariaCurrent: String(message.isMarked) },
    el("div", { className: "avatar", ariaHidden: "true" }, author[0].toUpperCase()),
    el("div", { className: "body" },
      el("header", {}, el("strong", {}, author),
        el("time", {}, timeOf(message.ts)),
        message.recipient && el("small", {}, "Only you can see this")),
      message.blocks.length ? renderBlocks(message.blocks, names(), press) : text(message.text),
      (message.attachments ?? []).map((each) => el("blockquote", {}, el("strong", {}, each.title), text(each.text))),
      (message.files ?? []).map(fileView),
      el("footer", {},
        (message.reactions ?? []).map(({ name }) => el("span", { className: "reaction" }, name === "eyes" ? "👀" : `:${name}:`)),
        !inThread && !message.recipient && link(replies, () => go({ thread: message.ts })),
        !message.recipient && message.user !== state.bot && link("Add :ticket:", () => act({ type: "react", ts: message.ts, name: "ticket" })),
        !message.recipient && link("Copy link", () => copy(message.link)),
        !inThread && message.user !== state.bot && link("Ask Spadework about this", () => act({ type: "shortcut", ts: message.ts })))));
  node.dataset.ts = message.ts;
  return keepTyping(node, `form ${view.user} ${message.ts}`);
}

async function copy(link) {
  const isCopied = await navigator.clipboard.writeText(link).then(() => true, () => false);
  say(isCopied ? "The link is copied." : link, false);
}

function render() {
  if (!state || isPressed) return;
  setTimeZone(state.zone);
  const channel = currentChannel();
  const messages = channel.messages.map((m) => ({ ...m, isMarked: m.ts === view.marked }));
  const label = ({ kind, name }) => (kind === "im" ? `DM with ${name}` : `${kind === "private" ? "🔒" : "#"} ${name}`);
  $("#about").textContent = `A fictional workspace. The real bot answers, using ${state.model}. Times are in ${state.zone}.`;
  const places = [
    ...state.channels.map((each) => ({ label: label(each), to: { channel: each.id }, current: !view.home && each === channel })),
    { label: "App Home", to: { home: true }, current: view.home },
  ];
  sync($("#places"), places, (place) => el("button", { ariaCurrent: String(place.current), onclick: () => go(place.to) }, place.label));

  $("#channel h2").textContent = view.home ? "App Home" : label(channel);
  $("#channel > header p").textContent = view.home ? "" : channel.purpose;
  $("#channel .composer").hidden = view.home;
  if (view.home) {
    const press = (button) => act({ type: "click", label: button.text.text, value: button.value, filled: filledIn($("#channel .messages")) });
    sync($("#channel .messages"), state.home ? [state.home] : [], (home) =>
      keepTyping(el("div", { className: "home body" }, renderBlocks(home.blocks, names(), press)), `home ${view.user}`));
  } else {
    sync($("#channel .messages"), messages.filter((m) => (m.thread_ts ?? m.ts) === m.ts), (m) => messageNode(m, false));
  }

  const thread = messages.filter((m) => view.thread && (m.ts === view.thread || m.thread_ts === view.thread));
  $("#thread").hidden = !thread.length;
  sync($("#thread .messages"), thread, (m) => messageNode(m, true));
  const isWorking = thread.some((m) => m.blocks.some((block) => block.elements?.some((each) => each.action_id === "stop")));
  suggest($("#channel"), SUGGESTIONS.channel);
  suggest($("#thread"), isWorking ? SUGGESTIONS.working : thread.some((m) => m.user === state.bot) ? SUGGESTIONS.idle : {});
  composers.channel.moveTo(`${view.user} ${channel.id}`);
  composers.thread.moveTo(`${view.user} ${channel.id} ${view.thread}`);
  // A thread that was just started is drawn only with the next poll.
  if (toFocus && (thread.length || !view.thread)) focusBox();
  if (toReveal) reveal();
  revealNewNote();
  renderModal();
}

function focusBox() {
  toFocus = false;
  (view.home ? $("#channel .messages") : composers[view.thread ? "thread" : "channel"].words).focus();
}

function reveal() {
  toReveal = null;
  const marked = $(`${view.thread ? "#thread" : "#channel"} article[aria-current=true]`);
  if (!marked) return say("That message is gone, or this person cannot see it.");
  marked.tabIndex = -1;
  marked.focus();
  marked.scrollIntoView({ block: "center" });
}

// A private note answers something that the person has just done, wherever they have scrolled to.
function revealNewNote() {
  const notes = state.channels.flatMap(({ messages }) => messages).filter((m) => m.recipient).map((m) => m.ts);
  const fresh = notesSeen && notes.find((ts) => !notesSeen.includes(ts));
  notesSeen = notes;
  if (fresh) $(`article[data-ts="${fresh}"]`)?.scrollIntoView({ block: "nearest" });
}

function renderModal() {
  const dialog = $("#modal");
  if (!state.modal) return dialog.close();
  const drawnFrom = JSON.stringify(state.modal);
  if (dialog.open && dialog.drawnFrom === drawnFrom) return;
  const key = `dialog ${view.user} ${JSON.stringify(state.modal.blocks)}`;
  const submit = async () => (await act({ type: "submit_modal", filled: filledIn(dialog) }))?.is_closed && drafts.delete(key);
  const cancel = async () => (await act({ type: "close_modal" })) && drafts.delete(key);
  dialog.drawnFrom = drawnFrom;
  dialog.replaceChildren(el("div", { className: "body" }, el("h2", {}, state.modal.title.text), renderBlocks(state.modal.blocks, names()),
    el("div", { className: "actions" },
      el("button", { className: "primary", onclick: submit }, state.modal.submit.text),
      el("button", { onclick: cancel }, "Cancel"))));
  keepTyping(dialog, key);
  for (const [name, text] of Object.entries(state.modal.errors ?? {})) {
    dialog.querySelector(`[name="${name}"]`).after(el("small", { className: "error" }, text));
  }
  if (!dialog.open) dialog.showModal();
}

function suggest(pane, prompts) {
  sync(pane.querySelector(".suggestions"), Object.entries(prompts), ([label, text]) =>
    el("button", { type: "button", title: text, onclick: () => send(pane, text) }, label));
}

async function send(pane, text, file) {
  const inThread = pane.id === "thread";
  const files = file ? { [file.name]: await asBase64(file) } : {};
  const list = pane.querySelector(".messages");
  list.scrollTop = list.scrollHeight; // so that the reply comes into view
  const sent = await act({ type: "say", text, files, thread: inThread ? view.thread : null });
  if (sent?.names_bot && !inThread && currentChannel().kind !== "im") go({ thread: sent.ts });
  return sent;
}

function fileView(file) {
  const href = new URL(file.permalink).pathname;
  if (file.filetype !== "png") return el("a", { className: "file", href, download: file.name }, file.name);
  return el("a", { href, target: "_blank" }, el("img", { className: "picture", src: href, alt: file.alt_txt || file.name }));
}

function asBase64(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });
}

const composers = {
  channel: new Composer($("#channel"), "Message, or mention @Spadework", (text, file) => send($("#channel"), text, file)),
  thread: new Composer($("#thread"), "Reply", (text, file) => send($("#thread"), text, file)),
};

document.onpointerdown = ({ target }) => (isPressed = Boolean(target.closest("button")));
document.onpointerup = document.onpointercancel = document.oncontextmenu = () => setTimeout(() => {
  isPressed = false;
  render();
});
// The second click of a double click does nothing, also on whatever has taken the button's place.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.stopPropagation();
  event.preventDefault();
}, true);
document.onclick = (event) => {
  const anchor = event.target.closest("a");
  if (anchor?.id === "skip") {
    event.preventDefault();
    focusBox();
  } else if (anchor?.origin === location.origin && anchor.pathname.startsWith("/archives/")) {
    event.preventDefault();
    const { channel, thread, marked } = viewAt(new URL(anchor.href), view);
    go({ channel, thread, marked });
  }
};
document.onkeydown = (event) => {
  if (event.key === "Escape" && view.thread && !$("#modal").open) go({});
};
$("#banner button").onclick = () => say("");
$("#fire").onclick = async () => {
  const place = await act({ type: "alert" });
  if (place) go(place);
};
$("#close-thread").onclick = () => go({});
$("#modal").oncancel = () => act({ type: "close_modal" });
$("#user").onchange = ({ target }) => go({ user: target.value, thread: view.thread, home: view.home });
window.onpopstate = arrive;
arrive();
