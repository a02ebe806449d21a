//go:build !purego

#include "textflag.h"

// func siftInRange(fresh, nodes []index.ID, marks []mark, own mark) (left, count int, found mark)
TEXT ·siftInRange(SB), NOSPLIT, $0-97
	MOVQ    fresh_base+0(FP), DI
	MOVQ    nodes_base+24(FP), SI
	MOVQ    nodes_len+32(FP), CX
	MOVQ    marks_base+48(FP), R8
	MOVQ    marks_len+56(FP), R11
	MOVBLZX own+72(FP), DX
	XORQ    AX, AX               // count
	XORQ    R9, R9               // found
	LEAQ    (SI)(CX*4), SI       // the nodes are indexed from their end, up to zero
	NEGQ    CX
	JZ      stop

	PCALIGN $64

node:
	MOVL    (SI)(CX*4), BX
	CMPQ    BX, R11
	JAE     stop
	MOVBLZX (R8)(BX*1), R10
	MOVB    DX, (R8)(BX*1)
	MOVL    BX, (DI)(AX*4)
	ORL     R10, R9
	XORL    DX, R10
	NEGL    R10                  // sets the carry unless the mark was own
	ADCQ    $0, AX
	INCQ    CX
	JNZ     node

stop:
	NEGQ CX
	MOVQ CX, left+80(FP)
	MOVQ AX, count+88(FP)
	MOVB R9, found+96(FP)
	RET
