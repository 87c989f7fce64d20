/* On NetBSD, GCC's <stddef.h> includes this, and declares only the types that it names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define _BSD_SIZE_T_
#define _BSD_PTRDIFF_T_
#define _BSD_WCHAR_T_
// NOLINTEND(bugprone-reserved-identifier)
