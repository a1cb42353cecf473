import type { OperatorStatus } from "@yantra/client";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Approvals } from "../approvals/approvals.js";
import { Drafts } from "../drafts/drafts.js";
import { counted } from "../parts/format.js";
import { Failure, Loading } from "../parts/notices.js";
import { visible, visibleLine } from "../parts/visible.js";
import { createLive, LiveContext, useLive } from "../state/live.js";
import { route } from "../state/route.js";
import { access } from "../state/token.js";
import { useRequest } from "../state/use-request.js";
import { Timeline } from "../timeline/timeline.js";
import { Doctor } from "../views/doctor.js";
import { Memory } from "../views/memory.js";
import { Header } from "./header.js";
import { TokenForm } from "./token-form.js";

export function App(): JSX.Element {
  const { token, wasRefused } = access.value;
  return token ? <Connected key={token} token={token} /> : <TokenForm wasRefused={wasRefused} />;
}

function Connected({ token }: { token: string }): JSX.Element {
  const live = useMemo(() => createLive(token), []);
  useLayoutEffect(() => live.close, []);
  return (
    <LiveContext.Provider value={live}>
      <Console />
    </LiveContext.Provider>
  );
}

function Console(): JSX.Element {
  const { operator, connection, epoch, approvals, reconnect } = useLive();
  const status = useRequest("status", () => operator.status(), epoch.value);
  const link = connection.value;
  const workspace = visibleLine(status.value?.workspace ?? "");
  const name = workspace.split(/[/\\]/).findLast(Boolean);
  const waiting = approvals.value.length;

  // A hidden tab draws no frames, and an ordinary effect waits for one.
  useLayoutEffect(() => {
    const mark = link.state === "down" ? "(offline) " : waiting > 0 ? `(${waiting}) ` : "";
    document.title = `${mark}${name ? `${name} · ` : ""}Yantra`;
    return () => {
      document.title = "Yantra";
    };
  }, [link.state, waiting, name]);

  return (
    <div class={`console ${link.state}`}>
      <Header name={name} workspace={workspace} />
      {link.state === "down" && (
        <div class="notice warn banner" role="alert">
          <p>Disconnected, and trying again. {visible(link.why)}</p>
          <button type="button" onClick={reconnect}>
            Try now
          </button>
        </div>
      )}
      <p class="unseen" role="status">
        {waiting > 0 && `${counted(waiting, "call")} waiting for approval`}
      </p>
      <Approvals />
      {status.value && epoch.value > 0 ? (
        <View status={status.value} />
      ) : link.state === "live" && status.error ? (
        <Failure error={status.error} retry={status.reload} />
      ) : (
        <Loading what="Connecting" />
      )}
    </div>
  );
}

function View({ status }: { status: OperatorStatus }): JSX.Element {
  const { view } = route.value;
  if (view === "memory") return <Memory hasMemory={status.hasMemory} />;
  if (view === "drafts") return <Drafts />;
  return view === "doctor" ? <Doctor /> : <Timeline hasJournal={status.hasJournal} />;
}
