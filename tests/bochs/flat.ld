/* One flat image at 32 MiB, above where a static program is linked. */
SECTIONS {
    . = 0x2000000;
    .text : { KEEP(*(.head)) *(.text*) *(.rodata*) *(.data*) *(.got*) }
    data_end = .;
    .bss : { *(.bss*) *(COMMON) }
    bss_end = .;
    /DISCARD/ : { *(.eh_frame*) *(.note*) *(.comment) }
}
