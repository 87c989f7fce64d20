/* What a digest says about a file. It may not say which CRC it is, or in which form, so it makes
 * several claims. A file matches if any of them is true. */
#ifndef CLI_CLAIMS_H
#define CLI_CLAIMS_H

#include "crc/digest.h"
#include "crc/tally.h"

enum { CLAIMS_MAX = 3 * ALGORITHMS_MAX };

struct claim {
    const struct algorithm *algorithm;
    struct digest digest;
};

struct claims {
    size_t count;
    enum certainty certainty; /* of the best */
    size_t short_digits;      /* how many hex digits there are, if that is too few */
    bool has_size;
    uint64_t size;
    struct claim at[CLAIMS_MAX];
};

/* Sets of forms. */
enum { ANY_FORM = (1 << FORMS) - 1, HEX_ONLY = 1 << FORM_HEX, DECIMAL_ONLY = 1 << FORM_DECIMAL };

/* Adds the claims for those algorithms. Unless `keeps_doubtful`, a certain one excludes others. */
void claims_add(struct claims *claims, struct text digest, const struct algorithms *algorithms,
                unsigned forms, bool keeps_doubtful);

/* How surely a word is a digest of one of them. */
enum certainty digest_certainty(struct text word, const struct algorithms *algorithms);

/* Says why a word that makes no claim isn't a checksum, or returns false if it is nothing like one.
 */
bool explain_digest(struct text word, const struct algorithms *algorithms, char cause[CAUSE_MAX]);

/* Adds the sums that the claims need. `part_size` is one to try for composites, or 0. */
void claims_request(const struct claims *claims, uint64_t part_size, struct sums *sums);

struct match {
    const struct claim *claim; /* NULL if there is none */
    uint64_t part_size;        /* of a composite */
};

struct match claims_match(const struct claims *claims, const struct sums *sums);

/* Such as "CRC-32C, base64". */
void describe_match(struct string *text, struct match match);

/* The number that a digest in that form shows for a sum. In decimal, CRC-32/CKSUM is what cksum
 * prints. */
uint64_t shown_crc(const struct sum *sum, enum form form, uint64_t size);

#endif
