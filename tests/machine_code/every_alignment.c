/* For alignment.sh: every kind of call, at every alignment, on every backend, which it lists. With
 * an argument it makes a misaligned load of its own. */
#include <hotloop/backend.h>
#include <hotloop/crc.h>
#include <hotloop/model.h>
#include <hotloop/scan.h>
#include <stdio.h>

static _Alignas(8) uint8_t zeros[20000], copy[sizeof zeros];
static uint64_t masks[sizeof zeros / 64 + 1];

int main(int argc, char **argv) {
    hotloop_model *unreflected, *periodic;
    hotloop_byteset set;
    if (argc > 1) {
        return *(const volatile int *)((uintptr_t)argv[0] | 1) == 0;
    }
    if (hotloop_model_create_named("CRC-16/T10-DIF", &unreflected) != HOTLOOP_OK ||
        hotloop_model_create_named("CRC-8/SMBUS", &periodic) != HOTLOOP_OK ||
        hotloop_byteset_init(&set, "a", 1, 0) != HOTLOOP_OK) {
        return 1;
    }
    for (size_t rank = 0; hotloop_backend_at(rank) != NULL; rank++) {
        hotloop_backend_select(hotloop_backend_at(rank));
        for (size_t size = 0; size < sizeof zeros - 8; size += size < 300 ? 1 : size / 3) {
            for (const uint8_t *data = zeros; data != zeros + 8; data++) {
                hotloop_crc32c(0, data, size);
                hotloop_crc32(0, data, size);
                hotloop_crc64_xz(0, data, size);
                hotloop_crc32_pg_legacy(0, data, size);
                hotloop_model_copy(unreflected, 0, copy, data, size);
                hotloop_model_update(periodic, 0, data, size);
                hotloop_trimmed_size(data, size, 0);
                hotloop_find_masked32(data, size / 4, 1, 1);
                hotloop_find_in_set(data, size, &set);
                hotloop_byte_masks(data, size, "a", 1, masks);
            }
        }
        puts(hotloop_backend());
    }
    hotloop_model_destroy(unreflected);
    hotloop_model_destroy(periodic);
    return 0;
}
