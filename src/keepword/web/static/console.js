// Pages come whole from the server. This sends their forms to the API, and fetches them again.
//
// data-api="METHOD /path"   on a form or a button; a button's JSON is in data-body
// data-confirm              a question to ask first
// data-show                 fields of the answer to show
// data-go                   where to go afterwards; {name} is a field of the answer
// data-blanks               on a form: an empty field is sent as null, and not left out
// data-type                 on a field: list, lines, many (one of a list), text (sent when empty) or key (made up)
// data-live                 on an element with an id: it is kept up to date

const POLL_MS = 3000;
const words = document.body.dataset;
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
let served = liveParts(document);
let changes = 0;

function liveParts(page) {
  return new Map(all("[data-live]", page).map((part) => [part.id, part.innerHTML]));
}

function toast(text) {
  one("#toast").textContent = text;
  clearTimeout(toast.timer);
  toast.timer = setTimeout(() => (one("#toast").textContent = ""), 5000);
}

function show(lines) {
  one("#shown pre").textContent = lines.join("\n\n");
  one("#shown").showModal();
}

function confirmed(question) {
  const dialog = one("#sure");
  one("h2", dialog).textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((settle) => (dialog.onclose = () => settle(dialog.returnValue === "yes")));
}

async function call(route, body) {
  const [method, path] = route.split(" ");
  const headers = { "X-CSRF-Token": words.csrf };
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(path, { method, headers, body }).catch(() => null);
  if (response?.status === 401) location.assign("/login");
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.detail ?? words.offline);
  return answer;
}

function valueOf(field) {
  const parts = (mark) => field.value.split(mark).map((part) => part.trim()).filter(Boolean);
  const kind = field.dataset.type;
  if (kind === "key") return (field.value ||= crypto.getRandomValues(new Uint32Array(4)).join("-"));
  if (kind === "list" || kind === "lines") return parts(kind === "list" ? "," : "\n");
  if (field.type === "checkbox" && kind !== "many") return field.checked;
  if (field.type === "checkbox" && !field.checked) return null;
  return field.value === "" && kind !== "text" ? null : field.value;
}

function bodyOf(form) {
  if (one("[type=file]", form)) return new FormData(form);
  const body = {};
  for (const field of all("[name]", form).filter((field) => field.type !== "radio" || field.checked)) {
    const own = field.dataset.key ?? (field.dataset.keyFrom && one(field.dataset.keyFrom).value);
    const path = [...field.name.split("."), ...(own ? [own] : [])];
    const value = valueOf(field);
    if (own === "" || (value === null && !("blanks" in form.dataset))) continue;
    const name = path.pop();
    const holder = path.reduce((outer, key) => (outer[key] ??= {}), body);
    if (field.dataset.type !== "many") holder[name] = value;
    else holder[name] = value === null ? (holder[name] ?? null) : [...new Set([...(holder[name] ?? []), value])];
  }
  return body;
}

function asLines(value) {
  if (Array.isArray(value)) return value.flatMap(asLines);
  return value && typeof value === "object" ? [Object.values(value).join(": ")] : value ? [value] : [];
}

function filled(text, values) {
  return text.replace(/{(\w+)}/g, (_, name) => values[name]);
}

async function working(source, button, work) {
  const problem = source.matches("form") && one("[role=alert]", source);
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  if (problem) problem.hidden = true;
  try {
    await work();
  } catch (error) {
    if (problem) Object.assign(problem, { textContent: error.message, hidden: false });
    else show([error.message]);
  } finally {
    button.ariaBusy = null;
  }
}

async function act(source, button, body) {
  const options = source.dataset;
  if (options.confirm && !(await confirmed(options.confirm))) return;
  await working(source, button, async () => {
    const answer = await call(options.api, body);
    if (options.go) return location.assign(filled(options.go, answer));
    await refresh().catch(() => location.reload());
    const lines = [...asLines(options.says && filled(options.says, answer)), ...asLines((options.show ?? "").split(" ").map((name) => answer[name]))];
    if (lines.length) show(lines);
    else if (!("silent" in options)) toast(words.saved);
  });
}

async function fetched() {
  const response = await fetch(location.href);
  if (response.redirected) location.assign(response.url);
  if (!response.ok) throw new Error(words.offline);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function refresh() {
  changes += 1;
  const focused = document.activeElement.id;
  const page = await fetched();
  served = liveParts(page);
  for (const id of ["#main", "#badge"]) one(id).replaceWith(one(id, page));
  ((focused && document.getElementById(focused)) || one("#main")).focus({ preventScroll: true });
}

async function poll() {
  const before = changes;
  const page = await fetched();
  for (const [id, html] of before === changes ? liveParts(page) : []) {
    const part = document.getElementById(id);
    if (!part || served.get(id) === html || one("dialog[open], [aria-busy=true]", part)) continue;
    const opened = all("details[open][id]", part).map((details) => details.id);
    const focused = part.contains(document.activeElement) && document.activeElement.id;
    served.set(id, html);
    part.innerHTML = html;
    for (const name of opened) document.getElementById(name)?.setAttribute("open", "");
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

async function keepPolling() {
  if (!document.hidden) await poll().then(() => true, () => false).then((isUp) => (one("#offline").hidden = isUp));
  setTimeout(keepPolling, POLL_MS);
}

// A chat export: the file, then whose chat it is, then the reading.
async function offerSenders(form) {
  const body = new FormData();
  body.set("file", form.file.files[0]);
  one("#export-choices").hidden = true;
  await working(form, one(".main", form), async () => {
    const found = await call("POST /api/exports/senders", body);
    form.own_name.replaceChildren(new Option("", ""), ...found.senders.map((name) => new Option(name, name)));
    form.date_order.disabled = form.date_order.parentElement.hidden = !found.needs_date_order;
    one("#export-choices").hidden = false;
    form.own_name.focus();
  });
}

async function importExport(form) {
  const bar = one("progress", form);
  bar.parentElement.hidden = false;
  try {
    const imported = await call("POST /api/exports", new FormData(form));
    let left = imported;
    while (left.unread && left.has_worker && form.closest("dialog").open) {
      Object.assign(bar, { max: imported.unread, value: imported.unread - left.unread });
      await new Promise((wake) => setTimeout(wake, 500));
      left = await call("GET /api/exports/progress");
    }
    const { says, later, ignored } = form.dataset;
    await refresh();
    show(asLines([imported.ignored ? ignored : filled(says, imported), left.unread && later, imported.notes]));
  } finally {
    bar.parentElement.hidden = true;
  }
}

async function offerTimes(form) {
  const { service, day, staff, starts_at: times } = Object.fromEntries(all("[data-slot]", form).map((field) => [field.dataset.slot, field]));
  const query = new URLSearchParams({ service: service.value, day: day.value, staff: staff?.value ?? "" });
  const asked = (form.asked = `${query}`);
  const { free } = await call(`GET /api/availability?${query}`).catch(() => ({ free: [] }));
  const moments = [...new Set(free.map((slot) => slot.starts_at))];
  if (form.asked !== asked) return;
  times.replaceChildren(...moments.map((moment) => new Option(moment.slice(11, 16), moment)));
  if (!moments.length) times.append(new Option(times.dataset.none, ""));
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.api) return;
  event.preventDefault();
  const button = event.submitter ?? one("button:not([type=button])", form);
  if (form.id === "export-form") working(form, button, () => importExport(form));
  else act(form, button, bodyOf(form));
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.api) act(button, button, JSON.parse(button.dataset.body ?? "null"));
  if (button?.matches("[data-close]")) button.closest("dialog").close();
  if (button?.dataset.open) {
    const dialog = document.getElementById(button.dataset.open);
    dialog.showModal();
    if (one("[data-slot]", dialog)) offerTimes(one("form", dialog));
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("#export-form [type=file]") && target.files.length) offerSenders(target.form);
  if (target.matches("[data-slot]:not([name=starts_at])")) offerTimes(target.form);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches(".composer textarea")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

for (const name of ["dragover", "drop"]) {
  document.addEventListener(name, (event) => {
    const form = one("#export-form");
    if (!form || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (name === "dragover") return;
    form.file.files = event.dataTransfer.files;
    form.closest("dialog").showModal();
    offerSenders(form);
  });
}

for (const chosen of all(".switch [aria-current]")) chosen.scrollIntoView({ block: "nearest", inline: "center" });
setTimeout(keepPolling, POLL_MS);
