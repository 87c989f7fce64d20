/* The intrinsics up to SSE4.2 and PCLMULQDQ. Include it before BEGIN_ISA. AVX's are kept apart, as
 * their headers take longer to compile than most of our kernels. */
#ifndef HOTLOOP_X86_SSE_INTRINSICS_H
#define HOTLOOP_X86_SSE_INTRINSICS_H

/* GCC's headers would include <stdlib.h>, for an allocator that hotloop doesn't use. */
#define _MM_MALLOC_H_INCLUDED // NOLINT(bugprone-reserved-identifier)
#include <nmmintrin.h>
#include <wmmintrin.h>

#endif
