/* The input is read in blocks of 64 bytes, each of which is four masks. Finding quoted stretches by
 * a running XOR, and escapes by a carry, is from Langdale and Lemire, "Parsing gigabytes of JSON
 * per second" (2019). */
#include "splitter.h"

#include <hotloop/scan.h>

enum { BLOCK = 64, BLOCKS_AT_ONCE = 16 };
enum { DELIMITERS, SPECIALS, FEEDS, RETURNS, MASKS };

/* What a byte means after a backslash, where that isn't the byte itself. */
enum { ODD = 1 };
static const char escapes[256] = {
    ['b'] = '\b', ['f'] = '\f', ['n'] = '\n', ['r'] = '\r', ['t'] = '\t', ['v'] = '\v',
    ['0'] = ODD,  ['1'] = ODD,  ['2'] = ODD,  ['3'] = ODD,  ['4'] = ODD,  ['5'] = ODD,
    ['6'] = ODD,  ['7'] = ODD,  ['x'] = ODD,  ['.'] = ODD,  ['\n'] = ODD, ['\r'] = ODD};

/* What the blocks so far have given. The last three carry a block's last bit into the next. */
struct progress {
    struct split_line *line;
    uint16_t *end, *drop;
    uint16_t inner_lines;
    uint64_t in_quotes;     /* all ones inside quotes */
    uint64_t after_special; /* 1 after a quote, or after a backslash that escapes */
    uint64_t after_return;  /* 1 after a CR outside quotes */
};

static size_t first_bit(uint64_t mask) {
    return (size_t)__builtin_ctzll(mask);
}

static HOTLOOP_ALWAYS_INLINE uint16_t *list_bits(uint16_t *list, size_t offset, uint64_t mask) {
    for (; mask != 0; mask &= mask - 1) {
        *list++ = (uint16_t)(offset + first_bit(mask));
    }
    return list;
}

/* Bit i of the result is the XOR of bits 0 to i. */
static HOTLOOP_ALWAYS_INLINE uint64_t running_xor(uint64_t bits) {
    bits ^= bits << 1;
    bits ^= bits << 2;
    bits ^= bits << 4;
    bits ^= bits << 8;
    bits ^= bits << 16;
    return bits ^ bits << 32;
}

/* Lists a block's drops, and returns the mask of its quoted bytes. */
static HOTLOOP_ALWAYS_INLINE uint64_t follow_quotes(struct progress *so_far, size_t offset,
                                                    uint64_t quotes) {
    const uint64_t quoted = running_xor(quotes) ^ so_far->in_quotes;

    /* A quote that opens just after one has closed is the second of a pair, and is data. */
    const uint64_t doubled = quotes & quoted & (quotes << 1 | so_far->after_special);
    so_far->drop = list_bits(so_far->drop, offset, quotes & ~doubled);
    so_far->in_quotes = -(quoted >> 63);
    so_far->after_special = quotes >> 63;
    return quoted;
}

/* Lists a block's drops, adds the odd ones to `odd`, and returns the mask of its escaped bytes. */
static HOTLOOP_ALWAYS_INLINE uint64_t follow_backslashes(struct progress *so_far, size_t offset,
                                                         uint64_t backslashes, struct span input,
                                                         uint64_t *odd) {
    /* In a run, every second one escapes, from the first on. Adding its first bit clears a run. */
    const uint64_t even_bits = UINT64_MAX / 3, runs = backslashes & ~so_far->after_special;
    const uint64_t firsts = runs & ~(runs << 1);
    const uint64_t runs_from_odd_bits = runs & (runs + (firsts & even_bits));
    const uint64_t escaping = runs & (runs_from_odd_bits ^ even_bits);
    for (uint64_t left = escaping; left != 0; left &= left - 1) {
        const size_t at = offset + first_bit(left);
        if (escapes[(uint8_t)input.text[at + 1]] == ODD && at + 1 < input.size) {
            *odd |= left;
            break;
        }
        *so_far->drop++ = (uint16_t)at;
    }
    const uint64_t escaped = escaping << 1 | so_far->after_special;
    so_far->after_special = escaping >> 63;
    return escaped;
}

/* Lists what a block has up to its first odd byte, and returns false if it has one. */
static HOTLOOP_ALWAYS_INLINE bool list_block(struct progress *so_far, struct span input,
                                             size_t offset, const uint64_t masks[MASKS],
                                             bool is_csv, bool is_crlf) {
    uint64_t hidden = 0, odd = 0;
    if ((masks[SPECIALS] | so_far->in_quotes | so_far->after_special) != 0) {
        hidden = is_csv ? follow_quotes(so_far, offset, masks[SPECIALS])
                        : follow_backslashes(so_far, offset, masks[SPECIALS], input, &odd);
    }
    const uint64_t feeds = masks[FEEDS] & ~hidden, returns = masks[RETURNS] & ~hidden;
    odd |= is_crlf ? feeds ^ (returns << 1 | so_far->after_return) : returns;
    so_far->after_return = returns >> 63;
    so_far->end =
        list_bits(so_far->end, offset, (masks[DELIMITERS] & ~hidden) | (is_crlf ? returns : feeds));

    const uint64_t inner = is_csv ? masks[is_crlf ? RETURNS : FEEDS] & hidden : 0;
    for (uint64_t left = (feeds | inner) & ~odd & (odd - 1); left != 0; left &= left - 1) {
        if ((inner & left & -left) != 0) {
            so_far->inner_lines++;
        } else {
            *so_far->line++ =
                (struct split_line){(uint16_t)(offset + first_bit(left)), so_far->inner_lines};
            so_far->inner_lines = 0;
        }
    }
    return odd == 0 || offset + first_bit(odd) >= input.size; /* a last CR may yet get its LF */
}

/* Returns false if it stopped at an odd byte. */
static HOTLOOP_ALWAYS_INLINE bool list_input(struct progress *so_far,
                                             const struct split_format *format, struct span input,
                                             bool is_csv) {
    const char wanted[MASKS] = {format->delimiter, format->special, '\n', '\r'};
    uint64_t blocks[BLOCKS_AT_ONCE][MASKS];
    for (size_t offset = 0; offset < input.size;) {
        const size_t rest = input.size - offset, most = BLOCKS_AT_ONCE * BLOCK;
        const size_t count = hotloop_byte_masks(input.text + offset, rest < most ? rest : most,
                                                wanted, MASKS, (uint64_t *)blocks);
        for (size_t block = 0; block < count; block++, offset += BLOCK) {
            if (!list_block(so_far, input, offset, blocks[block], is_csv, format->is_crlf)) {
                return false;
            }
        }
    }
    return true;
}

struct split_result split_rows(const struct split_format *format, const char *input, size_t size,
                               void *scratch, struct split_cursor *cursor) {
    struct split_line *lines = scratch;
    uint16_t *ends = (uint16_t *)(lines + size), *drops = ends + size;
    *cursor = (struct split_cursor){input, lines, ends, drops, 0, (char *)(drops + size + 1)};

    struct progress so_far = {.line = lines, .end = ends, .drop = drops};
    const struct span bytes = {input, size};
    const bool is_ordinary = format->is_csv ? list_input(&so_far, format, bytes, true)
                                            : list_input(&so_far, format, bytes, false);
    *so_far.drop = SPLIT_SIZE_MAX;

    /* A row has the right number of fields if its last one ends where its line does. */
    const size_t line_count = (size_t)(so_far.line - lines),
                 end_count = (size_t)(so_far.end - ends);
    size_t rows = 0;
    for (size_t last = format->fields - 1;
         rows < line_count && last < end_count && ends[last] + format->is_crlf == lines[rows].feed;
         last += format->fields) {
        rows++;
    }
    return (struct split_result){rows, !is_ordinary || rows < line_count};
}

const uint16_t *split_decode(bool is_csv, const char *input, size_t start, size_t end,
                             const uint16_t *drop, char *to) {
    enum { SHORT_RUN = 16 };
    for (size_t at = *drop; at < end; at = *++drop) {
        memcpy(to, input + start, SHORT_RUN);
        if (__builtin_expect(at - start > SHORT_RUN, 0)) {
            copy_padded(to, input + start, at - start);
        }
        to += at - start;
        start = at + 1;
        if (!is_csv) {
            const char letter = input[start++], meaning = escapes[(uint8_t)letter];
            *to++ = (char)(meaning != 0 ? meaning : letter);
        }
    }
    copy_padded(to, input + start, end - start);
    return drop;
}
