#include "tests/bench/studio_measures.h"

#include <atomic>
#include <malloc.h>

// The system's figures for a process go in steps of hundreds of KiB, which is all that a small board takes. So this
// program stands in front of glibc's allocator, for every library in it, and counts.
namespace {

std::atomic<bool> isCounting = false;
std::atomic<qint64> heldBytes = 0;
std::atomic<qint64> mostBytes = 0;

[[maybe_unused]] void* counted(void* block, int sign) {
    if (isCounting) {
        const qint64 held = heldBytes += sign * static_cast<qint64>(malloc_usable_size(block));
        mostBytes = std::max(mostBytes.load(), held);
    }
    return block;
}

} // namespace

#ifndef __SANITIZE_ADDRESS__
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* block, size_t size);
void __libc_free(void* block);

void* malloc(size_t size) noexcept {
    return counted(__libc_malloc(size), 1);
}

void* calloc(size_t count, size_t size) noexcept {
    return counted(__libc_calloc(count, size), 1);
}

void* realloc(void* block, size_t size) noexcept {
    return counted(__libc_realloc(counted(block, -1), size), 1);
}

void free(void* block) noexcept {
    __libc_free(counted(block, -1));
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
#endif

double lc::bench::peakHeapMebibytes(const std::function<void()>& work) {
    heldBytes = mostBytes = 0;
    isCounting = true;
    work();
    isCounting = false;
    if (mostBytes == 0)
        qFatal("The heap is not being counted");
    return static_cast<double>(mostBytes) / (1 << 20);
}
