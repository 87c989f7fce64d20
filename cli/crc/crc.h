/* Algorithms, their sums of a file, and digests. A "fault" is why something can't be, or NULL. */
#ifndef CLI_CRC_H
#define CLI_CRC_H

#include "base/base.h"

#include <hotloop/model.h>

/* ---- params.c: as the RevEng catalogue has them: width=16 poly=0x1021 init=0xffff ... ---- */

const char *params_parse(const char *text, hotloop_model **model); /* returns a fault */
const char *params_text(const hotloop_params *params);
uint64_t check_value(const hotloop_model *model); /* the CRC of "123456789" */

#define HEX_DIGITS(width) ((int)((width) + 3) / 4)
#define BYTE_COUNT(width) ((int)((width) + 7) / 8)

/* ---- algorithm.c: what -a names ---- */

#define LABEL_CRC32C "CRC-32C"
#define LABEL_CRC32 "CRC-32"
#define LABEL_CKSUM "CRC-32/CKSUM"
#define LABEL_NVME "CRC-64/NVME"
#define USUAL_LABELS LABEL_CRC32C "," LABEL_CRC32 "," LABEL_NVME ",CRC-64/XZ"

struct algorithm {
    const char *label;    /* in tag lines; the same however the model was named */
    hotloop_model *model; /* NULL for PostgreSQL's legacy CRC, which no model describes */
    uint32_t width;
    uint64_t empty; /* the CRC of no bytes */
};

uint64_t algorithm_update(const struct algorithm *, uint64_t crc, const void *data, size_t size);

/* Owns every algorithm that has been named, so that equal ones have one address. */
struct registry {
    struct map by_name, by_label;
};

void registry_free(struct registry *registry);

/* From a name or from parameters. If it returns NULL, algorithm_fault says why. */
const struct algorithm *algorithm_named(struct registry *registry, const char *text);
const char *algorithm_fault(const char *text);

/* -a takes up to CHOSEN_MAX, and a line of a list may add three. */
enum { CHOSEN_MAX = 8, ALGORITHMS_MAX = CHOSEN_MAX + 3 };

/* A set, in order of preference. When it is full, it takes no more. */
struct algorithms {
    size_t count;
    const struct algorithm *at[ALGORITHMS_MAX];
};

bool algorithms_have(const struct algorithms *set, const struct algorithm *algorithm);
void algorithms_add(struct algorithms *set, const struct algorithm *algorithm);

/* From names with commas between them, or from one model's parameters. It returns a fault. */
const char *algorithms_add_named(struct algorithms *set, struct registry *, const char *text);

/* ---- s3.c: S3's composite checksum is the CRC of the CRCs of an upload's parts ---- */

/* The AWS CLI sends a file under AWS_PART_MIN whole, and doubles that size until the parts fit. */
enum { MIB = 1 << 20, AWS_PART_MIN = 8 * MIB, S3_PARTS_MAX = 10000, PART_CRC_BYTES = 4 };

/* These stand for the part size that the AWS CLI picks, and the one that AWS's CRT client picks for
 * a file that would have too many parts. part_size_for gives it in bytes. */
#define AWS_PART_SIZE UINT64_MAX
#define CRT_PART_SIZE (UINT64_MAX - 1)
uint64_t part_size_for(uint64_t part_size, uint64_t size);

uint64_t count_parts(uint64_t size, uint64_t part_size); /* an empty file is one empty part */
bool has_composite(const struct algorithm *algorithm);
uint64_t add_part_crc(const struct algorithm *algorithm, uint64_t crc, uint64_t part_crc);

/* From the CRC of each MiB of a file, the whole-MiB part size that gives that composite, or 0. */
uint64_t search_part_size(const struct algorithm *algorithm, const uint32_t *mib_crcs,
                          uint64_t size, uint64_t crc, uint64_t parts);

/* ---- tally.c: one CRC of a file, under way ---- */

/* CRC-32 and CRC-32C may each be wanted whole, and for three sizes of part. */
enum { SUMS_MAX = ALGORITHMS_MAX + 6 };

/* What to compute in one reading of a file, and then the results. */
struct sums {
    size_t count;
    uint64_t size;
    struct sum {
        const struct algorithm *algorithm;
        uint64_t part_size; /* 0 for the CRC of the bytes */
        bool keeps_parts;
        uint64_t crc;
        uint32_t *parts; /* if kept, each part's CRC */
    } at[SUMS_MAX];
};

/* Asks for a sum, unless it is there or they are too many. */
void sums_request(struct sums *sums, struct sum wanted);

/* The work on a range of the file. A range starts on a part's boundary. */
struct tally {
    struct sum *sum;
    uint64_t offset, crc, part_crc;
    size_t parts_room; /* SIZE_MAX if the parts were allocated beforehand */
};

struct tally tally_start(struct sum *sum, uint64_t offset);
void tally_add(struct tally *tally, const uint8_t *data, uint64_t size); /* NULL adds zeros */
uint64_t tally_finish(struct tally *tally);                              /* the range's own CRC */

/* CRCs of one length are linear. So that of a file of `size` bytes is that of zeros, XORed with a
 * share for each range. Zeros need an algorithm that has a model. */
uint64_t sum_of_zeros(const struct sum *sum, uint64_t size);
uint64_t tally_share(struct tally *tally, uint64_t begin, uint64_t size);

/* ---- digest.c: a CRC as text ---- */

enum form {
    FORM_HEX,
    FORM_COMPOSITE, /* S3's: base64, a dash, and the number of parts */
    FORM_SIGNED,    /* a negative decimal, as Java prints an int or a long */
    FORM_BASE64,    /* of the big-endian bytes */
    FORM_AZURE,     /* base64 of the little-endian bytes */
    FORM_DECIMAL,
    FORMS,
};

extern const char *const form_names[FORMS];

/* Sets of forms. */
enum { HEX_ONLY = 1 << FORM_HEX, DECIMAL_ONLY = 1 << FORM_DECIMAL, ANY_FORM = (1 << FORMS) - 1 };
enum { LIST_FORMS = ANY_FORM & ~(1 << FORM_SIGNED) };

/* How surely a word is a digest, and not part of a name or of a title. A short number is POSSIBLE.
 * A long decimal is LIKELY, as is a digest that has lost one leading zero or its padding. */
enum certainty { NOT_A_DIGEST, POSSIBLE, LIKELY, CERTAIN };

struct digest {
    enum form form;
    uint32_t width;
    uint64_t crc, parts;
    bool is_upper_case;
};

/* Takes the form and the width from `digest`, and fills in the rest. */
enum certainty digest_read(struct digest *digest, struct text text);
const char *digest_text(struct digest digest);

size_t count_hex_digits(struct text word); /* 0 unless it is nothing else */
bool is_other_digest(struct text word);    /* as long as MD5's or more, in hex or base32 */

/* ---- claim.c: what a digest says about a file ---- */

/* It has one form and one value, which its text alone decides, but may not say which CRC it is. */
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

/* Reads the word in the surest of those forms, for the narrowest of the algorithms that it fits. */
void claim_read(struct claim *claim, struct text word, const struct algorithms *, unsigned forms);
enum certainty digest_certainty(struct text word, const struct algorithms *algorithms);

/* Why a word that makes no claim isn't a checksum, or NULL if it is nothing like one. */
const char *digest_fault(struct text word, const struct algorithms *algorithms);

/* Adds the sums that it needs. `part_size` is one to try for composites, or 0. */
void claim_request(const struct claim *claim, uint64_t part_size, struct sums *sums);

struct match {
    const struct algorithm *algorithm; /* NULL if there is none */
    enum form form;
    uint64_t part_size; /* of a composite; 0 if it has one part */
};

struct match claim_match(const struct claim *claim, const struct sums *sums);
const char *describe_match(struct match match); /* such as "CRC-32C, base64" */

/* The number that a digest in that form shows. In decimal, CRC-32/CKSUM is what cksum prints. */
uint64_t shown_crc(const struct sum *sum, enum form form, uint64_t size);

#endif
