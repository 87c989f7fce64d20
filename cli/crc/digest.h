/* A CRC as text. */
#ifndef CLI_DIGEST_H
#define CLI_DIGEST_H

#include "crc/s3.h"

enum form {
    FORM_HEX,
    FORM_COMPOSITE, /* S3's: base64, a dash, and the number of parts */
    FORM_SIGNED,    /* a negative decimal, as Java prints an int or a long */
    FORM_BASE64,    /* of the big-endian bytes */
    FORM_AZURE,     /* base64 of the little-endian bytes */
    FORM_DECIMAL,
    FORMS,
};

/* How surely a word is a digest, and not part of a name or of a title. */
enum certainty {
    NOT_A_DIGEST,
    POSSIBLE, /* a short number */
    LIKELY,   /* it has lost one leading zero or its padding, or is a long decimal */
    CERTAIN,
};

struct digest {
    enum form form;
    uint32_t width;
    uint64_t crc, parts;
    bool is_upper_case;
};

/* Takes the form and the width from `digest`, and fills in the rest. */
enum certainty digest_read(struct digest *digest, struct text text);

void digest_write(struct string *line, const struct digest *digest);

const char *form_name(enum form form);

/* The length of a word that is all hex digits, or 0. */
size_t count_hex_digits(struct text word);

/* Whether it is as long as MD5's or a wider hash's digest, in hex or base32. */
bool is_other_digest(struct text word);

#endif
