/* Every size in bytes at which a CRC kernel changes its method. A backend picks among these and
 * adds none. The tests read the names from this file, and run both sides of each between guard
 * pages. docs/internals.md says how to retune one.
 *
 * A CPU's name marks a value that was measured on it. The others follow from the method, or are
 * estimates for CPUs that were not at hand. */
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

    /* The multiplier */

    /* Two table steps are quicker than weighing's three multiplies in a row. Zen 3. */
    WEIGH_MIN = 9,
    /* What two words, and then two blocks, can cover without a loop. */
    TWO_WORDS_MAX = 16,
    TWO_BLOCKS_MAX = 32,
    /* What four blocks cover. Only a backend with 64-byte vectors has to use them. */
    FOUR_BLOCKS_MAX = 64,
    /* Two 64-byte vecs, beside which the multiplier has time for the state. Zen 4. */
    STATE_APART_MAX = 128,
    /* Weighing loads a constant for every word; above this, folding's one is cheaper. Zen 3. */
    WEIGH_MAX = 256,
    /* Where loads must be aligned, up to 7 bytes at each end go by table, and what is between them
     * has to exceed a stride of 64. */
    ALIGNED_FOLD_MIN = 80,
    /* Longer inputs mostly come from memory, which serves four streams faster than one. Zen 3. */
    QUARTERS_MIN = 64 * 1024,
    /* The same on Zen 4, which reads shorter quarters a fifth slower than one stream. */
    LATE_QUARTERS_MIN = 256 * 1024,
    /* A longer input is cut into parts: streams that are far apart read a tenth slower. Zen 3. */
    QUARTERS_MAX = 1000 * 1024,
    /* Where a load is as wide as a cache line, a misaligned one always reads two. From here it is
     * estimated to pay to weigh a few bytes apart, so that the loop's loads are aligned. */
    ALIGN_MIN = 8192,

    /* XOR networks. One pays once the bytes that it cancels make up for starting and draining it.
     */

    /* Against tables: the 16-bit networks and periods; the 32-bit ones; and those whose remainder
     * has hundreds of lanes. Zen 3. */
    TABLES_SMALL_NETWORK_MIN = 512,
    TABLES_NETWORK_MIN = 1024,
    TABLES_LARGE_NETWORK_MIN = 5120,
    /* Against a multiplier that folds 8 bytes a cycle: periods; most networks. Zen 3. */
    PERIODIC_MIN = 1024,
    NETWORK_MIN = 1536,
    /* The same for a remainder of 1 KiB or more that is stored before it is folded. */
    LARGE_NETWORK_MIN = 2560,
    /* Against a faster multiplier, where the XORs gain a half or more; and where they gain less. */
    LATE_NETWORK_MIN = 4096,
    LATEST_NETWORK_MIN = 8192,
    /* From memory a network reads a seventh slower than quarters, and beyond this few inputs are
     * cached. Zen 3. */
    NETWORK_MAX = 128 * 1024,
    /* CRC-32 itself keeps its network for as long as that leads quarters in cache. Zen 3. */
    CRC32_NETWORK_MAX = 4 * 1024 * 1024,
    /* From here a network prefetches, half of its input at a time up to a stretch. Zen 3. */
    READ_AHEAD_MIN = 48 * 1024,
    STRETCH_MAX = 54 * 1024,

    /* The CRC instruction */

    /* The instruction's widest operand. */
    CHAIN_WORD_MIN = 8,
    /* Headers and narrow rows are at most two words and a part, which need no loop. */
    SHORT_CHAIN_MAX = 23,
    /* One chain, at 3 cycles a word, ends before weighing would. Zen 3. */
    CHAIN_MAX = 64,
    /* Unfused, three streams save more than their merge costs. Zen 3, by integer multiplies. */
    STREAMS_MIN = 256,
    /* Fusion ends with a chain of any length, whose mispredicted exit costs more than it saves on
     * less than this. Zen 3. */
    FUSED_MIN = 256,
    /* Below this every fused unit has its own weights, and no accumulator needs folding. Zen 3. */
    FUSED_FOLD_MIN = 1024,
    /* The factor that merges streams over this distance is the product of two table entries. */
    MERGE_PRODUCT_MIN = 4096,
    /* Those products reach this far, so a longer input is taken in parts. */
    MERGE_MAX = 512 * 1024 - 64,

    /* Batches */

    /* The weights reach this far, and a longer block keeps the CPU busy alone. */
    GROUPED_MAX = 1024,
    /* A group of blocks this long spans too much for the CPU's prefetcher. Zen 3. */
    GROUP_PREFETCH_MIN = 192,
    /* Four prefetches cover a piece up to this size. */
    PREFETCH_FEW_MAX = 192,
    /* The CPU's own prefetcher takes over the rest of a longer piece. Zen 3. */
    PREFETCH_PIECE_MAX = 512,

    /* Copying */

    /* Copy and checksum take turns on this much, so that the second finds it in the L1 cache. */
    COPY_CHUNK = 8192,
};

#endif
