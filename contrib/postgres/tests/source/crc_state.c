/* Prints for how many sizes the running CRC is the same with the server's code and with ours. */
#include <c.h>

#include <port/pg_crc32c.h>

#undef printf

static pg_crc32c stock_update(pg_crc32c crc, const void *data, size_t size) {
    return COMP_CRC32C(crc, data, size);
}

#include "../../server/crc.h"

int main(void) {
    unsigned char data[1000];
    int agreed = 0;
    pg_crc32c stock, ours;
    INIT_CRC32C(stock);
    for (size_t size = 1; size <= sizeof data; size++) {
        data[size - 1] = (unsigned char)stock;
        ours = stock;
        stock = stock_update(stock, data, size);
        agreed += COMP_CRC32C(ours, data, size) == stock;
    }
    return printf("%d agree\n", agreed) < 0;
}
