/* The sizes in bytes at which a CRC kernel changes its method, apart from those in a tuning. The
 * tests read the names from this file, and run both sides of each between guard pages.
 *
 * A CPU's name marks a value that was measured on it. The others follow from the method, or are
 * estimates. */
#ifndef HOTLOOP_THRESHOLDS_H
#define HOTLOOP_THRESHOLDS_H

enum { KiB = 1024, MiB = 1024 * KiB };

enum {
    /* Tables */

    /* A full step takes four bytes. */
    SLICE_STEP_MIN = 4,
    /* One word for each braid. */
    SLICE_STRIDE_MIN = 16,
    /* Braids need one stride to run in parallel, and one to merge in. */
    BRAIDS_MIN = 32,

    /* The multiplier */

    /* Two table steps are quicker than weighing's three dependent multiplies. Zen 3. */
    WEIGH_MIN = 9,
    /* What two words, and then two lanes, can cover without a loop. */
    TWO_WORDS_MAX = 16,
    TWO_LANES_MAX = 32,
    /* What four lanes cover. Only a backend with 64-byte vectors has to use them. */
    FOUR_LANES_MAX = 64,
    /* Two 64-byte vecs, beside which the multiplier has time for the state. Zen 4. */
    STATE_APART_MAX = 128,
    /* Weighing loads a constant for every word; above this, folding's one is cheaper. Zen 3. */
    WEIGH_MAX = 256,
    /* With 64-byte vecs, an input that isn't whole strides is weighed up to here. Whole ones come
     * from L3 a quarter faster folded. Zen 5. */
    RAGGED_FOLD_MIN = 768,
    /* Where loads must be aligned, up to 7 bytes at each end go by table, and what is between them
     * has to exceed a stride of 64. */
    ALIGNED_FOLD_MIN = 80,
    /* A CRC without an instruction folds up to here, whatever its tuning. */
    TUNED_MIN = 1024,
    /* Quarters take a longer input in parts: streams far apart read a tenth slower. Zen 3. */
    QUARTERS_MAX = 1000 * 1024,
    /* Where a load is as wide as a cache line, a misaligned one always reads two. From here it is
     * estimated to pay to weigh a few bytes apart, so that the loop's loads are aligned. */
    ALIGN_MIN = 8192,
    /* A loop that prefetches runs a quarter of its input ahead, up to this distance. Zen 5. */
    AHEAD_MAX = 4096,
    /* A network runs at least this far ahead. Less loses on pages in sequence, and more on pages at
     * random. Zen 5. */
    NETWORK_AHEAD_MIN = 2048,
    /* From here it first asks for all that it skips. That costs 2 KiB in cache 7%. Zen 5. */
    PREFETCH_START_MIN = 8192,

    /* XOR networks. One pays once the bytes that it cancels make up for starting and draining it.
     */

    /* Against tables: the 16-bit networks and periods; the 32-bit ones; and those whose remainder
     * has hundreds of chunks. Zen 3. */
    TABLES_NETWORK16_MIN = 512,
    TABLES_NETWORK32_MIN = 1024,
    TABLES_SPARSE_NETWORK_MIN = 5120,
    /* The CRC-64s on halves of 16-byte chunks. Zen 5, natively and in WebAssembly. */
    TABLES_HALVED_NETWORK_MIN = 2048,
    /* A network that reads in strips fetches half of its input at a time, up to this. Zen 3. */
    STRETCH_MAX = 54 * 1024,

    /* The CRC instruction */

    /* The instruction's widest operand. */
    CHAIN_WORD_MIN = 8,
    /* Headers and short records are at most two words and some odd bytes, which need no loop. */
    SHORT_CHAIN_MAX = 23,
    /* One chain, at 3 cycles a word, ends before weighing would. Zen 3. */
    CHAIN_MAX = 64,
    /* Unfused, three streams save more than their merge costs. Zen 3, by integer multiplies. */
    STREAMS_MIN = 256,
    /* In a batch, a block this long that is left over is faster fused, alone. Zen 3. */
    FUSED_MIN = 256,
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
    COPY_TURN_MAX = 16384,
    /* With 64-byte vecs, up to here one loop weighs and copies. With narrower ones it is WEIGH_MAX.
       Zen 5. */
    COPY_WEIGHED_MAX = 1024,
    /* From here a fused loop that copies as it goes beats copying first. Zen 5. */
    COPY_FUSED_MIN = 2048,

    /* Scans */

    /* Most hits come soon. After this much, a scan tests four chunks at a time. */
    SCAN_GROUPS_FROM = 256,
};

#endif
