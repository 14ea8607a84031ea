import { href, type Screen } from "../state/route.ts";
import { say } from "../words/say.ts";

const TABS = [
  ["levels", "page-tab-levels"],
  ["ladder", "page-tab-ladder"],
  ["more", "page-more"],
] as const;

/** The way between the screens that lie behind the first one's last door. */
export function Tabs({ current }: { current: Screen }) {
  return (
    <nav class="tabs" aria-label={say("page-door-levels")}>
      {TABS.map(([screen, name]) => (
        <a key={screen} href={href(screen)} aria-current={screen === current ? "page" : undefined}>
          {say(name)}
        </a>
      ))}
    </nav>
  );
}
