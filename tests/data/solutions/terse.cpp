// Model-written. Whole lines of input, a ship in one line, ruled boards, and guesses counted from zero.
// An argument turns on a seeded flaw.

#include <iomanip>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

using Grid = vector<int>;
const char* const NAMES[] = {"carrier", "battleship", "submarine", "destroyer", "patrol boat"};
const int LEN[] = {5, 4, 3, 3, 2};
const int MISS = 1, HIT = 2;
string flaw;

istringstream line(const string& prompt) {
    cout << prompt << "\n> ";
    string text;
    if (!getline(cin, text)) exit(1);
    return istringstream(text);
}

bool put(Grid& g, const Grid& shots, int id, int at, int step) {
    if ((step == 1 ? at % 10 : at / 10) + LEN[id] > 10) return false;
    for (int i = 0; i < LEN[id]; i++)
        if (g[at + i * step] >= 0 || shots[at + i * step] == MISS) return false;
    for (int i = 0; i < LEN[id]; i++) g[at + i * step] = id;
    return true;
}

int intact(const Grid& g, const Grid& shots, int id) {
    int n = 0;
    for (int i = 0; i < 100; i++) n += g[i] == id && shots[i] != HIT;
    return n;
}

bool solve(Grid& g, const Grid& shots, int todo) {
    int need = 0;
    while (need < 100 && !(shots[need] == HIT && g[need] < 0)) need++;
    if (!todo) return need == 100;
    for (int id = 0; id < 5; id++) {
        if (!(todo >> id & 1)) continue;
        for (int k = 0; k < 200; k++) {
            Grid next = g;
            if (!put(next, shots, id, k % 100, k < 100 ? 10 : 1)) continue;
            if ((need < 100 && next[need] < 0) || !intact(next, shots, id)) continue;
            if (solve(next, shots, todo ^ 1 << id)) return g = next, true;
        }
        if (need == 100) break;
    }
    return false;
}

void show(const Grid& g, const Grid& shots, bool ships) {
    const string rule = "  +---+---+---+---+---+---+---+---+---+---+\n";
    for (int c = 1; c <= 10; c++) cout << setw(c == 1 ? 5 : 4) << c;
    cout << "\n" << rule;
    for (int i = 0; i < 100; i++) {
        if (i % 10 == 0) cout << char('a' + i / 10) << " |";
        cout << ' ' << (shots[i] ? " ox"[shots[i]] : ships && g[i] >= 0 ? '#' : ' ') << " |";
        if (i % 10 == 9) cout << "\n" << rule;
    }
}

bool shoot(const Grid& g, Grid& shots, int at, bool fibs) {
    shots[at] = g[at] < 0 || fibs ? MISS : HIT;
    const bool sunk = shots[at] == HIT && !intact(g, shots, g[at]);
    cout << " -> " << (sunk ? string("sunk ") + NAMES[g[at]] : shots[at] == HIT ? "hit" : "miss") << '\n';
    return sunk;
}

int cell(istream& in) {
    char r = 0;
    int c = 0;
    in >> r >> c;
    if (flaw == "wraps-col" && c == 11) c = 1;
    return r < 'a' || r > 'j' || c < 1 || c > 10 ? -1 : (r - 'a') * 10 + c - 1;
}

int main(int argc, char** argv) {
    if (argc > 1) flaw = argv[1];
    mt19937 rng(random_device{}());
    const bool evil = line("evil? 1=yes 0=no").str() == "1";
    const bool debug = line("debug? 1=yes 0=no").str() == "1";
    Grid mine(100, -1), theirs = mine, myShots(100), theirShots(100);
    for (int id = 0; id < 5; id++) {
        for (;;) {
            auto in = line(string(NAMES[id]) + ": row col dir(s/e)");
            const int at = cell(in);
            char dir = 0;
            if (in >> dir && at >= 0 && put(mine, theirShots, id, at, dir == 's' ? 10 : 1)) break;
            cout << "nope\n";
        }
        while (!put(theirs, myShots, id, int(rng() % 100), rng() % 2 ? 10 : 1)) continue;
    }
    for (int afloat = 31, lost = 0, turn = 1;; turn++) {
        show(mine, theirShots, flaw != "hides-own-ships");
        show(theirs, myShots, debug);
        int at = 0;
        for (;;) {
            auto in = line("turn " + to_string(turn) + ", row col");
            if ((at = cell(in)) >= 0 && !myShots[at]) break;
            cout << "nope\n";
        }
        if (evil && theirs[at] >= 0) {
            Grid g = theirs, shots = myShots;
            for (int& id : g) id = id >= 0 && afloat >> id & 1 ? -1 : id;
            shots[at] = MISS;
            if (solve(g, shots, afloat)) theirs = g;
        }
        cout << "you";
        if (shoot(theirs, myShots, at, false) && !(afloat ^= 1 << theirs[at])) return cout << "winner: you\n", 0;
        do at = int(rng() % 100);
        while (theirShots[at]);
        if (flaw == "crashes" && turn == 40) return mine.at(100);
        cout << "cpu (" << at / 10 << "," << at % 10 << ")";
        lost += shoot(mine, theirShots, at, flaw == "miscalls" && mine[at] == 4);
        if (lost == 5) return cout << "winner: cpu\n", 0;
    }
}
