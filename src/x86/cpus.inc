/* Which tuning each x86 CPU gets: CPU(vendor, first, last, tuning), where 0x1a02 is family 0x1a,
 * model 2. The lines may come in any order. For each backend, the narrowest line counts whose
 * tuning the CPU can run, and between equals the one with more instructions.
 *
 * CPU_BEHIND also ranks its backend behind the one with those instructions. */
/* clang-format off */

/* Intel's numbers in family 6 have no order. A CPU with two kinds of core follows the big ones. */
CPU(INTEL, 0x0625, 0x062f, westmere)              /* to Ivy Bridge */
CPU(INTEL, 0x063a, 0x063a, westmere)
CPU(INTEL, 0x063e, 0x063e, westmere)
CPU(INTEL, 0x063c, 0x063c, zen2)                  /* Haswell, which also multiplies every second cycle */
CPU(INTEL, 0x063f, 0x063f, zen2)
CPU(INTEL, 0x0645, 0x0646, zen2)
CPU(INTEL, 0x0666, 0x067e, ice_lake)              /* Cannon Lake to Tiger Lake */
CPU(INTEL, 0x068c, 0x068d, ice_lake)
CPU(INTEL, 0x069d, 0x069d, ice_lake)
CPU(INTEL, 0x06a7, 0x06a7, rocket_lake)
CPU(INTEL, 0x0697, 0x069a, alder_lake)            /* to Meteor Lake and Bartlett Lake */
CPU(INTEL, 0x06aa, 0x06ac, alder_lake)
CPU(INTEL, 0x06b5, 0x06ba, alder_lake)
CPU(INTEL, 0x06bf, 0x06bf, alder_lake)
CPU(INTEL, 0x06d7, 0x06d7, alder_lake)
CPU(INTEL, 0x068f, 0x068f, sapphire_rapids)       /* and Alder Lake where its AVX-512 is on */
CPU(INTEL, 0x0697, 0x069a, sapphire_rapids)
CPU(INTEL, 0x068f, 0x068f, alder_lake)            /* Sapphire to Granite Rapids, on 256 bits */
CPU(INTEL, 0x06ad, 0x06ae, alder_lake)
CPU(INTEL, 0x06cf, 0x06cf, alder_lake)
CPU(INTEL, 0x0637, 0x0637, silvermont)            /* and Airmont */
CPU(INTEL, 0x064a, 0x064a, silvermont)
CPU(INTEL, 0x064c, 0x064d, silvermont)
CPU(INTEL, 0x065a, 0x065a, silvermont)
CPU(INTEL, 0x0675, 0x0675, silvermont)
CPU(INTEL, 0x065c, 0x065c, goldmont)
CPU(INTEL, 0x065f, 0x065f, goldmont)
CPU(INTEL, 0x067a, 0x067a, goldmont)
CPU(INTEL, 0x06af, 0x06af, gracemont)             /* to Darkmont */
CPU(INTEL, 0x06b6, 0x06b6, gracemont)
CPU(INTEL, 0x06be, 0x06be, gracemont)
CPU(INTEL, 0x06dd, 0x06dd, gracemont)
CPU(INTEL, 0x0657, 0x0657, knights_landing)
CPU(INTEL, 0x0685, 0x0685, knights_landing)

/* Up to Tiger Lake, 512-bit code lowers the clock, for the caller too. */
CPU_BEHIND(INTEL, 0x0600, 0x069d, rocket_lake, FOR_VPCLMUL256)
CPU(INTEL, 0x0600, 0x069d, gracemont)             /* the same multiplier as Ice Lake, without AVX-512 */

/* Any other multiplies at least once a cycle, and a later one is taken for the newest of its line. */
CPU(INTEL, 0x0600, 0xffff, sapphire_rapids)
CPU(INTEL, 0x0600, 0xffff, arrow_lake)
CPU(INTEL, 0x0600, 0xffff, broadwell)
CPU(INTEL, 0x0600, 0xffff, tremont)
CPU(INTEL_SMALL, 0x0600, 0xffff, gracemont)
CPU(INTEL_SMALL, 0x0600, 0xffff, broadwell)
CPU(INTEL_SMALL, 0x0600, 0xffff, tremont)

CPU(AMD, 0x1500, 0x15ff, piledriver)              /* Bulldozer to Steamroller */
CPU(AMD, 0x1500, 0x15ff, excavator)
CPU(AMD, 0x1500, 0x15ff, dhyana)
CPU(AMD, 0x1600, 0x16ff, jaguar)
CPU(AMD, 0x1700, 0x172f, zen1)
CPU(AMD, 0x1700, 0x172f, dhyana)
CPU(AMD, 0x1700, 0xffff, zen2)
CPU(AMD, 0x1700, 0xffff, tremont)                 /* without AVX2, as in 32-bit code */
CPU(AMD, 0x1900, 0x190f, zen3)
CPU(AMD, 0x1920, 0x195f, zen3)
CPU(AMD, 0x1900, 0x19ff, zen4)
CPU(AMD, 0x1a00, 0xffff, zen5)

CPU(HYGON, 0x1800, 0x180f, zen1)                  /* Dhyana */
CPU(HYGON, 0x1800, 0x180f, piledriver)
CPU(HYGON, 0x1800, 0x180f, dhyana)
CPU(HYGON, 0x1810, 0xffff, hygon_4g)              /* C86-4G */
CPU(HYGON, 0x1810, 0xffff, tremont)

CPU(ZHAOXIN, 0x0600, 0x0646, zhaoxin)             /* ZX-C, and KX-5000 on */
CPU(ZHAOXIN, 0x0700, 0xffff, zhaoxin)
CPU(ZHAOXIN, 0x0647, 0x06ff, centaur_cns)
CPU(ZHAOXIN, 0x0647, 0x06ff, broadwell)
CPU(ZHAOXIN, 0x0647, 0x06ff, tremont)

/* By its instructions alone. */
ANY_CPU_BEHIND(rocket_lake, FOR_VPCLMUL256)
ANY_CPU(gracemont)
ANY_CPU(skylake_sp)
ANY_CPU(zen2)
ANY_CPU(westmere)
ANY_CPU(nehalem)
