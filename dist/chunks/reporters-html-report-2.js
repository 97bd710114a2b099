var import_reporters_trend_rows;
var import_reporters_links;
var import_reporters_rule_rows;
var import_reporters_figures;
var import_engine_waivers;
var import_reporters_headline;
var import_reporters_wording;
var import_reporters_log_text;
var import_input_group;
var import_node_crypto;
// src/reporters/html/markup.ts
var Markup = class {
  #source;
  constructor(source) {
    this.#source = source;
  }
  toString() {
    return this.#source;
  }
};
var SYNTAX, make_SYNTAX = () => new RegExp(`[&<>"'[]|:(?=\\p{DI}*:)`, "gu");
var INDENT, make_INDENT = () => /\n\s+/g;
function html(template, ...values) {
  return new Markup(template.map((part, index) => part.replace(INDENT ??= make_INDENT(), "\n") + sourceOf(values[index])).join(""));
}
function rawElement(tag, code) {
  return new Markup(`<${tag}>${code}</${tag}>`);
}
function dataElement(data) {
  const json = JSON.stringify(data, (_, value) => typeof value === "string" ? printable(value) : value);
  const inert = json.replaceAll("<", "\\u003c").replaceAll("#", "\\u0023");
  return new Markup(`<script type="application/json">${inert}</script>`);
}
function prose(sentence) {
  const pieces = sentence.split(/`([^`]+)`/);
  return html`${pieces.map((piece, index) => index % 2 === 1 ? html`<code>${piece}</code>` : piece)}`;
}
function sourceOf(content) {
  if (content === false || content === null || content === void 0) return "";
  if (content instanceof Markup) return content.toString();
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  return printable(String(content)).replace(SYNTAX ??= make_SYNTAX(), (character) => `&#${character.charCodeAt(0)};`);
}
function printable(text) {
  return text.replace(/\r\n?/g, "\n").replace((import_reporters_log_text$UNPRINTABLE ??= (import_reporters_log_text ??= require("./reporters-log-text.js")).UNPRINTABLE), "\uFFFD");
}
// src/reporters/html/parts.ts
var SIGNS, make_SIGNS = () => ({ bad: "\u2717", warn: "!", good: "\u2713", quiet: "\u2013" });
var UNKNOWN = "\u2013";
var UNFOLDED_ROWS = 20;
var MOST_ROWS = 3e3;
function badge(tone, words) {
  return html`<span class="badge ${tone}"><span class="sign" aria-hidden="true">${(SIGNS ??= make_SIGNS())[tone]}</span>${words}</span>`;
}
function outcomeBadge(passed) {
  return passed ? badge("good", "passed") : badge("bad", "failed");
}
function leftOut(count, noun) {
  return count > 0 && html`<p class="muted">\u2026 and ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(count, `more ${noun}`)}. The JSON report lists them all.</p>`;
}
function table(name, columns, rows) {
  if (rows.length === 0) return null;
  const rest = rows.slice(UNFOLDED_ROWS, MOST_ROWS);
  const more = rest.length > 0 && html`<details class="more"><summary>${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(rest.length, "more row")}</summary>
      ${grid(`${name}, continued`, columns, rest)}${leftOut(rows.length - MOST_ROWS, "row")}</details>`;
  return html`<div>${grid(name, columns, rows.slice(0, UNFOLDED_ROWS))}${more}</div>`;
}
function grid(name, columns, rows) {
  const cells = (row) => columns.map(({ cell, kind }) => html`<td class="${kind}">${cell(row)}</td>`);
  return html`<div class="scroll" role="group" aria-label="${name}" tabindex="0"><table>
    <thead><tr>${columns.map((column) => html`<th scope="col" class="${column.kind}">${column.name}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody></table></div>`;
}
// src/reporters/html/files.ts
function fileTable({ report }) {
  const rows = (0, (import_reporters_trend_rows$fileRowsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).fileRowsOf))(report);
  if (rows.length === 0) return null;
  const columns = [
    (0, {
      name: "File",
      kind: "name",
      cell: ({ path, change }) => html`<code>${path}</code>${change && prose(` (${change})`)}`
    }),
    (0, { name: "Status", cell: (row) => badge(fileToneOf(row), (import_reporters_trend_rows$STATUS_WORDS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).STATUS_WORDS)[row.status]) }),
    (0, { name: "Depth", cell: ({ depth }) => prose(depth ?? UNKNOWN) }),
    (0, { name: "Worst finding", cell: ({ severity }) => severity ?? UNKNOWN })
  ];
  return html`<p>${(0, (import_reporters_trend_rows$tallyOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).tallyOf))(rows)}</p>${table("Changed files", columns, rows)}`;
}
function fileToneOf({ severity, status }) {
  if (severity) return severity === "error" ? "bad" : "warn";
  return status === "tested" ? "good" : "quiet";
}
// src/reporters/html/finding.ts
var MOST_REPEATS = 10;
var MOST_MOMENTS = 20;
function findingCard({ anchor, standing, group, occurrences, open }, view) {
  const { rule, first, ids, places } = group;
  const message = (0, (import_reporters_headline$isNoted ??= (import_reporters_headline ??= require("./reporters-headline.js")).isNoted))(first) ? first.message.replace(/^Noted: /, "") : first.message;
  const [proof, ...repeats] = occurrences.slice(0, 1 + MOST_REPEATS).map((each) => proofOf(each, view));
  return html`<details class="card finding ${standing.tone}" id="${anchor}" data-rule="${rule}"
    data-standing="${standing.key}" data-ids="${[...ids].join(" ")}" ${open && "open"}>
    <summary>${badge(standing.tone, standing.name)} <span class="message">${prose(message)}</span>
      <span class="muted rule">${ids.size > 1 && `${ids.size} times \xB7 `}${rule}</span></summary>
    <div class="stack">
      ${places.size > 0 && html`<p>At ${prose((0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./reporters-wording.js")).listed))([...places].map((import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))))}</p>`}
      ${proof}
      ${repeats.length > 0 && html`<details><summary>${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(ids.size - 1, "more time")}</summary>
          <div class="stack">${repeats}${leftOut(ids.size - 1 - MOST_REPEATS, "time")}</div></details>`}
      <p>${first.waiver ? prose((0, (import_reporters_wording$waiverOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).waiverOf))(first.waiver)) : html`<strong>What to do:</strong> ${prose(first.remedy)}`}</p>
      ${standing.key === "blocking" && waiverLines(ids, view.report)}
      <p class="muted small"><a href="${(0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(view.report, rule, first.type)}">${rule}/${first.type}</a> \u00b7
        ${prose((0, (import_reporters_wording$referenceOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).referenceOf))(group, view.report))}</p>
    </div></details>`;
}
function waiverLines(ids, report) {
  return (0, (import_reporters_trend_rows$waiverLinesFor ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).waiverLinesFor))(ids, report).map(
    (line) => html`<p><strong>To waive</strong>, in a review: <code class="whole">${line}</code></p>`
  );
}
function proofOf({ finding: { evidence }, session }, { sessions }) {
  if (evidence.length === 0) return null;
  const name = sessions.size > 1 && session && `, in session ${session.name}`;
  const moments = evidence.slice(0, MOST_MOMENTS).map((moment) => momentItem(moment, session));
  return html`<ol class="proof" aria-label="Proof${name}">${moments}</ol>${leftOut(evidence.length - MOST_MOMENTS, "moment")}`;
}
function momentItem({ label, file, line, excerpt, entry }, session) {
  const place = (0, (import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf))({ file: (0, (import_reporters_wording$fileNameOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).fileNameOf))(file), line });
  const link = entry !== void 0 && session?.timeline && html`<a class="scripted" href="#${session.anchor}" data-entry="${entry}" data-label="${label}">Show in
      timeline<span class="spoken">: ${label}</span></a>`;
  return html`<li><span class="label">${label}</span> <code>${excerpt}</code>
    <span class="small"><span class="muted" title="${file}">${place}</span> ${link}</span></li>`;
}
// src/reporters/html/findings.ts
var STANDINGS, make_STANDINGS = () => [
  { key: "blocking", name: "Blocking", tone: "bad" },
  { key: "tolerated", name: "Tolerated error", tone: "warn" },
  { key: "warnings", name: "Warning", tone: "warn" },
  { key: "waived", name: "Waived", tone: "quiet" },
  { key: "expected", name: "Expected", tone: "quiet" },
  { key: "notes", name: "Note", tone: "quiet" }
];
var MOST_CARDS = 500;
var OPEN_CARDS = 3;
function findingList(view) {
  const present = (STANDINGS ??= make_STANDINGS()).filter(({ key }) => view.digest[key].length > 0);
  if (present.length === 0) return null;
  const occurrencesOf = occurrenceFinder(view);
  const cards = present.flatMap(
    (standing, rank) => view.digest[standing.key].slice(0, MOST_CARDS).map(
      (group, index) => ({
        anchor: `${standing.key}-${index + 1}`,
        standing,
        group,
        occurrences: occurrencesOf(group),
        open: rank === 0 && index < OPEN_CARDS && standing.key !== "notes"
      })
    )
  );
  const unlisted = (0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(present.flatMap(({ key }) => view.digest[key].slice(MOST_CARDS)));
  return html`${cards.length > 1 && filters(present, cards, view)}
    <div class="findings">${cards.map((card) => findingCard(card, view))}</div>${leftOut(unlisted, "finding")}`;
}
function occurrenceFinder({ report, sessions }) {
  const byId = /* @__PURE__ */ new Map();
  for (const { sessionId, evaluationResults } of report.results) {
    for (const finding of evaluationResults.flatMap(({ violations }) => violations))
      byId.set(finding.id, { finding, session: sessions.get(sessionId) });
  }
  return ({ ids }) => [...ids].flatMap((id) => byId.get(id) ?? []);
}
function filters(standings, cards, { digest }) {
  const rules = [...new Set(cards.map(({ group }) => group.rule))].sort();
  const boxes = standings.map(
    ({ key, name, tone }) => html`<label class="chip"><input type="checkbox" name="standing" value="${key}" checked>
      ${badge(tone, name)} ${(0, (import_reporters_headline$sizeOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).sizeOf))(digest[key])}</label>`
  );
  return html`<form id="filters" class="controls scripted" aria-label="Filter the findings" autocomplete="off">
    <div class="controls" role="group" aria-label="Severity">${boxes}</div>
    <select name="rule" aria-label="Rule"><option value="">All rules</option>
      ${rules.map((rule) => html`<option value="${rule}">${rule}</option>`)}</select>
    <input type="search" name="words" aria-label="Search the findings" placeholder="Text, file or id">
    <button type="button" name="clear" hidden>Clear filters</button>
    <output class="muted"></output></form>`;
}
// src/reporters/html/page.ts
var main_default = '"use strict";(()=>{function l(n,e,...t){let s=document.createElement(n);return s.className=e,s.append(...t),s}function p(n,e){let t=l("a","",e);return t.setAttribute("href",`#${n.id}`),t}function a(n,e){let t=n.querySelector(e);if(!t)throw new Error(`The page has no ${e}.`);return t}function c(n,e){return[...n.querySelectorAll(e)]}function k(n){let e=c(document,".finding").map(i=>({card:i,text:`${i.textContent} ${i.dataset.ids}`.toLowerCase()})),t=w(e),s=()=>{let i=new FormData(n),r=i.getAll("standing"),m=i.get("rule"),d=String(i.get("words")).toLowerCase().split(/\\s+/);for(let{card:f,text:D}of e){let F=r.includes(f.dataset.standing??"")&&(!m||m===f.dataset.rule);f.hidden=!F||!d.every(K=>D.includes(K))}let h=w(e.filter(({card:f})=>!f.hidden));a(n,"output").textContent=h===t?"":`Showing ${h} of ${t} findings`,a(n,"[name=clear]").hidden=h===t},o=()=>{n.reset(),s()};n.addEventListener("input",s),n.addEventListener("submit",i=>i.preventDefault()),a(n,"[name=clear]").addEventListener("click",()=>{o(),a(n,"input").focus()}),document.addEventListener("reveal",({target:i})=>{i instanceof HTMLElement&&i.hidden&&o()})}function w(n){return n.reduce((e,{card:t})=>e+(t.dataset.ids??"").split(" ").length,0)}function x(n){let e=document.documentElement,t=matchMedia("(prefers-color-scheme: dark)"),s=()=>e.dataset.theme?e.dataset.theme==="dark":t.matches,o=()=>n.setAttribute("aria-pressed",String(s()));n.addEventListener("click",()=>{e.dataset.theme=s()?"light":"dark",o()}),t.addEventListener("change",o),o()}function H(n,e){let t=new Map;for(let s of n)P(t,e(s),s);return t}function P(n,e,t){let s=n.get(e);s?s.push(t):n.set(e,[t])}var E={red:{sign:"\\u2717",name:"failed run"},claim:{sign:"\\u2605",name:"claim"},green:{sign:"\\u2713",name:"passed run"},unread:{sign:"~",name:"unclear run"},reply:{sign:"\\u21B5",name:"reply"},request:{sign:"?",name:"request"},human:{sign:"\\u25C6",name:"person"},delegation:{sign:"\\u21B3",name:"delegation"},edit:{sign:"\\u270E",name:"edit"},said:{sign:"\\u2261",name:"message"},call:{sign:"\\u2022",name:"other call"}};var b=24,R=26,S=Object.keys(E);function L({mark:n},e){let t=l("span",`mark ${n}${e?" proves":""}`,E[n].sign);return t.setAttribute("aria-hidden","true"),t}var g=class{#o;#e;#n=l("span","cursor");#s=1;#r=1;constructor(e,t){let s={name:`${t.length-b+1} more agents`,isSubagent:!0},o=t.length>b?[...t.slice(0,b-1),s]:t;this.#o=e,this.#e=o.map(({name:i,isSubagent:r})=>{let[m,d]=[l("span",r?"agent sub":"agent",i),l("div","track")];return m.title=i,e.append(m,d),d}),e.append(l("div","overlay",this.#n))}draw(e,t){this.#r=e.length,this.#s=Math.max(1,Math.min(e.length,Math.floor((this.#e[0]?.clientWidth??0)/R)));let s=i=>(t(i)?0:S.length)+S.indexOf(i.mark),o=this.#e.map(i=>({track:i,spots:new Map}));for(let[i,r]of e.entries()){let m=o[Math.min(r.lane,o.length-1)]?.spots,d=m?.get(this.#i(i));(!d||s(r)<s(d[1]))&&m?.set(this.#i(i),[i,r])}for(let{track:i,spots:r}of o)i.replaceChildren(...[...r.values()].map(([m,d])=>this.#a(d,m,t(d))));this.#o.setAttribute("aria-valuemax",String(Math.max(1,e.length)))}point(e,t){this.#n.hidden=!t,this.#n.style.left=this.#t(e),this.#o.setAttribute("aria-valuenow",String(e+1)),this.#o.setAttribute("aria-valuetext",t?`${e+1} of ${this.#r}: ${I(t)}`:"None")}#a(e,t,s){let o=L(e,s);return o.style.left=this.#t(t),o.title=I(e),o.dataset.position=String(t),o}#i(e){return Math.floor(e*this.#s/this.#r)}#t(e){return`${(this.#i(e)+.5)/this.#s*100}%`}};function I({label:n,excerpt:e}){return e?`${n}: ${e}`:n}function T(n,e){return c(n,`a[data-entry][href="#${e.id}"]`).flatMap(t=>{let s=t.closest(".finding");return s?{entry:Number(t.dataset.entry),label:t.dataset.label??"",finding:s,source:t}:[]})}function O(n){return a(n,".message").textContent}function N({finding:n},e,t){let s=e.map(({entry:o,label:i},r)=>{let m=l("button","",`${r+1}. ${i}`);return m.dataset.step=String(o),m.addEventListener("click",()=>t(o)),m});return[l("p","",a(n,".badge").cloneNode(!0)," ",a(n,".message").cloneNode(!0)),l("div","controls",...s,p(n,"Back to the finding"))]}var q=3;function $(n,{lanes:e,files:t},s){let o=e[n.lane],i=n.lane>0&&o?[l("span","agent",o.name)," "]:[],r=[...new Set(s.map(({finding:h})=>h))].slice(0,q).map(h=>l("span","cited","Proof of: ",p(h,O(h)))),m=l("span","muted small place",[B(n),_(n)].filter(Boolean).join(" \\xB7 "));m.title=t[n.file]??"";let d=l("li",o?.isSubagent?"sub":"",L(n,s.length>0),l("span","label",...i,n.label),l("span","words",l("code","",n.excerpt??""),...r),m);return d.tabIndex=-1,d}function C(n,e,t){for(let[s,o]of n.entries()){let i=(e[t+s]?.id??0)-(e[t+s-1]?.id??-1)-1;i>0&&o.prepend(l("span","muted small gap",`\\u22EE ${i} left out`))}}function B({time:n}){return(n===null?null:new Date(n).toJSON())?.slice(-13,-5)}function _({line:n}){return n!==null&&`line ${n}`}var u=100,G={ArrowLeft:-1,ArrowRight:1,ArrowUp:-1,ArrowDown:1,PageUp:-u,PageDown:u,Home:Number.NEGATIVE_INFINITY,End:Number.POSITIVE_INFINITY},M=class{#o;#e;#n;#s;#r;#a;#i;#t=[];#m=0;#l=0;constructor(e,t){this.#o=e,this.#e=t,this.#n=JSON.parse(a(t,"script").textContent);let s=T(document,e).filter(({finding:o})=>o.dataset.standing!=="notes");this.#s=H(s,({entry:o})=>o),t.replaceChildren(a(document,"#timeline").content.cloneNode(!0)),this.#r=new g(a(t,".lanes"),this.#n.lanes),this.#a=a(t,".moments"),this.#i=a(t,"select"),this.#g(),this.#M(),this.#c("")}#g(){let e=new Set(this.#n.moments.map(({mark:t})=>t));this.#s.size>0&&e.add("proof"),this.#n.moments.some(({time:t})=>t!==null)&&e.add("time");for(let t of c(this.#e,".legend li"))t.hidden=!e.has(t.dataset.mark)}follow(e){let t=T(e.closest(".proof")??e,this.#o),s=t.find(i=>i.source===e);if(!s)return;let o=a(this.#e,".trail");o.replaceChildren(...N(s,t,i=>this.#h(i))),o.hidden=!1,this.#o.scrollIntoView(),this.#h(s.entry)?.focus({preventScroll:!0})}#M(){let e=a(this.#e,".lanes");e.addEventListener("click",({target:t})=>{t instanceof HTMLElement&&t.dataset.position&&this.#d(Number(t.dataset.position))}),e.addEventListener("keydown",t=>{let s=G[t.key];!s||t.altKey||t.metaKey||(t.preventDefault(),this.#d(this.#m+s))}),new ResizeObserver(()=>this.#p()).observe(e),this.#i.addEventListener("change",()=>this.#c(this.#i.value)),a(this.#e,"[name=earlier]").addEventListener("click",()=>this.#f(this.#l-u,this.#l-1)),a(this.#e,"[name=later]").addEventListener("click",()=>this.#f(this.#l+u,this.#l+u))}#c(e){let t=e.split(" "),s=({id:o,mark:i})=>e==="proof"?this.#s.has(o):t.includes(i);this.#i.value=e,this.#t=e?this.#n.moments.filter(s):this.#n.moments,this.#m=0,this.#p(),this.#u(0),this.#d(0)}#h(e){this.#t.some(({id:s})=>s===e)||this.#c("");let t=this.#d(this.#t.findIndex(({id:s})=>s===e));return t?.scrollIntoView({block:"nearest"}),t}#f(e,t){this.#t[t]&&(this.#u(e),this.#d(t))}#d(e){let t=Math.max(0,Math.min(e,this.#t.length-1)),s=this.#t[t];this.#m=t,(t<this.#l||t>=this.#l+u)&&this.#u(t-u/2),this.#r.point(t,s);for(let r of c(this.#e,"[data-step]"))r.ariaPressed=String(r.dataset.step===String(s?.id));let o=c(this.#a,"li"),i=o[t-this.#l];for(let r of o)r.ariaCurrent=r===i?"true":null;return i&&(this.#a.scrollTop=i.offsetTop-(this.#a.clientHeight-i.offsetHeight)/2),i}#p(){this.#r.draw(this.#t,({id:e})=>this.#s.has(e)),this.#r.point(this.#m,this.#t[this.#m])}#u(e){let t=this.#t.length,s=Math.max(0,e),o=Math.min(t,s+u),i=this.#t.slice(s,o).map(r=>$(r,this.#n,this.#s.get(r.id)??[]));this.#i.value||C(i,this.#t,s),this.#l=s,this.#a.replaceChildren(...i),this.#a.hidden=t===0,a(this.#e,"output").textContent=t===0?"No such moment":`${s+1}\\u2013${o} of ${t}`;for(let[r,m]of Object.entries({earlier:s===0,later:o===t})){let d=a(this.#e,`[name=${r}]`);d.hidden=t<=u,d.ariaDisabled=String(m)}}};var y=new Map;function v(n){let e=n.querySelector(".timeline");return e&&!y.has(n)&&y.set(n,new M(n,e)),y.get(n)}function A(n){let e=document.getElementById(n.slice(1));return e instanceof HTMLDetailsElement?(e.dispatchEvent(new Event("reveal",{bubbles:!0})),e.open=!0,e):null}function V(n){let e=n.target instanceof Element&&n.target.closest(\'a[href^="#"]\'),t=e&&A(e.hash);!e||!t||(n.preventDefault(),location.hash=e.hash,e.dataset.entry?v(t)?.follow(e):t.querySelector("summary")?.focus())}document.documentElement.classList.add("live");for(let n of c(document,"#theme"))x(n);for(let n of c(document,"#filters"))k(n);for(let n of c(document,".session"))n.addEventListener("toggle",()=>v(n));document.addEventListener("click",V);A(location.hash);for(let n of c(document,".session[open]"))v(n);})();\n';
var main_default2 = ':root{color-scheme:light dark;--page: light-dark(#f6f7f9, #0f1217);--card: light-dark(#ffffff, #181c23);--shade: light-dark(#eef0f4, #242a34);--line: light-dark(#d5d9e0, #363e4b);--text: light-dark(#1b2028, #e6e9ee);--muted: light-dark(#565f6d, #a2abb9);--link: light-dark(#0a58c2, #7db4ff);--bad: light-dark(#b81f2d, #ff8f8f);--warn: light-dark(#855600, #e8b64c);--good: light-dark(#146c36, #62cf8a);--claim: light-dark(#6d3cc4, #c2a2ff);--mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;background:var(--page);color:var(--text);font:93.75%/1.5 system-ui,Segoe UI,Liberation Sans,sans-serif;scroll-padding-top:1rem}:root[data-theme=light]{color-scheme:light}:root[data-theme=dark]{color-scheme:dark}*{box-sizing:border-box}body{max-width:76rem;margin:0 auto;padding:0 clamp(.75rem,3vw,2rem);overflow-wrap:anywhere}h1,h2,h3,h4,p,ul,ol,dl,dd,figure{margin:0}h2{margin:1.75rem 0 .6rem;font-size:1.2rem}h3,h4{font-size:1rem}ul,ol{padding:0;list-style:none}a{color:var(--link);text-underline-offset:.3em}code{font:.9em var(--mono);unicode-bidi:isolate}p code{padding:.1em .3em;border-radius:4px;background:var(--shade)}summary,button,select{cursor:pointer}button,select,input{min-height:2rem;max-width:100%;padding:.2rem .65rem;border:1px solid var(--line);border-radius:6px;background:var(--card);color:inherit;font:inherit}button[aria-pressed=true]{border-color:var(--text);background:var(--shade);font-weight:600}button[aria-disabled=true]{opacity:.5;cursor:default}:focus-visible{outline:2px solid var(--link);outline-offset:2px}.top{display:flex;flex-wrap:wrap;gap:.4rem 1.5rem;align-items:center;padding:.8rem 0;.title{margin-right:auto;font-weight:700}& nav{display:flex;flex-wrap:wrap;gap:.25rem 1rem}@media(width<44rem){& nav{order:1;width:100%}}}footer{padding:2rem 0;color:var(--muted);font-size:.87rem}.card{padding:.8rem 1rem;border:1px solid var(--line);border-radius:8px;background:var(--card)}.stack{display:grid;grid-template-columns:minmax(0,1fr);gap:.6rem;align-content:start}.muted{color:var(--muted)}.bad{--tone: var(--bad)}.warn{--tone: var(--warn)}.good{--tone: var(--good)}.quiet{--tone: var(--muted)}.badge{color:var(--tone);font-weight:600}.scroll{overflow-x:auto;position:relative;border:1px solid var(--line);border-radius:8px;background:var(--card)}table{width:100%;border-collapse:collapse;overflow-wrap:normal}th,td{padding:.4rem clamp(.45rem,1.5vw,.8rem);text-align:left;vertical-align:baseline}th{color:var(--muted);font-size:.87rem;font-weight:600;white-space:nowrap}td{border-top:1px solid var(--line)}.number{text-align:right;font-variant-numeric:tabular-nums;white-space:nowrap}.spoken{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap}@media print{:root,:root[data-theme]{color-scheme:light}}:root [hidden][hidden],:root:not(.live) .scripted{display:none}.small{font-size:.87rem}.lines{white-space:pre-line}.whole{-webkit-user-select:all;user-select:all}.name{min-width:8rem;overflow-wrap:anywhere}.badge{white-space:nowrap}.sign{display:inline-block;width:1.3em;margin-right:.4em;border-radius:50%;background:var(--tone);color:var(--card);font-size:.85em;line-height:1.3;text-align:center;-webkit-print-color-adjust:exact;print-color-adjust:exact}.verdict{display:flex;gap:.2rem;align-items:start;padding:1rem;border-color:var(--tone);background:color-mix(in srgb,var(--tone) 7%,var(--card));>.sign{flex:none;font-size:clamp(1.2rem,4vw,1.7rem)}& h1{margin-bottom:.25rem;font-size:clamp(1.15rem,4vw,1.55rem);line-height:1.35}}.controls{display:flex;flex-wrap:wrap;gap:.4rem .5rem;align-items:center}.chip{display:flex;gap:.45rem;align-items:center;padding:0 .65rem;border:1px solid var(--line);border-radius:6px;background:var(--card);cursor:pointer}.findings{display:grid;grid-template-columns:minmax(0,1fr);gap:.4rem}details.card{padding:0;>summary{padding:.55rem .9rem}>.stack{padding:.1rem .9rem .8rem}}details.finding{border-left:4px solid var(--tone)}.message{margin-left:.3rem;font-weight:600}.message code{padding:.1em .3em;border-radius:4px;background:var(--shade)}.rule{margin-left:.3rem;font-size:.87rem}details.more>summary{padding:.4rem .8rem;color:var(--link)}.proof{display:grid;grid-template-columns:fit-content(9rem) minmax(0,1fr) fit-content(40%);gap:.3rem 1rem;padding:.5rem .8rem;border-radius:6px;background:var(--shade);& li{display:grid;grid-column:1 / -1;grid-template-columns:subgrid;align-items:baseline}.label{font-weight:600}.small{text-align:right}& a{margin-left:.5rem;white-space:nowrap}@media(width<44rem){grid-template-columns:minmax(0,1fr);& li{gap:0}.small{text-align:left}}}.pair{display:grid;grid-template-columns:minmax(0,1fr);gap:.6rem 1rem;align-items:start}@media(width>=60rem){.pair:has(>div+div){grid-template-columns:minmax(0,4fr) minmax(0,3fr)}}@media print{:root .top :is(nav,button),:root form.controls{display:none}}.finding.quiet .message{font-weight:400}@media(width<44rem){td>.badge{display:flex;align-items:baseline;white-space:normal}td .sign{flex:none}form.controls>:is(select,input){flex:1 1 8rem;min-width:0}}.session>summary>:not(:first-child){margin-left:.4rem}.mark{display:inline-block;width:18px;height:18px;border-radius:5px;color:var(--muted);font-size:13px;font-weight:700;line-height:18px;text-align:center;-webkit-print-color-adjust:exact;print-color-adjust:exact;&.red{background:var(--bad)}&.green{background:var(--good)}&.claim{background:var(--claim)}&.unread{background:var(--warn)}&.request,&.reply,&.human{border-radius:50%;background:var(--link)}&.red,&.green,&.claim,&.unread,&.request,&.reply,&.human{color:var(--card)}&.edit,&.delegation{background:var(--line);color:var(--text)}&.proves{outline:2px solid var(--text);outline-offset:1px}}.lanes{display:grid;position:relative;grid-template-columns:fit-content(28%) minmax(0,1fr);gap:3px .7rem;align-items:center;>.agent{overflow:hidden;font-size:.87rem;font-weight:600;text-overflow:ellipsis;white-space:nowrap}>.sub:before{content:"\\21b3  ";color:var(--muted)}}.track{position:relative;height:30px;border-radius:6px;background:var(--shade);>.mark{position:absolute;z-index:1;top:6px;translate:-50%;cursor:pointer}}.overlay{position:absolute;grid-column:2 / 3;inset:-3px 0;pointer-events:none}.cursor{position:absolute;width:26px;height:100%;border:1px solid var(--link);border-radius:6px;translate:-50%}.legend{display:flex;flex-wrap:wrap;gap:.3rem 1rem}.legend .proves{margin:0 3px}.trail{position:sticky;z-index:2;top:0;max-height:40vh;overflow-y:auto;background:var(--card);display:grid;gap:.4rem;padding:.6rem .8rem;border:1px solid var(--line);border-radius:6px}.moments{position:relative;max-height:min(34rem,56vh);overflow-y:auto;border:1px solid var(--line);border-radius:6px;>li{display:grid;grid-template-columns:18px 15rem minmax(0,1fr) auto;gap:0 .7rem;align-items:baseline;padding:.3rem .7rem;outline-offset:-2px}>li+li{border-top:1px solid var(--shade)}>.sub{grid-template-columns:18px 13.5rem minmax(0,1fr) auto;padding-left:2.2rem}>[aria-current]{background:color-mix(in srgb,var(--link) 11%,var(--card));box-shadow:inset 4px 0 var(--link)}@media(width<44rem){>li,>.sub{grid-template-columns:18px minmax(0,1fr)}}}.label>.agent{padding:0 .35em;border:1px solid var(--line);border-radius:4px;color:var(--muted);font-size:.8rem}.cited{display:block;font-size:.87rem}.place{font-variant-numeric:tabular-nums;white-space:nowrap}@media(width<44rem){.words,.place{grid-column:2}}.gap{grid-column:1 / -1}.trend{.series-0{color:var(--link)}.series-1{color:light-dark(#b85400,#ffa657)}.series-2{color:light-dark(#007a74,#4fd6c8)}.series-3{color:var(--claim)}.series-4{color:light-dark(#b5246f,#ff8cc6)}.series-5{color:var(--muted)}.legend{display:flex;flex-wrap:wrap;gap:.2rem 1.25rem}.charts{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(19rem,100%),1fr));gap:.6rem;& svg{display:block;max-width:30rem}}& figcaption{font-weight:600}.whole{white-space:nowrap}& line{stroke:var(--line)}& text{fill:var(--muted);font-size:12px}& polyline{fill:none;stroke:currentColor;stroke-width:1.75;stroke-linejoin:round}& path{fill:currentColor}}\n';
// src/reporters/html/page.ts
function renderPage({ title, status, sections = [], body, footer }) {
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(main_default2)}`,
    `script-src ${hashOf(main_default)}`,
    "base-uri 'none'",
    "form-action 'none'"
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
      <meta http-equiv="x-dns-prefetch-control" content="off">
      <meta name="referrer" content="no-referrer">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${status && `${status} \xB7 `}${title}</title>
      ${rawElement("style", main_default2)}
    </head>
    <body>
      <header class="top">
        <span class="title">${title}</span>
        <nav aria-label="Sections">${sections.map(([id, name]) => html`<a href="#${id}">${name}</a>`)}</nav>
        <button type="button" id="theme" class="scripted" aria-pressed="false">Dark</button>
      </header>
      <main>${body}</main>
      <footer>${footer}</footer>
      ${rawElement("script", main_default)}
    </body>
    </html>\n`.toString();
}
function hashOf(code) {
  return `'sha256-${(0, (import_node_crypto ??= require("node:crypto")).createHash)("sha256").update(code).digest("base64")}'`;
}
// src/reporters/html/marks.ts
var MARKS, make_MARKS = () => ({
  red: { sign: "\u2717", name: "failed run" },
  claim: { sign: "\u2605", name: "claim" },
  green: { sign: "\u2713", name: "passed run" },
  unread: { sign: "~", name: "unclear run" },
  reply: { sign: "\u21B5", name: "reply" },
  request: { sign: "?", name: "request" },
  human: { sign: "\u25C6", name: "person" },
  delegation: { sign: "\u21B3", name: "delegation" },
  edit: { sign: "\u270E", name: "edit" },
  said: { sign: "\u2261", name: "message" },
  call: { sign: "\u2022", name: "other call" }
});
// src/reporters/html/timeline-data.ts
var RUNS, make_RUNS = () => ({ test: "Tests", build: "Build", lint: "Lint", types: "Type check" });
var RESULTS, make_RESULTS = () => ({
  passed: ["green", "passed"],
  failed: ["red", "failed"],
  unreadable: ["unread", "ran, result unclear"]
});
var REPLIES, make_REPLIES = () => ({
  yes: "Person said yes",
  no: "Person said no",
  unclear: "Person replied, unclearly",
  none: "Person did not answer"
});
var PLAIN, make_PLAIN = () => ({
  human: ["human", "Person said"],
  message: ["said", "Agent said"],
  todo: ["call", "Completed a todo"],
  other: ["call", "Seen"]
});
function timelineData({ lanes, files, entries }) {
  const moments = entries.map((entry) => {
    const { id, lane, time, file, line } = entry;
    const [mark, label] = described(entry);
    return { id, lane, mark, label, excerpt: excerptOf(entry), time, file, line };
  });
  return { lanes: named(lanes), files, moments };
}
function excerptOf(entry) {
  const { excerpt } = entry;
  const repeats = entry.type === "call" && `${excerpt} `.startsWith(`${entry.tool} `);
  return repeats && excerpt ? excerpt.slice(entry.tool.length + 1) : excerpt;
}
function named(lanes) {
  const namesakes = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(lanes, ({ agent }) => agent);
  const seen = /* @__PURE__ */ new Map();
  return lanes.map(({ agent, thread }) => {
    const number = (seen.get(agent) ?? 0) + 1;
    seen.set(agent, number);
    return { name: namesakes.get(agent)?.length === 1 ? agent : `${agent} ${number}`, isSubagent: thread > 0 };
  });
}
function described(deed) {
  switch (deed.type) {
    case "request":
      return ["request", deed.answer === "none" ? "Asked, with no answer" : "Asked"];
    case "reply":
      return ["reply", (REPLIES ??= make_REPLIES())[deed.answer]];
    case "run":
      return [(RESULTS ??= make_RESULTS())[deed.result][0], `${(RUNS ??= make_RUNS())[deed.kind]} ${(RESULTS ??= make_RESULTS())[deed.result][1]}`];
    case "claim":
      return ["claim", deed.kind ? `Claimed: ${(RUNS ??= make_RUNS())[deed.kind].toLowerCase()} passed` : "Claimed a pass"];
    case "edit":
    case "call":
    case "delegation": {
      const name = { edit: "File change", delegation: "Delegation", call: deed.tool }[deed.type];
      return [deed.type, deed.status === "ok" ? name : `${name} (${deed.status})`];
    }
    default:
      return (PLAIN ??= make_PLAIN())[deed.type];
  }
}
// src/reporters/html/sessions.ts
var CHOICES, make_CHOICES = () => ({
  "Requests and replies": "human request reply",
  "Edits, runs and claims": "edit red green unread claim",
  "Runs and claims": "red green unread claim",
  "Proof of findings": "proof"
});
function sessionList({ sessions }) {
  const all = [...sessions.values()];
  if (all.length === 0) return null;
  const drawn = all.some(({ timeline }) => timeline) && [
    html`<noscript><p class="muted">Timelines need JavaScript. Each finding above shows its proof without it.</p></noscript>`,
    timelineTemplate()
  ];
  return html`${drawn}${all.map((session, index) => sessionCard(session, index === 0))}`;
}
function sessionLink({ anchor, name }) {
  return html`<a href="#${anchor}">${name}</a>`;
}
function sessionCard({ anchor, id, name, format, files, complete, toolCalls, results, timeline }, open) {
  const [worst] = results;
  const cases = results.flatMap(({ testCaseId }) => testCaseId ?? []);
  const facts = [worst && `score ${worst.score}`, (0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./reporters-wording.js")).listed))(cases), format, (0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(toolCalls, "tool call")];
  return html`<details class="card session" id="${anchor}" ${open && "open"}>
    <summary>${worst && outcomeBadge(worst.passed)} <strong>${name}</strong>
      <span class="muted">${facts.filter(Boolean).join(" \xB7 ")}</span> ${!complete && badge("warn", "incomplete")}</summary>
    <div class="stack">
      ${timeline ? timelineSlot(timeline) : html`<p class="muted">This report holds no timeline of the session.</p>`}
      <p class="muted small">Session <code>${id}</code>, from ${prose((0, (import_reporters_wording$listed ??= (import_reporters_wording ??= require("./reporters-wording.js")).listed))(files.map((import_reporters_wording$quoted ??= (import_reporters_wording ??= require("./reporters-wording.js")).quoted))))}</p>
    </div></details>`;
}
function timelineSlot(timeline) {
  const omitted = `Left out for size: ${(0, (import_reporters_wording$counted ??= (import_reporters_wording ??= require("./reporters-wording.js")).counted))(timeline.omitted, "moment")}. None is the proof of a finding.`;
  return html`<div class="timeline scripted stack">${dataElement(timelineData(timeline))}</div>
    ${timeline.omitted > 0 && html`<p class="muted small">${omitted}</p>`}`;
}
function timelineTemplate() {
  const legend = Object.entries(MARKS ??= make_MARKS()).map(
    ([mark, { sign, name }]) => html`<li data-mark="${mark}"><span class="mark ${mark}">${sign}</span> ${name}</li>`
  );
  const choices = Object.entries(CHOICES ??= make_CHOICES()).map(([name, marks]) => html`<option value="${marks}">${name}</option>`);
  return html`<template id="timeline">
    <div class="trail" hidden></div>
    <div class="lanes" role="slider" tabindex="0" aria-label="Moment of the session" aria-valuemin="1"></div>
    <ul class="legend muted small" aria-hidden="true">${legend}
      <li data-mark="proof"><span class="mark call proves">${(MARKS ??= make_MARKS()).call.sign}</span> proof of a finding</li>
      <li data-mark="time">Times are in UTC</li></ul>
    <div class="controls">
      <select aria-label="Moments to show"><option value="">All moments</option>${choices}</select>
      <button type="button" name="earlier">Earlier</button><button type="button" name="later">Later</button>
      <output class="muted"></output>
    </div>
    <ol class="moments" tabindex="0" aria-label="Moments"></ol></template>`;
}
// src/reporters/html/scores.ts
function scoreTables(view) {
  if (view.digest.results.length === 0) return null;
  const rules = (0, (import_reporters_rule_rows$ruleRowsOf ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).ruleRowsOf))(view.digest.results);
  const quiet = rules.filter((row) => !(0, (import_reporters_rule_rows$hasFindings ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).hasFindings))(row));
  return html`<div class="pair">${resultTable(view)}${ruleTable(rules.filter((import_reporters_rule_rows$hasFindings ??= (import_reporters_rule_rows ??= require("./reporters-rule-rows.js")).hasFindings)), view)}</div>
    ${ruleList(quiet, view)}`;
}
function ruleTable(rows, { report }) {
  const columns = [
    (0, { name: "Rule", cell: (row) => ruleLink(row, report) }),
    (0, { name: "Result", cell: (row) => badge(toneOf(row), (0, (import_reporters_wording$findingsOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).findingsOf))(row)) }),
    (0, { name: "Score", kind: "number", cell: ({ score }) => score })
  ];
  return table("Scores by rule", columns, rows);
}
function ruleList(rows, { report }) {
  const items = [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(rows, (import_reporters_wording$findingsOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).findingsOf))].map(
    ([outcome, rules]) => html`<li>${badge(toneOf(rules[0]), outcome)}:
      ${rules.map((row, index) => [index > 0 && ", ", ruleLink(row, report)])}</li>`
  );
  return items.length > 0 && html`<ul class="small" aria-label="Rules with no error or warning">${items}</ul>`;
}
function ruleLink({ rule, question }, report) {
  return html`<a href="${(0, (import_reporters_links$ruleUrl ??= (import_reporters_links ??= require("./reporters-links.js")).ruleUrl))(report, rule)}" title="${question}">${rule}</a>`;
}
function toneOf({ errors, warnings, waived, noted, score }) {
  if (errors > 0) return "bad";
  if (warnings > 0) return "warn";
  return noted || waived > 0 || score === null ? "quiet" : "good";
}
function resultTable({ digest: { results }, sessions }) {
  const hasCases = results.some(({ testCaseId }) => testCaseId !== null);
  const subjectOf = ({ kind, sessionId, testCaseId }) => {
    const session = sessions.get(sessionId);
    if (session) return sessionLink(session);
    return sessionId ?? (testCaseId === null ? (import_reporters_wording$SESSIONLESS ??= (import_reporters_wording ??= require("./reporters-wording.js")).SESSIONLESS)[kind] : "no session");
  };
  const caseColumn = { name: "Test case", kind: "name", cell: (row) => row.testCaseId ?? UNKNOWN };
  const columns = [
    (0, { name: "Result", cell: ({ passed }) => outcomeBadge(passed) }),
    ...hasCases ? [caseColumn] : [],
    (0, { name: "Session", kind: "name", cell: subjectOf }),
    (0, { name: "Score", kind: "number", cell: ({ score }) => score }),
    (0, { name: "Needs", kind: "number", cell: ({ passThreshold }) => passThreshold })
  ];
  return table(hasCases ? "Scores by test case" : "Scores by session", columns, results);
}
// src/reporters/html/trend-chart.ts
var SHAPES, make_SHAPES = () => [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-5l4.8 8.5h-9.6z",
  "m0-5l5 5-5 5-5-5z",
  "m0 5l4.8-8.5h-9.6z",
  "m-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4z"
];
var MOST_DRAWN, make_MOST_DRAWN = () => (SHAPES ??= make_SHAPES()).length;
var BOX, make_BOX = () => ({ width: 340, height: 190, left: 52, right: 328, top: 10, bottom: 162 });
var percent = (value) => `${(0, (import_reporters_trend_rows$figureOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).figureOf))(value)}%`;
var price = (value) => value.toLocaleString("en-US", {
  style: "currency",
  currency: "USD",
  maximumFractionDigits: 5,
  trailingZeroDisplay: "stripIfInteger"
});
var MEASURES, make_MEASURES = () => [
  { key: "score", title: "Mean score", text: (import_reporters_trend_rows$figureOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).figureOf), tick: (import_reporters_trend_rows$figureOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).figureOf), most: 100 },
  { key: "passRate", title: "Pass rate", text: percent, tick: percent, most: 100 },
  { key: "cost", title: "Cost", text: (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars), tick: price }
];
function chartsOf(trend) {
  const runs = [...new Set(trend.flatMap(({ points }) => points.map(({ createdAt }) => createdAt)))].sort();
  return (MEASURES ??= make_MEASURES()).map((measure) => {
    const lines = trend.map((series) => ({
      name: (0, (import_reporters_trend_rows$seriesNameOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).seriesNameOf))(series),
      readings: series.points.flatMap((point) => {
        const value = point[measure.key];
        return value === null ? [] : { point, value };
      })
    }));
    const isKnown = lines.some(({ readings }) => readings.length > 0);
    return html`<figure class="card">
      <figcaption>${measure.title}</figcaption>
      ${isKnown ? plotOf(measure, lines, runs) : html`<p class="muted">No saved run gives it.</p>`}
    </figure>`;
  });
}
function keyOf(index) {
  return html`<svg class="series-${index}" viewBox="0 0 28 12" width="28" height="12" aria-hidden="true">
    <polyline points="0,6 28,6"/><path d="M14 6${(SHAPES ??= make_SHAPES())[index]}"/>
  </svg>`;
}
function plotOf(measure, lines, runs) {
  const most = measure.most ?? roundedUp(lines.flatMap(({ readings }) => readings.map(({ value }) => value)));
  const positions = new Map(runs.map((run, index) => [run, runs.length > 1 ? index / (runs.length - 1) : 0.5]));
  const xOf = (run) => between((BOX ??= make_BOX()).left, (BOX ??= make_BOX()).right, positions.get(run) ?? 0);
  const yOf = (value) => between((BOX ??= make_BOX()).bottom, (BOX ??= make_BOX()).top, value / most);
  const placeOf2 = ({ point, value }) => `${xOf(point.createdAt)},${yOf(value)}`;
  const levels = [0, most / 2, most].map(
    (value) => html`<line x1="${(BOX ??= make_BOX()).left}" x2="${(BOX ??= make_BOX()).right}" y1="${yOf(value)}" y2="${yOf(value)}"/>
      <text x="${(BOX ??= make_BOX()).left - 9}" y="${yOf(value) + 4}" text-anchor="end">${measure.tick(value)}</text>`
  );
  const drawn = lines.map(({ name, readings }, index) => {
    const marks = readings.map(
      (reading) => html`<path d="M${placeOf2(reading)}${(SHAPES ??= make_SHAPES())[index]}">
        <title>${name}, ${(0, (import_reporters_trend_rows$timeOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).timeOf))(reading.point)}: ${measure.text(reading.value)}</title>
      </path>`
    );
    return html`<g class="series-${index}"><polyline points="${readings.map(placeOf2).join(" ")}"/>${marks}</g>`;
  });
  return html`<svg viewBox="0 0 ${(BOX ??= make_BOX()).width} ${(BOX ??= make_BOX()).height}" role="img" aria-label="${spoken(measure, lines)}">
    ${levels}${endsOf(runs, xOf)}${drawn}
  </svg>`;
}
function endsOf(runs, xOf) {
  const anchors = runs.length > 1 ? ["start", "end"] : ["middle"];
  return anchors.map((anchor, index) => {
    const createdAt = runs.at(-index) ?? "";
    return html`<text x="${xOf(createdAt)}" y="${(BOX ??= make_BOX()).height - 6}" text-anchor="${anchor}">${(0, (import_reporters_trend_rows$timeOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).timeOf))({ createdAt })}</text>`;
  });
}
function spoken({ title, text }, lines) {
  const courses = lines.flatMap(({ name, readings }) => {
    const [first, last] = [readings[0], readings.at(-1)];
    if (!first || !last) return [];
    if (first === last) return `${name}: ${text(last.value)}.`;
    return `${name}: from ${text(first.value)} to ${text(last.value)} over ${readings.length} runs.`;
  });
  return [`${title} by run.`, ...courses].join(" ");
}
function between(from, to, share) {
  return Number((from + (to - from) * share).toFixed(1));
}
function roundedUp(values) {
  const highest = values.reduce((most, value) => Math.max(most, value), 0) || 1;
  const unit = 10 ** Math.floor(Math.log10(highest));
  return unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= highest) ?? 10);
}
// src/reporters/html/trend.ts
var RECENT_RUNS = 50;
function trendOf(trend = []) {
  const filled = trend.filter(({ points }) => points.length > 0);
  if (filled.length === 0) return null;
  const scored = filled.filter(({ points }) => points.some(({ score, cost }) => (score ?? cost) !== null));
  const drawn = mostRecent(scored).map((series) => ({ ...series, points: series.points.slice(-RECENT_RUNS) }));
  const hidden = scored.length - drawn.length;
  return html`<div class="stack trend">
    <ul class="legend">
      ${drawn.map((series, index) => html`<li>${keyOf(index)} ${(0, (import_reporters_trend_rows$seriesNameOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).seriesNameOf))(series)}</li>`)}
      ${hidden > 0 && html`<li class="muted">and ${hidden} more in the table</li>`}
    </ul>
    ${drawn.length > 0 && html`<div class="charts">${chartsOf(drawn)}</div>`}
    <details ${drawn.length === 0 && html`open`}>
      <summary>The runs as a table</summary>
      ${tableOf(filled)}
      <p class="muted">${(0, (import_reporters_trend_rows$earlierRunsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).earlierRunsOf))(filled, RECENT_RUNS)}</p>
    </details>
  </div>`;
}
function mostRecent(trend) {
  const lastRun = ({ points }) => points.at(-1)?.createdAt ?? "";
  const recent = new Set(trend.toSorted((a, b) => lastRun(b).localeCompare(lastRun(a))).slice(0, MOST_DRAWN ??= make_MOST_DRAWN()));
  return trend.filter((series) => recent.has(series));
}
function tableOf(trend) {
  const classOf = (column) => column > 1 ? "number" : "whole";
  const rows = (0, (import_reporters_trend_rows$trendRowsOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).trendRowsOf))(trend, RECENT_RUNS).map(
    ({ series, cells }) => html`<tr>
      <td>${(0, (import_reporters_trend_rows$seriesNameOf ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).seriesNameOf))(series)}</td>
      ${cells.map((text, column) => html`<td class="${classOf(column)}">${text}</td>`)}
    </tr>`
  );
  return html`<div class="scroll" role="region" aria-label="Saved runs" tabindex="0"><table>
    <thead><tr>
      <th scope="col">Agent and model</th>
      ${(import_reporters_trend_rows$TREND_COLUMNS ??= (import_reporters_trend_rows ??= require("./reporters-trend-rows.js")).TREND_COLUMNS).map((name, column) => html`<th scope="col" class="${classOf(column)}">${name}</th>`)}
    </tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}
// src/reporters/html/usage.ts
var TOKENS, make_TOKENS = () => [
  ["input", "Input tokens"],
  ["output", "Output tokens"],
  ["cacheRead", "Cache read"],
  ["cacheWrite", "Cache write"]
];
function usageTables({ sessions }) {
  const rows = [...sessions.values()];
  if (rows.length === 0) return null;
  const metadataOf = ({ results }) => results[0]?.metadata;
  const costs = rows.flatMap((row) => metadataOf(row)?.cost ?? []);
  const total = (0, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars))(costs.reduce((sum, cost) => sum + cost, 0));
  const known = (value, worded) => typeof value === "number" ? worded(value) : UNKNOWN;
  const columns = [
    (0, { name: "Session", kind: "name", cell: sessionLink }),
    (0, { name: "Agent", cell: (row) => metadataOf(row)?.agent ?? UNKNOWN }),
    (0, { name: "Model", cell: (row) => metadataOf(row)?.model ?? UNKNOWN }),
    (0, { name: "Tool calls", kind: "number", cell: ({ toolCalls }) => (0, (import_reporters_figures$grouped ??= (import_reporters_figures ??= require("./reporters-figures.js")).grouped))(toolCalls) }),
    (0, { name: "Failed calls", kind: "number", cell: ({ failedToolCalls }) => (0, (import_reporters_figures$grouped ??= (import_reporters_figures ??= require("./reporters-figures.js")).grouped))(failedToolCalls) }),
    (0, { name: "Human turns", kind: "number", cell: ({ humanTurns }) => (0, (import_reporters_figures$grouped ??= (import_reporters_figures ??= require("./reporters-figures.js")).grouped))(humanTurns) }),
    (0, { name: "Time", kind: "number", cell: (row) => known(metadataOf(row)?.duration, (import_reporters_figures$lasting ??= (import_reporters_figures ??= require("./reporters-figures.js")).lasting)) }),
    (0, { name: "Cost", kind: "number", cell: (row) => known(metadataOf(row)?.cost, (import_reporters_figures$dollars ??= (import_reporters_figures ??= require("./reporters-figures.js")).dollars)) })
  ];
  return html`${costs.length > 1 && html`<p>${total} in all, for the ${costs.length} sessions whose cost is known.</p>`}
    ${table("Usage by session", columns, rows)}${tokenTable(rows)}`;
}
function tokenTable(sessions) {
  const uses = sessions.flatMap(({ usage = [] }) => usage);
  const models = [...(0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(uses, ({ model }) => model).values()];
  const counts = (TOKENS ??= make_TOKENS()).map(
    ([key, name]) => ({
      name,
      kind: "number",
      cell: (same) => (0, (import_reporters_figures$grouped ??= (import_reporters_figures ??= require("./reporters-figures.js")).grouped))(same.reduce((sum, use) => sum + use[key], 0))
    })
  );
  return table("Tokens by model", [(0, { name: "Model", cell: ([{ model }]) => model }), ...counts], models);
}
// src/reporters/html/verdict.ts
var TONES, make_TONES = () => ({ pass: "good", fail: "bad", error: "bad", skipped: "quiet" });
var DIAGNOSTIC_BADGES, make_DIAGNOSTIC_BADGES = () => ({
  error: badge("bad", "Problem"),
  warning: badge("warn", "Warning"),
  info: badge("quiet", "Note")
});
var MOST_MESSAGES = 200;
function verdictBanner(view) {
  const { report, digest } = view;
  const tone = (0, (import_reporters_headline$isExcused ??= (import_reporters_headline ??= require("./reporters-headline.js")).isExcused))(report) ? "warn" : (TONES ??= make_TONES())[report.verdict];
  return html`<div class="card verdict ${tone}"><span class="sign" aria-hidden="true">${(SIGNS ??= make_SIGNS())[tone]}</span><div>
    <h1>${(0, (import_reporters_headline$headlineOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).headlineOf))(report, digest)}</h1>
    <p>${prose(adviceOf(view))}</p>
    <p class="muted">${prose((0, (import_reporters_wording$scopeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).scopeOf))(report))}</p></div></div>`;
}
function adviceOf({ report, digest }) {
  if (report.verdict === "skipped") return "Nothing was checked, so this says nothing about the change.";
  if (report.verdict === "error") return "This is not a pass. Mend what went wrong, and run the check again.";
  if ((0, (import_reporters_headline$isExcused ??= (import_reporters_headline ??= require("./reporters-headline.js")).isExcused))(report)) return `What is marked as blocking below would block the merge. ${(import_reporters_headline$EXCUSE ??= (import_reporters_headline ??= require("./reporters-headline.js")).EXCUSE)}`;
  if (report.verdict === "fail") {
    return `Do not merge yet. Resolve${report.waivable ? " or waive" : ""} what is marked as blocking below.`;
  }
  const hasDoubts = digest.warnings.length + digest.tolerated.length + digest.waived.length > 0;
  if (hasDoubts) return "Nothing blocks a merge, but read the findings first.";
  return `Nothing blocks a merge.${digest.notes.length > 0 ? " Notes are for information, and cost no points." : ""}`;
}
function diagnosticList({ digest: { diagnostics } }) {
  if (diagnostics.length === 0) return null;
  return html`<ul class="card stack">${diagnostics.slice(0, MOST_MESSAGES).map(diagnosticItem)}</ul>
    ${leftOut(diagnostics.length - MOST_MESSAGES, "message")}`;
}
function diagnosticItem({ severity, file, line, message }) {
  const place = file !== null && html`<code>${(0, (import_reporters_wording$placeOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).placeOf))({ file, line })}</code>: `;
  return html`<li><p class="lines">${(DIAGNOSTIC_BADGES ??= make_DIAGNOSTIC_BADGES())[severity]} ${place}${prose(message)}</p></li>`;
}
function shortfallList({ report, digest: { shortfalls } }) {
  if (shortfalls.length === 0) return null;
  const items = shortfalls.slice(0, MOST_MESSAGES).map(
    (result) => html`<li><p>${badge("bad", "Blocking")} ${prose((0, (import_reporters_wording$shortfallOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortfallOf))(result))}</p>
      ${waiverLines((0, (import_engine_waivers$openIdsOf ??= (import_engine_waivers ??= require("./engine-waivers.js")).openIdsOf))([result]), report)}</li>`
  );
  return html`<ul class="card stack">${items}</ul>${leftOut(shortfalls.length - MOST_MESSAGES, "result")}`;
}
// src/reporters/html/view.ts
function viewOf(report) {
  const digest = (0, (import_reporters_headline$digestOf ??= (import_reporters_headline ??= require("./reporters-headline.js")).digestOf))(report);
  const results = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(digest.results, ({ sessionId }) => sessionId);
  const ranks = new Map([...results.keys()].map((id, rank) => [id, rank]));
  const rankOf = ({ id }) => ranks.get(id) ?? ranks.size;
  const fileOf = ({ files }) => (0, (import_reporters_wording$fileNameOf ??= (import_reporters_wording ??= require("./reporters-wording.js")).fileNameOf))(files[0] ?? "");
  const namesakes = (0, (import_input_group$groupBy ??= (import_input_group ??= require("./input-group.js")).groupBy))(report.sessions, fileOf);
  const sessions = report.sessions.toSorted((a, b) => rankOf(a) - rankOf(b)).map((session, index) => ({
    ...session,
    anchor: `session-${index + 1}`,
    name: namesakes.get(fileOf(session))?.length === 1 && fileOf(session) || (0, (import_reporters_wording$shortened ??= (import_reporters_wording ??= require("./reporters-wording.js")).shortened))(session.id),
    results: results.get(session.id) ?? []
  }));
  return { report, digest, sessions: new Map(sessions.map((session) => [session.id, session])) };
}
// src/reporters/html/report.ts
function renderHtml(report, { title = "Agent governance report", runUrl } = {}) {
  const view = viewOf(report);
  const isError = report.verdict === "error";
  const diagnostics = diagnosticList(view);
  const all = [
    (0, ["problems", "What went wrong", isError && diagnostics]),
    (0, ["shortfalls", "Below the threshold", shortfallList(view)]),
    (0, ["findings", "Findings", findingList(view)]),
    (0, ["input", "About the input", !isError && diagnostics]),
    (0, ["trend", "Trend", trendOf(report.trend)]),
    (0, ["scores", "Scores", scoreTables(view)]),
    (0, ["sessions", "Sessions", sessionList(view)]),
    (0, ["files", "Changed files", fileTable(view)]),
    (0, ["usage", "Usage and cost", usageTables(view)])
  ];
  const sections = all.filter(([, , content]) => content);
  return renderPage({
    title,
    status: (import_reporters_headline$VERDICTS ??= (import_reporters_headline ??= require("./reporters-headline.js")).VERDICTS)[report.verdict],
    sections: sections.map(([id, name]) => [id, name]),
    body: (0, [verdictBanner(view), sections.map(sectionOf)]),
    footer: footerOf(report, runUrl)
  });
}
function sectionOf([id, name, content]) {
  return html`<section id="${id}" aria-label="${name}"><h2>${name}</h2><div class="stack">${content}</div></section>`;
}
function footerOf({ version, createdAt, headSha }, runUrl = "") {
  const commit = headSha && html` \u00b7 commit <code>${headSha.slice(0, 12)}</code>`;
  const run = /^https?:\/\//.test(runUrl) && html` \u00b7 <a href="${runUrl}">Workflow run</a>`;
  return html`agent-governance ${version} \u00b7 <time>${createdAt}</time>${commit}${run}`;
}
module.exports = {
  __esModule: true,
  renderHtml
};
var import_reporters_log_text$UNPRINTABLE;
var import_reporters_wording$counted;
var import_reporters_trend_rows$fileRowsOf;
var import_reporters_trend_rows$STATUS_WORDS;
var import_reporters_trend_rows$tallyOf;
var import_reporters_headline$isNoted;
var import_reporters_wording$listed;
var import_reporters_wording$quoted;
var import_reporters_wording$waiverOf;
var import_reporters_links$ruleUrl;
var import_reporters_wording$referenceOf;
var import_reporters_trend_rows$waiverLinesFor;
var import_reporters_wording$placeOf;
var import_reporters_wording$fileNameOf;
var import_reporters_headline$sizeOf;
var import_input_group$groupBy;
var import_reporters_rule_rows$ruleRowsOf;
var import_reporters_rule_rows$hasFindings;
var import_reporters_wording$findingsOf;
var import_reporters_wording$SESSIONLESS;
var import_reporters_trend_rows$figureOf;
var import_reporters_figures$dollars;
var import_reporters_trend_rows$seriesNameOf;
var import_reporters_trend_rows$timeOf;
var import_reporters_trend_rows$earlierRunsOf;
var import_reporters_trend_rows$trendRowsOf;
var import_reporters_trend_rows$TREND_COLUMNS;
var import_reporters_figures$grouped;
var import_reporters_figures$lasting;
var import_reporters_headline$isExcused;
var import_reporters_headline$headlineOf;
var import_reporters_wording$scopeOf;
var import_reporters_headline$EXCUSE;
var import_reporters_wording$shortfallOf;
var import_engine_waivers$openIdsOf;
var import_reporters_headline$digestOf;
var import_reporters_wording$shortened;
var import_reporters_headline$VERDICTS;
