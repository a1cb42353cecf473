import type { Finding } from "@yantra/client";
import type { JSX } from "preact";
import { counted } from "../parts/format.js";
import { Icon } from "../parts/icon.js";
import { Failure, Loading } from "../parts/notices.js";
import { visible, visibleLine } from "../parts/visible.js";
import { useLive } from "../state/live.js";
import { useRequest } from "../state/use-request.js";

/** In the order in which they are listed. */
const LOOKS = [
  { status: "failed", label: "Failed", icon: "cross", tone: "bad" },
  { status: "warning", label: "Warning", icon: "warning", tone: "warn" },
  { status: "ok", label: "OK", icon: "check", tone: "good" },
] as const;

export function Doctor(): JSX.Element {
  const { operator } = useLive();
  const {
    value: findings,
    error,
    isLoading,
    reload,
  } = useRequest("doctor", () => operator.doctor());
  return (
    <main class="page">
      <div class="toolbar">
        <h2>{findings ? summaryOf(findings) : "Doctor"}</h2>
        <button type="button" aria-disabled={isLoading} onClick={() => isLoading || reload()}>
          {isLoading ? "Checking…" : "Check again"}
        </button>
      </div>
      <Failure error={error} />
      {isLoading && !findings && <Loading what="Checking the sandbox, the journal and memory" />}
      <ul class="cards">
        {LOOKS.flatMap(({ status, label, icon, tone }) =>
          findings
            ?.filter((it) => it.status === status)
            .map(({ name, detail }) => (
              <li key={name + detail} class="finding">
                <span role="img" aria-label={label}>
                  <Icon name={icon} tone={tone} />
                </span>
                <b>{visibleLine(name)}</b>
                <p>{visible(detail)}</p>
              </li>
            )),
        )}
      </ul>
    </main>
  );
}

function summaryOf(findings: readonly Finding[]): string {
  const count = (status: Finding["status"], noun: string): string[] => {
    const { length } = findings.filter((it) => it.status === status);
    return length > 0 ? [counted(length, noun)] : [];
  };
  return (
    [...count("failed", "failure"), ...count("warning", "warning")].join(" and ") || "All is well"
  );
}
