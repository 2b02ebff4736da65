// What a run has recorded so far, and how it ends. It can end in a signal's handler, so all of it
// is kept in static arrays and saved without the heap.
#pragma once

#include <cstdio>
#include <cstring>
#include <signal.h>
#include <unistd.h>

namespace queenstep {

enum Event { LINE, CALL, RETURN, SET_VARIABLE, PRINT };
constexpr int NO_VALUE = -1;
constexpr int EVENT_NUMBERS = 4;

template <class T, Size capacity> struct Tape {
    T items[capacity];
    Size length;

    bool hasRoom(Size more) const { return length + more <= capacity; }

    void append(const T* more, Size count) {
        std::memcpy(items + length, more, count * sizeof(T));
        length += count;
    }
};

static Tape<int, EVENT_NUMBERS * MOST_EVENTS> events;
static Tape<int, EVENT_NUMBERS * MOST_EVENTS> values;
static Tape<char, 4 * MOST_EVENTS> letters;
static Tape<int, MOST_EVENTS / 8> textEnds;
static Tape<int, 16> arguments;
static std::FILE* tapeFile;

static bool isRecording = false;
static Size mostEvents = MOST_EVENTS;
static int currentLine = 0;
static int result = NO_VALUE;
static long printedBytes = 0;

// The file is a row of sections, each led by its length in bytes. tape.ts reads it.
static void save(const void* bytes, int count) {
    std::fwrite(&count, sizeof count, 1, tapeFile);
    std::fwrite(bytes, 1, count, tapeFile);
}

static void save(const char* text) { save(text, std::strlen(text)); }

template <class T, Size capacity> static void save(const Tape<T, capacity>& tape) {
    save(tape.items, tape.length * sizeof(T));
}

// A Print holds two offsets into the output's file, which the runner turns into a text.
static void notePrinted() {
    long end = std::ftell(stdout);
    if (end <= printedBytes || !events.hasRoom(EVENT_NUMBERS)) return;
    int event[] = {PRINT, int(printedBytes), int(end), 0};
    events.append(event, EVENT_NUMBERS);
    printedBytes = end;
}

static bool isFlooding() { return std::ftell(stdout) + std::ftell(stderr) > MOST_OUTPUT; }

// A read past the end of the input fails silently, so what goes wrong next is not the program's
// fault.
static bool isStarved() { return std::feof(stdin) || std::ferror(stdin); }

// `cause` is that of a failure, or empty.
[[noreturn]] static void finish(const char* cause, const char* message = "") {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, nullptr);
    if (!*cause && isFlooding()) cause = "output";
    if (*cause && isStarved()) cause = "input";
    notePrinted();
    std::fflush(stdout);
    int ending[] = {currentLine, result, std::ftell(stdin) > 0 || isStarved()};
    save(cause);
    save(message);
    save(ending, sizeof ending);
    save(arguments);
    save(events);
    save(values);
    save(textEnds);
    save(letters);
    _exit(0);
}

template <class... Details> [[noreturn]] static void fail(const char* form, Details... details) {
    static char message[500];
    std::snprintf(message, sizeof message, form, details...);
    finish("exception", message);
}

static void record(Event kind, int first, int second = 0, int third = 0) {
    // The last event is kept for what is printed at the end.
    if (events.length / EVENT_NUMBERS + 1 >= mostEvents) finish("events");
    int event[] = {kind, first, second, third};
    events.append(event, EVENT_NUMBERS);
}

} // namespace queenstep
