import { useEffect, useState } from "preact/hooks";

/** The time in milliseconds. The component is drawn again each second. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
