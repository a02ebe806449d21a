package moves

// A Step is what one move does to a word.
type Step int

// The steps. NoStep is for two words that no move joins.
const (
	NoStep Step = iota
	ChangeLetter
	AddLetter
	RemoveLetter
	Rearrange
)
