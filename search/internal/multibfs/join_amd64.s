//go:build !purego

#include "textflag.h"

#define COUNT(offset) POPCNTQ offset(DI)(BX*1), R13; ADDQ R13, R12

// func joinAVX2(next, reach []Set, starts []uint32, links, nodes []index.ID, sizes []uint16)
TEXT ·joinAVX2(SB), NOSPLIT, $0-144
	MOVQ next_base+0(FP), DI
	MOVQ reach_base+24(FP), SI
	MOVQ starts_base+48(FP), R8
	MOVQ links_base+72(FP), R9
	MOVQ nodes_base+96(FP), R10
	MOVQ sizes_base+120(FP), R11
	XORQ AX, AX
	JMP  more

node:
	MOVL    (R10)(AX*4), BX
	MOVL    (R8)(BX*4), CX
	MOVL    4(R8)(BX*4), DX
	SHLQ    $6, BX
	VMOVDQU (SI)(BX*1), Y0
	VMOVDQU 32(SI)(BX*1), Y1
	CMPQ    CX, DX
	JAE     store

link:
	MOVL (R9)(CX*4), R12
	SHLQ $6, R12
	VPOR (SI)(R12*1), Y0, Y0
	VPOR 32(SI)(R12*1), Y1, Y1
	INCQ CX
	CMPQ CX, DX
	JB   link

store:
	VMOVDQU Y0, (DI)(BX*1)
	VMOVDQU Y1, 32(DI)(BX*1)
	POPCNTQ (DI)(BX*1), R12
	COUNT(8)
	COUNT(16)
	COUNT(24)
	COUNT(32)
	COUNT(40)
	COUNT(48)
	COUNT(56)
	MOVW    R12, (R11)(AX*2)
	INCQ    AX

more:
	CMPQ AX, nodes_len+104(FP)
	JB   node
	VZEROUPPER
	RET
