// Reads the order, and makes sure that every way of ending saves the tape.
#pragma once

#include <cxxabi.h>
#include <exception>
#include <sys/resource.h>
#include <sys/time.h>
#include <typeinfo>

#include "frames.hpp"

namespace queenstep {

// These two stop what the probes cannot see. They leave room for the tape.
constexpr rlim_t MOST_FILE_BYTES = 64LL * MOST_EVENTS;
constexpr rlim_t MOST_DATA_BYTES = 4LL * MOST_MEMORY;

static void onSignal(int signal) {
    if (isReading && (signal == SIGSEGV || signal == SIGBUS)) siglongjmp(beforeReading, 1);
    switch (signal) {
    case SIGPROF:
    case SIGALRM: finish("time");
    case SIGXFSZ: finish("output");
    case SIGFPE: finish("exception", "It divides by zero.");
    case SIGSEGV:
    case SIGBUS: finish("exception", "Segmentation fault: it uses memory that is not its own.");
    // What aborts has said why on the standard error.
    default: finish("exception");
    }
}

[[noreturn]] static void onUncaught() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) finish("exception");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        fail("It asks for an array whose length is negative, or far too large.");
    } catch (const std::bad_alloc&) {
        finish("memory");
    } catch (const std::exception& error) {
        fail("%s: %s", name, error.what());
    } catch (...) {
        fail("Nothing catches the `%s` that it throws.", name);
    }
}

static void catchEndings() {
    // A full stack has no room for the handler.
    static char handlerStack[1 << 17];
    stack_t stack = {};
    stack.ss_sp = handlerStack;
    stack.ss_size = sizeof handlerStack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (int signal :
         {SIGPROF, SIGALRM, SIGXFSZ, SIGFPE, SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP}) {
        sigaction(signal, &action, nullptr);
    }
    std::set_terminate(onUncaught);
}

// The budget is of the processor's time, so that a busy machine makes no program look endless.
static void setLimits(int seconds) {
    rlimit fileBytes = {MOST_FILE_BYTES, MOST_FILE_BYTES},
           data = {MOST_DATA_BYTES, MOST_DATA_BYTES};
    setrlimit(RLIMIT_FSIZE, &fileBytes);
    setrlimit(RLIMIT_DATA, &data);
    itimerval working = {{}, {seconds, 0}}, waiting = {{}, {seconds + WAITING_SECONDS, 0}};
    setitimer(ITIMER_PROF, &working, nullptr);
    setitimer(ITIMER_REAL, &waiting, nullptr);
}

// Only <cstdio> is used for files. A program's global named `open` or `write` would replace those.
static std::FILE* opened(const char* file, const char* mode) {
    std::FILE* stream = std::fopen(file, mode);
    if (!stream) _exit(1);
    return stream;
}

// In a file, unlike a pipe, a stream can tell how far it has come.
static void redirect(std::FILE* stream, const char* file, const char* mode) {
    dup2(fileno(opened(file, mode)), fileno(stream));
    std::rewind(stream);
}

// The runtime is linked first, so this is made before any of the program's globals.
static struct Order {
    std::FILE* rest = opened("../order", "r");
    int record, seconds;
    // The index of a caller, or -1 to run `main`.
    int entry;
    long argumentsStart;

    Order() {
        if (std::fscanf(rest, "%d %d %zu %d", &record, &seconds, &mostEvents, &entry) != 4)
            _exit(1);
        argumentsStart = std::ftell(rest);
        tapeFile = opened("../tape", "w");
        std::setvbuf(tapeFile, nullptr, _IONBF, 0);
        redirect(stdin, "../input", "r");
        redirect(stdout, "../output", "w");
        redirect(stderr, "../errors", "w");
        catchEndings();
        setLimits(seconds);
    }

    // The arguments are in pieces: `a 0` starts the first, `n 4` is a number, `c 65` a letter, and
    // `l 2` a list of two.
    bool take(char kind, long long& content) {
        long before = std::ftell(rest);
        char found;
        if (std::fscanf(rest, " %c %lld", &found, &content) == 2 && found == kind) return true;
        std::fseek(rest, before, SEEK_SET);
        return false;
    }

    long long take(char kind) {
        long long content;
        if (!take(kind, content)) refuseCall();
        return content;
    }
} order;

void refuseCall() {
    finish("unsupported", "Its function must be public, and take the problem's input as numbers, "
                          "strings or vectors.");
}

void seekArgument(int index) {
    std::fseek(order.rest, order.argumentsStart, SEEK_SET);
    char kind;
    for (long long content; std::fscanf(order.rest, " %c %lld", &kind, &content) == 2;) {
        if (kind == 'a' && content == index) return;
    }
    refuseCall();
}

long long takeNumber() { return order.take('n'); }
Size takeLength() { return order.take('l'); }

// A grid's cell is a string of one letter.
char takeLetter() {
    long long length;
    if (order.take('l', length) && length != 1) refuseCall();
    return order.take('c');
}

static std::map<int, Place> givenArguments;

void keepArgument(int index, const Place& place) {
    if (index >= 0) givenArguments[index] = place;
}

void keepResult(const Place& place) { result = valueAt(place, RESULT); }

Start::Start(void (*declareGlobals)(), const Caller* callers) {
    bool isScript = order.entry < 0;
    if (!isScript) printedBytes = std::ftell(stdout);
    std::atexit([] { finish(""); });
    isRecording = order.record;
    quiet = 0;
    declareGlobals();
    if (isScript) return;
    result = writeNothing("void");
    callers[order.entry]();
    for (auto& given : givenArguments) {
        int value = valueAt(given.second, RESULT);
        if (arguments.hasRoom(1)) arguments.append(&value, 1);
    }
    finish("");
}

} // namespace queenstep

// For a program that has none of its own.
__attribute__((weak)) int main() {}
