//go:build !purego

#include "textflag.h"

// SSE2 is on every amd64 processor, so nothing need be detected at start-up.

// func gather(dst, nodes []ID, starts []uint32, items []ID) (done, copied int)
TEXT ·gather(SB), NOSPLIT, $0-112
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R13
	SUBQ $16, R13                // the most links that may be copied
	MOVQ nodes_base+24(FP), SI
	MOVQ starts_base+48(FP), R8
	MOVQ starts_len+56(FP), DX
	DECQ DX                      // the number of nodes
	MOVQ items_base+72(FP), R9
	MOVQ items_len+80(FP), R14
	SUBQ $16, R14                // the last place at which a list may end
	XORQ CX, CX                  // done
	XORQ AX, AX                  // copied

node:
	CMPQ CX, nodes_len+32(FP)
	JGE  stop
	MOVL (SI)(CX*4), BX
	CMPQ BX, DX
	JGE  stop
	MOVL (R8)(BX*4), R10         // from
	MOVL 4(R8)(BX*4), R11        // to
	CMPQ R11, R14
	JGT  stop
	MOVQ R11, BX
	SUBQ R10, BX
	JLT  stop
	ADDQ AX, BX                  // copied, after this list
	CMPQ BX, R13
	JGT  stop
	LEAQ (DI)(AX*4), R12
	MOVQ BX, AX
	INCQ CX

stride:
	MOVOU (R9)(R10*4), X0
	MOVOU 16(R9)(R10*4), X1
	MOVOU 32(R9)(R10*4), X2
	MOVOU 48(R9)(R10*4), X3
	MOVOU X0, (R12)
	MOVOU X1, 16(R12)
	MOVOU X2, 32(R12)
	MOVOU X3, 48(R12)
	ADDQ  $64, R12
	ADDQ  $16, R10
	CMPQ  R10, R11
	JLT   stride
	JMP   node

stop:
	MOVQ CX, done+96(FP)
	MOVQ AX, copied+104(FP)
	RET
