import { FileText, Paperclip, Pencil, PenLine, Send } from "lucide-react";
import { useState } from "react";
import { type Api, useOpen, useProject, useRead } from "../api";
import { useCompanyName } from "../contract/companies";
import {
  ActionButton,
  Author,
  Button,
  Card,
  DownloadLink,
  Facts,
  humanize,
  ItemLink,
  Loaded,
  Notice,
  Page,
  Quote,
  Section,
  useFormat,
} from "../ui";
import { AnswerDialog, VoidDialog } from "./AnswerDialog";
import { PaperBadge } from "./PaperBadge";
import { PaperDialog } from "./PaperDialog";
import { isPriced, keepsBooks, kindNames, kindsFor, timeWords } from "./words";

interface PaperProps {
  paper: Api.PaperView;
  version: number;
}

function Attachment({ paper, file }: { paper: string; file: Api.ChangesFile }) {
  return (
    <DownloadLink action="download_paper_file" input={{ paper, hash: file.hash }} small icon={Paperclip}>
      {file.name}
    </DownloadLink>
  );
}

function RunningTotals({ running, fixed }: { running: Api.ContractsPosting; fixed: boolean }) {
  const { money, date } = useFormat();
  const rows = [
    ["At award", running.award],
    ["Net of earlier change orders", running.earlier],
    ["Before this change order", running.before],
    ["This change order", running.amount],
    ["With this change order", running.after],
  ];
  return (
    <Card title="Contract sum and time">
      <table className="changes-sums">
        <tbody>
          {rows.map(([label, amount]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td className="num">{money(amount)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {running.completion_before && (
        <p>
          Completion: {date(running.completion_before)} before, {date(running.completion_after)} after.
        </p>
      )}
      {!fixed && <p className="muted small">These move if another change order is executed first.</p>}
    </Card>
  );
}

function Parts({ parts, total }: { parts: Api.ChangesPart[]; total: string | undefined }) {
  const { money } = useFormat();
  const rows = parts.map((part, place) => ({ ...part, place }));
  return (
    <Card title="What it adds up">
      <table className="changes-sums">
        <tbody>
          {rows.map(({ title, amount, place }) => (
            <tr key={place}>
              <th scope="row">{title}</th>
              <td className="num">{money(amount)}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">Total</th>
            <td className="num">{money(total)}</td>
          </tr>
        </tbody>
      </table>
    </Card>
  );
}

/** One fact for each relation, with all its papers. */
function linkFacts(links: readonly Api.PaperRelative[]) {
  return [...new Set(links.map(({ relation }) => relation))].map((relation) => {
    const papers = (
      <ul className="plain-list stack tight">
        {links
          .filter((link) => link.relation === relation)
          .map((link) => (
            <li key={link.id}>
              <ItemLink item={link} />
            </li>
          ))}
      </ul>
    );
    return [humanize(relation), papers] as const;
  });
}

function Mark({ paper, mark }: { paper: string; mark: Api.ChangesMark }) {
  const { date } = useFormat();
  const by = mark.for ? `${mark.for}, recorded by ${mark.by.name}` : mark.by.name;
  return (
    <div className="stack tight">
      <div className="row">
        <PaperBadge status={mark.outcome} />
        {mark.party && <strong>{humanize(mark.party)}</strong>}
        <span className="muted small">
          <bdi>{by}</bdi>
          {mark.stands_in_for && `, for ${mark.stands_in_for}`}, {date(mark.day)}
        </span>
        {mark.file && <Attachment paper={paper} file={mark.file} />}
      </div>
      {mark.text && <Quote>{mark.text}</Quote>}
    </div>
  );
}

function Actions({ paper, version }: PaperProps) {
  const [role] = useProject().roles;
  const open = useOpen();
  const [dialog, setDialog] = useState<"edit" | "answer" | "void">();
  const shared = { paper, version, onClose: () => setDialog(undefined) };
  const mine = keepsBooks(role) || kindsFor(role).some((kind) => kind === paper.kind);
  const changeable = mine && !["executed", "settled", "void", "superseded"].includes(paper.status);
  const isDraft = paper.status === "draft";
  const signable = paper.possible_answers?.includes("signed");
  const answerLabel = signable
    ? "Sign or return"
    : ({ notice: "Record service", potential_change: "Mark as proceeding" }[paper.kind as string] ??
      "Answer");
  return (
    <>
      <DownloadLink action="print_paper" input={{ paper: paper.id }} icon={FileText}>
        PDF
      </DownloadLink>
      {mine && paper.voidable && <Button onClick={() => setDialog("void")}>Void</Button>}
      {changeable && isDraft && (
        <Button icon={Pencil} onClick={() => setDialog("edit")}>
          Edit
        </Button>
      )}
      {changeable && !isDraft && (
        <ActionButton
          action="draft_paper"
          input={{ revises: paper.id }}
          onDone={({ id }) => open("changes", id)}
        >
          Revise
        </ActionButton>
      )}
      {isDraft && (paper.yours || role === "manager") && (
        <ActionButton
          action="issue_paper"
          input={{ paper: paper.id, expected_version: version }}
          variant="primary"
          icon={Send}
        >
          {paper.kind.endsWith("change_order") ? "Sign and issue" : "Issue"}
        </ActionButton>
      )}
      {paper.possible_answers && (paper.yours || role === "manager") && (
        <Button
          variant={paper.yours ? "primary" : "plain"}
          icon={PenLine}
          onClick={() => setDialog("answer")}
        >
          {paper.yours ? answerLabel : "Record their reply"}
        </Button>
      )}
      {dialog === "edit" && <PaperDialog existing={{ paper, version }} onClose={shared.onClose} />}
      {dialog === "answer" && <AnswerDialog {...shared} />}
      {dialog === "void" && <VoidDialog {...shared} />}
    </>
  );
}

function Paper({ paper, version }: PaperProps) {
  const format = useFormat();
  const companyName = useCompanyName();
  return (
    <Page
      title={paper.title}
      subtitle={`${paper.number} · ${kindNames[paper.kind]}`}
      back="changes"
      layout="narrow"
      badges={<PaperBadge status={paper.status} />}
      actions={<Actions paper={paper} version={version} />}
    >
      <div className="stack loose">
        {paper.next && <Notice>{paper.next}</Notice>}
        {paper.overdue && <Notice tone="warn">The reply was due on {format.date(paper.due)}.</Notice>}
        <Card standing={paper.status === "draft" && paper.drafted_by.agent ? "prepared" : undefined}>
          <Facts
            facts={[
              ["Subcontractor", paper.company && companyName(paper.company)],
              ["Held by", paper.held_by?.map(humanize).join(", ")],
              ["Due", paper.due && format.date(paper.due)],
              [
                "Amount",
                paper.amount &&
                  (paper.parts
                    ? format.money(paper.amount)
                    : `${format.money(paper.amount)}, ${paper.basis}`),
              ],
              ["Time", isPriced(paper.kind) && timeWords(paper.days)],
              ["Given as", paper.period],
              ["First seen", paper.found && format.date(paper.found)],
              [
                "Decision",
                paper.decision && (
                  <ItemLink key="decision" item={{ id: paper.decision, page: "decisions" }} />
                ),
              ],
              ["Drafted by", <Author key="author" author={paper.drafted_by} />],
              ["Issued", paper.issued_by && `${format.dateTime(paper.issued)}, by ${paper.issued_by.name}`],
              ...linkFacts(paper.links ?? []),
            ]}
          />
          <p className="changes-text">{paper.text}</p>
          {paper.files && (
            <div className="row">
              {paper.files.map((file) => (
                <Attachment key={file.hash} paper={paper.id} file={file} />
              ))}
            </div>
          )}
        </Card>
        {paper.parts && <Parts parts={paper.parts} total={paper.amount} />}
        {paper.running && Number(paper.running.award) !== 0 && (
          <RunningTotals running={paper.running} fixed={paper.status === "executed"} />
        )}
        {paper.marks && (
          <Section title="Answers and signatures">
            {paper.marks.map((mark) => (
              <Mark key={`${mark.party} ${mark.outcome}`} paper={paper.id} mark={mark} />
            ))}
          </Section>
        )}
      </div>
    </Page>
  );
}

export function PaperPage({ id }: { id: string }) {
  const read = useRead("get_paper", { paper: id });
  return <Loaded read={read}>{(paper) => <Paper paper={paper} version={read.version} />}</Loaded>;
}
