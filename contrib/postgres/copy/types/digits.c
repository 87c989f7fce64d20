#include "digits.h"

/* The digits are pasted into a hex number, so each later one goes in front. */
/* clang-format off */
#define FOURTH(x) 0x00##x, 0x01##x, 0x02##x, 0x03##x, 0x04##x, 0x05##x, 0x06##x, 0x07##x, 0x08##x, 0x09##x,
#define THIRD(x) FOURTH(00##x) FOURTH(01##x) FOURTH(02##x) FOURTH(03##x) FOURTH(04##x) \
                 FOURTH(05##x) FOURTH(06##x) FOURTH(07##x) FOURTH(08##x) FOURTH(09##x)
#define SECOND(x) THIRD(00##x) THIRD(01##x) THIRD(02##x) THIRD(03##x) THIRD(04##x) \
                  THIRD(05##x) THIRD(06##x) THIRD(07##x) THIRD(08##x) THIRD(09##x)
const uint32 four_digits[10000] = {SECOND(00) SECOND(01) SECOND(02) SECOND(03) SECOND(04)
                                   SECOND(05) SECOND(06) SECOND(07) SECOND(08) SECOND(09)};
/* clang-format on */
