/* The operations of <hotloop/model.h>. Each turns CRCs into states, where everything is linear:
 *
 *     state(A B) = (state(A) + state(empty)) * K(size of B) + state(B)
 */
#include "api/model_layout.h"
#include "kernels/copy.h"
#include "resolver.h"

#if HAS_ONE_BACKEND
uint64_t hotloop_update_directly(const hotloop_model *model, uint64_t state, const uint8_t *data,
                                 size_t size) {
    if (model->family == FAMILY_REFLECTED) {
        return hotloop_slice4_update_reflected(state, data, size, model->constants);
    }
    if (model->family == FAMILY_UNREFLECTED) {
        return hotloop_slice4_update_unreflected(state, data, size, model->constants);
    }
    if (SAVES_SPACE) { /* to name the other two kernels would link their tables */
        return hotloop_slice4_by_word_tables((uint32_t)state, data, size, model->word_tables);
    }
    return model->family == FAMILY_CRC32C ? hotloop_slice4_update_crc32c(state, data, size, NULL)
                                          : hotloop_slice4_update_crc32(state, data, size, NULL);
}
#else
update_kernel *const hotloop_update_kernels[][ROW_COUNT] = {
    [FAMILY_CRC32C] = {CRC32C_KERNELS(update_crc32c)},
    [FAMILY_CRC32] = {CRC32_KERNELS(update_crc32)},
    [FAMILY_REFLECTED] = {MODEL_KERNELS(update_reflected)},
    [FAMILY_UNREFLECTED] = {MODEL_KERNELS(update_unreflected)},
};
#endif

static pieces_kernel *const crc32c_pieces_kernels[] = {CRC32C_KERNELS(crc32c_pieces)};
static shift_kernel *const shift_kernels[] = {MODEL_KERNELS(shift)};

INLINE uint64_t forward(const hotloop_model *model, uint64_t state, uint64_t distance) {
    return shift_kernels[resolved_row()](state, distance, &model->constants->forward,
                                         model->constants);
}

uint64_t hotloop_model_empty(const hotloop_model *model) {
    return to_crc(model, model->empty_state);
}

#if HAS_ONE_BACKEND
uint64_t hotloop_model_update(const hotloop_model *model, uint64_t crc, const void *data,
                              size_t size) {
    return updated(model, crc, data, size);
}

uint64_t hotloop_model_crc(const hotloop_model *model, const void *data, size_t size) {
    return to_crc(model, next_state(updater_of(model), model->empty_state, data, size));
}
#else
OUT_OF_LINE uint64_t update_in_any_case(const hotloop_model *model, uint64_t crc, const void *data,
                                        size_t size) {
    return updated(model, crc, data, size);
}

/* Leaving the first call and mixed bit orders to another function halves the two below. */
INLINE bool is_unusual(const hotloop_model *model, size_t row) {
    return UNLIKELY(row == NO_ROW) || UNLIKELY(model->params.refin != model->params.refout);
}

uint64_t hotloop_model_update(const hotloop_model *model, uint64_t crc, const void *data,
                              size_t size) {
    const size_t row = active_row();
    if (is_unusual(model, row)) {
        return update_in_any_case(model, crc, data, size);
    }
    update_kernel *kernel = hotloop_update_kernels[model->family][row];
    return finished(model, kernel(unfinished(model, crc), data, size, model->constants));
}

uint64_t hotloop_model_crc(const hotloop_model *model, const void *data, size_t size) {
    const size_t row = active_row();
    if (is_unusual(model, row)) {
        return update_in_any_case(model, to_crc(model, model->empty_state), data, size);
    }
    update_kernel *kernel = hotloop_update_kernels[model->family][row];
    return finished(model, kernel(model->empty_state, data, size, model->constants));
}
#endif

/* The last bits go one at a time. The register is at the low end of a reflected state, and at the
 * high end of any other; the polynomial is subtracted when the bit that leaves it differs from the
 * message's. */
uint64_t hotloop_model_update_bits(const hotloop_model *model, uint64_t crc, const void *data,
                                   size_t bit_count) {
    const uint8_t *bytes = data;
    const bool reflected = model->params.refin;
    const uint64_t poly = reflected ? gf2_reflect(model->constants->poly) : model->constants->poly;
    uint64_t state = next_state(updater_of(model), to_state(model, crc), bytes, bit_count / 8);
    for (size_t bit = 0; bit < bit_count % 8; bit++) {
        const uint64_t byte = bytes[bit_count / 8];
        const uint64_t differs =
            (reflected ? state ^ byte >> bit : state >> 63 ^ byte >> (7 - bit)) & 1;
        state = (reflected ? state >> 1 : state << 1) ^ poly * differs;
    }
    return to_crc(model, state);
}

/* It is xorout * x^width. The CRC 0 stands for a register that holds xorout. */
uint64_t hotloop_model_residue(const hotloop_model *model) {
    const hotloop_params *params = &model->params;
    const uint64_t zeros = 0;
    const uint64_t state =
        to_state(model, hotloop_model_update_bits(model, 0, &zeros, params->width));
    return params->refin ? state : state >> (64 - params->width);
}

uint64_t hotloop_model_update_pieces(const hotloop_model *model, uint64_t crc,
                                     const hotloop_piece *pieces, size_t count) {
    uint64_t state = to_state(model, crc);
    if (!SAVES_SPACE && model->family == FAMILY_CRC32C) {
        return to_crc(model, crc32c_pieces_kernels[resolved_row()]((uint32_t)state, pieces, count));
    }
    const struct updater updater = updater_of(model);
    for (size_t index = 0; index < count; index++) {
        state = next_state(updater, state, pieces[index].data, pieces[index].size);
    }
    return to_crc(model, state);
}

#if HAS_ONE_BACKEND
uint64_t hotloop_model_copy(const hotloop_model *model, uint64_t crc, void *destination,
                            const void *source, size_t size) {
    uint64_t state = to_state(model, crc);
    for (size_t done = 0, part; done < size; done += part) {
        const uint8_t *from = (const uint8_t *)source + done;
        part = copy_a_turn((uint8_t *)destination + done, from, size - done);
        state = next_state(updater_of(model), state, from, part);
    }
    return to_crc(model, state);
}
#else
static copy_kernel *const copy_kernels[][ROW_COUNT] = {
    [FAMILY_CRC32C] = {CRC32C_KERNELS(copy_crc32c)},
    [FAMILY_CRC32] = {CRC32_KERNELS(copy_crc32)},
    [FAMILY_REFLECTED] = {MODEL_KERNELS(copy_reflected)},
    [FAMILY_UNREFLECTED] = {MODEL_KERNELS(copy_unreflected)},
};

OUT_OF_LINE uint64_t copy_in_any_case(const hotloop_model *model, uint64_t crc, void *destination,
                                      const void *source, size_t size) {
    copy_kernel *kernel = copy_kernels[model->family][resolved_row()];
    return to_crc(model,
                  kernel(to_state(model, crc), source, size, model->constants, destination, 0));
}

/* A CRC that is reflected both ways is only an XOR from its state, and the kernel can finish it. */
uint64_t hotloop_model_copy(const hotloop_model *model, uint64_t crc, void *destination,
                            const void *source, size_t size) {
    const size_t row = active_row();
    const hotloop_params *params = &model->params;
    if (UNLIKELY(row == NO_ROW) || UNLIKELY(!params->refin || !params->refout)) {
        return copy_in_any_case(model, crc, destination, source, size);
    }
    return copy_kernels[model->family][row]((crc ^ params->xorout) & model->mask, source, size,
                                            model->constants, destination, params->xorout);
}
#endif

uint64_t hotloop_model_combine(const hotloop_model *model, uint64_t a, uint64_t b,
                               uint64_t size_b) {
    const uint64_t moved = forward(model, to_state(model, a) ^ model->empty_state, size_b);
    return to_crc(model, moved ^ to_state(model, b));
}

/* Addition is XOR, so solving the identity above for state(B) only swaps it with state(A B). */
uint64_t hotloop_model_remove_prefix(const hotloop_model *model, uint64_t ab, uint64_t a,
                                     uint64_t size_b) {
    return hotloop_model_combine(model, a, ab, size_b);
}

uint64_t hotloop_model_remove_suffix(const hotloop_model *model, uint64_t ab, uint64_t b,
                                     uint64_t size_b) {
    const uint64_t moved = to_state(model, ab) ^ to_state(model, b);
    const uint64_t state =
        shift_kernels[resolved_row()](moved, size_b, &model->constants->backward, model->constants);
    return to_crc(model, state ^ model->empty_state);
}

uint64_t hotloop_model_extend_zeros(const hotloop_model *model, uint64_t crc, uint64_t count) {
    return to_crc(model, forward(model, to_state(model, crc), count));
}

uint64_t hotloop_model_patch(const hotloop_model *model, uint64_t crc, const void *old_data,
                             const void *new_data, size_t size, uint64_t size_after) {
    const struct updater updater = updater_of(model);
    const uint64_t change =
        next_state(updater, 0, old_data, size) ^ next_state(updater, 0, new_data, size);
    return to_crc(model, to_state(model, crc) ^ forward(model, change, size_after));
}
