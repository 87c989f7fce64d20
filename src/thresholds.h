/* Every size in bytes at which a CRC kernel changes its method. The tests run both sides of each
 * one in EACH_THRESHOLD. */
#ifndef HOTLOOP_THRESHOLDS_H
#define HOTLOOP_THRESHOLDS_H

enum {
    /* Slicing lanes need one block to run in parallel and one to merge in. */
    LANES_MIN = 32,
    /* XOR-only reduction leaves up to 2400 bytes for slicing, and has to cancel enough to pay. */
    SPARSE_MIN = 5120,

    /* Two table steps take fewer cycles than the three multiplies in a row that weighing needs. */
    WEIGH_MIN = 9,
    /* Up to here every word has its own constant; above, folding saves loading them. */
    WEIGH_MAX = 256,
    /* Where loads must be aligned, what is left between the ragged ends has to exceed a stride. */
    ALIGNED_FOLD_MIN = 80,

    /* Headers and narrow rows are at most two words and a part, which need no loop. */
    FEW_WORDS_END = 24,
    /* One chain of CRC instructions, at 3 cycles a word, ends before weighing would. */
    ONE_STREAM_MAX = 64,
    /* With a multiplier slower than the CRC instruction, three streams beat weighing from here. */
    SLOW_WEIGH32_MAX = 128,
    /* Three streams win back a merge that has no carry-less multiplier. */
    SOFT_STREAMS_MIN = 256,
    /* Fusion wins back the reduction of its accumulators. */
    FUSED_MIN = 512,
    /* The merge constants reach this far; a longer input is taken span by span. */
    SPAN_MAX = 512 * 1024 - 64,

    /* XOR beside folding wins back the 6.5 KB ring that it has to clear, and to fold at the end. */
    SPARSE_BESIDE_MIN = 64 * 1024,
    /* An input this long comes from memory, and one stream of it outruns the CPU's prefetcher. */
    PREFETCH_MIN = 2 * 1024 * 1024,

    /* Loads that straddle cache lines cost 64-byte vectors a fifth, more than a short call does. */
    ALIGN_MIN = 8192,

    /* Copy and checksum take turns on this much, so that the second finds it in the L1 cache. */
    COPY_CHUNK = 8192,
};

#define EACH_THRESHOLD                                                                             \
    LANES_MIN, SPARSE_MIN, WEIGH_MIN, WEIGH_MAX, ALIGNED_FOLD_MIN, FEW_WORDS_END, ONE_STREAM_MAX,  \
        SLOW_WEIGH32_MAX, SOFT_STREAMS_MIN, FUSED_MIN, SPAN_MAX, SPARSE_BESIDE_MIN, PREFETCH_MIN,  \
        ALIGN_MIN, COPY_CHUNK

#endif
