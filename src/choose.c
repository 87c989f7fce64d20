#include "choose.h"
#include "text.h"

#define BACKEND_ROW(x, name, built, crc32c, crc32, models, scans, needs, tuning)                   \
    {name, name "/" #tuning, built, needs},
#define CHECK_NEEDS(x, name, built, crc32c, crc32, models, scans, needs, tuning)                   \
    _Static_assert((needs) >> INSTRUCTION_BITS == 0, "the probe has no room for that bit");

const struct backend_row hotloop_rows[ROW_COUNT] = {EACH_BACKEND(BACKEND_ROW, )};
EACH_BACKEND(CHECK_NEEDS, )

/* The CPUs from `first` to `last` suit a row. If `behind` isn't 0, the row then ranks just behind
 * one with those needs. */
struct cpu_line {
    uint32_t first, last;
    uint8_t row, behind;
};

#ifdef CPU_TABLE
#define ROW_INDEX(x, name, ...) ROW_OF_##name,
enum { EACH_TUNING(ROW_INDEX, ) };
_Static_assert(ROW_COUNT <= UINT8_MAX, "a line's row is a byte");

#define CPU(vendor, first, last, tuning) CPU_BEHIND(vendor, first, last, tuning, 0)
#define LITTLE_CPU CPU
#define CPU_BEHIND(vendor, first, last, tuning, behind)                                            \
    {CPU_ID(vendor, first), CPU_ID(vendor, last), ROW_OF_##tuning, behind},
#define ANY_CPU(tuning) ANY_CPU_BEHIND(tuning, 0)
#define ANY_CPU_BEHIND(tuning, behind) {0, CPU_ID_MAX, ROW_OF_##tuning, behind},
#endif

static const struct cpu_line cpu_lines[] = {
#ifdef CPU_TABLE
#include CPU_TABLE
#endif
    {0, CPU_ID_MAX, ROW_COUNT - 1, 0}, /* slice4 */
};

/* How well a row that can run suits a CPU, and where it ranks. In both, more is better. */
struct offer {
    uint32_t fit, standing;
};

/* The narrowest line that has the CPU counts, and between equals the row's instructions. */
static struct offer offer_of(size_t row, uint32_t features) {
    const uint32_t id = features >> INSTRUCTION_BITS & CPU_ID_MAX, needs = hotloop_rows[row].needs;
    struct offer offer = {needs, 2 * needs};
    NOT_UNROLLED
    for (const struct cpu_line *line = cpu_lines; line != cpu_lines + COUNT_OF(cpu_lines); line++) {
        const uint32_t narrowness = CPU_ID_MAX + 1 - (line->last - line->first);
        const uint32_t fit = narrowness << INSTRUCTION_BITS | needs;
        if (line->row == row && id >= line->first && id <= line->last && fit > offer.fit) {
            offer = (struct offer){fit, line->behind != 0 ? 2U * line->behind - 1 : 2 * needs};
        }
    }
    return offer;
}

static bool can_run(size_t row, uint32_t features) {
    return hotloop_rows[row].built && (hotloop_rows[row].needs & ~features) == 0;
}

static bool is_of_backend(size_t row, const char *name) {
    return is_same_text(hotloop_rows[row].name, name, SIZE_MAX);
}

size_t hotloop_choose_by_name(uint32_t features, const char *name) {
    size_t best = NO_ROW;
    uint32_t best_fit = 0;
    NOT_UNROLLED
    for (size_t row = 0; row < ROW_COUNT; row++) {
        if (!can_run(row, features)) {
            continue;
        }
        if (is_same_text(hotloop_rows[row].full_name, name, SIZE_MAX)) {
            return row;
        }
        if (is_of_backend(row, name)) {
            const uint32_t fit = offer_of(row, features).fit;
            if (best == NO_ROW || fit > best_fit) {
                best = row;
                best_fit = fit;
            }
        }
    }
    return best;
}

static bool is_first_of_its_backend(size_t row) {
    size_t first = 0;
    while (!is_of_backend(first, hotloop_rows[row].name)) {
        first++;
    }
    return first == row;
}

size_t hotloop_choose_by_rank(uint32_t features, size_t rank) {
    struct {
        uint32_t row, standing;
    } ranked[ROW_COUNT];
    size_t count = 0;
    NOT_UNROLLED
    for (size_t first = 0; first < ROW_COUNT; first++) {
        const size_t row = is_first_of_its_backend(first)
                               ? hotloop_choose_by_name(features, hotloop_rows[first].name)
                               : NO_ROW;
        if (row != NO_ROW) {
            const uint32_t standing = offer_of(row, features).standing;
            size_t place = count++;
            for (; place > 0 && ranked[place - 1].standing < standing; place--) {
                ranked[place] = ranked[place - 1];
            }
            ranked[place].row = (uint32_t)row;
            ranked[place].standing = standing;
        }
    }
    return rank < count ? ranked[rank].row : NO_ROW;
}

size_t hotloop_choose_tuning_at(uint32_t features, size_t index) {
    for (size_t rank = 0, offered; (offered = hotloop_choose_by_rank(features, rank)) != NO_ROW;
         rank++) {
        if (index-- == 0) {
            return offered;
        }
        NOT_UNROLLED
        for (size_t row = 0; row < ROW_COUNT; row++) {
            if (row != offered && can_run(row, features) &&
                is_of_backend(row, hotloop_rows[offered].name) && index-- == 0) {
                return row;
            }
        }
    }
    return NO_ROW;
}
