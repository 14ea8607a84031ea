// All that the first screen leaves out.

import { fileAddress } from "../../platform/oneFile.ts";
import { href } from "../../state/route.ts";
import { Door } from "../../ui/Door.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { say } from "../../words/say.ts";

const DOORS = [
  ["puzzles", "puzzle", "page-all-puzzles", "page-all-puzzles-help"],
  ["games", "review", "page-games", "page-games-help"],
  ["demonstration", "play", "page-demonstration", "page-demonstration-help"],
  ["opponents", "people", "page-habits", "page-habits-help"],
  ["open", "open", "page-file", "page-file-help"],
] as const;

export function MoreScreen() {
  return (
    <div class="narrow stack">
      <Tabs current="more" />
      <h1 class="unseen">{say("page-more")}</h1>
      {DOORS.map(([screen, icon, title, help]) => (
        <Door key={screen} to={href(screen)} icon={icon} title={say(title)}>
          {say(help)}
        </Door>
      ))}
      <a class="small-print aside" href={fileAddress("licences.txt")}>
        {say("page-licences")}
      </a>
    </div>
  );
}
