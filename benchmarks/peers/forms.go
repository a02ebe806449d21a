package main

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wordladder/wordladder/benchmarks/internal/pairs"
	"github.com/wordladder/wordladder/index"
)

// A formsCase is an index of forms, and a plain index of the same graph.
type formsCase struct {
	name         string
	flags        []string
	forms, plain dictionary
	// plainWord has, for each spelling, its form written with one ordinary letter for each of its own.
	plainWord map[string]string
	// table is a file with both, so that the two builds can read the same bytes.
	table string
}

// timeForms times indexes of format 2 against plain ones.
func (b *bench) timeForms(ctx context.Context) error {
	french, err := b.newFormsCase(ctx, "French", filepath.Join(b.dictionaries, "french"), "--ignore-accents")
	if err != nil {
		return err
	}
	if err := b.timeAgainstPlain(ctx, french); err != nil {
		return err
	}
	if b.cmudict == "" {
		fmt.Println("\ncmudict: skipped, as none was named")
		return nil
	}
	sounds, err := b.newFormsCase(ctx, "cmudict", b.cmudict, "--sounds")
	if err != nil {
		return err
	}
	if err := b.timeAgainstPlain(ctx, sounds); err != nil {
		return err
	}
	return b.timePLD20(ctx, sounds)
}

func (b *bench) newFormsCase(ctx context.Context, name, list string, flags ...string) (formsCase, error) {
	c := formsCase{
		name:  name,
		flags: flags,
		forms: dictionary{list: list, index: b.path(name + ".ladder")},
		plain: b.scratchDictionary(name + "-plain"),
	}
	if err := c.buildCommand(b).exec(ctx, nil); err != nil {
		return c, err
	}
	listing, err := b.command("words", "-i", c.forms.index).output(ctx)
	if err != nil {
		return c, err
	}
	c.plainWord = plainWords(listing)
	c.table = b.path(name + ".tsv")
	if err := writeText(c.table, withPlainColumn(listing, c.plainWord)); err != nil {
		return c, err
	}
	// A line for each spelling, so that both builds read as many.
	if err := writeLines(c.plain.list, c.plainOf(slices.Sorted(maps.Keys(c.plainWord)))); err != nil {
		return c, err
	}
	return c, b.buildCommand(c.plain).exec(ctx, nil)
}

func (c formsCase) buildCommand(b *bench) command {
	build := b.buildCommand(c.forms)
	build.args = append(build.args, c.flags...)
	return build
}

func (c formsCase) plainOf(spellings []string) []string {
	words := make([]string, len(spellings))
	for i, spelling := range spellings {
		words[i] = c.plainWord[spelling]
	}
	return words
}

// withPlainColumn adds to the output of ladder words a column headed "plain".
func withPlainColumn(listing string, plainWord map[string]string) string {
	var table strings.Builder
	header, rows, _ := strings.Cut(listing, "\n")
	table.WriteString("plain\t" + header + "\n")
	for row := range strings.Lines(rows) {
		word, _, _ := strings.Cut(row, "\t")
		table.WriteString(plainWord[word] + "\t" + row)
	}
	return table.String()
}

// plainWords reads the output of ladder words, and gives each letter an ordinary one in its place.
func plainWords(listing string) map[string]string {
	unused := []rune("abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюя")
	ordinary := map[string]rune{}
	words := map[string]string{}
	_, rows, _ := strings.Cut(listing, "\n")
	for row := range strings.Lines(rows) {
		cells := strings.Fields(row) // the word, its rank, and then its letters
		var word []rune
		for _, letter := range cells[2:] {
			if ordinary[letter] == 0 {
				ordinary[letter] = unused[len(ordinary)]
			}
			word = append(word, ordinary[letter])
		}
		words[cells[0]] = string(word)
	}
	return words
}

func (b *bench) timeAgainstPlain(ctx context.Context, c formsCase) error {
	ix, err := index.Open(c.forms.index)
	if err != nil {
		return err
	}
	defer ix.Close()
	drawn, err := pairs.Draw(ctx, ix, pairCount, seed)
	if err != nil {
		return err
	}
	var spelt, plain []string
	for _, pair := range drawn {
		spelt = append(spelt, pair.From+" "+pair.To)
		plain = append(plain, c.plainWord[pair.From]+" "+c.plainWord[pair.To])
	}
	batchOfForms, err := b.batchCommand(c.forms, spelt)
	if err != nil {
		return err
	}
	plainBatch, err := b.batchCommand(c.plain, plain)
	if err != nil {
		return err
	}
	if err := checkSameSteps(ctx, batchOfForms, plainBatch); err != nil {
		return err
	}
	solve := func(d dictionary, pair string) command {
		return b.command(append([]string{"solve", "-i", d.index}, strings.Fields(pair)...)...)
	}
	buildColumn := func(column string, flags ...string) command {
		args := []string{"build", c.table, "--column", column, "-o", b.path("column.ladder")}
		return b.command(append(args, flags...)...)
	}
	// Its graph is another, but it shows what the file itself costs to read.
	withoutFlags := dictionary{list: c.forms.list, index: b.path("unflagged.ladder")}
	for _, row := range []struct {
		work         string
		forms, plain command
		rounds       int
		must         float64
	}{
		{"`batch --jobs 1`", batchOfForms, plainBatch, queryRounds, 1.2},
		{"One `solve`", solve(c.forms, spelt[0]), solve(c.plain, plain[0]), 301, 1.3},
		{"`build`, both from one table", buildColumn("word", c.flags...), buildColumn("plain"), 11, 2},
		{"`build`, both from the list as it comes", c.buildCommand(b), b.buildCommand(withoutFlags), 11, 2},
		{"`build`, from the list as it comes and from bare forms", c.buildCommand(b), b.buildCommand(c.plain), 11, 2},
	} {
		times, err := medians(ctx, row.rounds, row.forms.run, row.plain.run)
		if err != nil {
			return err
		}
		label := fmt.Sprintf("%s, %s with `%s`, against a plain index", row.work, c.name, c.flags[0])
		b.within(label, times[0], times[1], goal{must: row.must})
	}
	return nil
}

// batchCommand writes some pairs many times over, and returns the command that answers them.
func (b *bench) batchCommand(d dictionary, lines []string) (command, error) {
	path := d.index + ".pairs"
	batch := b.command("batch", "--jobs", "1", "-i", d.index, path)
	return batch, writeLines(path, slices.Repeat(lines, batchRepeats/2))
}

func checkSameSteps(ctx context.Context, batches ...command) error {
	answers := map[string]bool{}
	for _, batch := range batches {
		batch.args = append(slices.Clip(batch.args), "--steps")
		steps, err := batch.output(ctx)
		if err != nil {
			return err
		}
		answers[steps] = true
	}
	if len(answers) > 1 {
		return fmt.Errorf("%v disagrees with the plain index", batches[0].args)
	}
	return nil
}

// timePLD20 counts each form once, and gives rapidfuzz just those forms.
func (b *bench) timePLD20(ctx context.Context, c formsCase) error {
	stimuli := slices.Sorted(maps.Keys(c.plainWord))
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(stimuli), func(i, j int) {
		stimuli[i], stimuli[j] = stimuli[j], stimuli[i]
	})
	stimuli = stimuli[:measuredWords]
	forms := slices.Compact(slices.Sorted(maps.Values(c.plainWord)))
	for name, lines := range map[string][]string{
		"spellings.txt": stimuli,
		"stimuli.txt":   c.plainOf(stimuli),
		"forms.txt":     forms,
	} {
		if err := writeLines(b.path(name), lines); err != nil {
			return err
		}
	}
	measure := b.command("measure", "--json", "--jobs", "1", "--distinct",
		"-i", c.forms.index, "--from", b.path("spellings.txt"))
	label := "`measure --jobs 1 --distinct` of 2,000 cmudict words against rapidfuzz's `cdist`"
	return b.timeAgainstRapidfuzz(ctx, label, measure, b.path("forms.txt"), goal{must: 15})
}
