/* XOR networks: for some polynomials, a multiple of low degree, factored so that its terms share
 * XORs. kernels/network.h runs them, and docs/internals.md says how they are found. A test
 * multiplies each out, and divides it by its polynomial.
 *
 * A network works on a ring of registers, which are named by their age, from 1 to ROUND. A step is
 * a list of SUM(to, terms...), each with up to three terms. It leaves the quotient in the oldest
 * register. Then every register gets a step older, and that one has the age 1. So, until a sum
 * changes it, the register of age 3 has the quotient of three steps ago, written q@3.
 *
 *   DEGREE   of the multiple, which is how many steps the remainder has
 *   ROUND    the ring's size, and so the steps in the unrolled loop. An age that no later sum reads
 *            takes no register.
 *   STORED   the steps for which R is kept: whole rounds
 */
#ifndef HOTLOOP_CONSTANTS_NETWORKS_H
#define HOTLOOP_CONSTANTS_NETWORKS_H

#include "compiler.h"

/* The operands that aren't ages. Q is the oldest register once it has the quotient, M the message,
 * and SPARE a register outside the ring. Long delays go through memory: R(0) is what this step
 * stores there, and R(5) what it stored five steps ago. */
enum { Q = 0, ROUND_MAX = 32, SPARE, M, NO_TERM, HALF_0, R_0 = HALF_0 + ROUND_MAX };
#define R(delay) (R_0 + (delay))

/* Half a step older than that age: the second half of the next age, and the first half of this. */
#define HALF(age) (HALF_0 + (age))

/* A remainder that is too long to unroll is drained by a loop, and so in whole rounds. */
#define DRAINED_STEPS(network)                                                                     \
    (network##_DEGREE <= UNROLLED_MAX                                                              \
         ? network##_DEGREE                                                                        \
         : (network##_DEGREE + network##_ROUND - 1) / network##_ROUND * network##_ROUND)

/* The shortest input is a round and the remainder. What is left of any input is less. */
#define LEAST_STEPS(network) (network##_ROUND + DRAINED_STEPS(network))

/* clang-format off */

/* ---- For 32 registers: nothing is stored ---- */

/* Four three-way XORs. */
enum { CRC32_THREE_WAY_DEGREE = 32, CRC32_THREE_WAY_ROUND = 32, CRC32_THREE_WAY_STORED = 0 };
#define CRC32_THREE_WAY_STEP(SUM) \
    SUM(25, 25, 21, 9) SUM(32, 32, 26, M) SUM(32, 32, 9, 6) SUM(9, 9, 8, 7)

/* Five, of which two are plain: among nothing else, Zen 4 runs three-way XORs at half speed. The
 * order is the quickest there of 700. */
enum { CRC32_MIXED_DEGREE = 32, CRC32_MIXED_ROUND = 32, CRC32_MIXED_STORED = 0 };
#define CRC32_MIXED_STEP(SUM) \
    SUM(32, 32, 6, M) SUM(12, 12, 10) SUM(20, 20, 17) SUM(31, 31, 25, 8) SUM(22, 22, 21, 6)

/* A multiple of degree 18. The polynomial's own network has a delay of 1, and waits. */
enum { T10DIF_UNSTORED_DEGREE = 18, T10DIF_UNSTORED_ROUND = 18, T10DIF_UNSTORED_STORED = 0 };
#define T10DIF_UNSTORED_STEP(SUM) SUM(16, 16, 3) SUM(18, 18, 9, M) SUM(18, 18, 6, 16)

/* q = m + q@4 + q@11 + q@16, which is the polynomial 0x1021 itself. */
enum { CCITT_UNSTORED_DEGREE = 16, CCITT_UNSTORED_ROUND = 16, CCITT_UNSTORED_STORED = 0 };
#define CCITT_UNSTORED_STEP(SUM) SUM(16, 16, 4, M) SUM(16, 16, 11)

/* 0x8005 times x + 1, which has no delay of 1. Rounds of 22 leave little of a page to fold. */
enum { ARC_UNSTORED_DEGREE = 17, ARC_UNSTORED_ROUND = 22, ARC_UNSTORED_STORED = 0 };
#define ARC_UNSTORED_STEP(SUM) SUM(15, 15, 14) SUM(22, 17, 15, M) SUM(22, 22, 2)

/* ---- For 16 registers ---- */

/* r = q + q@6    b = r@20 + r@22    c = q@6 + b + b@1    q = m + r@10 + c + c@3 */
enum { CRC32_DEGREE = 32, CRC32_ROUND = 12, CRC32_STORED = 24 };
#define CRC32_STEP(SUM) \
    SUM(SPARE, R(20)) SUM(8, 8, SPARE) SUM(9, 9, 6, 8) SUM(12, 12, M, 9) SUM(12, 12, R(10)) \
    SUM(R(0), 6, Q) SUM(6, SPARE)

/* a = q@22 + q@27    b = a + a@1    c = q@3 + b@2    d = b + c@1    q = m + c + d@7 + q@42 */
enum { CRC32C_DEGREE = 42, CRC32C_ROUND = 14, CRC32C_STORED = 42 };
#define CRC32C_STEP(SUM) \
    SUM(6, 6, 3) SUM(3, R(22), R(27)) SUM(4, 4, 3) SUM(7, 7, 4) SUM(14, 14, M, R(42)) SUM(14, 14, 6) \
    SUM(R(0), Q)

/* a = q@3 + q@5    q = m + a + a@13 + q@6 + q@9 */
enum { T10DIF_DEGREE = 18, T10DIF_ROUND = 10, T10DIF_STORED = 20 };
#define T10DIF_STEP(SUM) \
    SUM(SPARE, 5, 3) SUM(10, 9, M, R(13)) SUM(10, 10, 6, SPARE) SUM(R(0), SPARE)

enum { CCITT_DEGREE = 16, CCITT_ROUND = 16, CCITT_STORED = 16 };
#define CCITT_STEP(SUM) SUM(11, R(11)) SUM(16, 16, M, 11) SUM(16, 16, 4) SUM(R(0), Q)

/* q = m + q@1 + q@14 + q@16, which is 0x8005 itself. Each step waits for q@1, so that comes last. */
enum { ARC_DEGREE = 16, ARC_ROUND = 8, ARC_STORED = 16 };
#define ARC_STEP(SUM) SUM(6, R(14)) SUM(8, 8, M, 6) SUM(8, 8, 1) SUM(R(0), Q)

/* q = m + q at 6 10 17 18 30 34 57 60 110 113 116 125 151 158. Close delays share a load. */
enum { NVME_DEGREE = 158, NVME_ROUND = 16, NVME_STORED = 160 };
#define NVME_STEP(SUM) \
    SUM(10, R(110)) SUM(6, R(57)) SUM(4, R(17)) \
    SUM(16, 16, 13, 10) SUM(16, 16, 9, 6) SUM(16, 16, 5, 4) SUM(16, 16, M, R(158)) \
    SUM(16, 16, R(151), R(125)) SUM(16, 16, R(34), R(30)) SUM(16, 16, R(10), R(6)) SUM(R(0), Q)

/* q = m + q at 26 42 51 52 58 67 77 82 94 96 103 105 111 113 120. The polynomial has the factor
 * x + 1 twice and this has it once, so only its square is a multiple. That is enough for a chunk of
 * more than one bit. */
enum { XZ_DEGREE = 120, XZ_ROUND = 12, XZ_STORED = 120 };
#define XZ_STEP(SUM) \
    SUM(2, R(94), R(103), R(111)) SUM(6, R(51)) \
    SUM(12, M, R(120), R(82)) SUM(12, 12, R(77), R(67)) SUM(12, 12, R(58), R(42)) \
    SUM(12, 12, R(26), 2) SUM(12, 12, 4, 6) SUM(12, 12, 7) SUM(R(0), Q)

/* The same two on half chunks, which halves the remainder. The terms of odd delay are added up
 * first, so that they share one shuffle. These are for chunks of 16 bytes. */
enum { NVME_HALVED_DEGREE = 79, NVME_HALVED_ROUND = 16, NVME_HALVED_STORED = 80 };
#define NVME_HALVED_STEP(SUM) \
    SUM(10, R(75), R(62), R(56)) SUM(10, 10, R(28), 8) \
    SUM(16, M, R(79), R(58)) SUM(16, 16, R(55), R(30)) SUM(16, 16, R(17), R(15)) \
    SUM(16, 16, HALF(10), 9) SUM(16, 16, 5, 3) SUM(R(0), Q)

enum { XZ_HALVED_DEGREE = 60, XZ_HALVED_ROUND = 12, XZ_HALVED_STORED = 60 };
#define XZ_HALVED_STEP(SUM) \
    SUM(2, R(25)) SUM(4, R(47)) SUM(6, R(51), R(55)) SUM(10, 2, R(33), R(38)) SUM(10, 10, 6, 7) \
    SUM(12, M, R(60), R(41)) SUM(12, 12, R(29), R(21)) SUM(12, 12, R(13), 3) SUM(12, 12, 4, 5) \
    SUM(12, 12, HALF(10)) SUM(R(0), Q)

/* ---- For fewer: multiples with few terms and a high degree, which keep all in memory. That is Sam
 * Russell's Chorba (arXiv 2412.16398) ---- */

enum { CRC32_SPARSE_DEGREE = 300, CRC32_SPARSE_ROUND = 32, CRC32_SPARSE_STORED = 320 };
#define CRC32_SPARSE_STEP(SUM) SUM(32, M, R(145), R(183)) SUM(32, 32, R(211), R(300)) SUM(R(0), Q)

enum { CRC32C_SPARSE_DEGREE = 209, CRC32C_SPARSE_ROUND = 32, CRC32C_SPARSE_STORED = 224 };
#define CRC32C_SPARSE_STEP(SUM) \
    SUM(32, M, R(65), R(155)) SUM(32, 32, R(170), R(195)) SUM(32, 32, R(209)) SUM(R(0), Q)

/* clang-format on */

#endif
