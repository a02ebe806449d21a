package index

import (
	"cmp"
	"context"
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/dictionaries/parallel"
	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// This file builds an index whose rules make forms. A list is filed by the
// length of its spellings, and the index by that of their forms.

// A speltForm is one spelling, with its form and its own rank.
type speltForm struct {
	word, form string
	rank       int
}

// A run is some spellings in code-point order, whose forms have one length.
type run = []speltForm

// formsOfLength is what became of the spellings of one written length.
type formsOfLength struct {
	written int
	runs    map[int]run // by the length of their forms
	// directory is nil unless the rules are of sounds.
	directory *Lexicon
}

func writeForms(ctx context.Context, w tableWriter, m manifest, list *dictionaries.List, options Options) error {
	speller, err := spelling.New(m.rules)
	if err != nil {
		return err
	}
	m.alphabet = alphabet{ofPhonemes: m.rules.Sounds}
	if err := m.alphabet.learn(speller.Digraphs()); err != nil {
		return err
	}
	jobs := options.Jobs
	if m.rules.Sounds {
		jobs = 1 // phonemes get their codes in the order in which they come
	}

	var runs [spelling.MaxLetters + 1][]run
	err = parallel.Pipeline[int, formsOfLength]{
		Jobs:    jobs,
		Produce: parallel.Each(list.Lengths()),
		Work: func(_ context.Context, written int) (formsOfLength, error) {
			return makeForms(list, written, speller, &m.alphabet)
		},
		Consume: func(made formsOfLength) error {
			for length, r := range made.runs {
				runs[length] = append(runs[length], r)
			}
			return m.writeDirectory(ctx, w, made.written, made.directory)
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
		merged := mergeRuns(runs[length])
		runs[length] = nil
		return encodeForms(length, merged), nil
	})
}

// makeForms finds the form of each word of one written length. It adds any new phonemes to the alphabet.
func makeForms(list *dictionaries.List, written int, speller *spelling.Speller, a *alphabet) (formsOfLength, error) {
	pronunciations := list.Pronunciations(written)
	count := 0
	for range list.OfLength(written) {
		count++
	}
	entries := make([]speltForm, 0, count)
	lengths := make([]int, 0, count)
	var allForms strings.Builder
	var form []byte
	room := make([]string, 0, 4*spelling.MaxLetters)
	for word, rank := range list.OfLength(written) {
		var letters []string
		if a.ofPhonemes {
			letters = slices.AppendSeq(room, strings.SplitSeq(pronunciations[len(lengths)], " "))
		} else {
			letters = spelling.AppendLetters(room, word)
		}
		letters = speller.Form(letters)

		var known bool
		form, known = a.appendForm(form[:0], letters)
		if !known {
			if err := a.learn(letters); err != nil {
				return formsOfLength{}, err
			}
			form, _ = a.appendForm(form[:0], letters)
		}
		entry := speltForm{word: word, form: word, rank: rank}
		length := written
		if string(form) != word {
			entry.form = intern(&allForms, form)
			length = spelling.Count(entry.form)
		}
		entries = append(entries, entry)
		lengths = append(lengths, length)
	}
	made := formsOfLength{written: written, runs: runsByLength(entries, lengths)}
	if a.ofPhonemes {
		made.directory = collectLexicon(written, withRanks(list.OfLength(written), lengths))
	}
	return made, nil
}

// runsByLength files some spellings by the lengths of their forms.
func runsByLength(entries []speltForm, lengths []int) map[int]run {
	var sizes [spelling.MaxLetters + 1]int
	for _, length := range lengths {
		sizes[length]++
	}
	runs := map[int]run{}
	if len(entries) > 0 && sizes[lengths[0]] == len(entries) {
		runs[lengths[0]] = entries
		return runs
	}
	for i, length := range lengths {
		if runs[length] == nil {
			runs[length] = make(run, 0, sizes[length])
		}
		runs[length] = append(runs[length], entries[i])
	}
	return runs
}

// intern returns text as a string that shares its memory with many others.
func intern(chunk *strings.Builder, text []byte) string {
	const chunkSize = 64 << 10
	if chunk.Cap()-chunk.Len() < len(text) {
		chunk.Reset()
		chunk.Grow(chunkSize)
	}
	start := chunk.Len()
	chunk.Write(text)
	return chunk.String()[start:]
}

// withRanks yields the same words with other numbers in place of their ranks.
func withRanks(words iter.Seq2[string, int], ranks []int) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		i := 0
		for word := range words {
			if !yield(word, ranks[i]) {
				return
			}
			i++
		}
	}
}

// mergeRuns makes one run of several. The shortest go first, so the longest is copied once.
func mergeRuns(runs []run) run {
	slices.SortFunc(runs, func(a, b run) int { return len(a) - len(b) })
	merged := runs[0]
	for _, next := range runs[1:] {
		both := make(run, 0, len(merged)+len(next))
		for len(merged) > 0 && len(next) > 0 {
			if merged[0].word > next[0].word {
				merged, next = next, merged
			}
			both = append(both, merged[0])
			merged = merged[1:]
		}
		merged = append(append(both, merged...), next...)
	}
	return merged
}

// encodeForms returns the tables of one length, given all its spellings.
func encodeForms(length int, all run) encodedLength {
	byForm := sortByForm(all)
	formIDs := make([]ID, len(all))
	distinct := func(yield func(form string, rank int) bool) {
		id := ID(0)
		for rest := byForm; len(rest) > 0; id++ {
			form := all[rest[0].number].form
			best := all[rest[0].number].rank
			for len(rest) > 0 && all[rest[0].number].form == form {
				formIDs[rest[0].number] = id
				best = min(best, all[rest[0].number].rank)
				rest = rest[1:]
			}
			if !yield(form, best) {
				return
			}
		}
	}
	encoded := encodeLength(collectLexicon(length, distinct))

	sorted := collectLexicon(length, func(yield func(word string, rank int) bool) {
		for _, entry := range all {
			if !yield(entry.word, entry.rank) {
				return
			}
		}
	})
	encoded.counts.spellings = sizeOf(sorted)
	encoded.spellings = encodeWords(sorted)
	encoded.forms = encodeFormIDs(formIDs)
	return encoded
}

// A sortKey is the number of a spelling, and the first bytes of its form, which settle most comparisons.
type sortKey struct {
	prefix uint64
	number ID
}

func sortByForm(all run) []sortKey {
	keys := make([]sortKey, len(all))
	for number, entry := range all {
		var prefix [8]byte
		copy(prefix[:], entry.form)
		keys[number] = sortKey{prefix: binary.BigEndian.Uint64(prefix[:]), number: ID(number)}
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		if a.prefix != b.prefix {
			return cmp.Compare(a.prefix, b.prefix)
		}
		return strings.Compare(all[a.number].form, all[b.number].form)
	})
	return keys
}
