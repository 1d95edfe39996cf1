// Keeps the marked parts of a page current, guards its forms, and uploads a file.

const REFRESH_MS = 2000;
/** How long a form that is on its way holds back another, should its page never be left. */
const SUBMIT_MS = 10000;
const LAST_ACTION = "nightjar-last-action";

/**
 * What makes a node the same one from one refresh to the next.
 * @param {Node} node
 * @returns {string}
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("id") ?? node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * Makes a node like its fresh copy, in place, so that the reader's selection, ticks, open details and focus stay.
 * @param {Node} node
 * @param {Node} fresh
 * @returns {void}
 */
function update(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (!(node instanceof Element && fresh instanceof Element)) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  const old = [...node.childNodes];
  for (const child of [...fresh.childNodes]) {
    // Text matches only in its own place, as the blanks between elements are all alike.
    const at = old.findIndex((other, place) => identity(other) === identity(child) && (child instanceof Element || !place));
    const passed = old.splice(0, at + 1);
    const match = passed.pop();
    for (const gone of passed) gone.remove();
    if (match) update(match, child);
    else node.insertBefore(child, old[0] ?? null);
  }
  for (const gone of old) gone.remove();
}

/** @returns {Promise<void>} */
async function refresh() {
  const headers = { "nightjar-refresh": "true" };
  const reply = await fetch(location.href, { headers, signal: AbortSignal.timeout(5 * REFRESH_MS) });
  if (reply.status >= 500) throw new Error(reply.statusText);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    // The session has ended, or the record is gone.
    if (fresh === null) return location.reload();
    update(part, fresh);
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
 * Gives the reason if the file was not taken.
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<string>}
 */
async function send(form, file) {
  if (file.size > Number(form.dataset.limit)) return form.dataset.tooLarge ?? "";
  const address = new URL(form.action);
  for (const [name, value] of new FormData(form)) address.searchParams.set(name, String(value));
  const reply = await fetch(address, { method: "POST", headers: { "csrf-token": form.dataset.csrf ?? "" }, body: file });
  if (reply.status === 401) return "Your sign-in has ended, so nothing was uploaded. Reload the page to sign in again.";
  /** @type {{ next?: string, detail?: string }} */
  const { next, detail = "" } = await reply.json();
  if (next) location.assign(next);
  return detail;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<void>}
 */
async function upload(form) {
  const [file, button, output] = [form.querySelector("input")?.files?.[0], form.querySelector("button"), form.querySelector("output")];
  if (!file || !button || !output) return;
  button.disabled = true;
  output.value = await send(form, file).catch(() => "The upload was cut off. Reload the page to see whether it arrived.");
  button.disabled = false;
  button.focus();
}

/**
 * What a form does, and to what. It is the same on the page that follows the action.
 * @param {HTMLFormElement} form
 * @returns {string}
 */
function purpose(form) {
  const targets = form.querySelectorAll("input[type=hidden]:not([name=csrf], [name=back], [name=since])");
  return [form.getAttribute("action"), ...[...targets].map((field) => field.getAttribute("value"))].join();
}

/**
 * Puts the reader back where they were before an action, or else at the line that says what it did.
 * @returns {void}
 */
function restoreFocus() {
  const [saved, notice] = [sessionStorage.getItem(LAST_ACTION), document.getElementById("notice")];
  sessionStorage.removeItem(LAST_ACTION);
  if (saved === null || notice === null) return;
  /** @type {{ page: string, scroll: number, form: string, value: string }} */
  const last = JSON.parse(saved);
  const buttons = [...document.querySelectorAll("button")].filter(({ form }) => form && purpose(form) === last.form);
  if (last.page === location.href) scrollTo(0, last.scroll);
  (buttons.find(({ value }) => value === last.value) ?? buttons[0] ?? notice).focus({ preventScroll: true });
}

let submittedAt = -Infinity;

document.addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  if (!(form instanceof HTMLFormElement)) return;
  if (form.matches("#upload")) {
    event.preventDefault();
    upload(form);
  } else if (form.matches("[method=post]")) {
    // The second click of a double click would do the thing again, or fail because it is done.
    const question = submitter?.dataset.confirm;
    if (timeStamp - submittedAt < SUBMIT_MS || (question && !confirm(question))) return event.preventDefault();
    submittedAt = timeStamp;
    const action = { page: location.href, scroll: scrollY, form: purpose(form), value: submitter?.getAttribute("value") };
    sessionStorage.setItem(LAST_ACTION, JSON.stringify(action));
  }
});

addEventListener("pageshow", () => {
  submittedAt = -Infinity;
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches("[data-all]"))) return;
  for (const box of target.form?.querySelectorAll("input") ?? []) {
    if (box.type === "checkbox") box.checked = target.checked;
  }
});

restoreFocus();
stayLive();
