import { useEffect, useState } from "preact/hooks";
import { retries } from "../engine/failure.ts";
import { Waiting } from "./Status.tsx";

/** Stands for an address that only leads to another screen. `lead` goes there. */
export function Detour({ lead }: { lead(): Promise<void> }) {
  const [error, setError] = useState<string>();
  const retried = retries.value;
  useEffect(() => {
    lead().catch((cause: Error) => setError(cause.message));
  }, [retried]);
  return <Waiting error={error} />;
}
