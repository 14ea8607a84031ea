// Model-written. Classes as in the assignment, first-fit, C input and output, and a pause each turn.
// An argument turns on a seeded flaw.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

static std::string flaw;

struct Ship {
    const char* name;
    int size;
    int row = -9, col = -9;
    bool south = false, sunk = false;
    int r(int i) const { return row + (south ? i : 0); }
    int c(int i) const { return col + (south ? 0 : i); }
};

class Board {
public:
    std::vector<Ship> ships{{"Carrier", 5}, {"Battleship", 4}, {"Destroyer", 3}, {"Submarine", 3}, {"Patrol", 2}};
    char board[10][10], marks[10][10];
    int left = 5;
    bool evil = false, debug = false;

    Board() {
        memset(board, ' ', sizeof board);
        memset(marks, ' ', sizeof marks);
    }
    bool valid(const Ship& s) const {
        for (int i = 0; i < s.size; i++) {
            if (s.r(i) > 9 || s.c(i) > 9 || marks[s.r(i)][s.c(i)] == 'M') return false;
            if (board[s.r(i)][s.c(i)] != ' ' && (flaw != "checks-bow-only" || debug || evil || i == 0)) return false;
        }
        return true;
    }
    void place(const Ship& s) {
        for (int i = 0; i < s.size; i++) board[s.r(i)][s.c(i)] = s.name[0];
    }
    bool placeAll() {
        memset(board, ' ', sizeof board);
        for (const Ship& s : ships)
            if (s.sunk) place(s);
        for (Ship& s : ships) {
            if (s.sunk) continue;
            int k = 0;
            for (; k < 200; k++) {
                s.row = k / 20, s.col = k / 2 % 10, s.south = k % 2;
                if (valid(s)) break;
            }
            if (k == 200) return false;
            place(s);
            if (debug) printf("Placing %s...\n", s.name), print(true);
        }
        return true;
    }
    void fire(int r, int c) {
        if (evil) {
            Board moved = *this;
            moved.marks[r][c] = 'M';
            if (moved.placeAll()) *this = moved;
        }
        marks[r][c] = board[r][c] == ' ' ? 'M' : 'H';
        puts(marks[r][c] == 'M' ? "** Miss **" : "** Hit **");
        for (Ship& s : ships) {
            int hits = 0;
            for (int i = 0; i < s.size; i++) hits += marks[s.r(i)][s.c(i)] == 'H';
            if (s.sunk || hits < s.size) continue;
            s.sunk = true, left--;
            printf("%s has been destroyed, %d to go\n", s.name, left);
        }
    }
    void print(bool withShips) const {
        puts("    1  2  3  4  5  6  7  8  9  10");
        for (int r = 0; r < 10; r++) {
            printf("%c:", 'A' + r);
            for (int c = 0; c < 10; c++) {
                const bool marked = marks[r][c] != ' ' && (flaw != "forgets-misses" || marks[r][c] != 'M');
                printf(" %c ", marked ? marks[r][c] : withShips ? board[r][c] : ' ');
            }
            puts("");
        }
    }
};

static char letter(const char* prompt) {
    char word[64];
    printf("%s", prompt);
    if (scanf("%63s", word) != 1) exit(0);
    return static_cast<char>(word[0] | 32);
}

static void square(int& r, int& c) {
    while ((r = letter("Row letter: ") - 'a') < 0 || r > 9) puts("No such row.");
    for (;;) {
        printf("Column number: ");
        if (scanf("%d", &c) != 1) exit(0);
        if (--c >= 0 && c <= 9) return;
        puts("No such column.");
    }
}

int main(int argc, char** argv) {
    if (argc > 1) flaw = argv[1];
    Board me, cpu;
    puts("CS 201 Project 4 - EVIL BATTLESHIP");
    cpu.debug = letter("Run in debug mode (Y/N)? ") == 'y';
    cpu.evil = letter("Run in evil mode (Y/N)? ") == 'y';
    for (Ship& s : me.ships) {
        for (;;) {
            printf("Setting up the %s, %d spaces\n", s.name, s.size);
            square(s.row, s.col);
            s.south = letter("Extend (S)outh or (E)ast: ") == 's';
            if (me.valid(s)) break;
            puts("ERROR: ship does not fit");
        }
        me.place(s);
        me.print(true);
    }
    cpu.placeAll();
    while (me.left && cpu.left) {
        printf("\033[2J\033[HPLAYER BOARD\n");
        me.print(true);
        puts("HITS AND MISSES");
        cpu.print(cpu.debug);
        int r = 0, c = 0;
        square(r, c);
        cpu.fire(r, c);
        if (!cpu.left) break;
        do r = rand() % 10, c = rand() % 10;
        while (me.marks[r][c] == 'H' || (me.marks[r][c] == 'M' && flaw != "repeats"));
        printf("CPU attacks row %c, column %d\n", 'A' + r, c + 1);
        me.fire(r, c);
        printf("<ENTER> for next round");
        while (getchar() > '\n') continue;
        getchar();
    }
    puts(me.left && flaw != "always-loses" ? "PLAYER WINS" : "CPU WINS");
}
