/* What a digest says about a file. It has one form and one value, which its text alone decides, but
 * it may not say which CRC it is. */
#ifndef CLI_CLAIM_H
#define CLI_CLAIM_H

#include "crc/digest.h"
#include "crc/tally.h"

/* Sets of forms. */
enum {
    HEX_ONLY = 1 << FORM_HEX,
    DECIMAL_ONLY = 1 << FORM_DECIMAL,
    ANY_FORM = (1 << FORMS) - 1,
    LIST_FORMS = ANY_FORM & ~(1 << FORM_SIGNED),
};

struct claim {
    enum certainty certainty;
    struct digest digest;
    struct algorithms algorithms;
    size_t short_digits; /* how many hex digits there are, if that is too few */
    bool is_number;      /* it could have been read as `decimal` */
    uint64_t decimal;

    /* The rest is the caller's to set. */
    bool is_exact;      /* it isn't Azure's, or a composite that lacks its count or its part size */
    bool tries_decimal; /* as well as the form that was read */
    bool has_size;      /* which must match too */
    uint64_t size;
    struct sum also; /* likewise, if it has an algorithm */
};

/* Reads the word in the surest of those forms, for the narrowest of those algorithms that it fits.
 */
void claim_read(struct claim *claim, struct text word, const struct algorithms *algorithms,
                unsigned forms);

/* How surely a word in a list is a digest of one of them. */
enum certainty digest_certainty(struct text word, const struct algorithms *algorithms);

/* Says why a word that makes no claim isn't a checksum, or returns false if it is nothing like one.
 */
bool explain_digest(struct text word, const struct algorithms *algorithms, char cause[CAUSE_MAX]);

/* Adds the sums that it needs. `part_size` is one to try for composites, or 0. */
void claim_request(const struct claim *claim, uint64_t part_size, struct sums *sums);

struct match {
    const struct algorithm *algorithm; /* NULL if there is none */
    enum form form;
    uint64_t part_size; /* of a composite; 0 if it has one part */
};

struct match claim_match(const struct claim *claim, const struct sums *sums);

/* Such as "CRC-32C, base64". */
void describe_match(struct string *text, struct match match);

/* The number that a digest in that form shows for a sum. In decimal, CRC-32/CKSUM is what cksum
 * prints. */
uint64_t shown_crc(const struct sum *sum, enum form form, uint64_t size);

#endif
