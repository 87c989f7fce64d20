/* Lists of CRC calls, and the loop that makes them. */
#ifndef BENCH_CALLS_H
#define BENCH_CALLS_H

#include "race.h"

#include <hotloop/model.h>

/* Each record is a chain of calls from CRC 0. With no records, every call is independent. */
struct calls {
    hotloop_piece *pieces;
    size_t count, bytes;
    size_t *record_sizes;
    size_t records;
};

enum chaining { INDEPENDENT, CHAINED };

/* These return a list that lasts until the next is made. */
const struct calls *fixed_calls(size_t size, size_t misalignment, enum chaining chaining);
const struct calls *random_calls(size_t least, size_t most, enum chaining chaining);

/* Every block of a pool once. The first outgrows any L2 cache, and the second the L3. Under 512
 * bytes, one block in each 512. */
enum pool { FROM_L3 = 8 << 20, FROM_MEMORY = 256 << 20 };
enum order { IN_SEQUENCE, AT_RANDOM };
const struct calls *pool_calls(enum pool pool, size_t size, enum order order);

const struct calls *traced_calls(const char *trace);

extern const char *const traces[3];

void race_calls(const char *group, const char *pattern, const struct calls *calls,
                const struct contender *contenders, size_t count);

/* Blocks of each size, from both pools and in both orders. */
void race_pools(const char *group, const struct contender *contenders, size_t count);

/* One call, whose code, constants and data other work has pushed out of L1 and L2. */
void race_cold_call(const char *group, size_t size, const struct contender *contenders,
                    size_t count);

/* Every contender gets this same loop, around an expression in crc, data and size. */
#define CALL_LOOP(name, type, expression)                                                          \
    __attribute__((aligned(64))) static uint64_t name(const void *work) {                          \
        const struct calls calls = *(const struct calls *)work;                                    \
        const hotloop_piece *piece = calls.pieces;                                                 \
        uint64_t sum = 0;                                                                          \
        for (size_t record = 0; record < calls.records; record++) {                                \
            type crc = 0;                                                                          \
            for (const hotloop_piece *end = piece + calls.record_sizes[record]; piece != end;      \
                 piece++) {                                                                        \
                uint8_t *data = (uint8_t *)piece->data;                                            \
                const size_t size = piece->size;                                                   \
                crc = (type)(expression);                                                          \
            }                                                                                      \
            sum += crc;                                                                            \
        }                                                                                          \
        for (; piece != calls.pieces + calls.count; piece++) {                                     \
            const type crc = 0;                                                                    \
            uint8_t *data = (uint8_t *)piece->data;                                                \
            const size_t size = piece->size;                                                       \
            sum += (type)(expression);                                                             \
        }                                                                                          \
        return sum;                                                                                \
    }

#endif
