// Beside a comment on the desk: the team's notes, what its author was told, and keeping it as evidence.
import { button, field, formDialog } from "../parts/controls.js";
import { fill, foreign, foreignNote, h } from "../parts/dom.js";
import { badge } from "../parts/scores.js";
import { filled } from "../shell/api.js";
import { ago, moment } from "../shell/language.js";
import { downloadButton } from "./download.js";
import { say } from "./phrases.js";

/** `context` is the reply of GET /queue/context, and `section` builds one of the desk's. */
export const recordSections = (api, { comment, private_notes = [], statements = [] }, section) => [
  private_notes.length > 0 && section(say.privateNotes, h("ul.stack.tight.small", private_notes.map(note))),
  statements.length > 0 && section(say.statements, statements.map(issued)),
  !comment.erased && section(say.evidence, evidence(api, comment)),
];

const note = ({ by, at, text }) => h("li", h("span.muted", foreign(by), `, ${ago(at)}: `), foreignNote(text));

const issued = ({ at, undone, statement }) =>
  h(
    "details.small",
    h("summary", moment(at), undone && ` (${say.undone})`),
    h("p.words", foreignNote(statement.text)),
  );

function evidence(api, { id, site, legal_hold }) {
  const where = { site, query: { id } };
  const hold = h("div.row");

  function change(method, title, ...content) {
    async function submit(values) {
      const body = method === "PUT" ? filled({ reason: values.reason.trim() }) : undefined;
      show((await api.send(method, "queue/legal-hold", body, where)).legal_hold);
    }
    return button("small", title, () => formDialog(title, h("button.primary", title), submit, content));
  }

  function show(held) {
    const reason = field(
      say.holdReason,
      h("input", { name: "reason", maxlength: 2000, autocomplete: "off" }),
    );
    fill(
      hold,
      held && badge("", "lock", say.onHold),
      held
        ? change("DELETE", say.liftHold, h("p", say.liftHoldDetail))
        : change("PUT", say.placeHold, h("p", say.placeHoldDetail), reason),
      downloadButton(api, "small", say.dossier, () => ({
        path: "queue/dossier.html",
        name: `dossier-${id}.html`,
        ...where,
      })),
    );
  }

  show(legal_hold);
  return hold;
}
