// Makes a program of a C++ solver. Script.java describes the protocol.
// CppBuild.java writes crosscheck-solver.h, which includes the solver, and crosscheck-ways.h, which names its functions.
#include <array>
#include <chrono>
#include <cstdio>
#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

namespace crosscheck {
const std::string SYMBOLS = ".123456789ABCDEFGHIJKLMNOP";

struct Way {
    std::string function;
    int trust;
    bool bare;
    std::string text;
    std::function<std::string(const std::string&, int)> answer;
};
std::vector<Way> ways;
bool hasTables;

// Makes room for a board of this side, or says that there is none.
template <class Row> bool resize(std::vector<Row>& board, int side) {
    board.assign(side, Row(side, 0));
    return true;
}
template <class Board> bool resize(Board& board, int side) {
    return side <= int(sizeof board / sizeof board[0]);
}

template <class Board, class Solve> std::string answer(Board& board, int blank, const std::string& line, int side, Solve solve) {
    constexpr bool characters = sizeof board[0][0] == 1;
    if (!resize(board, side)) return "!UNSUPPORTED\t\t0\t";
    for (int cell = 0; cell < side * side; cell++) {
        board[cell / side][cell % side] = line[cell] == '.' ? blank : characters ? line[cell] : SYMBOLS.find(line[cell]);
    }
    try {
        using Result = decltype(solve());
        if constexpr (std::is_same_v<Result, bool>) {
            if (!solve()) return "none";
        } else if constexpr (std::is_same_v<Result, Board>) {
            board = solve();
            if (int(board.size()) != side) return "none";
        } else {
            solve();
        }
    } catch (const std::bad_alloc&) {
        return "!OUT_OF_MEMORY\t\t0\tit ran out of memory";
    } catch (const std::out_of_range&) {
        return "!THREW\t\t0\tit threw std::out_of_range";
    } catch (...) {
        return "!REFUSED\t\t0\tit threw an exception";
    }
    std::string grid;
    for (int cell = 0; cell < side * side; cell++) {
        int held = board[cell / side][cell % side];
        int digit = characters ? int(SYMBOLS.find(char(held))) : held;
        if (held != blank && (digit < 1 || digit > side)) {
            return "!MALFORMED\t\t0\tr" + std::to_string(cell / side + 1) + "c" + std::to_string(cell % side + 1) + " holds "
                + (characters ? "(char) " : "") + std::to_string(held) + ", which is not a digit from 1 to " + std::to_string(side);
        }
        grid += held == blank ? '.' : SYMBOLS[digit];
    }
    return grid;
}

// The numbers that may follow the board: a place to start from, the side, or both. They are passed as variables.
constexpr int SIDE = -1;
template <int... Numbers> struct Extras {
    static std::string text() { return (std::string() + ... + (Numbers == SIDE ? ", 9" : ", 0")); }
    template <class Call, class... Board> static auto call(Call f, int side, Board&... board) -> decltype(f(board..., Numbers...)) {
        return f(board..., (Numbers == SIDE ? side : Numbers)...);
    }
};
template <class Each> void forExtras(Each each) {
    each(Extras<>()), each(Extras<0, 0>()), each(Extras<0>()), each(Extras<SIDE>()), each(Extras<0, 0, SIDE>()), each(Extras<SIDE, 0, 0>());
}
template <class Extra, class Call, class... Board> auto takes(int) -> decltype(Extra::call(std::declval<Call>(), 0, std::declval<Board&>()...), std::true_type());
template <class...> std::false_type takes(...);

template <class Board, class Answer> void add(const std::string& name, int trust, bool bare, const std::string& text, Answer answer) {
    constexpr bool characters = sizeof std::declval<Board&>()[0][0] == 1;
    for (int blank : characters ? std::vector<int>{'.', '0', '-'} : std::vector<int>{0, -1}) {
        std::string remark = blank == '.' || blank == 0 ? "" : blank == -1 ? "; blanks as -1" : std::string("; blanks as '") + char(blank) + "'";
        if (trust < 2 || remark.empty()) {
            ways.push_back({name, trust, bare, text + remark, [=](const std::string& line, int side) { return answer(blank, line, side); }});
        }
    }
}

template <class Board, class Call> void withBoard(const std::string& name, int trust, const char* type, Call f) {
    forExtras([&](auto extras) {
        using Extra = decltype(extras);
        if constexpr (decltype(takes<Extra, Call, Board>(0))::value) {
            add<Board>(name, trust, Extra::text().empty() && !hasTables, name + "(" + type + Extra::text() + ")", [f](int blank, const std::string& line, int side) {
                struct Held { Board board; };
                auto held = std::make_unique<Held>();
                return answer(held->board, blank, line, side, [&] { return Extra::call(f, side, held->board); });
            });
        }
    });
}

template <class Call> void function(const std::string& name, int trust, Call f) {
    withBoard<std::vector<std::vector<char>>>(name, trust, "vector<vector<char>>", f);
    // Only that one is LeetCode's.
    trust = trust > 1 ? 1 : trust;
    withBoard<std::vector<std::vector<int>>>(name, trust, "vector<vector<int>>", f);
    withBoard<std::vector<std::string>>(name, trust, "vector<string>", f);
    withBoard<std::array<std::array<int, 9>, 9>>(name, trust, "array<array<int, 9>, 9>", f);
    withBoard<int[9][9]>(name, trust, "int[9][9]", f);
    withBoard<char[9][9]>(name, trust, "char[9][9]", f);
    withBoard<int[10][10]>(name, trust, "int[10][10]", f);
    withBoard<int[16][16]>(name, trust, "int[16][16]", f);
    withBoard<int[100][100]>(name, trust, "int[100][100]", f);
}

template <class Board, class Call> void global(const std::string& variable, Board& board, const std::string& name, Call f) {
    forExtras([&](auto extras) {
        using Extra = decltype(extras);
        if constexpr (decltype(takes<Extra, Call>(0))::value) {
            std::string text = variable + " = the board, then " + name + "(" + Extra::text().erase(0, 2) + ")";
            add<Board>(name, 0, false, text, [f, &board](int blank, const std::string& line, int side) {
                return answer(board, blank, line, side, [&] { return Extra::call(f, side); });
            });
        }
    });
}

void findWays();

int run(const std::string& way) {
    findWays();
    std::FILE *questions = fdopen(3, "r"), *answers = fdopen(4, "w");
    if (way == "list") {
        for (const Way& each : ways) std::fprintf(answers, "%s\t%d\t%d\t%s\n", each.function.c_str(), each.trust, each.bare, each.text.c_str());
        return 0;
    }
    std::string reply = "ready";
    for (char line[1000]; std::fprintf(answers, "%s\n", reply.c_str()) > 0 && std::fflush(answers) == 0 && std::fscanf(questions, "%999s", line) == 1;) {
        int side = 1;
        while (side * side < int(std::string(line).size())) side++;
        auto start = std::chrono::steady_clock::now();
        reply = ways[std::stoi(way)].answer(line, side);
        reply += " seconds=" + std::to_string(std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count()) + "e-9";
    }
    return 0;
}
}  // namespace crosscheck

int main(int, char** arguments) { return crosscheck::run(arguments[1]); }

// The solver comes last, so that its macros and its names cannot disturb the code above.
#define main crosscheck_solvers_main
#include "crosscheck-solver.h"

#define CROSSCHECK_CALL(code) [](auto&&... crosscheck_given) -> decltype(code(crosscheck_given...)) { return code(crosscheck_given...); }
#define CROSSCHECK_FUNCTION(name, trust) crosscheck::function(#name, trust, CROSSCHECK_CALL(name));
#define CROSSCHECK_GLOBAL(variable, name) crosscheck::global(#variable, ::variable, #name, CROSSCHECK_CALL(name));
#define CROSSCHECK_METHOD(owner, name, trust) \
    crosscheck::function(#owner "()." #name, trust, CROSSCHECK_CALL((std::conditional_t<(sizeof...(crosscheck_given) > 0), struct owner, void>()).name));

static void crosscheck_find_ways() {
#include "crosscheck-ways.h"
}
void crosscheck::findWays() { crosscheck_find_ways(); }
