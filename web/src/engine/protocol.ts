// Generated from the Rust types by `npm run protocol`. Do not edit.

export type AdviceView = {
  heat: HeatView;
  /**
   * The cells to shoot this turn: none while copying, or once the fleet is sunk.
   */
  cells: Array<Cell>;
  text: Message;
  /**
   * Why that is not the likeliest cell.
   */
  reason: Message | null;
  /**
   * The question about the first of the cells.
   */
  question: Question | null;
  /**
   * What the odds assume of the opponent, in sentences.
   */
  assumptions: Array<Message>;
  /**
   * The offer of [`AddGame`](super::AdvisorCommand::AddGame), for a friend's finished game.
   */
  offer: Message | null;
};

export type Advised = {
  text: string;
  view: AdvisorView;
  /**
   * What a link to this position carries.
   */
  shared: string;
  /**
   * The text to ask advice for. It changes only when the advice may.
   */
  bare: string;
  /**
   * The same for the positions that are likely next, whatever the advice.
   */
  likely_next: Array<string>;
  teaching: Teaching | null;
};

export type AdvisorCommand =
  | { choose: Cell | null }
  | { answer: { cell: Cell; kind: AnswerKind } }
  | { name: { cell: Cell; letter: string | null } }
  | { remove: Cell }
  | { mend: number }
  | { copy: boolean }
  | { paint: Stroke }
  | { volley: number }
  | "undo"
  | { restart: string }
  | { use_rules: string }
  | { load: SharedLog }
  | "turn_letters"
  | { opponent: string }
  | { their_shot: Cell }
  | "add_game"
  | { rename: Name };

/**
 * A game as a list shows it.
 */
export type AdvisorSummary = {
  /**
   * The name that the person gave it, which may be empty.
   */
  name: Name;
  /**
   * That name, or else one that is made from its number.
   */
  title: Message;
  game: ChoiceView;
  progress: Message;
  /**
   * Whether the whole fleet is sunk, so that the [next game](Advisor::next_game) is on offer.
   */
  is_over: boolean;
};

export type AdvisorView = {
  summary: AdvisorSummary;
  rules: RulesView;
  log: string;
  board: BoardView;
  /**
   * Oldest first.
   */
  entries: Array<ShotView>;
  /**
   * The answers that the rules can give.
   */
  answers: Array<AnswerKind>;
  /**
   * The question about a cell that the person chose. It comes before the advice's.
   */
  question: Question | null;
  naming: Naming | null;
  /**
   * While there is one, no advice can be had. A board that is still being copied has none.
   */
  conflict: ConflictView | null;
  /**
   * While a board is being copied, what to do.
   */
  copying: Message | null;
  /**
   * Under Salvo, the shots in a volley now, and at most.
   */
  volley: [number, number] | null;
  /**
   * Why the entries may not say what was meant.
   */
  caution: Message | null;
  /**
   * What the last command came to, in sentences.
   */
  notices: Array<Message>;
  can_undo: boolean;
  /**
   * The name of the opponent's habits, and the key of their profile if they are a friend.
   */
  opponent: string;
  profile_key: string | null;
  /**
   * Only a friend's are taken.
   */
  their_shots: TheirShotsView | null;
  /**
   * The built-in opponents, and this one: each with its name and its title.
   */
  opponents: Array<[string, Message]>;
};

/**
 * An answer without its details.
 */
export type AnswerKind = "miss" | "hit" | "sunk";

/**
 * What the player has said of how to read it, in the forms that the terminal's flags take.
 */
export type Answers = { rules?: string; legend?: string; side?: string };

export type ApiRefusal = {
  /**
   * The message in English.
   */
  error: string;
  code: RefusalCode;
  message: Message;
};

/**
 * A value that fills a gap in a message, or chooses between its wordings.
 */
export type Argument = number | Numeral | string | string | Array<Argument> | Message;

export type Award = {
  stars: Stars;
  /**
   * A word or two of praise.
   */
  grade: Message;
};

export type BattleCommand =
  | { aim: Cell }
  | "fire_marked"
  | { choose: Array<Cell> }
  | { unmark: Array<Cell> }
  | "advance"
  | "finish"
  | "undo"
  | "hint"
  | "show_heat"
  | "give_up"
  | "ready"
  | "turn_letters"
  | { debug: boolean };

export type BattleView = {
  summary: GameSummary;
  phase: Phase;
  /**
   * What to do next, in a few words.
   */
  prompt: Message;
  /**
   * What the game is about, until the first shot; a lesson stays to the end.
   */
  briefing: Message | null;
  /**
   * Whether the briefing is a lesson.
   */
  is_lesson: boolean;
  rules: Message;
  /**
   * Whether the save would show one friend the other's layout, and so must not be offered.
   */
  is_secret: boolean;
  /**
   * Whether the game allows undo at all.
   */
  has_undo: boolean;
  target: BoardView;
  target_title: Message;
  /**
   * Such as `12 hits to go`, once there has been a hit.
   */
  target_status: Message | null;
  /**
   * The viewer's own waters, unless there is no return fire or the screen is changing hands.
   */
  own: BoardView | null;
  own_title: Message;
  /**
   * Such as `4 of 5 afloat`.
   */
  own_status: Message | null;
  meter: MeterView;
  news: News | null;
  /**
   * What the computer has to say, if it is the opponent.
   */
  remark: Remark | null;
  /**
   * The viewer's last volley, and then the other side's since.
   */
  calls: Array<Calls>;
  marked: Array<Cell>;
  hint: HintView | null;
  /**
   * What the last command came to.
   */
  notice: Message | null;
  /**
   * The viewer's shots.
   */
  position: string;
  can_undo: boolean;
  /**
   * Whether [`Battle::rearrange`] is on offer.
   */
  can_rearrange: boolean;
};

/**
 * What a new game begins from.
 */
export type Beginning =
  | { choice: { choice: string; reads_cyrillic: boolean } }
  | { position: SharedLog }
  | { after: string };

export type BestLine = {
  text: Message;
  /**
   * The board once the line has been played.
   */
  board: BoardView;
};

/**
 * A board the way round that it is shown: `x` counts across and `y` down.
 */
export type BoardView = {
  lettering: Lettering;
  top_labels: Array<string>;
  side_labels: Array<string>;
  /**
   * Line by line, from the top.
   */
  cells: Array<Array<CellView>>;
  /**
   * In fleet order.
   */
  ships: Array<ShipView>;
  /**
   * Where ships lay before they dodged the last volley.
   */
  wakes: Array<Place>;
};

/**
 * One side's latest shots.
 */
export type Calls = {
  who: Message;
  shots: Array<ShotView>;
  /**
   * Why there are none, if that needs saying.
   */
  note: Message | null;
  /**
   * Which of several shots sank what, for a screen that has room only for signs.
   */
  sinkings: Message | null;
  /**
   * The cry of a hit among the shots, or else of a miss, for a screen that has room for one.
   */
  cry: Message | null;
};

/**
 * A place on the board. The letter is the row and the number is the column: `A1` is top left.
 *
 * Cells order as they are read: by row, then by column.
 */
export type Cell = string;

export type CellHeat = {
  cell: Cell;
  /**
   * At most two characters: `21`, `<1`, or `!!` and `.` for a certain ship and certain water.
   */
  figure: string;
  /**
   * In full, such as `21.4%`.
   */
  chance: Numeral;
  /**
   * From 0 to 1, which is the likeliest cell.
   */
  warmth: number;
};

export type CellState = "open" | "island" | "water" | "miss" | "hit" | "sunk";

export type CellView = {
  /**
   * For commands. Show `name`.
   */
  cell: Cell;
  name: string;
  state: CellState;
  /**
   * Whether it is a miss that a ship slid out from under.
   */
  dodged: boolean;
  /**
   * The letter of the ship that is known to be here.
   */
  letter: string | null;
  /**
   * The index of the ship whose place covers the cell.
   */
  ship: number | null;
  /**
   * What is here, for a screen reader.
   */
  description: Message;
};

/**
 * A session after a command: what to store, and what to draw.
 */
export type Changed<View> = { text: string; view: View };

/**
 * A choice, with what it takes to draw its fleet.
 */
export type ChoiceView = {
  choice: string;
  title: Message;
  /**
   * Where the game is played, or else how.
   */
  about: Message;
  rules: RulesView;
};

/**
 * What a menu has chosen.
 */
export type Choices = {
  opponent: Opponent;
  rules: string;
  /**
   * Left out, the number is the level's own.
   */
  islands: number | null;
};

export type ConflictView = {
  text: Message;
  /**
   * The entries that cannot all be true.
   */
  cells: Array<Cell>;
  /**
   * Likeliest first. Offer `shown` of them, with the rest one step away.
   */
  mends: Array<Message>;
  shown: number;
  /**
   * The offers of other rules that fit.
   */
  other_rules: Array<Message>;
};

export type CreatedMatch = {
  id: string;
  token: string;
  /**
   * For the guest. It works once.
   */
  invitation: string;
};

/**
 * What a turn came to, for the viewer.
 */
export type Cue =
  | "miss"
  | "dodge"
  | "first_hit"
  | "hit"
  | "sunk"
  | "cornered"
  | "spared"
  | "damage"
  | "loss"
  | "victory"
  | "defeat";

/**
 * How hard to try for exact odds. Ask for a glance first, and for more only if it is not exact.
 */
export type Effort = "glance" | "phone" | "desktop";

export type Ending = {
  /**
   * Whether the computer won.
   */
  lost: boolean;
  headline: Message;
  /**
   * The headline for someone who did not play the game.
   */
  shared_headline: Message;
  award: Award | null;
  /**
   * At a stage, how to do better next time.
   */
  goal: Message | null;
  /**
   * The stage that this win has opened.
   */
  next_stage: LadderStage | null;
  /**
   * How the fleet behaved.
   */
  details: Array<Message>;
  seed: string;
  /**
   * Whether [`Battle::par_view`] has more to say.
   */
  has_par: boolean;
  has_replay: boolean;
  /**
   * The sides that can be reviewed, each with a label.
   */
  reviews: Array<[Side, Message]>;
  /**
   * The label for another game like it, or `None` where [`Battle::reply`] comes next.
   */
  again: Message | null;
  /**
   * The puzzle that follows a step of the introduction, unless today's does.
   */
  next_lesson: string | null;
};

export type Forecast = {
  advice: AdviceView;
  /**
   * The bare texts of the positions that the suggested shot may lead to.
   */
  likely_next: Array<string>;
};

/**
 * A profile and some saves after a `forget`. A save that has not changed is null.
 */
export type Forgotten = { profile: string; saves: Array<string | null> };

export type GameEffect =
  { kind: "record"; outcome: string } | { kind: "learn"; teaching: Teaching };

/**
 * A game in a list of games. It holds no secret.
 */
export type GameSummary = {
  title: Message;
  /**
   * Such as `12 shots, with help`.
   */
  progress: Message;
  /**
   * Such as `3 hits, last shot E5`, which tells apart two copies that have gone different ways.
   */
  last_shot: Message | null;
  /**
   * Such as `Won`, once the game is over. It suits someone else's game too.
   */
  result: Message | null;
  /**
   * The puzzle that it is a try at.
   */
  puzzle: string | null;
  /**
   * In a puzzle, the misses so far and those of par.
   */
  misses: [number, number] | null;
  /**
   * The stage of the ladder that it is.
   */
  stage: LadderStage | null;
  /**
   * Whether it plays itself, and so should be paced and need not be kept.
   */
  is_demonstration: boolean;
};

/**
 * The screen between two people's turns.
 */
export type HandOver = { text: Message; button: Message };

export type HeatView = {
  /**
   * Such as `144 layouts`, or `at least 3 layouts`.
   */
  count: Message;
  exact: boolean;
  /**
   * The cells still to be shot, or none if the odds could not be worked out.
   */
  cells: Array<CellHeat>;
  /**
   * What the figures mean, or why there are none.
   */
  legend: Message;
};

/**
 * A layout that is slow to be found.
 */
export type HidingView = { board: BoardView; text: Message };

export type HintView = {
  cells: Array<Cell>;
  /**
   * A single cell's chance of a hit, if it could be worked out, and whether it was counted.
   */
  chance: [number, boolean] | null;
  text: Message;
};

/**
 * What only the user can say. Each is answered by a field of [`Options`](super::Options).
 */
export type ImportQuestion =
  | {
      about: "signs";
      /**
       * The signs.
       */
      signs: Array<string>;
    }
  | {
      about: "side";
      /**
       * The names in the file.
       */
      names: Array<string>;
    }
  | { about: "encoding" }
  | {
      about: "sinkings";
      /**
       * The rule to confirm if they do not.
       */
      reveal: string;
    };

/**
 * What someone who holds an invitation may see before taking the seat.
 */
export type InvitationView = {
  /**
   * Whether the seat has a player already, who is moving to this device.
   */
  is_transfer: boolean;
  duel: boolean;
  text: Message;
  rules: Message;
};

/**
 * One stage of the ladder. It is written as its number, from 1.
 */
export type LadderStage = number;

export type LadderView = {
  stages: Array<StageView>;
  /**
   * What Play starts: the first stage not yet won, and after that one with a star left to earn.
   */
  current: StageView;
  /**
   * Those of all the stages together.
   */
  stars: Stars;
};

/**
 * How a board's cells are labelled. A cell is a letter and a number either way.
 */
export type Lettering = "side" | "top" | "cyrillic";

/**
 * A pairing of defender and shooter. Those that shoot back run from easy to hard.
 */
export type Level = "easy" | "evil" | "normal" | "hard" | "race" | "nightmare" | "solo";

export type LevelView = { level: Level; title: Message; description: Message };

export type ListedAdvisor = { summary: AdvisorSummary; shared: string };

export type MatchPhase = "waiting" | "placing" | "playing" | "over";

export type MatchResult = "won" | "lost" | "drawn" | "called_off";

export type MatchReview = {
  label: Message;
  /**
   * A save, in which the shots are those of `side`.
   */
  text: string;
  side: Side;
  has_replay: boolean;
};

/**
 * The finished rounds, by who won them.
 */
export type MatchScore = { you: number; them: number; drawn: number };

export type MatchScreen = {
  rules: Message;
  /**
   * The other player's name, or a stand-in.
   */
  opponent: Message;
  /**
   * The running score, once a round has been finished.
   */
  score: Message | null;
  /**
   * The player's fleet, until the battle begins.
   */
  own: BoardView | null;
  /**
   * Its phase is `thinking` while the other player is awaited.
   */
  battle: BattleView | null;
  /**
   * At the end, the player's shots and then the other's, unless there are none.
   */
  reviews: Array<MatchReview>;
};

/**
 * What a player is sent. Until the end it holds nothing of the other's layout but the answers, and
 * in a duel nothing of the other's shots.
 */
export type MatchView = {
  phase: MatchPhase;
  /**
   * What to send with the next shots. It never repeats, even in a later round.
   */
  turn: number;
  /**
   * Whether the player may fire now.
   */
  your_turn: boolean;
  your_log: Array<string>;
  their_log: Array<string>;
  your_layout: string | null;
  their_layout: string | null;
  /**
   * It grows whenever this view changes.
   */
  revision: number;
  /**
   * With any islands.
   */
  rules: string;
  duel: boolean;
  round: number;
  your_name: Name;
  their_name: Name | null;
  /**
   * How many cells to fire at, or 0 if it is not the player's turn.
   */
  volley: number;
  /**
   * The other's shots since the player's last volley.
   */
  missed: Array<string>;
  /**
   * Whether the player is to place, to fire, or to answer a rematch.
   */
  awaits_you: boolean;
  result: MatchResult | null;
  /**
   * Whether the round ended with a resignation.
   */
  resigned: boolean;
  score: MatchScore;
  rematch: RematchAsked;
  title: Message;
  /**
   * How things stand, in a sentence or two.
   */
  status: Message;
  /**
   * Only from [`Match::view_with_screen`].
   */
  screen: MatchScreen | null;
};

export type MenuView = {
  /**
   * The ladder of a player who has no results yet.
   */
  ladder: LadderView;
  /**
   * From easy to hard, and then the one that does not shoot back.
   */
  levels: Array<LevelView>;
  presets: Array<RulesView>;
  /**
   * What the advisor offers when it asks which game is being played.
   */
  known_games: Array<ChoiceView>;
  touch: Array<[Touch, Message]>;
  reveal: Array<[Reveal, Message]>;
  turns: Array<[Turns, Message]>;
  /**
   * The characters that a name keeps.
   */
  longest_name: number;
};

/**
 * An entry of the catalogue, and its arguments.
 */
export type Message = { id: string; arguments: { [key in string]: Argument } };

/**
 * It follows from the answers alone, so it gives nothing away.
 */
export type MeterView = {
  /**
   * From 0 to 1.
   */
  level: number;
  /**
   * The level before the viewer's last volley.
   */
  earlier_level: number;
  /**
   * The hiding places that this volley ruled out.
   */
  took: number;
  /**
   * Whether the fleet has only one set of cells left to lie on.
   */
  is_full: boolean;
  /**
   * Such as `37% cornered`.
   */
  reading: Message;
  /**
   * Such as `−28 hiding places`, or how many there are.
   */
  detail: Message | null;
  /**
   * What the volley did, in sentences for a screen reader, if it did anything.
   */
  spoken: Message | null;
};

export type Mood = "gloating" | "smug" | "wary" | "nervous" | "hurt" | "beaten";

/**
 * A name that is short and on one line, and has no character that could steer a terminal or turn
 * the text round it. It may come from someone else's link.
 */
export type Name = string;

/**
 * Asks which ship was struck. It may be left unanswered.
 */
export type Naming = {
  cell: Cell;
  text: Message;
  /**
   * Each kind's letter and name.
   */
  ships: Array<[string, Message]>;
  /**
   * The letter that has been entered.
   */
  given: string | null;
};

export type News = {
  /**
   * The number of the turn that it is about, from 1. An ending has the next, since a match can
   * end with no shot.
   */
  turn: number;
  cue: Cue;
  /**
   * A few words, if it is worth a banner. Those for a loss last until the viewer fires again.
   */
  banner: Message | null;
  /**
   * Whether it is a loss that the rules keep from the other side, who may be in earshot.
   */
  is_secret: boolean;
};

/**
 * The screen that comes next, with the text that it starts from.
 */
export type Next =
  | { kind: "placing"; text: string }
  | { kind: "battle"; text: string }
  | { kind: "challenge"; link: string; invitation: Message };

/**
 * A number that is already rounded, and is written with the signs of the reader's language.
 */
export type Numeral = {
  /**
   * As English writes it: `1,024`, `+0.5` or `<0.1%`.
   */
  numeral: string;
};

export type Opened =
  | {
      kind: "game";
      text: string;
      summary: GameSummary;
      is_challenge: boolean;
      /**
       * Whether `text` holds a layout that a player must not see yet.
       */
      is_secret: boolean;
      /**
       * The sides that can be reviewed, each with a label that suits anyone's game.
       */
      reviews: Array<[Side, Message]>;
    }
  | {
      kind: "log";
      /**
       * What a link to its review holds.
       */
      text: string;
      shared: SharedLog;
      /**
       * The board as it was read.
       */
      board: BoardView;
      rules: RulesView;
      entries: number;
      /**
       * What was passed over or assumed.
       */
      notes: Array<Message>;
      /**
       * Why it cannot be reviewed.
       */
      unreviewable: Message | null;
    }
  | { kind: "puzzle"; id: string }
  | { kind: "question"; question: ImportQuestion; cause: Message };

export type Opponent =
  | { level: { level: Level; debug: boolean } }
  | { friend: { names: [Name, Name]; head_start: number } }
  | { link: { from: Name } }
  | "demonstration";

export type ParView = {
  text: Message;
  /**
   * Whether par was beaten or, where that cannot be done, reached.
   */
  praised: boolean;
  /**
   * The first shot that put a puzzle's par out of reach.
   */
  slip: Message | null;
  best_line: BestLine | null;
  /**
   * The result to send to others, line by line. It gives away no cell.
   */
  share: Array<Message>;
};

export type Phase =
  | { kind: "aiming"; volley: number; cornered: boolean }
  | { kind: "thinking" }
  | ({ kind: "hand_over" } & HandOver)
  | ({ kind: "over" } & Ending);

/**
 * Where a ship is drawn, from its top or left end.
 */
export type Place = {
  start: Cell;
  x: number;
  y: number;
  length: number;
  vertical: boolean;
  /**
   * Such as `A1-A5`.
   */
  name: string;
};

/**
 * A ship is named by its index in the fleet, and `vertical` is as the board is shown.
 */
export type PlacingCommand =
  | { place: { ship: number; start: Cell; vertical: boolean } }
  | { rotate: number }
  | { lift: number }
  | "fill"
  | "shuffle"
  | "suggest"
  | "undo"
  | "ready";

export type PlacingView = {
  title: Message;
  /**
   * What to call it in a list, unless nothing has been placed that could be lost.
   */
  listing: Message | null;
  /**
   * Whether the fleet is for a friend's link.
   */
  is_for_link: boolean;
  rules: Message;
  /**
   * Until [`PlacingCommand::Ready`], the board is empty and only this should be acted on.
   */
  hand_over: HandOver | null;
  board: BoardView;
  next_unplaced: number | null;
  /**
   * Why the placing cannot be finished yet.
   */
  unfinished: Message | null;
  /**
   * What finishing leads to, for its button.
   */
  finish: Message;
  can_undo: boolean;
};

export type Played = {
  text: string;
  unsaved: string;
  view: BattleView;
  /**
   * What to do, once, as soon as `text` has been stored.
   */
  effects: Array<GameEffect>;
};

/**
 * A profile as a list of opponents shows it.
 */
export type ProfileView = {
  /**
   * What commands take.
   */
  name: string;
  /**
   * What it is stored under.
   */
  key: string;
  title: Message;
  games: number;
  /**
   * What has been noticed, in sentences.
   */
  noticed: Array<Message>;
};

export type PuzzleView = {
  id: string;
  title: Message;
  /**
   * Its date, difficulty and par.
   */
  details: Message;
  /**
   * Its par alone.
   */
  par: Message;
  result: Message | null;
  /**
   * What the first try earned.
   */
  stars: Stars | null;
};

export type PuzzlesView = {
  introduction: Array<PuzzleView>;
  /**
   * The introduction's next step, for someone who has solved no daily puzzle.
   */
  suggested_lesson: PuzzleView | null;
  today: PuzzleView | null;
  /**
   * Earlier days' puzzles, newest first.
   */
  archive: Array<PuzzleView>;
  /**
   * The days in a row, up to today or yesterday, whose puzzles were solved in time.
   */
  streak: number;
  /**
   * The streaks and the count at par, once there is a result.
   */
  record: Message | null;
  /**
   * The personal best at each level.
   */
  bests: Array<Message>;
};

/**
 * The cell that the next answer is about.
 */
export type Question = {
  cell: Cell;
  text: Message;
  /**
   * What was entered for it, if the answer will be a correction.
   */
  entered: AnswerKind | null;
};

export type RefusalCode =
  | "bad_request"
  | "no_seat"
  | "not_found"
  | "too_slow"
  | "out_of_turn"
  | "invitation_spent"
  | "too_large"
  | "illegal"
  | "not_stored"
  | "busy";

export type Remark = { mood: Mood; text: Message };

export type RematchAsked = { you: boolean; them: boolean };

/**
 * The board after some of the player's turns.
 */
export type ReplayView = {
  /**
   * From 0, the empty board, to `last`.
   */
  frame: number;
  last: number;
  /**
   * A ship keeps its index from frame to frame, so it can be shown sliding.
   */
  board: BoardView;
  shots: Array<ShotView>;
  /**
   * In sentences.
   */
  caption: Array<Message>;
  /**
   * The frames in which the fleet dodged.
   */
  dodges: Array<number>;
  /**
   * The shots so far.
   */
  position: string;
};

export type Replies = {
  menu: MenuView;
  /**
   * Checks and describes a preset's name, or settings such as `size=8x8 fleet=4,3`.
   */
  rules: RulesView;
  /**
   * `is_seeded` says that the player chose the seed.
   */
  start: Next;
  /**
   * A game at a stage of the ladder, with the player's fleet in place.
   */
  stage: Next;
  /**
   * Goes back from such a game, before its first shot, to placing that fleet.
   */
  rearrange: Next;
  /**
   * A new try. `results` is the record's text.
   */
  puzzle: Next;
  again: Next;
  /**
   * Starts on a layout to send back, after a friend's has been sunk. A shared game sends no score.
   */
  reply: Next;
  /**
   * `ready` says that the hand-over has been passed since the screen was opened.
   */
  place: Changed<PlacingView>;
  /**
   * A whole fleet, as a referee takes it.
   */
  layout: string;
  rate: Message;
  /**
   * `profile` is what has been learnt of the player.
   */
  finish_placing: Next;
  /**
   * `unsaved` is from the last reply, for as long as the game stays on the screen.
   */
  battle: Played;
  summary: GameSummary;
  par: ParView | null;
  replay: ReplayView;
  heat: HeatView;
  advisor: Advised;
  begin_advisor: Advised;
  listed_advisor: ListedAdvisor;
  /**
   * `profile` is the one under the view's `profile_key`.
   */
  advice: Forecast;
  /**
   * Where to hide a fleet under an advisor's rules, from its opponent.
   */
  hide: HidingView;
  /**
   * Only a profile that `is_studied` has anything noticed, which takes a moment.
   */
  profile: ProfileView;
  /**
   * A profile's latest games, each with its number.
   */
  profile_games: Array<[number, Message]>;
  /**
   * Takes one game, or all, out of a profile and out of what the unfinished `saves` remember.
   */
  forget: Forgotten;
  lesson_of_profile: Teaching | null;
  /**
   * A profile's text after a lesson.
   */
  learn: string;
  /**
   * One shot of a save or a log, or null past the last. Ask one worker for each in turn.
   */
  review: StepView | null;
  /**
   * The same shot, judged quickly and perhaps roughly.
   */
  review_glance: StepView | null;
  review_summary: SummaryView;
  /**
   * Reads a file, pasted text or a link.
   * `start` and `size` are those of its bytes, which the browser has decoded.
   */
  open: Opened;
  /**
   * The part of a link that holds this text.
   */
  pack: string;
  ladder: LadderView;
  /**
   * `day` counts local days from 1970-01-01.
   */
  puzzles: PuzzlesView;
  /**
   * The results' text after a battle's `record` effect.
   */
  record: string;
  /**
   * How a finished game of the player's own stands in the results today.
   */
  standing: Standing | null;
  merge_results: string;
};

export type Request =
  | { menu: Record<symbol, never> }
  | { rules: { text: string } }
  | { start: { choices: Choices; seed: string; is_seeded: boolean } }
  | { stage: { stage: LadderStage; seed: string } }
  | { rearrange: { text: string } }
  | { puzzle: { id: string; results: string; day: number } }
  | { again: { text: string; seed: string } }
  | { reply: { text: string; from: Name; seed: string; is_shared: boolean } }
  | { place: { text: string; ready: boolean; command: PlacingCommand | null } }
  | { layout: { text: string } }
  | { rate: { text: string } }
  | { finish_placing: { text: string; profile: string } }
  | { battle: { text: string; unsaved: string | null; command: BattleCommand | null } }
  | { summary: { text: string } }
  | { par: { text: string } }
  | { replay: { text: string; frame: number } }
  | { heat: { position: string; effort: Effort } }
  | { advisor: { text: string; command: AdvisorCommand | null } }
  | { begin_advisor: { beginning: Beginning; number: number } }
  | { listed_advisor: { text: string } }
  | { advice: { text: string; profile: string; effort: Effort } }
  | { hide: { text: string; profile: string; seed: string } }
  | { profile: { text: string; is_studied: boolean } }
  | { profile_games: { text: string; count: number } }
  | { forget: { text: string; number: number | null; saves: Array<string> } }
  | { lesson_of_profile: { text: string } }
  | { learn: { text: string; lesson: string } }
  | { review: { text: string; side: Side; index: number } }
  | { review_glance: { text: string; side: Side; index: number } }
  | { review_summary: { text: string; side: Side } }
  | { open: { text: string; start: Array<number>; size: number; answers: Answers } }
  | { pack: { text: string } }
  | { ladder: { text: string } }
  | { puzzles: { text: string; day: number; archived: number } }
  | { record: { text: string; outcome: string; day: number } }
  | { standing: { text: string; save: string; day: number } }
  | { merge_results: { text: string; other: string } };

/**
 * How much an answer gives away.
 */
export type Reveal = "silent" | "sunk" | "name" | "cells" | "hits";

export type RulesView = {
  /**
   * What commands take: a preset's name, or settings. It leaves out any islands.
   */
  text: string;
  title: Message;
  summary: Message;
  rows: number;
  cols: number;
  lengths: Array<number>;
  touch: Touch;
  reveal: Reveal;
  turns: Turns;
};

/**
 * A log, with all else that decides what an advisor shows for it, as far as that is known.
 */
export type SharedLog = {
  log: string;
  lettering: Lettering | null;
  /**
   * The name of the opponent's habits.
   */
  opponent: string | null;
};

/**
 * One ship of the fleet, as far as the viewer knows it.
 */
export type ShipView = {
  name: Message;
  letter: string;
  length: number;
  hits: number;
  sunk: boolean;
  place: Place | null;
};

export type ShotMark = "mistake" | "forced" | "dodged";

export type ShotView = {
  cell: Cell;
  name: string;
  kind: AnswerKind;
  /**
   * Such as `hit the Carrier`.
   */
  answer: Message;
  /**
   * `No escape!` for a hit that a dodging fleet could not avoid, and `Dodged!` for a shot that it
   * slid out from under.
   */
  cry: Message | null;
  /**
   * All of it: `E5 hit the Carrier. No escape!`
   */
  text: Message;
};

/**
 * One of a game's two sides.
 */
export type Side = "first" | "second";

export type StageView = {
  stage: LadderStage;
  name: Message;
  /**
   * Its number and its name.
   */
  title: Message;
  /**
   * Its board and its fleet.
   */
  details: Message;
  stars: Stars;
  /**
   * Whether a menu offers it.
   */
  is_open: boolean;
};

/**
 * How a finished game stands in the player's record.
 */
export type Standing = {
  text: Message;
  /**
   * A line to add to the shared result, so that it does not pass for a better one than it is.
   */
  postscript: Message | null;
};

/**
 * So many stars out of the most that there are to earn.
 */
export type Stars = {
  earned: number;
  most: number;
  /**
   * The same in words.
   */
  text: Message;
};

export type StepView = {
  index: number;
  /**
   * How many shots there are.
   */
  shots: number;
  shot: ShotView;
  /**
   * The cells that were fired at in the same turn, its own among them.
   */
  volley: Array<Cell>;
  /**
   * The board and the odds before the shot.
   */
  board: BoardView;
  heat: HeatView;
  /**
   * The shot's chance of a hit and the best on offer, from 0 to 1, for a chart.
   */
  chances: [number, number] | null;
  mark: ShotMark | null;
  /**
   * If the shot was a mistake, a cell that was better.
   */
  better: Cell | null;
  /**
   * The judgement, in a sentence or two.
   */
  text: Message;
};

/**
 * One tap or drag.
 */
export type Stroke = {
  /**
   * With no mark, it erases.
   */
  mark: AnswerKind | null;
  /**
   * The cells at which the pointer was seen, in turn.
   */
  path: Array<Cell>;
};

export type SummaryView = {
  /**
   * Such as `43 shots, 17 hits; the fleet was sunk.`
   */
  tally: Message;
  /**
   * Each figure's name, its value, and what it means. The first is the headline.
   */
  figures: Array<[Message, Message, Message]>;
  /**
   * The worst few shots, worst first: the index of each, and what was wrong with it.
   */
  mistakes: Array<[number, Message]>;
  /**
   * What to say over the mistakes, or in their place.
   */
  mistakes_title: Message;
  forced: Array<number>;
  /**
   * How far the chances can be trusted, unless all were counted.
   */
  caveats: Array<Message>;
};

/**
 * A change to the profile that is stored under `key`, for `learn` to make.
 */
export type Teaching = { key: string; lesson: string };

/**
 * The friend's shots at the person's own fleet.
 */
export type TheirShotsView = {
  title: Message;
  /**
   * An empty board, on which to show them.
   */
  board: BoardView;
  /**
   * Oldest first.
   */
  cells: Array<Cell>;
  /**
   * The offer of [`AddGame`](super::AdvisorCommand::AddGame), for a game that is not finished or
   * has changed since it was added.
   */
  offer: Message | null;
};

/**
 * How close two ships may lie.
 */
export type Touch = "any" | "corners" | "none";

/**
 * Who shoots next.
 */
export type Turns = "alternate" | "again" | "salvo";
