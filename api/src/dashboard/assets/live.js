// Keeps the marked parts of a page current, asks before a sweeping action, and uploads a file.

const REFRESH_MS = 2000;
const FOCUSABLE = "a[href], button, input:not([type=hidden])";

/**
 * Whether replacing this part would undo something that the reader is doing.
 * @param {Element} part
 * @returns {boolean}
 */
function isInUse(part) {
  const selection = getSelection();
  const isSelected = selection !== null && !selection.isCollapsed && part.contains(selection.anchorNode);
  return isSelected || part.querySelector("input:checked, details[open], :active") !== null;
}

/**
 * Keeps the keyboard's focus, but only on a control that is still the same one.
 * @param {Element} part
 * @param {Element} fresh
 * @returns {void}
 */
function replace(part, fresh) {
  /** @type {(control: Element) => string} */
  const identity = (control) => ["href", "name", "value", "aria-label"].map((name) => control.getAttribute(name)).join();
  const focused = document.activeElement;
  /** @type {(root: Element) => Element[]} */
  const alike = (root) => [...root.querySelectorAll(FOCUSABLE)].filter((c) => focused && identity(c) === identity(focused));
  const place = focused ? alike(part).indexOf(focused) : -1;
  part.replaceWith(fresh);
  const successor = alike(fresh)[place];
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @returns {Promise<void>} */
async function refresh() {
  const reply = await fetch(location.href, { signal: AbortSignal.timeout(5 * REFRESH_MS) });
  if (reply.status >= 500) throw new Error(reply.statusText);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    // The session has ended, or the record is gone.
    if (fresh === null) return location.reload();
    if (!fresh.isEqualNode(part) && !isInUse(part)) replace(part, fresh);
  }
}

/** @returns {Promise<void>} */
async function stayLive() {
  while (document.querySelector("[data-live]")) {
    await new Promise((resume) => setTimeout(resume, REFRESH_MS));
    if (document.hidden) continue;
    const isCurrent = await refresh().then(
      () => true,
      () => false,
    );
    document.getElementById("stale")?.toggleAttribute("hidden", isCurrent);
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<void>}
 */
async function upload(form) {
  const [picker, button, output] = [form.querySelector("input"), form.querySelector("button"), form.querySelector("output")];
  if (!picker?.files || !button || !output) return;
  const address = new URL(form.action);
  for (const [name, value] of new FormData(form)) address.searchParams.set(name, String(value));
  button.disabled = true;
  try {
    const headers = { "csrf-token": form.dataset.csrf ?? "" };
    const reply = await fetch(address, { method: "POST", headers, body: picker.files[0] });
    /** @type {{ next?: string, detail?: string }} */
    const { next, detail = "" } = await reply.json();
    if (next) location.assign(next);
    output.value = detail;
  } catch {
    output.value = "The upload failed. Reload the page and try again, or use nightjar ingest for a very large file.";
  }
  button.disabled = false;
}

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (event.target instanceof HTMLFormElement && event.target.matches("#upload")) {
    event.preventDefault();
    upload(event.target);
  }
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches("[data-all]"))) return;
  for (const box of target.form?.querySelectorAll("input") ?? []) {
    if (box.type === "checkbox") box.checked = target.checked;
  }
});

// On a narrow screen the graph scrolls sideways, and starts at the entity in its middle.
const drawing = document.querySelector(".drawing");
drawing?.scrollTo((drawing.scrollWidth - drawing.clientWidth) / 2, 0);

stayLive();
