// Who you are and what you look at are kept in the address, so that Reload and Back keep them.
// It has the form of a Slack link, so that a link to a message is an address of this page too.

export function viewAt(url, fallback) {
  const [, channel, seconds, micros] = url.pathname.match(/^\/archives\/(\w+)(?:\/p(\d{10})(\d{6}))?/) ?? [];
  const marked = seconds ? `${seconds}.${micros}` : null;
  return {
    user: url.searchParams.get("as") ?? fallback.user,
    channel: channel ?? fallback.channel,
    thread: url.searchParams.get("thread_ts"),
    home: url.searchParams.has("home"),
    marked,
  };
}

export function addressOf({ user, channel, thread, home, marked }) {
  const query = new URLSearchParams({ as: user, ...(thread && { thread_ts: thread }), ...(home && { home: 1 }) });
  return `/archives/${channel}${marked ? `/p${marked.replace(".", "")}` : ""}?${query}`;
}
