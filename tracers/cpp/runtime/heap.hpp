// Keeps the memory budget, and the length of each array on the heap.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <map>
#include <mutex>
#include <new>

#include "run.hpp"

namespace queenstep {

struct Extent {
    const char* begin;
    Size bytes;

    bool holds(const void* address) const {
        return Size(static_cast<const char*>(address) - begin) < bytes;
    }
};

// Comes before each block that `new` gives for one object.
struct alignas(std::max_align_t) Header {
    Size bytes;
};

static std::atomic<Size> bytesInUse;
static std::mutex arraysLock;
static std::map<const void*, Size> heapArrays;

// Blocks are zeroed, so that a run does the same whether or not it is recorded.
static void* allocate(Size bytes, Size extra) {
    if (bytes > MOST_MEMORY || (bytesInUse += sizeof(Header) + bytes) > MOST_MEMORY)
        finish("memory");
    void* block = std::calloc(1, bytes + extra);
    if (!block) finish("unsupported", MEMORY_REFUSED);
    return block;
}

static void* newObject(Size bytes) {
    return new (allocate(bytes, sizeof(Header))) Header{bytes} + 1;
}

// Says whether the block was an array.
static bool forgetArray(void* block) {
    std::unique_lock<std::mutex> lock(arraysLock);
    auto entry = heapArrays.extract(block);
    // The entry is deleted too, which comes back here.
    lock.unlock();
    if (entry) bytesInUse -= sizeof(Header) + entry.mapped();
    return bool(entry);
}

// Many programs use `delete` for `delete[]`, and come to no harm.
static void release(void* block) {
    if (!block) return;
    if (forgetArray(block)) return std::free(block);
    Header* header = static_cast<Header*>(block) - 1;
    bytesInUse -= sizeof(Header) + header->bytes;
    std::free(header);
}

static Extent heapArrayAt(const void* address) {
    std::lock_guard<std::mutex> lock(arraysLock);
    auto after = heapArrays.upper_bound(address);
    if (after == heapArrays.begin()) return {};
    --after;
    Extent extent = {static_cast<const char*>(after->first), after->second};
    return extent.holds(address) ? extent : Extent{};
}

// The spare byte keeps the end of one array from being the start of the next.
static void* newArray(Size bytes) {
    void* block = allocate(bytes, 1);
    std::lock_guard<std::mutex> lock(arraysLock);
    heapArrays[block] = bytes;
    return block;
}

void* malloc(Size bytes) {
    void* block = newArray(bytes);
    fillUnset(block, bytes, {"", currentLine});
    return block;
}

void* calloc(Size count, Size bytes) {
    if (bytes && count > MOST_MEMORY / bytes) finish("memory");
    return newArray(count * bytes);
}

// Any other block was made by the C library, as by `strdup`, and is left alone.
void free(void* block) {
    if (forgetArray(block)) std::free(block);
}

void* realloc(void* block, Size bytes) {
    Size before = heapArrayAt(block).bytes;
    void* moved = malloc(bytes);
    if (before) std::memcpy(moved, block, before < bytes ? before : bytes);
    free(block);
    return moved;
}

} // namespace queenstep

void* operator new(std::size_t bytes) { return queenstep::newObject(bytes); }
void* operator new[](std::size_t bytes) { return queenstep::newArray(bytes); }
void operator delete(void* block) noexcept { queenstep::release(block); }
void operator delete[](void* block) noexcept { queenstep::release(block); }
