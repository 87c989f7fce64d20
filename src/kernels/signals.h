/* The state of a running XOR network: what its signals were in recent steps. network.h is its only
 * user. All arguments but the lanes are constants once the steps are unrolled, so nothing is left
 * of this bookkeeping but the XORs, loads and stores that a network calls for. */
#ifndef HOTLOOP_KERNELS_SIGNALS_H
#define HOTLOOP_KERNELS_SIGNALS_H

#include "constants/networks.h"
#include "kernels/contract/lane.h"
#include "kernels/thresholds.h"

enum { RECENT_MAX = 16, SEGMENTS_MAX = 20, STRIPS_MAX = 8 };

struct signals {
    lane recent[R][RECENT_MAX];   /* Q to D, by step modulo recent_steps */
    lane *segments[SEGMENTS_MAX]; /* of R's ring: [n] has the round n ago, and [0] gets this one */
    uint64_t zeros[M + 1]; /* bit n is set if the signal is known to have been 0 n steps ago */
};

/* DIVIDING feeds the quotient back. The other two don't, and no loop follows FINISHING. */
enum phase { DIVIDING, DRAINING, FINISHING };

struct step {
    size_t round, ring; /* the network's */
    size_t at;          /* in the round */
    enum phase phase;
    lane message, result;
};

/* A sum so far. Terms are added two at a time, for a three-way XOR. */
struct sum {
    size_t terms;
    lane total, waiting;
};

INLINE size_t recent_steps(const struct step *step) {
    return step->round < RECENT_MAX ? step->round : RECENT_MAX;
}

INLINE lane signal_at(const struct signals *signals, const struct step *step, enum signal signal,
                      size_t delay) {
    if (signal == M) {
        return step->message;
    }
    if (signal == R) {
        const size_t back = (delay + step->round - 1 - step->at) / step->round * step->round;
        return signals
            ->segments[back < step->ring ? back / step->round : 0][back + step->at - delay];
    }
    return signals->recent[signal][(step->at + recent_steps(step) - delay) % recent_steps(step)];
}

INLINE void add_term(struct sum *sum, const struct signals *signals, const struct step *step,
                     enum signal signal, size_t delay) {
    if (signals->zeros[signal] >> (delay < 63 ? delay : 63) & 1) {
        return;
    }
    const lane term = signal_at(signals, step, signal, delay);
    if (sum->terms == 0) {
        sum->total = term;
    } else if (sum->terms % 2 == 1) {
        sum->waiting = term;
    } else {
        sum->total = lane_xor3(sum->total, sum->waiting, term);
    }
    sum->terms++;
}

/* Gives a signal its value for this step, and empties the sum. */
INLINE void end_sum(struct sum *sum, struct signals *signals, struct step *step,
                    enum signal signal) {
    bool is_zero = sum->terms == 0;
    lane value = is_zero || sum->terms % 2 == 1 ? sum->total : lane_xor(sum->total, sum->waiting);
    if (signal == Q) {
        step->result = value;
        is_zero = step->phase != DIVIDING;
        value = is_zero ? lane_first(0) : value;
    }
    signals->zeros[signal] |= is_zero;
    if (signal != R) {
        signals->recent[signal][step->at % recent_steps(step)] = value;
    } else if (!is_zero || step->phase != FINISHING) {
        signals->segments[0][step->at] = value;
    }
    sum->terms = 0;
    sum->total = lane_first(0);
}

/* Moves what is known of zeros a step back. */
INLINE void age_zeros(struct signals *signals) {
    uint64_t *zeros = signals->zeros;
    zeros[Q] <<= 1, zeros[A] <<= 1, zeros[B] <<= 1, zeros[C] <<= 1, zeros[D] <<= 1, zeros[R] <<= 1;
}

/* Before the message everything was 0. A loop must suit every round, and so knows nothing. */
INLINE void know_zeros(struct signals *signals, bool were_all_zero) {
    uint64_t *zeros = signals->zeros;
    zeros[Q] = zeros[A] = zeros[B] = zeros[C] = zeros[D] = zeros[R] =
        were_all_zero ? UINT64_MAX : 0;
    zeros[M] = 0;
}

/* Where lanes must be aligned they are, and elsewhere they may not be. */
INLINE lane lane_load_in_step(const uint8_t *bytes) {
    return LANES_MUST_ALIGN ? lane_load_aligned(bytes) : lane_load(bytes);
}

/* The zeros to put in front of a message so that its lanes are aligned. They don't change a CRC
 * from state 0. */
INLINE size_t padding_for(const uint8_t *data, size_t size) {
    return LANES_MUST_ALIGN || size >= ALIGN_MIN ? (uintptr_t)data % LANE_BYTES : 0;
}

/* Sets the first two lanes of a padded message that follows `state`, and returns the address at
 * which they would start. */
INLINE const uint8_t *first_lanes(lane *first, lane *second, uint64_t state, const uint8_t *data,
                                  size_t padding) {
    if (LIKELY(padding == 0)) {
        *first = lane_xor(lane_load_in_step(data), lane_of_state(state));
        *second = lane_load_in_step(data + LANE_BYTES);
        return data;
    }
    const lane padded[] = {lane_first(0), lane_xor(lane_load(data), lane_of_state(state)),
                           lane_load(data + LANE_BYTES)};
    *first = lane_load((const uint8_t *)padded + LANE_BYTES - padding);
    *second = lane_load((const uint8_t *)padded + 2 * LANE_BYTES - padding);
    return (const uint8_t *)((uintptr_t)data - padding);
}

#endif
