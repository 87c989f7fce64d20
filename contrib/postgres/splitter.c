/* The input is read in blocks of 64 bytes, each of which is four or five masks. Finding quoted
 * stretches by a running XOR, and escapes by a carry, is from Langdale and Lemire, "Parsing
 * gigabytes of JSON per second" (2019). */
#include "splitter.h"

#include <hotloop/scan.h>

enum { BLOCK = 64, BLOCKS_AT_ONCE = 16 };
enum { DELIMITERS, FEEDS, RETURNS, ESCAPES, QUOTES, MASKS_MAX };

/* Only the last needs a mask for its quotes: in plain CSV, the quote is its own escape. */
enum dialect { TEXT, CSV, CSV_WITH_ESCAPE };

/* What the blocks so far have given. The last three carry a block's last bit into the next. */
struct progress {
    struct split_line *line;
    uint16_t *end, *drop;
    uint16_t inner_lines;
    uint64_t in_quotes;     /* all ones inside quotes */
    uint64_t after_special; /* 1 after a quote of plain CSV, or after an escape that counts */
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

/* In a run of escapes, every second one counts, from the first on. Adding its first bit clears a
 * run. */
static HOTLOOP_ALWAYS_INLINE uint64_t every_second(uint64_t runs) {
    const uint64_t even_bits = UINT64_MAX / 3, firsts = runs & ~(runs << 1);
    const uint64_t runs_from_odd_bits = runs & (runs + (firsts & even_bits));
    return runs & (runs_from_odd_bits ^ even_bits);
}

/* Sets the bits from each start up to the next stop. No bit is both. */
static HOTLOOP_ALWAYS_INLINE uint64_t fill_between(uint64_t starts, uint64_t stops) {
    return (((~stops + starts) ^ ~stops) | starts) & ~stops;
}

/* As follow_quotes. An escape counts only inside quotes, and before a quote or another escape. So a
 * quote that looks escaped either is, or opens. Both leave us inside, whatever the others say. */
static HOTLOOP_ALWAYS_INLINE uint64_t follow_escaped_quotes(struct progress *so_far, size_t offset,
                                                            uint64_t quotes, uint64_t escapes,
                                                            bool is_special_next) {
    const uint64_t before_special = (quotes | escapes) >> 1 | (uint64_t)is_special_next << 63;
    const uint64_t seem_to_escape = every_second(escapes & before_special & ~so_far->after_special);
    const uint64_t seem_escaped = quotes & (seem_to_escape << 1 | so_far->after_special);
    const uint64_t by_others = running_xor(quotes & ~seem_escaped) ^ so_far->in_quotes;
    const uint64_t quoted =
        by_others ^ fill_between(seem_escaped & ~by_others, seem_escaped & by_others);
    const uint64_t escaping = seem_to_escape & quoted;
    so_far->drop = list_bits(so_far->drop, offset,
                             escaping | (quotes & ~(escaping << 1 | so_far->after_special)));
    so_far->in_quotes = -(quoted >> 63);
    so_far->after_special = escaping >> 63;
    return quoted;
}

/* Lists a block's drops, adds an end marker to `odd`, and returns the mask of its escaped bytes. */
static HOTLOOP_ALWAYS_INLINE uint64_t follow_backslashes(struct progress *so_far, size_t offset,
                                                         uint64_t backslashes, struct span input,
                                                         uint64_t *odd) {
    const uint64_t escaping = every_second(backslashes & ~so_far->after_special);
    for (uint64_t left = escaping; left != 0; left &= left - 1) {
        const size_t at = offset + first_bit(left);
        if (input.text[at + 1] == '.' && at + 1 < input.size) {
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
                                             size_t offset, const uint64_t *masks,
                                             const struct copy_format *format,
                                             enum dialect dialect) {
    const bool is_crlf = format->is_crlf;
    const uint64_t escapes = masks[ESCAPES],
                   quotes = dialect == CSV_WITH_ESCAPE ? masks[QUOTES] : 0;
    uint64_t hidden = 0, odd = 0;
    if ((escapes | quotes | so_far->in_quotes | so_far->after_special) != 0) {
        const size_t next = offset + BLOCK;
        if (dialect == TEXT) {
            hidden = follow_backslashes(so_far, offset, escapes, input, &odd);
        } else if (dialect == CSV) {
            hidden = follow_quotes(so_far, offset, escapes);
        } else {
            hidden =
                follow_escaped_quotes(so_far, offset, quotes, escapes,
                                      next < input.size && (input.text[next] == format->quote ||
                                                            input.text[next] == format->escape));
        }
    }
    const uint64_t feeds = masks[FEEDS] & ~hidden, returns = masks[RETURNS] & ~hidden;
    odd |= is_crlf ? feeds ^ (returns << 1 | so_far->after_return) : returns;
    so_far->after_return = returns >> 63;
    so_far->end =
        list_bits(so_far->end, offset, (masks[DELIMITERS] & ~hidden) | (is_crlf ? returns : feeds));

    const uint64_t inner = dialect != TEXT ? masks[is_crlf ? RETURNS : FEEDS] & hidden : 0;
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
                                             const struct copy_format *format, struct span input,
                                             enum dialect dialect) {
    const char wanted[MASKS_MAX] = {format->delimiter, '\n', '\r', format->escape, format->quote};
    const size_t per_block = dialect == CSV_WITH_ESCAPE ? MASKS_MAX : MASKS_MAX - 1;
    uint64_t masks[BLOCKS_AT_ONCE * MASKS_MAX];
    for (size_t offset = 0; offset < input.size;) {
        const size_t rest = input.size - offset, most = BLOCKS_AT_ONCE * BLOCK;
        const size_t count = hotloop_byte_masks(input.text + offset, rest < most ? rest : most,
                                                wanted, per_block, masks);
        for (size_t block = 0; block < count; block++, offset += BLOCK) {
            if (!list_block(so_far, input, offset, masks + block * per_block, format, dialect)) {
                return false;
            }
        }
    }
    return true;
}

struct split_result split_rows(const struct copy_format *format, const char *input, size_t size,
                               void *scratch, struct split_cursor *cursor) {
    struct split_line *lines = scratch;
    uint16_t *ends = (uint16_t *)(lines + size), *drops = ends + size;
    *cursor =
        (struct split_cursor){input, lines, ends, drops, 0, (char *)(drops + size + 1), false};

    struct progress so_far = {.line = lines, .end = ends, .drop = drops};
    const struct span bytes = {input, size};
    const bool is_ordinary = !format->is_csv ? list_input(&so_far, format, bytes, TEXT)
                             : format->escape == format->quote
                                 ? list_input(&so_far, format, bytes, CSV)
                                 : list_input(&so_far, format, bytes, CSV_WITH_ESCAPE);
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
    return (struct split_result){rows, rows > 0 ? lines[rows - 1].feed + 1U : 0,
                                 !is_ordinary || rows < line_count};
}

/* The bits in which a byte's meaning after a backslash differs from the byte, or that it starts a
 * numeric code. */
enum { CODE = 0x80 };
#define CHANGE(letter, control) [letter] = (letter) ^ (control),
static const uint8_t changes[256] = {
    ['0'] = CODE, ['1'] = CODE, ['2'] = CODE, ['3'] = CODE, ['4'] = CODE,
    ['5'] = CODE, ['6'] = CODE, ['7'] = CODE, ['x'] = CODE, EACH_ESCAPE_LETTER(CHANGE)};

/* 16 if it isn't one. */
static unsigned hex_value(char digit) {
    const unsigned decimal = (uint8_t)(digit - '0'), letter = (uint8_t)((digit | 0x20) - 'a');
    return decimal < 10 ? decimal : letter < 6 ? 10 + letter : 16;
}

/* Reads up to three octal digits, or an x and up to two hex digits. An x alone is itself. No digit
 * ends a field, so it stays within one. Returns how many bytes it has read. */
static HOTLOOP_ALWAYS_INLINE size_t read_code(const char *code, bool is_hex, char *byte) {
    unsigned value = 0;
    size_t size = is_hex;
    for (; size < 3; size++) {
        const unsigned digit = is_hex ? hex_value(code[size]) : (uint8_t)(code[size] - '0');
        if (digit >= (is_hex ? 16 : 8)) {
            break;
        }
        value = value << (is_hex ? 4 : 3) | digit;
    }
    *byte = (char)(size == is_hex ? 'x' : value);
    return size;
}

struct split_decoded split_decode(bool is_csv, const char *input, size_t start, size_t end,
                                  const uint16_t *drop, char *to) {
    enum { SHORT_RUN = 16 };
    const char *const first_byte = to;
    bool has_raw_bytes = false;
    for (size_t at = *drop; at < end; at = *++drop) {
        memcpy(to, input + start, SHORT_RUN);
        if (__builtin_expect(at - start > SHORT_RUN, 0)) {
            copy_padded(to, input + start, at - start);
        }
        to += at - start;
        start = at + 1;
        if (is_csv) {
            continue;
        }
        const uint8_t letter = (uint8_t)input[start], change = changes[letter];
        if (__builtin_expect(change != CODE, 1)) {
            *to++ = (char)(letter ^ change);
            start++;
        } else {
            start += letter == 'x' ? read_code(input + start, true, to)
                                   : read_code(input + start, false, to);
            has_raw_bytes |= (signed char)*to++ <= 0;
        }
    }
    copy_padded(to, input + start, end - start);
    return (struct split_decoded){drop, (uint32_t)(to + (end - start) - first_byte), has_raw_bytes};
}
