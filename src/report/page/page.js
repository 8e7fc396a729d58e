"use strict";
// Text from an export reaches this page only as text nodes, and its markup only through inertCopy.
const report = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const PAGE_SIZE = 50;

function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return groups;
}

const warningsOf = groupBy(report.warnings, (warning) => warning.id);
const warningsOfKind = groupBy(report.warnings, (warning) => warning.code);
const rankOf = new Map(report.warning_kinds.map((kind, rank) => [kind.code, rank])); // The gravest kind comes first.
for (const post of report.posts) {
  post.warnings = warningsOf.get(post.id) ?? [];
  post.rank = Math.min(report.warning_kinds.length, ...post.warnings.map((warning) => rankOf.get(warning.code)));
  post.codes = [...new Set(post.warnings.map((warning) => warning.code))];
  post.haystack = [post.id, post.title, post.file, post.action, post.live, ...post.codes].join(" ").toLowerCase();
}

// Elements are made afresh, with no attribute that could load or run anything.
const HARMLESS = new Set(("abbr b blockquote br caption cite code dd del details div dl dt em figcaption figure h1 h2 h3 " +
  "h4 h5 h6 hr i ins kbd li mark ol p pre q rp rt ruby s strike strong sub summary sup table tbody td tfoot th thead " +
  "tr tt u ul").split(" "));
const STAND_INS = { img: "Image", iframe: "Frame", video: "Video", audio: "Audio", object: "Object", embed: "Object",
  script: "Script", style: "Style", svg: "Drawing" };

function inertCopy(node) {
  if (node instanceof HTMLFormElement) return element("span", "stand-in", "Form"); // its fields' names can hide its properties
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const name = node.localName;
  const attribute = (key) => node.getAttribute(key) ?? "";
  if (Object.hasOwn(STAND_INS, name)) {
    const detail = attribute("alt") || attribute("src").split("?")[0].split("/").pop().slice(0, 60);
    return element("span", "stand-in", STAND_INS[name], detail && `: ${detail}`);
  }
  const copy = element(HARMLESS.has(name) ? name : "span", name === "a" && attribute("href") ? "link" : "");
  if (name === "a") copy.title = attribute("href");
  for (const key of ["colspan", "rowspan", "start"]) if (/^\d+$/.test(attribute(key))) copy.setAttribute(key, attribute(key));
  for (const child of node.childNodes) copy.append(inertCopy(child));
  return copy;
}

function preview(label, html) {
  const holder = document.createElement("template");
  holder.innerHTML = html; // a template's content loads and runs nothing
  const box = element("div", "preview");
  for (const child of holder.content.childNodes) box.append(inertCopy(child));
  box.tabIndex = 0;
  return element("div", "", element("p", "quiet", label), box);
}

// Shows a page of the items, and a button for the next.
function showPaged(parent, items, render, from = 0) {
  const rendered = items.slice(from, from + PAGE_SIZE).map(render);
  parent.append(...rendered);
  if (from > 0) rendered[0].querySelector("summary, a")?.focus();
  if (from + PAGE_SIZE >= items.length) return;
  const button = element("button", "", `Show more (${(items.length - from - PAGE_SIZE).toLocaleString("en")} left)`);
  button.addEventListener("click", () => {
    button.remove();
    showPaged(parent, items, render, from + PAGE_SIZE);
  });
  parent.append(button);
}

function folded(summary, fill) {
  const details = element("details", "", element("summary", "", ...summary));
  details.addEventListener("toggle", () => fill(details), { once: true });
  return details;
}

function linkToPost(id) {
  const link = element("a", "", `post ${id}`);
  link.href = "#posts";
  link.addEventListener("click", () => {
    byId("search").value = `#${id}`;
    showPosts();
    byId("post-list").querySelector("details")?.setAttribute("open", "");
  });
  return link;
}

const warningRow = (warning) => element("li", "", ...(warning.id === null ? [] : [linkToPost(warning.id), ": "]), warning.message);

function list(items, render) {
  const made = element("ul");
  showPaged(made, items, render);
  return made;
}

function showTotals() {
  const { items, files, media } = report;
  const named = (counts) => Object.entries(counts).filter(([, n]) => n).slice(0, 5).map(([name, n]) => `${n}\u00a0${name}`).join(", ");
  const flagged = report.posts.filter((post) => post.warnings.length).length;
  byId("title").textContent = report.site.title || report.site.url || "Untitled site";
  document.title = `${byId("title").textContent}: wxr2md report`;
  byId("subtitle").append(` · ${report.site.url} · mapping ${report.mapping}`);
  const doubts = warningsOfKind.has("possibly-restricted") ? "A plugin may have hidden some of what would be published: see possibly-restricted. " : "";
  byId("verdict").textContent = `${doubts}Of ${count(items.total, "item")} in the export, ${items.converted.toLocaleString("en")} convert to Markdown. ` +
    (flagged ? `Look at ${count(flagged, "post")} with warnings.` : "No post has a warning.");
  const cards = [["Converted", items.converted, named(files)], ["Withheld", items.withheld, named(report.withheld)],
    ["Other items", items.other + items.attachments, named({ attachment: items.attachments, ...report.other })],
    ["Media files", media.referenced, named({ present: media.present, missing: media.missing, failed: media.failed })],
    ["Failed", items.failed, ""]];
  if (report.live && !report.snapshot.alone)
    cards.push(["Confirmed against the live site", report.live.confirmed, named({ ...report.live, confirmed: 0 })]);
  for (const [label, figure, detail] of cards)
    byId("totals").append(element("div", "", element("dt", "", label), element("dd", "figure", figure.toLocaleString("en")), element("dd", "quiet", detail)));
  byId("notices").append(...report.notices.map((notice) => element("li", "", notice)));
}

function showChart() {
  const years = groupBy(report.posts.filter((post) => post.date), (post) => Number(post.date.slice(0, 4)));
  const most = Math.max(...[...years.values()].map((posts) => posts.length));
  const [first, last] = [Math.min(...years.keys()), Math.max(...years.keys())];
  for (let year = first; year <= last; year++) {
    const posts = years.get(year) ?? [];
    if (!posts.length && last - first > 40) continue;
    const flagged = posts.filter((post) => post.warnings.length).length;
    const bars = [[flagged, "bar flagged"], [posts.length - flagged, "bar"]].map(([n, className]) => {
      const bar = element("div", className);
      bar.style.height = `${n && Math.max(2, (n / most) * 110)}px`;
      return bar;
    });
    const column = element("li", "", String(posts.length), ...bars, String(year));
    column.setAttribute("aria-label", `${year}: ${count(posts.length, "post")}, ${flagged} with warnings`);
    byId("chart").append(column);
  }
}

// The mapping's lines for a kind of warning, with one entry for each shortcode, block or host that it names.
function settingFor(kind) {
  const subjects = [...new Set(warningsOfKind.get(kind.code).map((warning) => warning.subject).filter(Boolean))]
    .slice(0, 40).map((subject) => (/^[a-z][\w./-]*$/i.test(subject) ? subject : JSON.stringify(subject)));
  return kind.setting.split("\n").flatMap((line) => {
    if (line.includes("[@]")) return line.split("@").join(subjects.join(", "));
    return line.includes("@") ? subjects.map((subject) => line.split("@").join(subject)) : line;
  }).join("\n");
}

function showWarnings() {
  for (const kind of report.warning_kinds) {
    byId("warnings").append(folded([element("b", "", kind.code), element("span", "badge", String(kind.count)), element("span", "quiet", `${kind.severity}: ${kind.meaning}`)], (details) => {
      details.append(element("p", "", kind.remedy), kind.setting ? element("pre", "", settingFor(kind)) : "",
        element("p", "quiet", `To accept these under --strict: allow: [${kind.code}]`), list(warningsOfKind.get(kind.code), warningRow));
    }));
  }
  const mediaRow = (file) => element("li", "", element("code", "", file.url ?? file.file), file.error ? ` (${file.error})` : "", ...file.posts.flatMap((id) => [" ", linkToPost(id)]));
  const sections = [["media", report.missing_media, "file", mediaRow], ["links", warningsOfKind.get("dead-link") ?? [], "link", warningRow]];
  for (const [id, items, noun, render] of sections)
    byId(id).append(items.length ? folded([count(items.length, noun)], (details) => details.append(list(items, render))) : element("p", "quiet", "None."));
  if (!report.warning_kinds.length) byId("warnings").append(element("p", "quiet", "None."));
}

function conflictRow(conflict) {
  const side = (label, text) => element("div", "", element("p", "quiet", label), element("pre", "passage", text));
  return folded([element("code", "", conflict.file), conflict.would_merge ? element("span", "badge", "would merge") : ""], (details) => {
    details.append(element("p", "quiet", `Its name for --force= and --keep-edits= is ${conflict.name}`),
      ...conflict.passages.map((passage) => element("div", "pair", side("In the file", passage.ours), side("From WordPress", passage.theirs))));
    if (conflict.passages_left_out) details.append(element("p", "quiet", `And ${count(conflict.passages_left_out, "more passage")}.`));
  });
}

function showConflicts() {
  byId("conflicts").hidden = !report.conflicts.length;
  showPaged(byId("conflicts"), report.conflicts, conflictRow);
}

function postRow(post) {
  const summary = [element("span", "post-title", post.title || post.file || `post ${post.id}`), element("span", "quiet", [post.date, post.action, post.live && `live site: ${post.live}`].filter(Boolean).join(" · ")),
    ...post.codes.map((code) => element("span", "badge", code))];
  return folded(summary, (details) => {
    details.append(element("p", "quiet", `id ${post.id} · ${post.file ?? ""} · ${post.route ?? "not served"}`),
      list(post.warnings, (warning) => element("li", "", warning.message)));
    if (post.markdown === undefined) {
      details.append(element("p", "quiet", "No preview: only published posts have one, up to a limit, those with warnings first."));
      return;
    }
    details.append(element("div", "pair", preview("In WordPress", post.original ?? ""), preview("Converted", post.converted ?? "")),
      folded(["Markdown"], (source) => source.append(element("pre", "", post.markdown))));
  });
}

function showPosts() {
  const query = byId("search").value.trim().toLowerCase();
  const words = query.split(/\s+/);
  const matches = (post) => `#${post.id}`.toLowerCase() === query || words.every((word) => post.haystack.includes(word));
  const found = report.posts.filter((post) => matches(post) && (post.warnings.length || !byId("only-flagged").checked));
  found.sort((a, b) => a.rank - b.rank || (b.date ?? "").localeCompare(a.date ?? ""));
  byId("found").textContent = count(found.length, "post");
  byId("post-list").replaceChildren();
  showPaged(byId("post-list"), found, postRow);
}

showTotals();
showChart();
showConflicts();
showWarnings();
showPosts();
byId("search").addEventListener("input", showPosts);
byId("only-flagged").addEventListener("change", showPosts);
