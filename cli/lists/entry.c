#include "lists/entry.h"

#include "lists/digest.h"
#include "lists/escape.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static struct text trimmed(const char *begin, const char *end) {
    while (begin != end && is_blank(*begin)) {
        begin++;
    }
    while (begin != end && is_blank(end[-1])) {
        end--;
    }
    return (struct text){begin, end};
}

static struct text tidied(struct text name) {
    name = trimmed(name.begin, name.end);
    name.begin += text_length(name) > 1 && *name.begin == '*';
    return name;
}

static struct text first_word(struct text line) {
    const char *end = line.begin;
    while (end != line.end && !is_blank(*end)) {
        end++;
    }
    return (struct text){line.begin, end};
}

static struct text last_word(struct text line) {
    line = trimmed(line.begin, line.end);
    const char *begin = line.end;
    while (begin != line.begin && !is_blank(begin[-1])) {
        begin--;
    }
    return (struct text){begin, line.end};
}

bool entry_digest(struct text digest, uint32_t width, uint64_t *crc) {
    return digest_from_hex(digest.begin, text_length(digest), width, crc) ||
           digest_from_base64(digest.begin, text_length(digest), width, crc);
}

/* The name may hold anything, so it runs from the first "(" to the last ")". */
static bool read_tag(struct text line, struct reading *reading) {
    const char *open = memchr(line.begin, '(', text_length(line));
    const char *close = strrchr(line.begin, ')');
    if (open == NULL || close == NULL || close <= open + 1 ||
        !isalpha((unsigned char)*line.begin)) {
        return false;
    }
    const struct text rest = trimmed(close + 1, line.end), name = {open + 1, close};
    if (text_length(rest) == 0 || *rest.begin != '=') {
        return false;
    }
    const struct text digest = trimmed(rest.begin + 1, rest.end);
    *reading = (struct reading){TAG, trimmed(line.begin, open), digest, name, tidied(name)};
    return first_word(digest).end == digest.end;
}

static bool read_digest_first(struct text line, uint32_t width, struct reading *reading) {
    const struct text digest = first_word(line);
    uint64_t crc;
    if (line.end - digest.end < 2 || !entry_digest(digest, width, &crc)) {
        return false;
    }
    struct text name = {digest.end + 1, line.end};
    name.begin += text_length(name) > 1 && (*name.begin == ' ' || *name.begin == '*');
    *reading = (struct reading){DIGEST_FIRST, {NULL, NULL}, digest, name, tidied(name)};
    return true;
}

static bool read_sfv(struct text line, struct reading *reading) {
    const struct text digest = last_word(line);
    uint64_t crc;
    if (digest.begin - line.begin < 2 ||
        !digest_from_hex(digest.begin, text_length(digest), 32, &crc)) {
        return false;
    }
    const struct text name = {line.begin, digest.begin - 1};
    *reading = (struct reading){SFV, {NULL, NULL}, digest, name, tidied(name)};
    return true;
}

static bool is_s3_composite(struct text word) {
    const char *dash = memchr(word.begin, '-', text_length(word));
    uint64_t crc;
    return dash != NULL && digest_from_base64(word.begin, (size_t)(dash - word.begin), 32, &crc);
}

static void explain(struct text line, uint32_t width, char cause[CAUSE_MAX]) {
    const struct text word = first_word(line);
    const size_t hex = strspn(word.begin, "0123456789abcdefABCDEF");
    uint64_t crc;
    if (entry_digest(word, width, &crc)) {
        snprintf(cause, CAUSE_MAX, "a checksum with no file name");
    } else if (is_s3_composite(word)) {
        snprintf(cause, CAUSE_MAX,
                 "an S3 composite checksum, which depends on the part size; "
                 "compare it with 'hotloop sum --s3-parts SIZE'");
    } else if (entry_digest(word, 64, &crc)) {
        snprintf(cause, CAUSE_MAX, "a 64-bit checksum; pass -a crc64-nvme, -a crc64-xz or another");
    } else if (hex > 0 && hex == text_length(word) && hex != (size_t)hex_digits(width)) {
        snprintf(cause, CAUSE_MAX,
                 "a checksum of %zu digits where %d are expected; -a sets the model", hex,
                 hex_digits(width));
    } else {
        snprintf(cause, CAUSE_MAX,
                 "not 'CHECKSUM  NAME', 'MODEL (NAME) = CHECKSUM' or 'NAME CRC32' with a valid "
                 "checksum");
    }
}

bool entry_parse(struct entry *entry, const char *line, uint32_t width, char cause[CAUSE_MAX]) {
    line += strspn(line, " \t");
    *entry = (struct entry){.is_escaped = *line == '\\' && has_valid_escapes(line + 1)};
    if (*line == '\0' || *line == ';' || *line == '#') {
        return true;
    }
    const struct text text = {line + entry->is_escaped, line + strlen(line)};
    struct reading *readings = entry->readings;
    entry->count = read_digest_first(text, width, &readings[0]);
    if (entry->count == 0 && read_tag(text, &readings[0])) {
        entry->count = 1;
    } else {
        entry->count += read_sfv(text, &readings[entry->count]);
    }
    /* `hotloop sum` follows a leading digest with two characters, and SFV has one space. */
    if (entry->count == 2 && readings[0].exact_name.begin - readings[0].digest.end == 1) {
        const struct reading likelier = readings[1];
        readings[1] = readings[0];
        readings[0] = likelier;
    }
    if (entry->count == 0) {
        explain(text, width, cause);
    }
    return entry->count > 0;
}
