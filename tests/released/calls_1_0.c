/* A program for version 1.0, which makes each of its calls. It must never need a change. */
#include <hotloop/backend.h>
#include <hotloop/crc_inline.h>
#include <hotloop/model.h>
#include <hotloop/scan.h>
#include <stdio.h>

/* As 1.0 declared them. A header that now differs conflicts. */
// NOLINTBEGIN(readability-redundant-declaration)
const char *hotloop_status_message(hotloop_status status);
const char *hotloop_version(void);
const char *hotloop_backend(void);
const char *hotloop_backend_at(size_t index);
hotloop_status hotloop_backend_select(const char *name);
uint32_t hotloop_crc32c(uint32_t crc, const void *data, size_t size);
uint32_t hotloop_crc32(uint32_t crc, const void *data, size_t size);
uint64_t hotloop_crc64_nvme(uint64_t crc, const void *data, size_t size);
uint64_t hotloop_crc64_xz(uint64_t crc, const void *data, size_t size);
uint32_t hotloop_crc32_pg_legacy(uint32_t crc, const void *data, size_t size);
uint32_t hotloop_crc32c_raw(uint32_t state, const void *data, size_t size);
hotloop_crc32c_raw_fn hotloop_crc32c_raw_kernel(void);
uint32_t hotloop_crc32c_combine(uint32_t a, uint32_t b, uint64_t size_b);
uint32_t hotloop_crc32_combine(uint32_t a, uint32_t b, uint64_t size_b);
uint64_t hotloop_crc64_nvme_combine(uint64_t a, uint64_t b, uint64_t size_b);
uint64_t hotloop_crc64_xz_combine(uint64_t a, uint64_t b, uint64_t size_b);
const hotloop_model *hotloop_model_crc32c(void);
const hotloop_model *hotloop_model_crc32(void);
const hotloop_model *hotloop_model_crc64_nvme(void);
const hotloop_model *hotloop_model_crc64_xz(void);
hotloop_status hotloop_model_create(const hotloop_params *params, hotloop_model **model);
hotloop_status hotloop_model_create_named(const char *name, hotloop_model **model);
void hotloop_model_destroy(hotloop_model *model);
const hotloop_params *hotloop_model_params(const hotloop_model *model);
const char *hotloop_catalogue_name(size_t index);
const char *hotloop_catalogue_aliases(size_t index);
const hotloop_params *hotloop_catalogue_params(size_t index);
hotloop_status hotloop_catalogue_find(const char *name, size_t *index);
uint64_t hotloop_model_empty(const hotloop_model *model);
uint64_t hotloop_model_update(const hotloop_model *model, uint64_t crc, const void *data,
                              size_t size);
uint64_t hotloop_model_update_pieces(const hotloop_model *model, uint64_t crc,
                                     const hotloop_piece *pieces, size_t count);
uint64_t hotloop_model_copy(const hotloop_model *model, uint64_t crc, void *destination,
                            const void *source, size_t size);
uint64_t hotloop_model_combine(const hotloop_model *model, uint64_t a, uint64_t b, uint64_t size_b);
uint64_t hotloop_model_remove_prefix(const hotloop_model *model, uint64_t ab, uint64_t a,
                                     uint64_t size_b);
uint64_t hotloop_model_remove_suffix(const hotloop_model *model, uint64_t ab, uint64_t b,
                                     uint64_t size_b);
uint64_t hotloop_model_extend_zeros(const hotloop_model *model, uint64_t crc, uint64_t count);
uint64_t hotloop_model_patch(const hotloop_model *model, uint64_t crc, const void *old_data,
                             const void *new_data, size_t size, uint64_t size_after);
hotloop_status hotloop_byteset_init(hotloop_byteset *set, const void *bytes, size_t count,
                                    uint8_t below);
size_t hotloop_trimmed_size_bulk(const void *data, size_t size, uint8_t pad);
size_t hotloop_find_masked32_bulk(const void *words, size_t count, uint32_t mask, uint32_t want);
size_t hotloop_find_in_set_bulk(const void *data, size_t size, const hotloop_byteset *set);
// NOLINTEND(readability-redundant-declaration)

_Static_assert(HOTLOOP_VERSION_MAJOR == 1 && HOTLOOP_INLINE_MAX == 64 && HOTLOOP_BYTESET_MAX == 5 &&
                   HOTLOOP_SCAN_INLINE_MAX == 4 && sizeof(hotloop_byteset) == 384,
               "1.0's constants");
_Static_assert(HOTLOOP_OK == 0 && HOTLOOP_UNKNOWN_BACKEND == 1 &&
                   HOTLOOP_UNSUPPORTED_BACKEND == 2 && HOTLOOP_NULL_ARGUMENT == 3 &&
                   HOTLOOP_OUT_OF_MEMORY == 4 && HOTLOOP_WIDTH_ZERO == 5 &&
                   HOTLOOP_WIDTH_TOO_LARGE == 6 && HOTLOOP_VALUE_TOO_WIDE == 7 &&
                   HOTLOOP_EVEN_POLYNOMIAL == 8 && HOTLOOP_UNKNOWN_MODEL == 9 &&
                   HOTLOOP_TOO_MANY_BYTES == 10,
               "1.0's statuses");

static int failures;

#define EXPECT(condition) (failures += !(condition) && printf("untrue: %s\n", #condition))

static const char nine[] = "123456789";

static void use_crcs(void) {
    EXPECT(hotloop_crc32c(0, nine, 9) == 0xe3069283);
    EXPECT(hotloop_crc32c_inline(0, nine, 9) == 0xe3069283);
    EXPECT(hotloop_crc32c_raw(UINT32_MAX, nine, 9) == 0x1cf96d7c);
    EXPECT(hotloop_crc32c_raw_inline(UINT32_MAX, nine, 9) == 0x1cf96d7c);
    EXPECT(hotloop_crc32c_raw_kernel()(UINT32_MAX, nine, 9) == 0x1cf96d7c);
    EXPECT(hotloop_crc32_pg_legacy(0, nine, 9) == 0xc40ed0b0);
#define JOINED(crc) crc##_combine(crc(0, nine, 4), crc(0, nine + 4, 5), 5)
    EXPECT(JOINED(hotloop_crc32c) == 0xe3069283);
    EXPECT(JOINED(hotloop_crc32) == 0xcbf43926);
    EXPECT(JOINED(hotloop_crc64_nvme) == 0xae8b14860a799888);
    EXPECT(JOINED(hotloop_crc64_xz) == 0x995dc9bbdf1939fa);
}

static void use_model(const hotloop_model *model, uint64_t whole) {
    const uint64_t empty = hotloop_model_empty(model);
    const uint64_t a = hotloop_model_update(model, empty, nine, 4),
                   b = hotloop_model_update(model, empty, nine + 4, 5);
    const hotloop_piece pieces[] = {{nine, 4}, {nine + 4, 5}};
    char copy[9];
    EXPECT(hotloop_model_update_pieces(model, empty, pieces, 2) == whole);
    EXPECT(hotloop_model_copy(model, empty, copy, nine, 9) == whole && memcmp(copy, nine, 9) == 0);
    EXPECT(hotloop_model_combine(model, a, b, 5) == whole);
    EXPECT(hotloop_model_remove_prefix(model, whole, a, 5) == b);
    EXPECT(hotloop_model_remove_suffix(model, whole, b, 5) == a);
    EXPECT(hotloop_model_patch(model, hotloop_model_extend_zeros(model, a, 5), "\0\0\0\0", nine + 4,
                               5, 0) == whole);
}

static void use_models(void) {
    const hotloop_params ccitt = {16, 0x1021, 0xffff, false, false, 0};
    hotloop_model *made, *named;
    size_t index = 0;
    use_model(hotloop_model_crc32c(), 0xe3069283);
    use_model(hotloop_model_crc32(), 0xcbf43926);
    use_model(hotloop_model_crc64_nvme(), 0xae8b14860a799888);
    use_model(hotloop_model_crc64_xz(), 0x995dc9bbdf1939fa);
    EXPECT(hotloop_model_create(&ccitt, &made) == HOTLOOP_OK);
    EXPECT(hotloop_model_create_named("CRC-64", &named) == HOTLOOP_OK);
    use_model(made, 0x29b1);
    use_model(named, 0x6c40df5f0b497347);
    EXPECT(hotloop_model_params(made)->poly == 0x1021);
    hotloop_model_destroy(made);
    hotloop_model_destroy(named);
    EXPECT(hotloop_catalogue_find("crc32c", &index) == HOTLOOP_OK);
    EXPECT(strcmp(hotloop_catalogue_name(index), "CRC-32/ISCSI") == 0);
    EXPECT(strstr(hotloop_catalogue_aliases(index), "CRC-32C") != NULL);
    EXPECT(hotloop_catalogue_params(index)->poly == 0x1edc6f41);
}

static void use_scans(void) {
    const uint32_t words[] = {1, 2, 3, 4, 5, 6};
    hotloop_byteset set;
    EXPECT(hotloop_byteset_init(&set, "87", 2, 0) == HOTLOOP_OK && set.contains['7']);
    EXPECT(hotloop_find_in_set(nine, 9, &set) == 6 && hotloop_find_in_set_bulk(nine, 9, &set) == 6);
    EXPECT(hotloop_trimmed_size(nine, 9, '9') == 8 && hotloop_trimmed_size_bulk(nine, 9, '9') == 8);
    EXPECT(hotloop_find_masked32(words, 6, 6, 6) == 5 &&
           hotloop_find_masked32_bulk(words, 6, 6, 6) == 5);
}

int main(void) {
    EXPECT(strncmp(hotloop_version(), HOTLOOP_VERSION_STRING, 2) == 0);
    EXPECT(strcmp(hotloop_status_message(HOTLOOP_OK), "success") == 0);
    EXPECT(strcmp(hotloop_backend(), hotloop_backend_at(0)) == 0);
    use_crcs();
    use_models();
    use_scans();
    EXPECT(hotloop_backend_select("slice4") == HOTLOOP_OK);
    return failures != 0;
}
