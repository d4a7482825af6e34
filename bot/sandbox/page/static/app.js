// The page: one long poll brings all that the chosen person can see, and each action is one POST.
import { el, filledIn, mrkdwn, renderBlocks } from "./blocks.js";

const $ = (selector) => document.querySelector(selector);
const SUGGESTIONS = {
  channel: {
    "Investigate": "@Spadework why did checkout fail last night?",
    "Slowly, so that I can steer": "@Spadework slowly check why checkout failed",
    "Make it ask me": "@Spadework write a report on checkout",
    "Try a private channel": "@Spadework what rotates in #security?",
    "Commands": "/spadework help",
  },
  working: { "Correct it": "skip the deploys", "Ask on the side": "btw, what have you found so far?", "Wrap up": "that's enough, tell me now" },
  idle: { "Follow up": "what did customers see at the payment step?", "Ask for a change": "post an update in #support", "Say thanks": "thanks" },
};
const view = { user: $("#user").value, channel: "C0INCIDENTS", thread: null, home: false };
let state, poll;

const names = () => ({ ...state.names, ...Object.fromEntries(state.channels.map(({ id, name }) => [id, name])) });
const currentChannel = () => state.channels.find(({ id }) => id === view.channel) ?? state.channels[0];

function report(problem) {
  Object.assign($("#problem"), { textContent: problem, hidden: !problem });
}

async function act(action) {
  const body = JSON.stringify({ user: view.user, channel: currentChannel().id, ...action });
  const response = await fetch("/page/act", { method: "POST", body }).catch(() => null);
  report(response?.ok ? "" : await response?.text() ?? "The sandbox has stopped.");
  return response?.ok ? response.json() : null;
}

async function follow() {
  poll?.abort();
  const { signal } = (poll = new AbortController());
  try {
    for (let version = ""; ; version = state.version) {
      state = await (await fetch(`/page/state?user=${view.user}&version=${version}`, { signal })).json();
      render();
    }
  } catch (error) {
    if (!signal.aborted) report("The sandbox has stopped. Run the demo again to go on.");
    if (!signal.aborted) throw error;
  }
}

function go(changes) {
  Object.assign(view, { thread: null, home: false }, changes);
  render();
  if (view.home) act({ type: "home" });
  else $(view.thread ? "#thread .composer textarea" : "#channel .composer textarea").focus();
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
    const twin = [...container.querySelectorAll("button")].findLast((button) => button.textContent === focused.textContent);
    (twin ?? container).focus({ preventScroll: true });
  }
  if (atEnd && !view.home) container.scrollTop = container.scrollHeight;
}

function messageNode(message, inThread) {
  const author = message.bot_profile?.name ?? message.username ?? state.names[message.user];
  const press = (button) => act({ type: "click", ts: message.ts, label: button.text.text, value: button.value, filled: filledIn(node) });
  const text = (markup) => el("div", { className: "text" }, mrkdwn(markup, names()));
  const link = (label, onclick) => el("button", { className: "link", onclick }, label);
  const replies = message.reply_count ? `${message.reply_count} ${message.reply_count > 1 ? "replies" : "reply"}` : "Reply";
  const node = el("article", { className: `${message.user === state.bot ? "own" : ""} ${message.recipient ? "private" : ""}` },
    el("div", { className: "avatar", ariaHidden: "true" }, author[0].toUpperCase()),
    el("div", { className: "body" },
      el("header", {}, el("strong", {}, author),
        el("time", {}, new Date(message.ts * 1000).toLocaleString([], { weekday: "short", hour: "2-digit", minute: "2-digit" })),
        message.recipient && el("small", {}, "Only you can see this")),
      message.blocks.length ? renderBlocks(message.blocks, names(), press) : text(message.text),
      (message.attachments ?? []).map((each) => el("blockquote", {}, el("strong", {}, each.title), text(each.text))),
      (message.files ?? []).map((file) => el("a", { className: "file", href: file.permalink, target: "_blank" }, file.name)),
      el("footer", {},
        (message.reactions ?? []).map(({ name }) => el("span", { className: "reaction" }, name === "eyes" ? "👀" : `:${name}:`)),
        !inThread && !message.recipient && link(replies, () => go({ thread: message.ts })),
        !inThread && message.user !== state.bot && link("Ask Spadework about this", () => act({ type: "shortcut", ts: message.ts })))));
  return node;
}

function render() {
  const channel = currentChannel();
  const label = ({ kind, name }) => (kind === "im" ? `DM with ${name}` : `${kind === "private" ? "🔒" : "#"} ${name}`);
  $("#about").textContent = `A fictional workspace. The real bot answers, using ${state.model}.`;
  const places = [
    ...state.channels.map((each) => ({ label: label(each), to: { channel: each.id }, current: !view.home && each === channel })),
    { label: "App Home", to: { home: true }, current: view.home },
  ];
  sync($("#places"), places, (place) => el("button", { ariaCurrent: String(place.current), onclick: () => go(place.to) }, place.label));

  $("#channel h2").textContent = view.home ? "App Home" : label(channel);
  $("#channel > header p").textContent = view.home ? "" : channel.purpose;
  $("#channel .composer").hidden = view.home;
  if (view.home) {
    const press = (button) => act({ type: "click", label: button.text.text, value: button.value, filled: {} });
    sync($("#channel .messages"), state.home ? [state.home] : [], (home) => el("div", { className: "home body" }, renderBlocks(home.blocks, names(), press)));
  } else {
    sync($("#channel .messages"), channel.messages.filter((m) => (m.thread_ts ?? m.ts) === m.ts), (m) => messageNode(m, false));
  }

  const thread = channel.messages.filter((m) => view.thread && (m.ts === view.thread || m.thread_ts === view.thread));
  $("#thread").hidden = !thread.length;
  sync($("#thread .messages"), thread, (m) => messageNode(m, true));
  const isWorking = thread.some((m) => m.blocks.some((block) => block.elements?.some((each) => each.action_id === "stop")));
  suggest($("#channel"), SUGGESTIONS.channel);
  suggest($("#thread"), isWorking ? SUGGESTIONS.working : thread.some((m) => m.user === state.bot) ? SUGGESTIONS.idle : {});
  renderModal();
}

function renderModal() {
  const dialog = $("#modal");
  if (!state.modal) return dialog.close();
  if (dialog.open) return;
  dialog.replaceChildren(el("div", { className: "body" }, el("h2", {}, state.modal.title.text), renderBlocks(state.modal.blocks, names()),
    el("div", { className: "actions" },
      el("button", { className: "primary", onclick: () => act({ type: "submit_modal", filled: filledIn(dialog) }) }, state.modal.submit.text),
      el("button", { onclick: () => act({ type: "close_modal" }) }, "Cancel"))));
  dialog.showModal();
}

function suggest(pane, prompts) {
  sync(pane.querySelector(".suggestions"), Object.entries(prompts), ([label, text]) =>
    el("button", { type: "button", title: text, onclick: () => send(pane, text) }, label));
}

async function send(pane, text, file) {
  const inThread = pane.id === "thread";
  const files = file ? { [file.name]: await asBase64(file) } : {};
  const sent = await act({ type: "say", text, files, thread: inThread ? view.thread : null });
  if (sent?.ts && !inThread && currentChannel().kind !== "im" && /@spadework/i.test(text)) go({ thread: sent.ts });
  return sent;
}

function asBase64(file) {
  return new Promise((resolve) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  });
}

for (const [pane, hint] of [[$("#channel"), "Message, or mention @Spadework"], [$("#thread"), "Reply"]]) {
  pane.append($("#composer").content.cloneNode(true));
  const [form, words, picker, caption] = [".composer", ".composer textarea", "[type=file]", ".attach span"].map((each) => pane.querySelector(each));
  words.placeholder = words.ariaLabel = hint;
  picker.onchange = () => (caption.textContent = picker.files[0]?.name ?? "Attach");
  words.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const [text, file] = [words.value.trim(), picker.files[0]];
    if (!text && !file) return;
    form.reset();
    picker.onchange();
    if (!(await send(pane, text, file))) words.value = text;
  };
}

// A link to a message opens its thread here.
function openLink(url) {
  const found = url.origin === location.origin && url.pathname.match(/^\/archives\/(\w+)(?:\/p(\d{10})(\d{6}))?/);
  if (found) Object.assign(view, { home: false, channel: found[1], thread: url.searchParams.get("thread_ts") ?? (found[2] && `${found[2]}.${found[3]}`) });
  return found;
}

document.onclick = (event) => {
  const anchor = event.target.closest("a");
  if (!anchor || !openLink(new URL(anchor.href))) return;
  event.preventDefault();
  render();
};
$("#close-thread").onclick = () => go({});
$("#modal").oncancel = () => act({ type: "close_modal" });
$("#user").onchange = ({ target }) => {
  view.user = target.value;
  follow();
  if (view.home) act({ type: "home" });
};
openLink(new URL(location));
follow();
