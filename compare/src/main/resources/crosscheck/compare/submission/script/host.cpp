// The host of a C++ solver. ProcessHost.java describes the protocol, and NativeCode.java a call.
// NativeBuild.java writes crosscheck-solver.h, which includes the solver, and crosscheck-members.h, which names what it defines.
#include <array>
#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

extern "C" void crosscheck_listen(const char* (*call)(), const char* (*described)(const char*), std::FILE* answers);

// Each number has a type of its own, so that no template of the standard library takes them. It is outside our
// namespace, so that a call with it finds none of our functions.
template <int Index> struct CrosscheckNumber {
    int* all;
    operator int&() const { return all[Index]; }
};

namespace crosscheck {
template <int Index> using Number = CrosscheckNumber<Index>;
using Text = std::string;
std::FILE *questions, *answers;
std::vector<std::function<void(int*)>> actions;
std::vector<int> cells;
std::vector<std::array<int, 4>> steps;
int rows;
Text members, result;
std::function<Text()> board;
std::chrono::nanoseconds spent;
struct TooLarge {};

template <class Board> constexpr bool characters = sizeof std::declval<Board&>()[0][0] == 1;

template <class Row> void makeRoom(std::vector<Row>& to) { to.assign(rows, Row(rows, 0)); }
template <class Board> void makeRoom(Board& to) {
    if (rows > int(std::size(to)) || rows > int(std::size(to[0]))) throw TooLarge();
}

template <class Board> Text json(Board& from) {
    Text text = "[";
    for (int row = 0; row < rows && row < int(std::size(from)); row++) {
        text += row ? ",[" : "[";
        for (int column = 0; column < rows && column < int(std::size(from[row])); column++) {
            char cell[20];
            std::snprintf(cell, sizeof cell, characters<Board> ? "%s\"\\u%04x\"" : "%s%d", column ? "," : "", characters<Board> ? from[row][column] & 255 : from[row][column]);
            text += cell;
        }
        text += "]";
    }
    return text + "]";
}

template <class Board> void fill(Board& to) {
    makeRoom(to);
    for (int cell = 0; cell < rows * rows; cell++) to[cell / rows][cell % rows] = cells[cell];
}

template <class Board, class Solve> void timed(Solve solve) {
    auto start = std::chrono::steady_clock::now();
    if constexpr (std::is_void_v<decltype(solve())>) {
        solve();
        spent += std::chrono::steady_clock::now() - start;
    } else {
        auto given = solve();
        spent += std::chrono::steady_clock::now() - start;
        if constexpr (std::is_same_v<decltype(given), bool>) result = given ? "true" : "false";
        else if constexpr (std::is_same_v<decltype(given), Board>) result = json(given);
        else if constexpr (std::is_integral_v<decltype(given)>) result = std::to_string(given);
        else result = "{}";
    }
}

void add(const Text& kind, const Text& owner, const Text& name, const Text& parameters, const Text& facts, bool isLeetCode, std::function<void(int*)> action) {
    members += Text(actions.empty() ? "" : ",") + "{\"id\": \"" + std::to_string(actions.size()) + "\", \"kind\": \"" + kind + "\", \"owner\": \"" + owner
        + "\", \"name\": \"" + name + "\", \"handle\": \"" + name + "\", \"result\": \"ANY\", \"flags\": [" + (isLeetCode ? "\"LEETCODE\"" : "")
        + "], \"parameters\": [" + parameters + "], " + facts + "}";
    actions.push_back(action);
}

Text parameter(const Text& type, const Text& text) { return "{\"name\": \"i\", \"type\": \"" + type + "\", \"text\": \"" + text + "\"}"; }
template <class Board> Text boardParameter(const Text& text) { return parameter(characters<Board> ? "CHARACTER_ROWS" : "NUMBER_ROWS", text); }
Text withNumbers(Text parameters, int count) {
    while (count-- > 0) parameters += (parameters.empty() ? "" : ",") + parameter("NUMBER", "int");
    return parameters;
}

void mention(const Text& name, const Text& facts) { add("HIDDEN", "", name, "", facts, false, nullptr); }

template <class Board> void variable(const Text& name, Board& global) {
    add("VARIABLE", "", name, boardParameter<Board>("the board"), "\"uses\": [], \"changes\": []", false, [&global](int*) {
        crosscheck::fill(global);
        board = [&global] { return json(global); };
    });
}

// Lists a function if it takes this board, or none where that is void, and then these numbers.
template <class Board, class Call, int... Index> void offer(const char* owner, const char* name, const char* facts, const char* type, Call f, std::integer_sequence<int, Index...>) {
    if constexpr (std::is_void_v<Board>) {
        if constexpr (std::is_invocable_v<Call, Number<Index>...>) {
            add("FUNCTION", owner, name, withNumbers("", sizeof...(Index)), facts, false, [f](int* numbers) { timed<void>([&] { return f(Number<Index>{numbers}...); }); });
        }
    } else if constexpr (std::is_invocable_v<Call, Board&, Number<Index>...>) {
        bool isLeetCode = Text(owner) + name + type == "SolutionsolveSudokuvector<vector<char>>" && sizeof...(Index) == 0;
        add("FUNCTION", owner, name, withNumbers(boardParameter<Board>(type), sizeof...(Index)), facts, isLeetCode, [f](int* numbers) {
            struct Held { Board cells; };
            auto held = std::make_shared<Held>();
            crosscheck::fill(held->cells);
            board = [held] { return json(held->cells); };
            timed<Board>([&] { return f(held->cells, Number<Index>{numbers}...); });
        });
    }
}

template <class Board, class Call> void offer(const char* owner, const char* name, const char* facts, const char* type, Call f) {
    offer<Board>(owner, name, facts, type, f, std::integer_sequence<int>());
    offer<Board>(owner, name, facts, type, f, std::integer_sequence<int, 0>());
    offer<Board>(owner, name, facts, type, f, std::integer_sequence<int, 0, 1>());
    offer<Board>(owner, name, facts, type, f, std::integer_sequence<int, 0, 1, 2>());
}

template <class Call> void function(const char* owner, const char* name, const char* facts, Call f) {
    offer<std::vector<std::vector<char>>>(owner, name, facts, "vector<vector<char>>", f);
    offer<std::vector<std::vector<int>>>(owner, name, facts, "vector<vector<int>>", f);
    offer<std::vector<std::string>>(owner, name, facts, "vector<string>", f);
    offer<std::array<std::array<int, 9>, 9>>(owner, name, facts, "array<array<int, 9>, 9>", f);
    offer<int[9][9]>(owner, name, facts, "int[9][9]", f);
    offer<char[9][9]>(owner, name, facts, "char[9][9]", f);
    offer<int[10][10]>(owner, name, facts, "int[10][10]", f);
    offer<int[16][16]>(owner, name, facts, "int[16][16]", f);
    offer<int[100][100]>(owner, name, facts, "int[100][100]", f);
    offer<void>(owner, name, facts, "", f);
}

int number() {
    int read = 0;
    std::fscanf(questions, "%d", &read);
    return read;
}

Text failure(const Text& ending, const Text& message) {
    return "{\"ending\": \"" + ending + "\", \"stopped\": false, \"detail\": {\"message\": \"" + message + "\", \"file\": \"\", \"line\": 0, \"thrown\": \"\"}}";
}

void readCall() {
    cells.resize(rows * rows);
    for (int& cell : cells) cell = number();
    steps.resize(number());
    for (auto& step : steps) {
        step[0] = number();
        for (int count = number(), i = 1; i <= count; i++) step[i] = number();
    }
}

const char* call() {
    static Text trouble;
    trouble = result = "null";
    spent = {};
    board = [] { return "null"; };
    try {
        for (auto& step : steps) actions[step[0]](&step[1]);
    } catch (TooLarge) {
        trouble = failure("UNSUPPORTED", "");
    } catch (const std::bad_alloc&) {
        trouble = failure("OUT_OF_MEMORY", "it ran out of memory");
    } catch (const std::out_of_range&) {
        trouble = failure("THREW", "it threw std::out_of_range");
    } catch (...) {
        trouble = failure("REFUSED", "it threw an exception");
    }
    return trouble.c_str();
}

const char* described(const char* trouble) {
    static Text answer;
    answer = "\"result\": " + result + ", \"board\": " + board() + "}, \"seconds\": " + std::to_string(spent.count()) + "e-9, \"failure\": " + trouble + "}";
    return answer.c_str();
}

void findMembers();

int run() {
    questions = fdopen(3, "r"), answers = fdopen(4, "w");
    findMembers();
    for (char word[20]; std::fscanf(questions, "%19s", word) == 1; std::fflush(answers)) {
        rows = std::atoi(word);
        if (rows == 0) {
            std::fprintf(answers, Text(word) == "list" ? "{\"members\": [%s], \"ancestors\": {}}\n" : "{}\n", members.c_str());
            continue;
        }
        bool listens = number();
        readCall();
        if (listens) crosscheck_listen(call, described, answers);
        else std::fprintf(answers, "{\"roots\": {%s\n", described(call()));
    }
    return 0;
}
}  // namespace crosscheck

int main() { return crosscheck::run(); }

// The solver comes last, so that its macros and its names cannot disturb the code above.
#define main crosscheck_solvers_main
#include "crosscheck-solver.h"

#define CROSSCHECK_CALL(code) [](auto&&... crosscheck_given) -> decltype(code(crosscheck_given...)) { return code(crosscheck_given...); }
#define CROSSCHECK_FUNCTION(name, facts) crosscheck::function("", #name, facts, CROSSCHECK_CALL(name));
#define CROSSCHECK_METHOD(owner, name, facts) \
    crosscheck::function(#owner, #name, facts, CROSSCHECK_CALL((std::conditional_t<(sizeof...(crosscheck_given) > 0), struct owner, void>()).name));

static void crosscheck_find_members() {
#include "crosscheck-members.h"
}

void crosscheck::findMembers() { crosscheck_find_members(); }
