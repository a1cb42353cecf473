import { useEffect, useRef, useState } from "preact/hooks";

export interface Request<T> {
  /** Stays while the same thing is fetched again. */
  readonly value?: T;
  readonly error?: Error;
  readonly isLoading: boolean;
  reload(): void;
}

/** Fetches what `key` names, and again when `version` changes. An answer that comes too late is dropped. */
export function useRequest<T>(key: string, load: () => Promise<T>, version?: unknown): Request<T> {
  const [answer, setAnswer] = useState<{ key: string; value?: T; error?: Error; isOld?: true }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setAnswer({ key, value }),
      (error: Error) =>
        isWanted &&
        setAnswer((old) => ({ ...(old?.key === key && { value: old.value }), key, error })),
    );
    return () => {
      isWanted = false;
    };
  }, [key, version, attempt]);

  const current = answer?.key === key ? answer : undefined;
  return {
    value: current?.value,
    error: current?.error,
    isLoading: !current || current.isOld === true,
    reload(): void {
      setAnswer((old) => old && { ...old, error: undefined, isOld: true });
      setAttempt((count) => count + 1);
    },
  };
}

export interface Action {
  readonly isBusy: boolean;
  readonly error?: Error;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): void;
}

/** The state of a request that a button sends. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  const isSent = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isSent.current) return;
    isSent.current = true;
    setState({ isBusy: true });
    const error = await work().then(
      () => undefined,
      (failure: Error) => failure,
    );
    isSent.current = false;
    setState({ isBusy: false, error });
  }
  return { ...state, run };
}
