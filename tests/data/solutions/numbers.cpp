// Model-written. Numbers for every answer, counted from zero, and boards with no labels.
// An argument turns on a seeded flaw.

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

const char* const NAME[] = {"Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"};
const int SIZE[] = {5, 4, 3, 3, 2};
std::string flaw;

struct Sea {
    char ship[100] = {};  // One more than the ship's index.
    char shot[100] = {};
    int health[5] = {5, 4, 3, 3, 2};
    int total = 17;
};

int number(const char* prompt, int limit) {
    for (int value = 0;; std::puts("Out of range")) {
        std::fputs(prompt, stdout);
        if (std::scanf("%d", &value) != 1) std::exit(2);
        if (value >= 0 && value < limit) return value;
    }
}

bool lay(Sea& sea, int id, int at, bool down, bool leavesTrail = false) {
    const int step = down ? 10 : 1;
    if ((down ? at / 10 : at % 10) + SIZE[id] > 10) return false;
    for (int i = 0; i < SIZE[id]; ++i) {
        if (sea.ship[at + i * step] || sea.shot[at + i * step] == 'O') return false;
        if (leavesTrail) sea.ship[at + i * step] = static_cast<char>(id + 1);
    }
    for (int i = 0; i < SIZE[id]; ++i) sea.ship[at + i * step] = static_cast<char>(id + 1);
    return true;
}

void evade(Sea& sea, int at) {
    Sea next = sea;
    next.shot[at] = 'O';
    for (char& part : next.ship) part = part && !sea.health[part - 1] ? part : '\0';
    for (int id = 0; id < 5; ++id) {
        int tried = 0;
        while (sea.health[id] && tried < 200 && !lay(next, id, tried % 100, tried >= 100)) ++tried;
        if (tried == 200) return;
    }
    sea = next;
}

void fire(Sea& sea, int at) {
    const int id = sea.ship[at] - 1;
    sea.shot[at] = id < 0 ? 'O' : 'X';
    if (flaw != "silent-misses" || id >= 0) std::puts(id < 0 ? "MISS" : "HIT");
    if (id < 0) return;
    sea.health[id] = 0;
    for (int i = 0; i < 100; ++i) sea.health[id] += sea.ship[i] == id + 1 && !sea.shot[i];
    if (sea.health[id]) return;
    std::printf("%s SUNK\n", NAME[id]);
    sea.total -= SIZE[id];
}

void show(const Sea& sea, bool ships) {
    for (int i = 0; i < 100; ++i) {
        const char sign = sea.shot[i] ? sea.shot[i] : ships && sea.ship[i] ? 'S' : '_';
        std::printf("%c%c", sign, i % 10 == 9 ? '\n' : ' ');
    }
    std::puts("");
}

int square() {
    const int row = number("Row (0-9): ", 10);
    return row * 10 + number("Col (0-9): ", 10);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) flaw = argv[1];
    const bool debug = number("Debug? (1 for yes, 0 for no) ", 2);
    const bool evil = number("Mode:\n 1) Normal\n 2) Evil\nChoice: ", 3) == 2;
    Sea player, computer;
    for (int id = 0; id < 5; ++id) {
        for (bool isLaid = false; !isLaid;) {
            std::printf("%s (%d)\n", NAME[id], SIZE[id]);
            const int at = square();
            isLaid = lay(player, id, at, number("Direction (0 = east, 1 = south): ", 2), flaw == "keeps-part");
        }
        while (!lay(computer, id, std::rand() % 100, std::rand() % 2)) continue;
    }
    for (int guess = 0; player.total; guess = (guess + 37) % 100) {
        show(player, true);
        show(computer, debug);
        const int at = square();
        if (evil) evade(computer, at);
        fire(computer, at);
        if (!computer.total) break;
        if (flaw == "never-fires") continue;
        std::printf("Computer: %d %d\n", guess / 10, guess % 10);
        fire(player, guess);
    }
    std::puts(player.total ? "You win" : "You lose");
}
