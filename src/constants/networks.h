/* XOR networks: for some polynomials, a multiple of low degree, factored so that its terms share
 * XORs. kernels/network.h runs them, and docs/internals.md says how they are found. A test
 * multiplies each out, and divides it by its polynomial.
 *
 * A network is a list of sums, which each step computes in order. AT(A, 3), written a@3 in the
 * comments, is the value that the signal A had three steps ago. With it go three numbers:
 *
 *   DEGREE   of the multiple, which is how many steps the remainder has
 *   ROUND    the steps in the unrolled loop. No delay in a register is longer.
 *   RING     the steps for which R is kept: whole rounds
 */
#ifndef HOTLOOP_CONSTANTS_NETWORKS_H
#define HOTLOOP_CONSTANTS_NETWORKS_H

#include "compiler.h"

/* M is the message and Q the quotient. A to D are partial sums, and like Q stay in registers. R is
 * kept in a ring in memory, which is what long delays need. */
enum signal { Q, A, B, C, D, R, M };

/* A remainder that is too long to unroll is drained by a loop, and so in whole rounds. */
#define DRAINED_STEPS(network)                                                                     \
    (network##_DEGREE <= UNROLLED_MAX                                                              \
         ? network##_DEGREE                                                                        \
         : (network##_DEGREE + network##_ROUND - 1) / network##_ROUND * network##_ROUND)

/* The shortest input is a round and the remainder. What is left of any input is less. */
#define LEAST_STEPS(network) (network##_ROUND + DRAINED_STEPS(network))

/* clang-format off */

/* r = q + q@6    b = r@20 + r@22    c = q@6 + b + b@1    q = m + r@10 + c + c@3
 * Seven XORs in twelve registers. */
enum { CRC32_DEGREE = 32, CRC32_ROUND = 12, CRC32_RING = 24 };
#define CRC32_SUMS(SUM, AT) \
    SUM(A, AT(R, 20)) \
    SUM(B, AT(A, 2) AT(A, 0)) \
    SUM(C, AT(B, 1) AT(Q, 6) AT(B, 0)) \
    SUM(Q, AT(C, 3) AT(M, 0) AT(C, 0) AT(R, 10)) \
    SUM(R, AT(Q, 6) AT(Q, 0))

/* a = q@7 + q@8 + q@9    b = q@9 + a@12 + a@16    q = m + q@6 + q@9 + b@1 + b@7
 * Four three-way XORs in exactly 32 registers: each sum overwrites its first term, which dies. */
enum { CRC32_THREE_WAY_DEGREE = 32, CRC32_THREE_WAY_ROUND = 32, CRC32_THREE_WAY_RING = 0 };
#define CRC32_THREE_WAY_SUMS(SUM, AT) \
    SUM(B, AT(A, 16) AT(A, 12) AT(Q, 9)) \
    SUM(Q, AT(B, 7) AT(B, 1) AT(M, 0) AT(Q, 9) AT(Q, 6)) \
    SUM(A, AT(Q, 9) AT(Q, 8) AT(Q, 7))

/* a = q@22 + q@27    b = a + a@1    c = q@3 + b@2    d = b + c@1    q = m + c + d@7 + q@42 */
enum { CRC32C_DEGREE = 42, CRC32C_ROUND = 14, CRC32C_RING = 42 };
#define CRC32C_SUMS(SUM, AT) \
    SUM(A, AT(R, 22) AT(R, 27)) \
    SUM(B, AT(A, 1) AT(A, 0)) \
    SUM(C, AT(B, 2) AT(Q, 3)) \
    SUM(D, AT(C, 1) AT(B, 0)) \
    SUM(Q, AT(D, 7) AT(M, 0) AT(R, 42) AT(C, 0)) \
    SUM(R, AT(Q, 0))

/* a = q@3 + q@5    q = m + a + a@13 + q@6 + q@9 */
enum { T10DIF_DEGREE = 18, T10DIF_ROUND = 10, T10DIF_RING = 20 };
#define T10DIF_SUMS(SUM, AT) \
    SUM(A, AT(Q, 5) AT(Q, 3)) \
    SUM(Q, AT(Q, 9) AT(M, 0) AT(R, 13) AT(Q, 6) AT(A, 0)) \
    SUM(R, AT(A, 0))

/* q = m + q@4 + q@11 + q@16, which is the polynomial 0x1021 itself. */
enum { CCITT_DEGREE = 16, CCITT_ROUND = 16, CCITT_RING = 16 };
#define CCITT_SUMS(SUM, AT) \
    SUM(A, AT(R, 11)) \
    SUM(Q, AT(A, 5) AT(M, 0) AT(A, 0) AT(Q, 4)) \
    SUM(R, AT(Q, 0))

/* q = m + q@1 + q@14 + q@16, which is 0x8005 itself. Each step waits for q@1, so that comes last. */
enum { ARC_DEGREE = 16, ARC_ROUND = 8, ARC_RING = 16 };
#define ARC_SUMS(SUM, AT) \
    SUM(A, AT(R, 14)) \
    SUM(Q, AT(A, 2) AT(M, 0) AT(A, 0) AT(Q, 1)) \
    SUM(R, AT(Q, 0))

/* q = m + q at 6 10 17 18 30 34 57 60 110 113 116 125 151 158. Close delays share a load. */
enum { NVME_DEGREE = 158, NVME_ROUND = 8, NVME_RING = 160 };
#define NVME_SUMS(SUM, AT) \
    SUM(A, AT(R, 110)) \
    SUM(B, AT(R, 57)) \
    SUM(C, AT(R, 17)) \
    SUM(Q, AT(A, 6) AT(A, 3) AT(A, 0) AT(B, 3) AT(B, 0) AT(C, 1) AT(C, 0) AT(M, 0) \
           AT(R, 158) AT(R, 151) AT(R, 125) AT(R, 34) AT(R, 30) AT(R, 10) AT(R, 6)) \
    SUM(R, AT(Q, 0))

/* q = m + q at 5 7 12 18 48 54 97 105 111 116 118 119 136 141 144. The polynomial has the factor
 * x + 1 twice and this has it once, so only its square is a multiple. That is enough for a lane of
 * more than one bit. */
enum { XZ_DEGREE = 144, XZ_ROUND = 8, XZ_RING = 144 };
#define XZ_SUMS(SUM, AT) \
    SUM(A, AT(R, 116)) \
    SUM(B, AT(R, 141)) \
    SUM(C, AT(R, 5)) \
    SUM(Q, AT(A, 3) AT(A, 2) AT(A, 0) AT(B, 3) AT(B, 0) AT(M, 0) AT(R, 136) AT(R, 111) \
           AT(R, 105) AT(R, 97) AT(R, 54) AT(R, 48) AT(R, 18) AT(R, 12) AT(C, 2) AT(C, 0)) \
    SUM(R, AT(Q, 0))

/* For a CPU with too few registers for any of the above: multiples with few terms and a high degree,
 * which keep nothing but the ring. That is Sam Russell's Chorba (arXiv 2412.16398). */
enum { CRC32_SPARSE_DEGREE = 300, CRC32_SPARSE_ROUND = 32, CRC32_SPARSE_RING = 320 };
#define CRC32_SPARSE_SUMS(SUM, AT) \
    SUM(Q, AT(M, 0) AT(R, 145) AT(R, 183) AT(R, 211) AT(R, 300)) \
    SUM(R, AT(Q, 0))

enum { CRC32C_SPARSE_DEGREE = 209, CRC32C_SPARSE_ROUND = 32, CRC32C_SPARSE_RING = 224 };
#define CRC32C_SPARSE_SUMS(SUM, AT) \
    SUM(Q, AT(M, 0) AT(R, 65) AT(R, 155) AT(R, 170) AT(R, 195) AT(R, 209)) \
    SUM(R, AT(Q, 0))

/* clang-format on */

#endif
