/* zlib's and liblzma's CRC functions, for LD_PRELOAD. The types are those behind their headers'
 * names, so that neither library is needed to build this. */

/* zlib defines crc32_combine with the C library's default off_t, whatever its own flags are. */
#undef _FILE_OFFSET_BITS
#undef _TIME_BITS

#include <hotloop/crc.h>
#include <sys/types.h>

/* zlib ignores a CRC's bits above 32, and for NULL returns the CRC to start from, at any size. */
static unsigned long as_zlib(unsigned long crc, const unsigned char *data, size_t size) {
    return data != NULL ? hotloop_crc32((uint32_t)crc, data, size) : 0;
}

unsigned long crc32(unsigned long crc, const unsigned char *data, unsigned size) {
    return as_zlib(crc, data, size);
}

unsigned long crc32_z(unsigned long crc, const unsigned char *data, size_t size) {
    return as_zlib(crc, data, size);
}

/* A negative size has no meaning, and zlib 1.2.13 never returns from one. */
static unsigned long combined(unsigned long a, unsigned long b, int64_t size_b) {
    return size_b >= 0 ? hotloop_crc32_combine((uint32_t)a, (uint32_t)b, (uint64_t)size_b) : 0;
}

/* On 32-bit glibc, zlib.h sends programs with 64-bit offsets to the second. On musl they all have.
 */
unsigned long crc32_combine(unsigned long a, unsigned long b, off_t size_b) {
    return combined(a, b, size_b);
}

unsigned long crc32_combine64(unsigned long a, unsigned long b, int64_t size_b) {
    return combined(a, b, size_b);
}

uint32_t lzma_crc32(const uint8_t *data, size_t size, uint32_t crc) {
    return hotloop_crc32(crc, data, size);
}

uint64_t lzma_crc64(const uint8_t *data, size_t size, uint64_t crc) {
    return hotloop_crc64_xz(crc, data, size);
}
