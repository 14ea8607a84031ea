// A model-written solution of the Evil Battleship assignment, for testing `battleship grade`.
//
// With no arguments it is right. Each argument turns on one option, which is either a style that
// students vary or a seeded flaw; tests/cli/grade/solutions.rs lists them with their verdicts.

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr int SIDE = 10;
constexpr int AREA = SIDE * SIDE;
using Cells = std::bitset<AREA>;

std::set<std::string> options;
std::mt19937 chance;

bool on(const char* option) { return options.count(option) > 0; }

bool within(const Cells& part, const Cells& whole) { return (part & ~whole).none(); }

struct Ship {
    std::string name;
    int length = 0;
    Cells cells = {};
    bool sunk = false;
};

struct Board {
    std::vector<Ship> ships = {
        {"Carrier", 5}, {"Battleship", 4}, {"Submarine", 3}, {"Destroyer", 3}, {"Patrol Boat", 2}};
    Cells hits;
    Cells misses;

    Cells occupied() const {
        return std::accumulate(ships.begin(), ships.end(), Cells(),
                               [](Cells all, const Ship& ship) { return all | ship.cells; });
    }

    long afloat() const {
        return std::count_if(ships.begin(), ships.end(), [](const Ship& it) { return !it.sunk; });
    }
};

// No cells, if the ship would leave the board.
Cells span(int start, bool south, int length) {
    Cells cells;
    if ((south ? start / SIDE : start % SIDE) + length > SIDE) return cells;
    for (int part = 0; part < length; ++part) cells.set(start + part * (south ? SIDE : 1));
    return cells;
}

// Every place for a ship, in the order of search.
const std::vector<Cells>& places(int length) {
    static std::array<std::vector<Cells>, 6> known;
    std::vector<Cells>& all = known.at(length);
    if (!all.empty()) return all;
    for (int step = 0; step < 2 * AREA; ++step) {
        const int index = step / 2;
        const int start = on("by-columns") ? index % SIDE * SIDE + index / SIDE : index;
        const Cells cells = span(start, (step % 2 == 0) == on("south-first"), length);
        if (cells.any()) all.push_back(cells);
    }
    return all;
}

// The assignment's method: each ship afloat takes the first place that is clear.
bool firstFit(Board& board, Cells taken) {
    for (Ship& ship : board.ships) {
        if (ship.sunk) continue;
        const std::vector<Cells>& all = places(ship.length);
        const auto place = std::find_if(all.begin(), all.end(),
                                        [&](const Cells& it) { return (it & taken).none(); });
        if (place == all.end()) return false;
        ship.cells = *place;
        taken |= *place;
    }
    return true;
}

// Places the ships that have no cells, so that every hit is covered and none of them sinks.
bool search(Board& board, const Cells& taken) {
    const Cells uncovered = board.hits & ~taken;
    int needed = 0;
    while (needed < AREA && !uncovered[needed]) ++needed;
    for (Ship& ship : board.ships) {
        if (ship.cells.any()) continue;
        for (const Cells& place : places(ship.length)) {
            if ((place & taken).any() || within(place, board.hits)) continue;
            if (needed < AREA && !place[needed]) continue;
            ship.cells = place;
            if (search(board, taken | place)) return true;
        }
        ship.cells.reset();
        if (needed == AREA) return false;
    }
    return needed == AREA;
}

// Moves the ships afloat so that the board's marks are true, if that can be done.
bool rearrange(Board& board) {
    for (Ship& ship : board.ships) {
        if (!ship.sunk) ship.cells.reset();
    }
    const Cells taken = board.misses | board.occupied();
    return on("first-fit") ? firstFit(board, taken) : search(board, taken);
}

void dodge(Board& board, int cell) {
    if (!board.occupied()[cell] || (on("tires") && board.misses.count() > 30)) return;
    for (Cells Board::*marks : {&Board::misses, &Board::hits}) {
        Board moved = board;
        (moved.*marks).set(cell);
        if (rearrange(moved)) {
            board.ships = moved.ships;
            return;
        }
    }
}

void say(const std::string& plain, const std::string& chatty) {
    std::cout << (on("chatty") ? chatty : plain);
}

void print(const Board& board, bool showsShips) {
    if (on("no-boards")) return;
    say("______________________\n", "\n=== Hit/miss board ===\nH = hit, M = miss\n");
    std::cout << "  1 2 3 4 5 6 7 8 9 10\n";
    for (int cell = 0; cell < AREA; ++cell) {
        if (cell % SIDE == 0) std::cout << char((on("chatty") ? 'A' : 'a') + cell / SIDE);
        char mark = board.hits[cell] ? 'H' : board.misses[cell] ? 'M' : on("chatty") ? '~' : ' ';
        for (const Ship& ship : board.ships) {
            if (ship.cells[cell] && (showsShips ? !board.hits[cell] : ship.sunk)) mark = ship.name[0];
        }
        say({' ', mark}, std::string("|\033[36m") + mark + "\033[0m");
        if (cell % SIDE == SIDE - 1) std::cout << '\n';
    }
    say("______________________\n", "Hits: " + std::to_string(board.hits.count()) + "\n");
}

// Like most solutions, it never ends if its input does.
int askCell(const std::string& plain, const std::string& chatty) {
    for (;;) {
        say(plain, chatty);
        char row = 0;
        int col = 0;
        std::cin >> row >> col;
        if (row < 'a' || row > (on("takes-row-k") ? 'k' : on("refuses-row-j") ? 'i' : 'j')) {
            if (on("says-nothing")) continue;
            say(row + std::string(" is not a valid row\n"), "Oops! Rows go from A to J.\n");
            if (on("fires-anyway") && plain == "Enter Coord: ") return 0;
        } else if (col < (on("takes-col-0") ? 0 : 1) || col > SIDE) {
            say(std::to_string(col) + " is not a valid col\n", "Oops! Off the map.\n");
        } else {
            return ((row - 'a') * SIDE + col - 1) % AREA;
        }
    }
}

char askLetter(const std::string& plain, const std::string& chatty) {
    say(plain, chatty);
    char letter = 0;
    std::cin >> letter;
    return letter;
}

void placeShips(Board& board) {
    for (Ship& ship : board.ships) {
        say("Place " + ship.name + "\n", "\nNow, where does your " + ship.name + " go?\n");
        for (;;) {
            const int start = askCell("Coordinate (row col): ", "Enter a row and column (e.g. a 1)> ");
            const bool south = askLetter("Direction (S/E): ", "Facing south or east? ") == 's';
            Cells cells = span(start, south, ship.length);
            if (on("overhangs") && cells.none()) cells = span(start, south, 1);
            const bool fits = !on("shuns-edges") || span(start, south, ship.length + 1).any();
            if (cells.any() && fits && (on("overlaps") || (cells & board.occupied()).none())) {
                ship.cells = cells;
                break;
            }
            say("That ship cannot go there\n", "No room in that direction. Try again!\n");
        }
        print(board, true);
    }
}

void fire(Board& board, int cell, bool atPlayer) {
    const bool errs = atPlayer ? on("miscalls") && cell / SIDE == 3 : on("lies") && cell % 7 == 0;
    const bool isHit = board.occupied()[cell] && !errs;
    (isHit ? board.hits : board.misses).set(cell);
    std::string calls = isHit ? "HIT!!!\n" : "MISS!!!\n";
    for (Ship& ship : board.ships) {
        const std::size_t spared = on("sinks-early") && ship.length == 5 ? 1 : 0;
        if (ship.sunk || (ship.cells & ~board.hits).count() > spared) continue;
        if (!isHit && on("sinks-on-hits")) continue;
        ship.sunk = true;
        if (on("hides-sinkings")) continue;
        const std::string name = on("misnames") && atPlayer && ship.length == 3 ? "Submarine" : ship.name;
        if (!on("chatty")) calls.clear();
        calls += "YOU SUNK MY " + name + "!!!\n";
    }
    say(calls, "That's a " + calls);
}

int guess(const Board& board) {
    for (;;) {
        const int cell = static_cast<int>(chance() % AREA);
        if (on("repeats") || !(board.hits | board.misses)[cell]) return cell;
    }
}

void scatter(Board& board) {
    for (Ship& ship : board.ships) {
        const std::vector<Cells>& all = places(ship.length);
        Cells place;
        do {
            place = all[chance() % all.size()];
        } while ((place & board.occupied()).any());
        ship.cells = place;
    }
}

void play(Board& player, Board& computer, bool isEvil, bool isDebug) {
    const long spared = on("ends-early") ? 1 : 0;
    for (int turn = 1; on("never-ends") || std::min(player.afloat(), computer.afloat()) > spared; ++turn) {
        print(player, true);
        print(computer, false);
        const int cell = askCell("Enter Coord: ", "Pick a coordinate to hit: ");
        if ((on("crashes") || (on("debug-crashes") && isDebug)) && turn == 30) std::abort();
        while (on("hangs") && turn == 30) std::this_thread::sleep_for(std::chrono::seconds(1));
        if (isEvil) dodge(computer, cell);
        if (isDebug) print(computer, true);
        fire(computer, cell, false);
        if (computer.afloat() == 0 && !on("chatty") && !on("never-ends")) return;

        const int reply = guess(player);
        const std::string col = std::to_string(reply % SIDE + 1);
        say("Computer Guess: " + std::string{char('a' + reply / SIDE), ' '} + col + "\n",
            "My turn...\nI fire at (" + std::string{char('A' + reply / SIDE), ','} + col + "). ");
        fire(player, reply, true);
    }
}

}  // namespace

int main(int argc, char* argv[]) {
    options.insert(argv + 1, argv + argc);
    if (on("clock")) chance.seed(std::time(nullptr));
    if (on("buffered")) {
        std::ios::sync_with_stdio(false);
        std::cin.tie(nullptr);
    }
    Board player;
    if (on("destroyer-first")) std::swap(player.ships[2], player.ships[3]);
    Board computer = player;

    say("", "Welcome to Evil Battleship! Hit every ship to win.\n");
    const bool isDebug = !on("no-debug") && askLetter("Debug (y/n): ", "DEBUG MODE? ") == 'y';
    const bool wantsEvil = askLetter("Evil (y/n): ", "Shall I be evil? [y/n] ") == 'y';
    const bool isEvil = on("always-evil") || (wantsEvil && !on("never-evil"));
    placeShips(player);
    if (isEvil) {
        rearrange(computer);
    } else {
        scatter(computer);
    }
    say("=============\nLET'S PLAY!!!\n=============\n", "");
    play(player, computer, isEvil, isDebug);

    if ((computer.afloat() < player.afloat()) != on("wrong-winner")) {
        say("YOU WON!!!!\n", "Congratulations, you win!\n");
    } else {
        say("YOU LOST!!!!\n", "Game over. The computer wins.\n");
    }
}
