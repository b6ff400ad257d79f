// Where some expansions conflict or leave a gap.

import { $, button, capital, fill, h, list, toggled } from "./dom.js";
import { expansionChips } from "./position.js";
import { search } from "./search.js";
import { act, onChange, openText, seen, state, update } from "./store.js";

const chosen = () => state.fields.audited ?? seen.view?.expansions ?? [];
const together = (names) => capital(names.length > 1 ? names.join(" with ") : `${names[0]} with the base game`);

const finding = ({ expansions, kind, text, outcomes, ruling, replayed, scenario }, i) => h("article", {},
  h("h3", {}, together(expansions), " ", h("small", {}, kind)), h("p", {}, `${capital(text)}.`),
  h("table", {}, outcomes.map(({ resolution, outcome }) => h("tr", {}, h("th", {}, resolution), h("td", {}, outcome)))),
  h("p", { class: "hint" }, ruling ? `Our ruling ${ruling} settles it. It is not official.` : "No ruling settles this."),
  replayed && button(`witness-${i}`, () => act(() => openText(scenario, "finding.yaml")), "Open this position"));

export const findings = ({ findings: found, pairs }) => pairs && [
  found.map(finding),
  list(pairs.filter(({ status }) => status !== "finding").map(({ expansions, status, not_analysed: unread }) =>
    [`${together(expansions)}: ${status}`, unread.length > 0 && h("small", {}, ` (${unread.join("; ")})`)]), "entries"),
];

onChange(() => {
  if (state.tab !== "rulings" || !seen.start) return;
  fill($("audit-list"), expansionChips("audit", chosen(), (name) => update({ fields: { ...state.fields, audited: toggled(chosen(), name) } })));
  $("audit").disabled = !chosen().length;
});

$("audit").addEventListener("click", () => search("conflicts", { question: "audit", expansions: chosen() }, false));
