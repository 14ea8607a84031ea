// The way to any other position, such as one that was restored beside the one in use.

import { useListings } from "../../state/listing.ts";
import { say } from "../../words/say.ts";

export function Others({ id }: { id: string }) {
  const others = useListings(["advisor"])?.filter((it) => it.address && it.record.id !== id);
  if (!others?.length) return null;
  return (
    <nav class="stack" aria-label={say("page-advisor-others")}>
      <strong>{say("page-advisor-others")}</strong>
      {others.map(({ address, title, details }) => (
        <a key={address} href={address}>
          {[title, ...details].join(" · ")}
        </a>
      ))}
    </nav>
  );
}
