/* How fast each x86 core is, by its vendor, family and model: no feature bit tells. The rates are
 * from the InstLatx64 collection of timings. A later, unknown model is taken for the newest of its
 * line, and one of an unknown vendor gets the rows that suit any CPU. */
#include "architecture.h"
#include "text.h"
#include "x86/words.h"

#if defined(TARGET_IS_X86) && !HAS_ONE_BACKEND

enum {
    WESTMERE = 0,
    HASWELL = CLMUL_IN_2,
    BROADWELL = CLMUL_IN_2 | CLMUL_IN_1,
    ROCKET_LAKE = BROADWELL | KEEPS_CLOCK,
    ALDER_LAKE = ROCKET_LAKE | WIDE_CLMUL_IN_1,
    ARROW_LAKE = ALDER_LAKE | TWO_CLMULS,
    SILVERMONT = SLOW_CRC,
    GRACEMONT = BROADWELL,
    KNIGHTS_LANDING = BROADWELL | SLOW_CRC,

    BULLDOZER = SLOW_CRC, /* to Excavator */
    JAGUAR = BROADWELL,
    ZEN_1 = CLMUL_IN_2 | SLOW_CRC,
    ZEN_2 = CLMUL_IN_2 | KEEPS_CLOCK, /* to Zen 4 */
    ZEN_3 = ZEN_2 | IS_ZEN_3,
    ZEN_5 = ZEN_2 | THREE_CRCS,
    KX_6000 = SLOW_CRC | SLOWEST_CRC,
    CENTAUR_CNS = BROADWELL | THREE_CRCS,
};

/* Intel's numbers in family 6 have no order. These are its models with PCLMULQDQ before Arrow Lake.
 * A CPU with two kinds of core follows the big ones. */
/* clang-format off */
static const struct {
    uint16_t speeds;
    uint8_t models[8];
} intel_cores[] = {
    {WESTMERE,        {0x25, 0x2c, 0x2f, 0x2a, 0x2d, 0x3a, 0x3e}},       /* to Ivy Bridge */
    {HASWELL,         {0x3c, 0x3f, 0x45, 0x46}},
    {BROADWELL,       {0x3d, 0x47, 0x4f, 0x56}},
    {BROADWELL,       {0x4e, 0x5e, 0x55, 0x8e, 0x9e, 0xa5, 0xa6}},       /* Skylake to Comet Lake */
    {BROADWELL,       {0x66, 0x6a, 0x6c, 0x7d, 0x7e, 0x9d, 0x8c, 0x8d}}, /* Cannon to Tiger Lake */
    {ROCKET_LAKE,     {0xa7}},
    {ALDER_LAKE,      {0x97, 0x9a, 0xb7, 0xba, 0xbf, 0xaa, 0xac, 0xb5}}, /* to Meteor Lake */
    {ALDER_LAKE,      {0x8f, 0xcf, 0xad, 0xae}},                         /* Sapphire to Granite Rapids */
    {SILVERMONT,      {0x37, 0x4a, 0x4d, 0x4c, 0x5a, 0x75}},             /* and Airmont */
    {WESTMERE,        {0x5c, 0x5f, 0x7a}},                               /* Goldmont */
    {BROADWELL,       {0x86, 0x96, 0x9c, 0x8a}},                         /* Tremont, Lakefield */
    {GRACEMONT,       {0xbe, 0xaf, 0xb6, 0xdd}},                         /* to Darkmont */
    {KNIGHTS_LANDING, {0x57, 0x85}},
};
/* clang-format on */

static uint32_t intel_speeds(unsigned family, unsigned model, const struct cpuid_words *cpu) {
    enum { SMALL_CORE = 0x20 };
    if (family < 6 || family == 15) { /* the Pentium 4, whose number some hypervisors use */
        return 0;
    }
    NOT_UNROLLED
    for (size_t core = 0; core < COUNT_OF(intel_cores); core++) {
        NOT_UNROLLED
        for (size_t at = 0; at < COUNT_OF(intel_cores[core].models); at++) {
            if (family == 6 && intel_cores[core].models[at] == model) {
                return intel_cores[core].speeds;
            }
        }
    }
    const bool has_only_small_cores =
        cpu->leaf1a_eax >> 24 == SMALL_CORE && !has_all(cpu->leaf7_edx, LEAF7_EDX_HYBRID);
    return has_only_small_cores ? GRACEMONT : ARROW_LAKE;
}

/* Hygon's family 0x18 is a Zen 1. */
static uint32_t amd_speeds(unsigned family, unsigned model) {
    const bool is_zen_3 = model < 0x10 || (model >= 0x20 && model < 0x60);
    return family >= 0x1a                     ? ZEN_5
           : family == 0x19                   ? (is_zen_3 ? ZEN_3 : ZEN_2)
           : family == 0x17 && model >= 0x30  ? ZEN_2
           : family == 0x17 || family == 0x18 ? ZEN_1
           : family == 0x16                   ? JAGUAR
           : family == 0x15                   ? BULLDOZER
                                              : 0;
}

static bool is_made_by(const struct cpuid_words *cpu, const char *vendor) {
    return is_same_text(cpu->vendor, vendor, sizeof cpu->vendor);
}

uint32_t hotloop_speeds_of(const struct cpuid_words *cpu) {
    const unsigned base = cpu->signature >> 8 & 0xf;
    const unsigned family = base == 0xf ? base + (cpu->signature >> 20 & 0xff) : base;
    const unsigned model = (cpu->signature >> 12 & 0xf0) | (cpu->signature >> 4 & 0xf);
    if (is_made_by(cpu, "GenuineIntel")) {
        return intel_speeds(family, model, cpu);
    }
    if (is_made_by(cpu, "AuthenticAMD") || is_made_by(cpu, "HygonGenuine")) {
        return amd_speeds(family, model);
    }
    if (is_made_by(cpu, "CentaurHauls") || is_made_by(cpu, "  Shanghai  ")) {
        return family >= 7 ? KX_6000 : family == 6 && model >= 0x47 ? CENTAUR_CNS : 0;
    }
    return 0;
}
#endif
