/* Any CRC of 1 to 64 bits, and arithmetic on CRCs.
 *
 * hotloop_model_crc takes a whole message. A stream starts at hotloop_model_empty(model), which is
 * not always 0. Every value passed in or out is a finished CRC in the low `width` bits; higher
 * bits of an argument are ignored.
 * Only creating a model allocates or can fail. <hotloop/base.h> has the rest of the contract.
 */
#ifndef HOTLOOP_MODEL_H
#define HOTLOOP_MODEL_H

#include <hotloop/base.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Ross Williams's "Rocksoft" parameters, in the order and form of the CRC RevEng catalogue. */
typedef struct hotloop_params {
    uint32_t width;
    uint64_t poly; /* unreflected, without its top term */
    uint64_t init; /* unreflected */
    bool refin;
    bool refout;
    uint64_t xorout;
} hotloop_params;

/* Immutable, so any number of threads may share one. */
typedef struct hotloop_model hotloop_model;

/* The built-in models. They need no creating or destroying. */
HOTLOOP_API const hotloop_model *hotloop_model_crc32c(void);
HOTLOOP_API const hotloop_model *hotloop_model_crc32(void);
HOTLOOP_API const hotloop_model *hotloop_model_crc64_nvme(void);
HOTLOOP_API const hotloop_model *hotloop_model_crc64_xz(void);

/* Make a model, in one allocation of under 32 KiB. On failure *model is NULL. */
HOTLOOP_API hotloop_status hotloop_model_create(const hotloop_params *params,
                                                hotloop_model **model);

/* The same from a catalogue name or alias, as hotloop_catalogue_find matches them. */
HOTLOOP_API hotloop_status hotloop_model_create_named(const char *name, hotloop_model **model);

/* Make a model in the caller's memory, without allocating. The memory may have any alignment, and
 * must have at least HOTLOOP_MODEL_MEMORY bytes, which will be enough in every later release too.
 * The model lasts until that memory is changed or moved, and needs no destroying. */
#define HOTLOOP_MODEL_MEMORY 32768
HOTLOOP_API hotloop_status hotloop_model_create_in(const hotloop_params *params, void *memory,
                                                   size_t size, hotloop_model **model);

/* Free a model that was created. NULL and a model in the caller's memory are left alone. */
HOTLOOP_API void hotloop_model_destroy(hotloop_model *model);

/* The model's parameters, valid as long as the model is. */
HOTLOOP_API const hotloop_params *hotloop_model_params(const hotloop_model *model);

/* The catalogue. Past its end these three return NULL. Aliases are separated by commas, and are
 * "" when there are none. An index may change between releases; a name does not. */
HOTLOOP_API const char *hotloop_catalogue_name(size_t index);
HOTLOOP_API const char *hotloop_catalogue_aliases(size_t index);
HOTLOOP_API const hotloop_params *hotloop_catalogue_params(size_t index);

/* Find a name or alias, ignoring case and punctuation: "CRC-32C", "crc32c", "crc64-nvme".
 * "CRC-64" is CRC-64/ECMA-182, not CRC-64/XZ. CRC-82/DARC gives HOTLOOP_WIDTH_TOO_LARGE. */
HOTLOOP_API hotloop_status hotloop_catalogue_find(const char *name, size_t *index);

/* The CRC of a whole message. */
HOTLOOP_API uint64_t hotloop_model_crc(const hotloop_model *model, const void *data, size_t size);

/* The catalogue's residue: what the register holds after any message and its own CRC, before
 * xorout, in the input's bit order. */
HOTLOOP_API uint64_t hotloop_model_residue(const hotloop_model *model);

/* The CRC of the empty message. */
HOTLOOP_API uint64_t hotloop_model_empty(const hotloop_model *model);

/* The CRC of a message whose CRC was `crc`, with data appended. Don't start at 0: take the first
 * piece with hotloop_model_crc, or start at hotloop_model_empty. */
HOTLOOP_API uint64_t hotloop_model_update(const hotloop_model *model, uint64_t crc,
                                          const void *data, size_t size);

/* The same with a length in bits. A partial last byte gives its bits in the model's input order:
 * the lowest if `refin`, and otherwise the highest. Its other bits are ignored. */
HOTLOOP_API uint64_t hotloop_model_update_bits(const hotloop_model *model, uint64_t crc,
                                               const void *data, size_t bit_count);

typedef struct hotloop_piece {
    const void *data;
    size_t size;
} hotloop_piece;

/* Update with each of the pieces in turn. */
HOTLOOP_API uint64_t hotloop_model_update_pieces(const hotloop_model *model, uint64_t crc,
                                                 const hotloop_piece *pieces, size_t count);

/* Update with source while copying it to destination. The two must not overlap. */
HOTLOOP_API uint64_t hotloop_model_copy(const hotloop_model *model, uint64_t crc, void *destination,
                                        const void *source, size_t size);

/* The rest take O(log size) time, for any size up to UINT64_MAX. `a`, `b` and `ab` are the CRCs of
 * a message A, of a message B, and of A followed by B. */

/* Returns ab. */
HOTLOOP_API uint64_t hotloop_model_combine(const hotloop_model *model, uint64_t a, uint64_t b,
                                           uint64_t size_b);

/* Returns b. */
HOTLOOP_API uint64_t hotloop_model_remove_prefix(const hotloop_model *model, uint64_t ab,
                                                 uint64_t a, uint64_t size_b);

/* Returns a. */
HOTLOOP_API uint64_t hotloop_model_remove_suffix(const hotloop_model *model, uint64_t ab,
                                                 uint64_t b, uint64_t size_b);

/* Update with `count` zero bytes. */
HOTLOOP_API uint64_t hotloop_model_extend_zeros(const hotloop_model *model, uint64_t crc,
                                                uint64_t count);

/* The CRC after `size` bytes inside the message changed from old_data to new_data. size_after
 * gives their position: it is the message's size - their offset - size. */
HOTLOOP_API uint64_t hotloop_model_patch(const hotloop_model *model, uint64_t crc,
                                         const void *old_data, const void *new_data, size_t size,
                                         uint64_t size_after);

#ifdef __cplusplus
}
#endif

#endif
