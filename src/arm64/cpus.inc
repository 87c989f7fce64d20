/* Which tuning each Arm64 core gets: CPU(implementer, first part, last part, tuning). The lines may
 * come in any order. For each backend, the narrowest line counts whose tuning the CPU can run, and
 * between equals the one with more instructions.
 *
 * A LITTLE_CPU counts only on a machine that has no other kind. */
/* clang-format off */

LITTLE_CPU(ARM, 0xd02, 0xd05, cortex_a55)      /* Cortex-A34, A53, A35 and A55 */
LITTLE_CPU(ARM, 0xd46, 0xd46, cortex_a510)
LITTLE_CPU(ARM, 0xd46, 0xd46, cortex_a55)
LITTLE_CPU(ARM, 0xd80, 0xd80, cortex_a510)     /* Cortex-A520 */
LITTLE_CPU(ARM, 0xd80, 0xd80, cortex_a55)
LITTLE_CPU(QUALCOMM, 0x801, 0x801, cortex_a55) /* Kryo Silver */
LITTLE_CPU(QUALCOMM, 0x803, 0x803, cortex_a55)
LITTLE_CPU(QUALCOMM, 0x805, 0x805, cortex_a55)

/* By its instructions alone. */
ANY_CPU(neoverse_v2)
ANY_CPU(neoverse_n1)
ANY_CPU(cortex_a72)
ANY_CPU(without_neon)
