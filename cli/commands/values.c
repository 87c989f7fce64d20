/* CRCs that come without a list: on the command line, or in a file's name. */
#include "commands/commands.h"

/* It may have been copied with its quotes. */
static struct text unquoted(const char *begin, const char *end) {
    static const char AROUND[] = " \t\r\n\"'";
    while (end != begin && strchr(AROUND, end[-1]) != NULL) {
        end--;
    }
    return (struct text){end != begin ? begin + strspn(begin, AROUND) : begin, end};
}

/* As in "x-goog-hash: crc32c=4waSgw==,md5=..." or "x-amz-checksum-crc32: y/Q5Jg==". */
static bool take_label(struct text *value, struct algorithms *set, struct registry *registry) {
    const char *label = value->begin;
    while (*label != '\0' && strncasecmp(label, "crc", 3) != 0) {
        label++;
    }
    const char *end = label + strcspn(label, "=:");
    const char *name = copy_text((struct text){label, end});
    const struct algorithm *algorithm = *end != '\0' ? algorithm_named(registry, name) : NULL;
    if (algorithm != NULL) {
        *set = (struct algorithms){1, {algorithm}};
        *value = unquoted(end + 1, end + strcspn(end, ","));
    }
    return algorithm != NULL;
}

/* A value has no format to say what digits alone are. So they may be hex or decimal, unless the CRC
 * is so narrow that the second try would be a real risk. */
const char *read_expected(struct claim *claim, const char *text, const struct settings *settings) {
    const struct style *asked = &settings->asked;
    struct algorithms algorithms = chosen_or(settings, USUAL_LABELS);
    struct text value = unquoted(text, strchr(text, '\0'));
    const bool is_named =
        take_label(&value, &algorithms, settings->registry) || asked->algorithms.count > 0;
    claim_read(claim, value, &algorithms, ANY_FORM);
    const bool is_no_hex = settings->is_exact && claim->certainty < CERTAIN;
    if (claim->is_number && (asked->format != NULL ? asked->form == FORM_DECIMAL : is_no_hex)) {
        claim_read(claim, value, &algorithms, DECIMAL_ONLY);
    }
    claim->is_exact = settings->is_exact;
    claim->tries_decimal = !settings->is_exact && asked->format == NULL &&
                           (claim->digest.width >= 32 || claim->certainty < CERTAIN);
    if (claim->is_number && !is_named && !settings->is_exact) {
        algorithms_add_named(&claim->algorithms, settings->registry, LABEL_CKSUM);
    }
    const char *fault =
        or_else(digest_fault(value, &algorithms), "not a CRC in hex, base64 or decimal");
    return claim->certainty == NOT_A_DIGEST ? fault : NULL;
}

/* Square brackets are the custom, and a word of digits alone may be a date or a frame's number. */
static int likeness(struct text word, const char *name) {
    const char before = (char)(word.begin != name ? word.begin[-1] : ' ');
    const int brackets = before == '[' && *word.end == ']' ? 4 : strchr("({", before) ? 2 : 0;
    const bool is_zeros = strspn(word.begin, "0") == text_length(word);
    return brackets == 0 && is_zeros ? 0 : 1 + brackets + 3 * !text_is_all(word, isdigit);
}

/* Of the words that are a whole CRC in hex, the last of the likeliest. CRC-32 is the custom. */
const char *read_embedded(struct claim *claim, const char *name, const struct settings *settings) {
    const struct algorithms algorithms = chosen_or(settings, LABEL_CRC32 "," USUAL_LABELS);
    int best = 1, rivals = 0;
    for (struct text word = {NULL, name}; *word.end != '\0'; word.end += *word.end != '\0') {
        for (word.begin = word.end; isalnum((unsigned char)*word.end);) {
            word.end++;
        }
        struct claim found = {0};
        claim_read(&found, word, &algorithms, HEX_ONLY);
        if (found.certainty == CERTAIN && likeness(word, name) >= best) {
            rivals = likeness(word, name) > best ? 1 : rivals + 1;
            best = likeness(word, name);
            *claim = found;
        }
    }
    const char *fault =
        joined("its name has ", rivals > 0 ? "more than one" : "no", " CRC, such as [CBF43926]");
    return rivals == 0 || (rivals > 1 && settings->is_exact) ? fault : NULL;
}
