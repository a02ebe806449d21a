package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
)

// timeSequences times one step among very many generated strings, and then grouping DNA beside swarm.
func (b *bench) timeSequences(ctx context.Context) error {
	d := b.scratchDictionary("strings")
	strings32 := generate(32_000_000, 10, "abcdefghijklmnopqrstuvwxyz")
	solve := b.command("solve", "-i", d.index, strings32[0], strings32[1])
	if err := cmp.Or(writeLines(d.list, strings32), b.buildCommand(d).exec(ctx, nil)); err != nil {
		return err
	}
	times, err := medians(ctx, 101, solve.run, b.command("--version").run)
	peak, peakErr := b.peakMegabytes(ctx, solve)
	if err := cmp.Or(err, peakErr); err != nil {
		return err
	}
	printHeader("Work", "Time", "Beside")
	printRow("One step among 32 million strings, in "+showMegabytes(peak), showTime(times[0]),
		"`--version`: "+showTime(times[1]))
	return b.timeSwarm(ctx)
}

func (b *bench) timeSwarm(ctx context.Context) error {
	d := b.scratchDictionary("dna")
	sequences := generate(4_000_000, 32, "acgt")
	slices.Sort(sequences)
	sequences = slices.Compact(sequences) // swarm refuses a repeat
	rand.New(rand.NewPCG(seed, 1)).Shuffle(len(sequences), reflect.Swapper(sequences))
	fasta := make([]string, len(sequences))
	for i, sequence := range sequences {
		fasta[i] = fmt.Sprintf(">s%d_1\n%s", i, sequence)
	}
	if err := cmp.Or(writeLines(d.list, sequences), writeLines(b.path("dna.fasta"), fasta)); err != nil {
		return err
	}
	swarm := command{args: []string{"swarm", "-d", "1", "-n", "-t", "2", "-o", b.path("swarms"), b.path("dna.fasta")}}
	stats := b.command("stats", "--moves", "edit", "--json", "-i", d.index)
	times, err := medians(ctx, 1, b.buildCommand(d).run, stats.run, swarm.run)
	if err != nil {
		return err
	}
	ours, statsErr := stats.output(ctx)
	swarms, swarmErr := os.ReadFile(b.path("swarms"))
	if err := cmp.Or(statsErr, swarmErr); err != nil {
		return err
	}
	if !strings.Contains(ours, fmt.Sprintf(`"components":%d,`, bytes.Count(swarms, []byte("\n")))) {
		return errors.New("swarm finds another number of components")
	}
	printRow("`build` and `stats --moves edit`, 4 million sequences of DNA", showTime(times[0]+times[1]),
		"`swarm -d 1 -n`: "+showTime(times[2]))
	return nil
}

// generate returns random strings in families of four, each of which is the one before with a letter changed.
func generate(count, length int, alphabet string) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	all := make([]string, count)
	letters := make([]byte, length)
	for i := range all {
		changed := random.IntN(length)
		for at := range letters {
			if i%4 == 0 {
				letters[at] = alphabet[random.IntN(len(alphabet))]
			} else if at == changed {
				letters[at] = alphabet[(strings.IndexByte(alphabet, letters[at])+1)%len(alphabet)]
			}
		}
		all[i] = string(letters)
	}
	return all
}
