package index

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file builds an index whose rules make forms. A list is filed by the
// length of its spellings, and the index by that of their forms.

func writeForms(ctx context.Context, w tableWriter, m manifest, list *dictionaries.List, options Options) error {
	speller, err := spelling.New(m.rules)
	if err != nil {
		return err
	}
	m.alphabet = alphabet{ofPhonemes: m.rules.Sounds}
	if err := m.alphabet.learn(speller.JoinedLetters()); err != nil {
		return err
	}
	jobs := options.Jobs
	if m.rules.Sounds {
		jobs = 1 // phonemes get their codes in the order in which they come
	}

	var runs [spelling.MaxLetters + 1][]run
	err = parallel.Pipeline[int, run]{
		Jobs:    jobs,
		Produce: parallel.Each(list.Lengths()),
		Work: func(_ context.Context, written int) (run, error) {
			return makeForms(list, written, speller, &m.alphabet)
		},
		Consume: func(all run) error {
			lengths := all.formLengths()
			for length, r := range all.splitByLength(lengths) {
				runs[length] = append(runs[length], r)
			}
			if !m.rules.Sounds {
				return nil
			}
			return m.writeDirectory(ctx, w, all.spellings.length, all.spellings.withRanks(lengths))
		},
	}.Run(ctx)
	if err != nil {
		return err
	}

	job := lengthsJob{words: list.Len(), options: options}
	for length := range runs {
		if len(runs[length]) > 0 {
			job.lengths = append(job.lengths, length)
		}
	}
	return job.write(ctx, w, m, func(length int) (encodedLength, error) {
		merged := mergeRuns(length, runs[length])
		runs[length] = nil
		return encodeForms(length, merged), nil
	})
}

// makeForms finds the form of each word of one written length. It adds any new phonemes to the alphabet.
// It only reads an alphabet of other letters, so then it is safe for concurrent use.
func makeForms(list *dictionaries.List, written int, speller *spelling.Speller, a *alphabet) (run, error) {
	pronunciations := list.Pronunciations(written)
	spellings := collectLexicon(written, list.OfLength(written))
	forms := newLexiconBuilder(written, spellings.Len(), len(spellings.text))
	var form []byte
	room := make([]string, 0, 4*spelling.MaxLetters)
	for number := range ID(spellings.Len()) {
		var letters []string
		if a.ofPhonemes {
			letters = slices.AppendSeq(room, strings.SplitSeq(pronunciations[number], " "))
		} else {
			letters = spelling.AppendLetters(room, spellings.Form(number))
		}
		letters = speller.Form(letters)

		var known bool
		form, known = a.appendForm(form[:0], letters)
		if !known && !a.ofPhonemes {
			return run{}, fmt.Errorf("in %.48q, a rule for a mark cuts a letter in two", spellings.Form(number))
		}
		if !known {
			if err := a.learn(letters); err != nil {
				return run{}, err
			}
			form, _ = a.appendForm(form[:0], letters)
		}
		forms.text.Write(form)
		forms.endWord(1)
	}
	return run{spellings: spellings, forms: forms.lexicon()}, nil
}

// encodeForms returns the tables of one length, given all its spellings.
func encodeForms(length int, all run) encodedLength {
	if all.len() == 0 {
		return encodedLength{}
	}
	byForm := sortByForm(all.forms)
	shown := make([]ID, 0, all.len())
	formIDs := make([]ID, all.len())
	distinct := newLexiconBuilder(length, all.len(), len(all.forms.text))
	for id, rest := ID(0), byForm; len(rest) > 0; id++ {
		form := all.forms.Form(rest[0].number)
		best := rest[0].number
		for len(rest) > 0 && all.forms.Form(rest[0].number) == form {
			number := rest[0].number
			formIDs[number] = id
			if cmp.Or(cmp.Compare(all.spellings.Rank(number), all.spellings.Rank(best)),
				cmp.Compare(number, best)) < 0 {
				best = number
			}
			rest = rest[1:]
		}
		distinct.text.WriteString(form)
		distinct.endWord(all.spellings.Rank(best))
		shown = append(shown, best)
	}
	encoded := encodeLength(distinct.lexicon())
	encoded.counts.spellings = sizeOf(all.spellings)
	encoded.tables[spellingsTable] = withSpans(encodeWords(all.spellings))
	encoded.tables[formsTable] = withSpans(encodeIDs(formsTable, formIDs))
	encoded.tables[shownTable] = withSpans(encodeIDs(shownTable, shown))
	return encoded
}

// A sortKey is the number of a spelling, and the first bytes of its form, which settle most comparisons.
type sortKey struct {
	prefix uint64
	number ID
}

func sortByForm(forms *Lexicon) []sortKey {
	keys := make([]sortKey, forms.Len())
	for number := range ID(forms.Len()) {
		var prefix [8]byte
		copy(prefix[:], forms.Form(number))
		keys[number] = sortKey{prefix: binary.BigEndian.Uint64(prefix[:]), number: number}
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		if a.prefix != b.prefix {
			return cmp.Compare(a.prefix, b.prefix)
		}
		return strings.Compare(forms.Form(a.number), forms.Form(b.number))
	})
	return keys
}
