#include "first_calls.h"

#include <hotloop/backend.h>
#include <hotloop/batch.h>
#include <hotloop/crc.h>
#include <hotloop/model.h>
#include <hotloop/scan.h>

bool first_call_is_right(int which) {
    static const char text[] = "123456789";
    const uint32_t check = 0xe3069283;
    const hotloop_model *model = hotloop_model_crc32c();
    const hotloop_piece piece = {text, 9};
    hotloop_byteset set;
    char copy[9];
    uint64_t crcs[4];
    switch (which) {
    case 0:
        return hotloop_crc32c(0, text, 9) == check;
    case 1:
        return hotloop_crc32c_raw(UINT32_MAX, text, 9) == ~check;
    case 2:
        return hotloop_crc32c_raw_kernel()(UINT32_MAX, text, 9) == ~check;
    case 3:
        return hotloop_crc32(0, text, 9) == 0xcbf43926;
    case 4:
        return hotloop_crc64_nvme(0, text, 9) == 0xae8b14860a799888;
    case 5:
        return hotloop_crc64_xz(0, text, 9) == 0x995dc9bbdf1939fa;
    case 6:
        return hotloop_crc32_pg_legacy(0, text, 9) == 0xc40ed0b0;
    case 7:
        return hotloop_crc32c_combine(0, check, 9) == check;
    case 8:
        return hotloop_model_update(model, 0, text, 9) == check;
    case 9:
        return hotloop_model_update_pieces(model, 0, &piece, 1) == check;
    case 10:
        return hotloop_model_copy(model, 0, copy, text, 9) == check;
    case 11:
        return hotloop_model_remove_suffix(model, check, check, 9) == 0;
    case 12:
        return hotloop_model_extend_zeros(model, 0, 32) == 0x8a9136aa;
    case 13:
        return hotloop_model_patch(model, check, text, text, 4, 5) == check;
    case 14:
        return hotloop_trimmed_size(text, 9, '9') == 8;
    case 15:
        return hotloop_find_masked32_bulk(text, 2, 0, 1) == 2;
    case 16:
        return hotloop_byteset_init(&set, "7", 1, 0) == HOTLOOP_OK &&
               hotloop_find_in_set(text, 9, &set) == 6;
    case 17:
        return hotloop_backend() != NULL;
    case 18:
        return hotloop_backend_at(0) != NULL;
    case 19:
        hotloop_model_each_block(model, 0, text, 9, 0, 4, crcs);
        return crcs[3] == check;
    case 20:
        hotloop_model_each_piece(model, 0, &piece, 1, crcs);
        return crcs[0] == check;
    case 21:
        return hotloop_model_verify_blocks(model, 0, text, 9, 9, 1, "\xe3\x06\x92\x83", 4, 4,
                                           HOTLOOP_BIG_ENDIAN) == 1;
    case 22:
        return hotloop_byte_masks(text, 9, "7", 1, crcs) == 1 && crcs[0] == 1 << 6;
    case 23:
        return hotloop_model_crc(model, text, 9) == check;
    case 24:
        return hotloop_model_residue(model) == 0xb798b438;
    default:
        return false;
    }
}
