// N-Queens by backtracking. Run: g++ queens.cpp -o queens && ./queens 8 first (or: all)

#include <cstdlib>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>

// Rows and columns count from 1. Each call is logged before it can fail.
class Board {
public:
    explicit Board(int size) : n(size) { std::cout << "size " << n << " # counts from 1" << std::endl; }

    int size() const { return n; }

    // listing: board
    bool safe(int row, int col, int line = __builtin_LINE()) const { // @test
        log("safe", row, col, line); // @aside
        for (const auto& queen : queens) {
            int r = std::abs(queen.first - row);
            int c = std::abs(queen.second - col);
            if (r == 0 || c == 0 || r == c) return false;
        }
        return true;
    }

    void place(int row, int col, int line = __builtin_LINE()) { // @place
        log("place", row, col, line); // @aside
        if (queens.count({row, col})) throw std::invalid_argument("that square already holds a queen"); // @aside
        queens.insert({row, col});
    }

    void remove(int row, int col, int line = __builtin_LINE()) { // @remove
        log("remove", row, col, line); // @aside
        if (!queens.count({row, col})) throw std::invalid_argument("that square holds no queen"); // @aside
        queens.erase({row, col});
    }
    // end

    void print() const {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++)
                std::cout << (queens.count({r, c}) ? 'Q' : '.') << (c < n ? ' ' : '\n');
    }

private:
    int n;
    std::set<std::pair<int, int>> queens;

    void log(const char* call, int row, int col, int line) const {
        std::cout << call << ' ' << row << ' ' << col << " # code line " << line << std::endl;
        if (row < 1 || row > n || col < 1 || col > n) throw std::invalid_argument("that square is off the board");
    }
};

// listing: first
static bool extend(Board& board, int col) { // @enter
    if (col > board.size()) return true; // @solution @solved
    for (int row = 1; row <= board.size(); row++) {
        if (board.safe(row, col)) { // @test
            board.place(row, col); // @place
            if (extend(board, col + 1)) return true; // @found
            board.remove(row, col); // @remove
        }
    }
    return false; // @leave
}

bool solve(Board& board) {
    return extend(board, 1); // @start
}
// end

// listing: all
static void extend_all(Board& board, int col) { // @enter
    if (col > board.size()) {
        board.print(); // @solution
        return; // @solved
    }
    for (int row = 1; row <= board.size(); row++) {
        if (board.safe(row, col)) { // @test
            board.place(row, col); // @place
            extend_all(board, col + 1);
            board.remove(row, col); // @remove
        }
    }
} // @leave

void solve_all(Board& board) {
    extend_all(board, 1); // @start
}
// end

int main(int argc, char** argv) {
    Board board(argc > 1 ? std::stoi(argv[1]) : 8);
    std::string goal = argc > 2 ? argv[2] : "first";
    std::cout << "goal " << goal << std::endl;
    if (goal == "all") solve_all(board);
    else if (solve(board)) board.print();
    else std::cout << "No solution\n";
}
