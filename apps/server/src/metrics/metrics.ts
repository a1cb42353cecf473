interface EndedCall {
  readonly tool: string;
  /** False where the name may be one that a client made up. */
  readonly isKnownTool: boolean;
  readonly outcome: string;
  /** Absent for a call that never started. */
  readonly durationMs?: number;
}

/** How things stand at the time of a scrape. */
interface Levels {
  readonly runningCalls: number;
  readonly waitingApprovals: number;
  readonly jobs: number;
  readonly openJobs: number;
}

export interface Metrics {
  countCall(call: EndedCall): void;
  /** `route` is a pattern, such as `/v1/tools/:name`. */
  countRequest(labels: { method: string; route: string; status: string | number }): void;
  /** In Prometheus's text format. */
  text(levels: Levels): Promise<string>;
}

const MAX_TOOL_LABELS = 200;
/** No tool can have this name. */
const OTHER_TOOL = "(other)";
const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 1, 5, 15, 60, 300];

/** No label holds a job, a session or a path, so the number of series is bounded. */
export async function createMetrics(): Promise<Metrics> {
  const { Counter, Gauge, Histogram, Registry } = await import("prom-client");
  const registry = new Registry();
  const registers = [registry];
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: typeof registers } => ({
    name: `yantra_${name}`,
    help,
    registers,
  });
  const calls = new Counter({
    ...named("calls_total", "Calls that have ended."),
    labelNames: ["tool", "outcome"],
  });
  const durations = new Histogram({
    ...named("call_duration_seconds", "How long calls ran, not counting the wait before."),
    labelNames: ["tool"],
    buckets: SECONDS,
  });
  const requests = new Counter({
    ...named("http_requests_total", "HTTP requests that have ended."),
    labelNames: ["method", "route", "status"],
  });
  const gauges = {
    runningCalls: new Gauge(named("running_calls", "Calls that have yet to end.")),
    waitingApprovals: new Gauge(named("waiting_approvals", "Questions that wait for an answer.")),
    jobs: new Gauge(named("jobs", "Jobs that have a workspace.")),
    openJobs: new Gauge(named("open_jobs", "Jobs that hold a runtime.")),
  };
  const tools = new Set<string>();

  return {
    countCall({ tool: name, isKnownTool, outcome, durationMs }): void {
      if (isKnownTool && tools.size < MAX_TOOL_LABELS) tools.add(name);
      const tool = tools.has(name) ? name : OTHER_TOOL;
      calls.inc({ tool, outcome });
      if (durationMs !== undefined) durations.observe({ tool }, durationMs / 1000);
    },
    countRequest: (labels) => requests.inc(labels),
    text(levels): Promise<string> {
      for (const [name, gauge] of Object.entries(gauges)) gauge.set(levels[name as keyof Levels]);
      return registry.metrics();
    },
  };
}
