/* From a Multiboot loader to 64-bit mode with AVX-512 on, and the way in for system calls. */
    .section .head, "ax"
    .code32
    .set MAGIC, 0x1badb002
    .set HAS_ADDRESSES, 0x10000
header:
    .long MAGIC, HAS_ADDRESSES, -(MAGIC + HAS_ADDRESSES), header, header, data_end, bss_end, _start

    .globl _start
_start:
    cli
    /* Map the first GiB to itself in pages of 2 MiB: present, writable, large. */
    movl $level3 + 3, level4
    movl $page_directory + 3, level3
    xor %ecx, %ecx
1:  mov %ecx, %eax
    shl $21, %eax
    or $0x83, %eax
    mov %eax, page_directory(, %ecx, 8)
    inc %ecx
    cmp $512, %ecx
    jb 1b
    mov $level4, %eax
    mov %eax, %cr3
    mov $0x40620, %eax /* CR4: XSAVE, SSE and its exceptions, PAE */
    mov %eax, %cr4
    mov $0xc0000080, %ecx /* EFER: long mode, SYSCALL */
    rdmsr
    or $0x101, %eax
    wrmsr
    mov $0x80010023, %eax /* CR0: paging, write protection, the FPU, protected mode */
    mov %eax, %cr0
    lgdt descriptor_table
    ljmp $8, $long_mode

    .code64
long_mode:
    mov $stack_top, %esp
    xor %edx, %edx
    xor %ecx, %ecx
    mov $0xe7, %eax /* XCR0: x87, SSE, AVX, and the three parts of AVX-512 */
    xsetbv
    mov $0xc0000082, %ecx /* LSTAR: where SYSCALL goes */
    mov $on_system_call, %eax
    wrmsr
    mov $0xc0000081, %ecx /* STAR: in which code segment */
    xor %eax, %eax
    mov $8, %edx
    wrmsr
    mov %ebx, %edi
    call run_module

/* The program runs in ring 0 too, so the way back is a jump. Its other registers are kept. */
on_system_call:
    mov %rsp, program_stack
    mov $stack_top, %esp
    .irp register, rcx, r11, r9, r8, r10, rdx, rsi, rdi
    push %\register
    .endr
    mov %rax, %rdi
    mov %rsp, %rsi
    call system_call
    .irp register, rdi, rsi, rdx, r10, r8, r9, r11, rcx
    pop %\register
    .endr
    mov program_stack, %rsp
    jmp *%rcx

    .align 8
segments:
    .quad 0, 0x00af9a000000ffff
descriptor_table:
    .word 15
    .long segments

    .bss
    .align 4096
    .globl page_directory
level4: .skip 4096
level3: .skip 4096
page_directory: .skip 4096
    .skip 16384
stack_top:
program_stack: .skip 8

    .section .note.GNU-stack, "", @progbits
