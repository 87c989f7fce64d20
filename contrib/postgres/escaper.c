#include "escaper.h"

/* A mark's top bit. The others are those in which the byte differs from what follows the escape. */
enum { ESCAPED = 0x80 };

void escaper_init(struct escaper *escaper, struct copy_format format) {
    escaper->format = format;
    uint8_t *marks = memset(escaper->marks, 0, sizeof escaper->marks);
    const char escaped[] = {format.escape, (char)(format.is_csv ? format.quote : format.delimiter)};
    marks[(uint8_t)escaped[0]] = marks[(uint8_t)escaped[1]] = ESCAPED;
    if (format.is_csv) {
        const char special[] = {format.delimiter, format.quote, '\n', '\r'};
        hotloop_byteset_init(&escaper->special, special, sizeof special, '\0' + 1);
        hotloop_byteset_init(&escaper->in_quotes, escaped, sizeof escaped, 0);
    } else {
#define MARK(letter, control) marks[control] = ESCAPED | ((letter) ^ (control));
        EACH_ESCAPE_LETTER(MARK)
        hotloop_byteset_init(&escaper->special, escaped, sizeof escaped, '\r' + 1);
    }
}

bool is_never_escaped(const struct escaper *escaper, const char *alphabet) {
    const size_t size = strlen(alphabet);
    const struct span marker = escaper->format.null_marker;
    bool may_be_marker = escaper->format.is_csv && marker.size > 0;
    for (size_t at = 0; at < marker.size && may_be_marker; at++) {
        may_be_marker = strchr(alphabet, marker.text[at]) != NULL;
    }
    return !may_be_marker && hotloop_find_in_set(alphabet, size, &escaper->special) == size;
}

/* Escapes tend to come in groups. So from each one on, a stretch goes byte by byte, with no branch
 * on what the bytes are. */
static char *write_escapes(const struct escaper *escaper, const hotloop_byteset *set,
                           struct span rest, size_t plain, char *to) {
    enum { STRETCH = 16 };
    const char escape = escaper->format.escape;
    for (;; plain = hotloop_find_in_set(rest.text, rest.size, set)) {
        if (plain > 0) {
            to = (char *)memcpy(to, rest.text, plain) + plain;
            rest = span_after(rest, plain);
        }
        const size_t count = rest.size < STRETCH ? rest.size : STRETCH;
        for (size_t at = 0; at < count; at++) {
            const uint8_t byte = (uint8_t)rest.text[at], mark = escaper->marks[byte];
            *to = escape;
            to += mark / ESCAPED;
            *to++ = (char)(byte ^ mark % ESCAPED);
        }
        if (count == rest.size) {
            return to;
        }
        rest = span_after(rest, count);
    }
}

char *escape_from(const struct escaper *escaper, struct span value, size_t plain,
                  bool forces_quotes, char *to) {
    const char *nul = memchr(value.text + plain, '\0', value.size - plain);
    if (nul != NULL) {
        value.size = (size_t)(nul - value.text);
    }
    const struct copy_format *format = &escaper->format;
    if (!format->is_csv ||
        (plain == value.size && !forces_quotes && !is_csv_marker(format, value))) {
        return write_escapes(escaper, &escaper->special, value, plain, to);
    }
    *to++ = format->quote;
    plain = hotloop_find_in_set(value.text, value.size, &escaper->in_quotes);
    to = write_escapes(escaper, &escaper->in_quotes, value, plain, to);
    *to++ = format->quote;
    return to;
}
