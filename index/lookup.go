package index

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/wordladder/wordladder/dictionaries/spelling"
)

// A Term is a word as an index knows it. Code that has one need not spell the
// word or look it up again: a listed word is its Length and its ID.
type Term struct {
	// Word is what to show: the text as the index spells it. If that is not
	// listed but its form is, it is the form's commonest spelling.
	Word string
	// Form is what to compare, with one grapheme cluster for each letter, and
	// Length counts those. It is Word unless the index's rules make forms, and
	// is then not fit to show: see [Index.Letters]. In an index of sounds it is
	// empty for a spelling that is not listed.
	Form   string
	Length int
	// Listed reports whether the dictionary has the form. ID and Rank are 0 if not.
	Listed bool
	ID     ID
	Rank   int
}

// Term returns a listed word as [Index.Lookup] would.
func (l *Lexicon) Term(id ID) Term {
	return Term{
		Word:   l.Word(id),
		Form:   l.Form(id),
		Length: l.length,
		Listed: true,
		ID:     id,
		Rank:   l.Rank(id),
	}
}

// Lookup spells text and finds it among the words of its length.
// For text that is no word it returns an unlisted Term with what
// spelling it can, and a [*WordError].
//
// In an index of sounds, text between slashes is a pronunciation, listed or not.
func (ix *Index) Lookup(text string) (Term, error) {
	spelt, err := ix.spell(text)
	if err != nil {
		return spelt, err
	}
	return ix.lookUp(spelt)
}

func (ix *Index) lookUp(spelt Term) (term Term, err error) {
	isRead := ix.rent(spelt.Length, func(r *rowReader) (err error) {
		term, err = r.lookUp(spelt)
		return err
	})
	if isRead {
		return term, nil
	}
	words, err := ix.Lexicon(spelt.Length)
	if err != nil {
		return spelt, err
	}
	if words.spellings != nil {
		return ix.findAmongSpellings(words, spelt)
	}
	id, listed := words.findForm(spelt.Form)
	if !listed {
		id, listed = ix.findByVisibleSpelling(words, spelt.Word)
	}
	if !listed {
		return spelt, nil
	}
	return words.Term(id), nil
}

func (ix *Index) findAmongSpellings(words *Lexicon, spelt Term) (Term, error) {
	if id, listed := words.spellings.find(spelt.Word); listed {
		term := words.Term(id)
		term.Word = spelt.Word
		return term, nil
	}
	if spelt.Form == "" {
		fault := errors.New("it lacks a word that has a sound")
		return spelt, ix.damaged(tableName(spellingsTable, spelt.Length), fault)
	}
	if id, listed := words.findForm(spelt.Form); listed {
		return words.Term(id), nil
	}
	return spelt, nil
}

// Spell returns text as the index spells it, and the number of letters in its
// form. For text that is no word it returns what spelling it can, and a [*WordError].
//
// In an index of sounds it reads the index, and a spelling that is not listed has no letters.
//
// It serves the rest of this module, and carries no promise.
func (ix *Index) Spell(text string) (word string, letters int, err error) {
	spelt, err := ix.spell(text)
	return spelt.Word, spelt.Length, err
}

// spell returns as much of a Term as is known without the words of its length.
func (ix *Index) spell(text string) (Term, error) {
	rules := &ix.manifest.rules
	if rules.Sounds && spelling.IsPronunciation(text) {
		return ix.spellPronunciation(text)
	}
	word, letters, err := ix.speller.Word(text)
	if word != text && !rules.HasForms() {
		if stored, err := ix.listedWithInvisibles(text); stored.Word != "" || err != nil {
			return stored, err
		}
	}
	if err != nil {
		err = &WordError{Text: text, Err: err}
	}
	switch {
	case !rules.HasForms():
		return Term{Word: word, Form: word, Length: letters}, err
	case err != nil:
		return Term{Word: word}, err
	case rules.Sounds:
		length, err := ix.lengthOfSound(word, letters)
		return Term{Word: word, Length: length}, err
	default:
		form, length := ix.formOfSpelling(word)
		return Term{Word: word, Form: form, Length: length}, nil
	}
}

// formOfSpelling returns the form that the rules give a spelt word, and its length.
func (ix *Index) formOfSpelling(word string) (form string, length int) {
	var room [48]string
	letters := ix.speller.Form(spelling.AppendLetters(room[:0], word))
	form = ix.manifest.alphabet.formOf(letters)
	return form, spelling.Count(form)
}

// spellPronunciation shows a pronunciation with a space between its phonemes.
func (ix *Index) spellPronunciation(text string) (Term, error) {
	phonemes, err := ix.phonemesOf(text)
	if err != nil {
		return Term{Word: text}, err
	}
	word := "/" + strings.Join(phonemes, " ") + "/"
	letters := ix.speller.Form(phonemes)
	if len(letters) > spelling.MaxLetters {
		return Term{Word: word}, &WordError{Text: text, Err: spelling.ErrTooLong}
	}
	return Term{Word: word, Form: ix.manifest.alphabet.formOf(letters), Length: len(letters)}, nil
}

// phonemesOf returns those of a typed pronunciation, or a [*WordError].
func (ix *Index) phonemesOf(text string) ([]string, error) {
	const mostBytes = 4096
	if len(text) > mostBytes {
		return nil, &WordError{Text: text, Err: spelling.ErrTooLong}
	}
	if !utf8.ValidString(text) {
		return nil, &WordError{Text: text, Err: spelling.ErrEncoding}
	}
	phonemes := ix.phonemes.Split(text)
	if len(phonemes) == 0 {
		return nil, &WordError{Text: text, Err: spelling.ErrEmpty}
	}
	return phonemes, nil
}

// Letters returns the letters of a term's form, fit to show.
func (ix *Index) Letters(term Term) []string {
	if ix.manifest.rules.Sounds && spelling.IsPronunciation(term.Word) && term.Form != "" {
		// It may have phonemes that the index has no name for.
		return ix.speller.Form(strings.Fields(strings.Trim(term.Word, "/")))
	}
	return ix.manifest.alphabet.lettersOf(term.Form)
}
