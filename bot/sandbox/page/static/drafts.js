// What has been typed and not sent. It outlasts a redraw, a change of channel and a reload.

export const drafts = {
  get: (key) => JSON.parse(sessionStorage.getItem(key)),
  set: (key, value) => sessionStorage.setItem(key, JSON.stringify(value)),
  delete: (key) => sessionStorage.removeItem(key),
};

// Fills in the fields under `root` as they were left, and keeps each change.
export function keepTyping(root, key) {
  const left = drafts.get(key) ?? {};
  for (const control of root.querySelectorAll("[name]")) {
    const isBox = control.type === "checkbox";
    const [name, property] = isBox ? [`${control.name} ${control.value}`, "checked"] : [control.name, "value"];
    if (name in left) control[property] = left[name];
    control.oninput = () => drafts.set(key, { ...drafts.get(key), [name]: control[property] });
  }
  return root;
}
