//go:build !purego

#include "textflag.h"

// func countMissingAVX2(counters []counter, bitmaps [][]uint64)
TEXT ·countMissingAVX2(SB), NOSPLIT, $0-48
	MOVQ     counters_base+0(FP), DI
	MOVQ     counters_len+8(FP), CX
	MOVQ     bitmaps_base+24(FP), SI
	MOVQ     bitmaps_len+32(FP), DX
	LEAQ     (DX)(DX*2), DX
	LEAQ     (SI)(DX*8), DX          // the end of the bitmaps
	SHLQ     $5, CX                  // the bytes in a bitmap
	XORQ     AX, AX
	VPCMPEQD Y7, Y7, Y7
	JMP      moreCounters

counter:
	VPXOR Y0, Y0, Y0 // ones
	VPXOR Y1, Y1, Y1 // twos
	VPXOR Y2, Y2, Y2 // fours
	VPXOR Y3, Y3, Y3 // eights
	VPXOR Y4, Y4, Y4 // overflow
	MOVQ  SI, BX
	JMP   moreBitmaps

bitmap:
	MOVQ  (BX), R8
	VPXOR (R8)(AX*1), Y7, Y5
	VPAND Y5, Y0, Y6
	VPXOR Y5, Y0, Y0
	VPAND Y6, Y1, Y5
	VPXOR Y6, Y1, Y1
	VPAND Y5, Y2, Y6
	VPXOR Y5, Y2, Y2
	VPAND Y6, Y3, Y5
	VPXOR Y6, Y3, Y3
	VPOR  Y5, Y4, Y4
	ADDQ  $24, BX

moreBitmaps:
	CMPQ    BX, DX
	JB      bitmap
	VPOR    Y4, Y0, Y0
	VPOR    Y4, Y1, Y1
	VPOR    Y4, Y2, Y2
	VPOR    Y4, Y3, Y3
	VMOVDQU Y0, (DI)(AX*4)
	VMOVDQU Y1, 32(DI)(AX*4)
	VMOVDQU Y2, 64(DI)(AX*4)
	VMOVDQU Y3, 96(DI)(AX*4)
	ADDQ    $32, AX

moreCounters:
	CMPQ AX, CX
	JB   counter
	VZEROUPPER
	RET

// WORDAT points a register at the codes of one lane's word.
#define WORDAT(lane, word) \
	MOVL  (4*lane)(SI), word; \
	IMULQ CX, word;           \
	ADDQ  R13, word

// MATCHES fills a vector with the query's match mask for a word's next code.
#define MATCHES(word, vector) \
	MOVBLZX      (word)(AX*1), R12; \
	VPBROADCASTQ (BX)(R12*8), vector

// FINISH writes one lane's distance, from its vp and vn on the stack.
#define FINISH(lane) \
	POPCNTQ (8*lane)(SP), AX;     \
	POPCNTQ (32+8*lane)(SP), R12; \
	ADDQ    CX, AX;               \
	SUBQ    R12, AX;              \
	MOVB    AX, lane(DI)

// func measureAVX2(distances []uint8, matchMasks *[256]uint64, unused int, codes []byte, length int, ids []index.ID)
TEXT ·measureAVX2(SB), NOSPLIT, $64-96
	MOVQ     distances_base+0(FP), DI
	MOVQ     distances_len+8(FP), DX
	MOVQ     matchMasks+24(FP), BX
	MOVQ     unused+32(FP), AX
	VMOVQ    AX, X9
	MOVQ     codes_base+40(FP), R13
	MOVQ     length+64(FP), CX
	MOVQ     ids_base+72(FP), SI
	ADDQ     DI, DX
	VPCMPEQD Y7, Y7, Y7
	JMP      moreWords

words:
	WORDAT(0, R8)
	WORDAT(1, R9)
	WORDAT(2, R10)
	WORDAT(3, R11)
	VMOVDQA Y7, Y0     // vp
	VPXOR   Y1, Y1, Y1 // vn
	XORQ    AX, AX

letter:
	MATCHES(R8, Y2)
	MATCHES(R9, Y3)
	MATCHES(R10, Y4)
	MATCHES(R11, Y5)
	VPBLENDD $0x0c, Y3, Y2, Y2
	VPBLENDD $0xc0, Y5, Y4, Y4
	VPBLENDD $0xf0, Y4, Y2, Y2
	VPOR     Y1, Y2, Y2        // matches
	VPAND    Y0, Y2, Y3
	VPADDQ   Y0, Y3, Y3
	VPXOR    Y0, Y3, Y3
	VPOR     Y2, Y3, Y3        // d0
	VPOR     Y0, Y3, Y4
	VPANDN   Y4, Y1, Y4
	VPADDQ   Y4, Y4, Y4        // the complement of hp
	VPAND    Y0, Y3, Y5
	VPADDQ   Y5, Y5, Y5        // hn
	VPANDN   Y3, Y4, Y1
	VPANDN   Y4, Y3, Y0
	VPOR     Y5, Y0, Y0
	INCQ     AX
	CMPQ     AX, CX
	JB       letter

	VPSLLQ  X9, Y0, Y0
	VPSLLQ  X9, Y1, Y1
	VMOVDQU Y0, (SP)
	VMOVDQU Y1, 32(SP)
	FINISH(0)
	FINISH(1)
	FINISH(2)
	FINISH(3)
	ADDQ    $4, DI
	ADDQ    $16, SI

moreWords:
	CMPQ DI, DX
	JB   words
	VZEROUPPER
	RET
