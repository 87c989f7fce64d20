/* Every size in bytes at which a CRC kernel changes its method. A backend picks among these and
 * adds none. The tests read the names from this file, and run both sides of each between guard
 * pages. docs/internals.md says how to retune one.
 *
 * "Zen 3" marks a value measured on that CPU with `scripts/bench against`. The others follow from
 * the method, or are estimates for CPUs that were not at hand. */
#ifndef HOTLOOP_THRESHOLDS_H
#define HOTLOOP_THRESHOLDS_H

enum {
    /* Tables */

    /* A full step takes four bytes. */
    SLICE_STEP_MIN = 4,
    /* One word for each lane. */
    SLICE_BLOCK_MIN = 16,
    /* Lanes need one block to run in parallel, and one to merge in. */
    SLICE_LANES_MIN = 32,
    /* Chorba leaves up to 2400 bytes for the tables, and has to cancel as much again. Zen 3. */
    CHORBA_MIN = 5120,

    /* The multiplier */

    /* Two table steps are quicker than weighing's three multiplies in a row. Zen 3. */
    WEIGH_MIN = 9,
    /* What two words, and then two blocks, can cover without a loop. */
    TWO_WORDS_MAX = 16,
    TWO_BLOCKS_MAX = 32,
    /* What four blocks cover. Only a backend with 64-byte vectors has to use them. */
    FOUR_BLOCKS_MAX = 64,
    /* Weighing loads a constant for every word; above this, folding's one is cheaper. Zen 3. */
    WEIGH_MAX = 256,
    /* Where loads must be aligned, up to 7 bytes at each end go by table, and what is between them
     * has to exceed a stride of 64. */
    ALIGNED_FOLD_MIN = 80,
    /* Chorba beside folding must first clear its ring of 6.5 KB, and fold it at the end. Zen 3. */
    CHORBA_BESIDE_FOLD_MIN = 64 * 1024,
    /* An input this long comes from memory, faster than the CPU's prefetcher fetches it. Zen 3. */
    PREFETCH_MIN = 2 * 1024 * 1024,
    /* Where a load is as wide as a cache line, a misaligned one always reads two. From here it is
     * estimated to pay to weigh a few bytes apart, so that the loop's loads are aligned. */
    ALIGN_MIN = 8192,

    /* The CRC instruction */

    /* The instruction's widest operand. */
    CHAIN_WORD_MIN = 8,
    /* Headers and narrow rows are at most two words and a part, which need no loop. */
    SHORT_CHAIN_MAX = 23,
    /* One chain, at 3 cycles a word, ends before weighing would. Zen 3. */
    CHAIN_MAX = 64,
    /* Three streams beat weighing above this, if the multiplier takes fewer bytes a cycle than the
     * instruction. Zen 3, on 128 bits. */
    SLOW_WEIGH_MAX = 128,
    /* Three streams save more than their merge costs by integer multiplies. Zen 3. */
    SOFT_STREAMS_MIN = 256,
    /* Fusion saves more than weighing its accumulators and merging its streams costs. Zen 3. */
    FUSED_MIN = 512,
    /* The factor that merges streams over this distance is the product of two table entries. */
    MERGE_PRODUCT_MIN = 4096,
    /* Those products reach this far, so a longer input is taken in parts. */
    MERGE_MAX = 512 * 1024 - 64,

    /* Copying */

    /* Copy and checksum take turns on this much, so that the second finds it in the L1 cache. */
    COPY_CHUNK = 8192,
};

#endif
