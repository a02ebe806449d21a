package index

import (
	"maps"
	"slices"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// Info describes an index.
type Info struct {
	Words int `json:"words"`
	// Forms counts the different forms of the words, or is 0 if the rules make none.
	Forms int `json:"forms,omitzero"`
	// Patterns counts those that two or more words share.
	Patterns int `json:"patterns"`
	Format   int `json:"format"`
	// WorstRank is the rank of the rarest word: 1 if the words have no commonness.
	WorstRank int            `json:"worst_rank"`
	Spelling  spelling.Rules `json:"spelling"`
	// Unicode is the version of the tables that lower-cased and normalised the
	// words, and LettersUnicode that of those which split them into letters.
	Unicode        string       `json:"unicode"`
	LettersUnicode string       `json:"letters_unicode"`
	Sources        []SourceInfo `json:"sources"`
	Lengths        []LengthInfo `json:"lengths"`
}

// SourceInfo describes a list that the index was built from.
type SourceInfo struct {
	// Name has no folder, so that an index is the same wherever it is built.
	Name     string `json:"name"`
	Layout   string `json:"shape"`
	Encoding string `json:"encoding"`
	Words    int    `json:"words"`
}

// LengthInfo describes the words of one length.
type LengthInfo struct {
	Length int `json:"length"`
	// Words is the Len of its [Lexicon], so spellings that share a form count once.
	Words int `json:"words"`
	// Spellings counts them all, or is 0 if the rules make no forms.
	Spellings int `json:"spellings,omitzero"`
	Patterns  int `json:"patterns"`
}

// Info describes the index without reading any more of it.
func (ix *Index) Info() Info {
	m := &ix.manifest
	info := Info{
		Format:         ix.source().Format(),
		WorstRank:      m.worstRank(),
		Spelling:       m.rules,
		Unicode:        m.unicode,
		LettersUnicode: spelling.LettersUnicode,
		Sources:        append([]SourceInfo{}, m.sources...),
		Lengths:        []LengthInfo{},
	}
	for _, length := range m.listedLengths() {
		counts := m.lengths[length]
		info.Lengths = append(info.Lengths, LengthInfo{
			Length:    length,
			Words:     counts.words,
			Spellings: counts.spellings.words,
			Patterns:  counts.patterns,
		})
		info.Words += counts.listed()
		if m.rules.HasForms() {
			info.Forms += counts.words
		}
		info.Patterns += counts.patterns
	}
	return info
}

// A Tier is the words that share one rank.
type Tier struct {
	Rank  int `json:"rank"`
	Words int `json:"words"`
}

// Tiers counts the words of each rank, best first. For a ranked index it reads them all.
func (ix *Index) Tiers() ([]Tier, error) {
	if info := ix.Info(); info.WorstRank == 1 && info.Words > 0 {
		return []Tier{{Rank: 1, Words: info.Words}}, nil
	}
	words := map[int]int{}
	for entry, err := range ix.Words() {
		if err != nil {
			return nil, err
		}
		words[entry.Rank]++
	}
	var tiers []Tier
	for _, rank := range slices.Sorted(maps.Keys(words)) {
		tiers = append(tiers, Tier{Rank: rank, Words: words[rank]})
	}
	return tiers, nil
}
