/* Each function of a stand-in against the real library's, both loaded into this process. */
#include "support.h"

#include <dlfcn.h>
#include <stdlib.h>

enum { LONGEST = 300000, CASES = 3000 };

/* Declares `ours` and `real`. `variable` names the stand-in in the environment. */
#define LOAD_BOTH(result, parameters, variable, library, name)                                     \
    typedef result function parameters;                                                            \
    function *ours, *real;                                                                         \
    *(void **)&ours = load(getenv(variable), name);                                                \
    *(void **)&real = load(library, name);                                                         \
    cr_assert(ours != real, "%s was loaded only once", name)

#define AGREE(...) cr_assert(ours(__VA_ARGS__) == real(__VA_ARGS__), "on (%s)", #__VA_ARGS__)

static void *load(const char *library, const char *name) {
    void *handle = library != NULL ? dlopen(library, RTLD_NOW | RTLD_LOCAL) : NULL;
    void *function = handle != NULL ? dlsym(handle, name) : NULL;
    cr_assert(function != NULL, "%s is missing", name);
    return function;
}

/* Sizes from 0 up, most of them short, that end at a guard page. */
#define FOR_EACH_INPUT(data, size)                                                                 \
    const uint8_t *const end = guarded_bytes(LONGEST).end, *(data) = end;                          \
    for (size_t count = 0, (size) = 0; count < CASES;                                              \
         count++, (size) = count % 20 ? count / 2 : random_below(LONGEST), (data) = end - (size))

Test(zlib, crc32) {
    LOAD_BOTH(unsigned long, (unsigned long, const uint8_t *, unsigned), "PRELOAD", "libz.so.1",
              "crc32");
    FOR_EACH_INPUT(data, size) {
        const unsigned long crc = (unsigned long)random_word();
        AGREE(crc, data, (unsigned)size);
        AGREE(crc, NULL, (unsigned)size);
    }
}

Test(zlib, crc32_z) {
    LOAD_BOTH(unsigned long, (unsigned long, const uint8_t *, size_t), "PRELOAD", "libz.so.1",
              "crc32_z");
    FOR_EACH_INPUT(data, size) {
        const unsigned long crc = (unsigned long)random_word();
        AGREE(crc, data, size);
        AGREE(crc, NULL, size);
    }
}

static void compare_combining(const char *name) {
    LOAD_BOTH(unsigned long, (unsigned long, unsigned long, int64_t), "PRELOAD", "libz.so.1", name);
    for (size_t count = 0; count < CASES; count++) {
        const unsigned long a = (unsigned long)random_word(), b = (unsigned long)random_word();
        const int64_t size = (int64_t)(random_word() >> 1 >> count % 64);
        AGREE(a, b, size);
    }
}

Test(zlib, combining) {
    compare_combining("crc32_combine64");
    if (sizeof(long) == sizeof(int64_t)) {
        compare_combining("crc32_combine");
    }
}

Test(lzma, crc32) {
    LOAD_BOTH(uint32_t, (const uint8_t *, size_t, uint32_t), "PRELOAD", "liblzma.so.5",
              "lzma_crc32");
    FOR_EACH_INPUT(data, size) {
        const uint32_t crc = (uint32_t)random_word();
        AGREE(data, size, crc);
        AGREE(NULL, 0, crc);
    }
}

Test(lzma, crc64) {
    LOAD_BOTH(uint64_t, (const uint8_t *, size_t, uint64_t), "PRELOAD", "liblzma.so.5",
              "lzma_crc64");
    FOR_EACH_INPUT(data, size) {
        const uint64_t crc = random_word();
        AGREE(data, size, crc);
        AGREE(NULL, 0, crc);
    }
}

static void compare_extending(const char *name) {
    LOAD_BOTH(uint32_t, (uint32_t, const uint8_t *, size_t), "STAND_IN", getenv("GOOGLES"), name);
    FOR_EACH_INPUT(data, size) {
        const uint32_t crc = (uint32_t)random_word();
        AGREE(crc, data, size);
        AGREE(crc, NULL, 0);
    }
}

Test(google, extend) {
    compare_extending("crc32c_extend");
    compare_extending("_ZN6crc32c6ExtendEjPKhm");
}

Test(google, value) {
    LOAD_BOTH(uint32_t, (const uint8_t *, size_t), "STAND_IN", getenv("GOOGLES"), "crc32c_value");
    FOR_EACH_INPUT(data, size) {
        AGREE(data, size);
    }
}
