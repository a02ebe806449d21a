package spelling

import "unicode/utf8"

// Unicode numbers the Hangul syllables by their initial, then their vowel, and then their final.
const (
	firstSyllable = '가'
	lastSyllable  = '힣'
	vowelCount    = 21
	finalCount    = 28 // the first is none
)

// These are the jamo as a keyboard has them, so a consonant is the same letter at either end of a syllable.
const (
	initials = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
	vowels   = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
	finals   = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
)

// appendJamo appends the letters, with each Hangul syllable as its two or three jamo.
func appendJamo(jamo, letters []string) []string {
	for _, letter := range letters {
		r, size := utf8.DecodeRuneInString(letter)
		if size != len(letter) || r < firstSyllable || r > lastSyllable {
			jamo = append(jamo, letter)
			continue
		}
		number := int(r - firstSyllable)
		jamo = append(jamo, nthJamo(initials, number/finalCount/vowelCount))
		jamo = append(jamo, nthJamo(vowels, number/finalCount%vowelCount))
		if final := number % finalCount; final > 0 {
			jamo = append(jamo, nthJamo(finals, final-1))
		}
	}
	return jamo
}

func nthJamo(jamo string, n int) string {
	const size = len("ㄱ")
	return jamo[n*size : (n+1)*size]
}
