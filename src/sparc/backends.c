#include "sparc/sparc.h"

const struct candidate hotloop_candidates[] = {
    {&hotloop_backend_vis3, HAS_VIS3},
    {&hotloop_backend_slice4, 0},
    {NULL, 0},
};
