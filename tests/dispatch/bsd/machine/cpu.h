/* OpenBSD's. */
#define CPU_ID_AA64ISAR0 2
