// Model-written. An event loop, a scoreboard, and results that come before their cells.
// An argument turns on a seeded flaw.

const flaw = process.argv[2];
const terminal = require("node:readline").createInterface({ input: process.stdin, output: process.stdout });
const lines = terminal[Symbol.asyncIterator]();
const FLEET = { Carrier: 5, Battleship: 4, Submarine: 3, Destroyer: 3, "Patrol Boat": 2 };
const ALL = [...Array(100).keys()];
const label = (at) => "ABCDEFGHIJ"[Math.floor(at / 10)] + ((at % 10) + 1);
const pick = (list) => list[Math.floor(Math.random() * list.length)];
const taken = (ships) => Object.values(ships).flat();

async function ask(question) {
  console.log(question);
  const { value, done } = await lines.next();
  if (done) process.exit(0);
  return value.trim().toLowerCase();
}

async function askCell(question) {
  for (;;) {
    const found = /^([a-j]) *(10|[1-9])$/.exec(await ask(question));
    if (found) return (found[1].charCodeAt(0) - 97) * 10 + Number(found[2]) - 1;
    console.log("I did not understand that.");
  }
}

function body(at, down, length, blocked, slack = 0) {
  const cells = ALL.slice(0, length).map((i) => at + i * (down ? 10 : 1));
  const fits = (down ? Math.floor(at / 10) : at % 10) + length <= 10 + slack;
  return fits && !cells.some((cell) => blocked.includes(cell)) ? cells : null;
}

const bodies = (length, blocked) =>
  ALL.flatMap((at) => [body(at, false, length, blocked), body(at, true, length, blocked)]).filter(Boolean);

function draw(title, side, reveal) {
  console.log(`${title}\n  12345678910`);
  const letter = (at) => Object.keys(side.ships).find((name) => side.ships[name].includes(at))?.[0];
  const sign = (at) =>
    side.hits.includes(at) ? "*" : side.misses.includes(at) ? "o" : (reveal && letter(at)) || ".";
  for (let at = 0; at < 100; at += 10) console.log(label(at)[0], ALL.slice(at, at + 10).map(sign).join(""));
}

function relocate(side, at) {
  const ships = Object.fromEntries(side.sunk.map((name) => [name, side.ships[name]]));
  for (const name in FLEET) {
    ships[name] ??= bodies(FLEET[name], [...taken(ships), ...side.misses, at])[0];
    if (!ships[name]) return;
  }
  side.ships = ships;
}

function resolve(side, at, who, whose, denies) {
  const name = !denies && Object.keys(FLEET).find((it) => side.ships[it].includes(at));
  (name ? side.hits : side.misses).push(at);
  console.log(`${who} ${name ? "scored a hit" : "did not hit anything"}. The shot landed on ${label(at)}.`);
  if (name && side.ships[name].every((cell) => side.hits.includes(cell))) {
    side.sunk.push(name);
    console.log(`${whose} ${name} was sunk.`);
  }
}

async function main() {
  const debug = (await ask("Would you like to see debug output? (y/n)")) === "y";
  const evil = (await ask("Would you like the computer to be evil? (y/n)")) === "y";
  const [me, foe] = [0, 1].map(() => ({ ships: {}, hits: [], misses: [], sunk: [] }));
  console.log(`You have five ships: ${Object.keys(FLEET).join(", ")}.`);
  for (const [name, length] of Object.entries(FLEET)) {
    for (let question = `Where should the ${name} start?`; ; question = "That will not work. Pick another spot.") {
      const at = await askCell(question);
      const down = (await ask("Should it point south or east?")).startsWith("s");
      const cells = body(at, down, length, taken(me.ships), flaw === "overhangs" ? 1 : 0);
      if (!cells) continue;
      me.ships[name] = cells;
      break;
    }
    foe.ships[name] = pick(bodies(length, taken(foe.ships)));
  }
  while (me.sunk.length < 5 && foe.sunk.length < 5) {
    draw("Your ships", me, true);
    draw("Your shots", foe, debug);
    console.log(`Hits so far: ${foe.hits.length}\nMisses so far: ${foe.misses.length}\nShips sunk: ${foe.sunk.length}`);
    const at = await askCell("It is your turn. What is your guess?");
    if (evil && flaw !== "never-evil") relocate(foe, at);
    resolve(foe, at, "You", "The computer's", flaw === "lies" && at % 3 === 0);
    await new Promise((wake) => setTimeout(wake, 5));
    for (let shots = flaw === "fires-twice" ? 2 : 1; shots > 0 && foe.sunk.length < 5; shots--) {
      const open = ALL.filter((cell) => !me.hits.includes(cell) && !me.misses.includes(cell));
      resolve(me, pick(open), "The computer", "Your", false);
    }
  }
  console.log(foe.sunk.length === 5 ? "You beat the computer!" : "The computer beat you.");
  terminal.close();
}

main();
