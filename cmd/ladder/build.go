package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/text"
	"github.com/wordladder/wordladder/dictionaries"
	"github.com/wordladder/wordladder/index"
)

func buildCommand(s *session) *cli.Command {
	return &cli.Command{
		Name:      "build",
		Usage:     "index word lists into a file",
		ArgsUsage: "LIST... -o FILE",
		Description: `It works out each list's layout and encoding, and reports what it kept and
skipped. "-" is standard input.

Example:
  ladder build words.txt -o words.ladder`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{
				Name:      "output",
				Aliases:   []string{"o"},
				Usage:     "write the index to `FILE`",
				TakesFile: true,
			},
			switchFlag("force", "replace FILE even if it is not an index"),
			jobsFlag(),
			waitFlag(),
			jsonFlag(),
		}, readingFlags("Reading the lists:")...),
		Action: s.build,
	}
}

// buildJSON is what build prints for --json.
type buildJSON struct {
	Words   int                   `json:"words"`
	Lists   []dictionaries.Report `json:"lists"`
	Ranking *dictionaries.Ranking `json:"ranking,omitempty"`
}

func (s *session) build(c *cli.Context) error {
	path := c.String("output")
	if c.NArg() == 0 || path == "" || path == "-" {
		return misuse(`build takes word lists and a file to write, as in "ladder build words.txt -o words.ladder"`)
	}
	inputs := slices.Concat(c.Args().Slice(), c.StringSlice("exclude"), c.StringSlice("only"),
		c.StringSlice("rank-by-text"), []string{c.String("rank-by")})
	if err := s.refuseInputAsOutput(path, inputs); err != nil {
		return err
	}
	collectGarbage(veryEagerly)
	list, err := s.readLists(c, spellingRules(c), c.String("count-column"), c.Args().Slice())
	if err != nil {
		return err
	}
	for _, report := range list.Reports() {
		s.printReport(report)
	}
	s.printRanking(list)
	collectGarbage(eagerly) // bbolt makes much garbage
	err = s.writeIndex(c, func(ctx context.Context, options index.Options) error {
		return index.Build(ctx, path, list, options)
	})
	if err != nil {
		return err
	}
	s.say(fmt.Sprintf("%s: indexed %s", path, text.Plural(list.Len(), "word")))
	if !c.Bool("json") {
		return nil
	}
	return answer.WriteValue(s.out, buildJSON{Words: list.Len(), Lists: list.Reports(), Ranking: list.Ranking()})
}

// refuseInputAsOutput returns an error if writing the output would replace an input, or the affix file of one.
// It compares files and not names, so that links and a redirected stdin count.
func (s *session) refuseInputAsOutput(output string, inputs []string) error {
	// A writer also uses these two, as docs/architecture.md says.
	hidden := filepath.Join(filepath.Dir(output), "."+filepath.Base(output))
	for _, path := range []string{output, hidden + ".tmp", hidden + ".lock"} {
		written, _ := os.Stat(path) // a file that is not there is the same as no other
		if slices.ContainsFunc(inputs, func(input string) bool { return s.readsFile(input, written) }) {
			return fmt.Errorf("%s is also a list to read, and would be lost; choose another name for the index", path)
		}
	}
	return nil
}

// readsFile reports whether reading a list could open a file.
func (s *session) readsFile(list string, file os.FileInfo) bool {
	if list == "-" {
		stdin, _ := s.stdin.Stat()
		return os.SameFile(stdin, file)
	}
	return slices.ContainsFunc([]string{list, dictionaries.AffixPath(list)}, func(path string) bool {
		read, _ := os.Stat(path)
		return os.SameFile(read, file)
	})
}
