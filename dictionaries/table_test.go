package dictionaries

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func readPairs(t *testing.T, text, allow string) Table {
	t.Helper()
	options := TableOptions{Roles: [][]string{{"date"}, {"from"}, {"to"}}, Allow: allow, MaxRows: 10}
	table, err := ReadTable(t.Context(), Stream("pairs", strings.NewReader(text)), options)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// spellOut writes a table as "[-1 0 1] cold|warm / head|tail", with the columns of its roles if it has a header.
func spellOut(table Table) string {
	var rows []string
	for _, row := range table.Rows {
		rows = append(rows, strings.Join(row.Cells, "|"))
	}
	text := strings.Join(rows, " / ")
	if table.Headings == nil {
		return text
	}
	return fmt.Sprint(table.Columns, " ", text)
}

func TestReadTable(t *testing.T) {
	const pairs = "cold|warm / head|tail"
	const headed = "[-1 0 1] " + pairs
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("cold\twarm\r\nhead\ttail")
	if err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct{ text, want string }{
		"nothing":            {"\n# none\n", ""},
		"spaces":             {"cold  warm\n head tail\n", pairs},
		"commas":             {"\ufeffcold, warm\r\nhead, tail\r\n", pairs},
		"semicolons":         {"cold;warm\rhead;tail\r", pairs},
		"UTF-16":             {utf16, pairs},
		"gzip":               {gzipped(t, "cold warm\nhead tail\n"), pairs},
		"a sep line":         {"sep=|\ncold|warm\nhead|tail\n", pairs},
		"comments and gaps":  {"# word,count\ncold,warm\n\n,\n// more\nhead,tail\n", pairs},
		"remarks":            {"cold warm # old, easy\nhead tail # old, hard\n", pairs},
		"trailing tabs":      {"cold warm\t\nhead tail\t\n", pairs},
		"quotes":             {"\"cold\",\"warm\"\n\"head\",\"tail\"\n", pairs},
		"quotes and spaces":  {"\"from\" \"to\"\n\"cold\" \"warm\"\n\"head\" \"tail\"\n", headed},
		"a ladder last":      {"cat\tcot\t1\tcat cot\n", "cat|cot|1|cat cot"},
		"a comma in a note":  {"cat;a pet, aloof, furry\n", "cat|a pet, aloof, furry"},
		"a semicolon in one": {"cat,a pet; aloof\n", "cat|a pet; aloof"},
		"a quoted semicolon": {"\"a; b\",cat\n", "a; b|cat"},
		"differing widths":   {"a,b,c\nd,e\nf,g,h,i\n", "a|b|c / d|e / f|g|h|i"},
		"no separator":       {"cold,warm\nbad line\nhead,tail\n", "cold|warm / bad line / head|tail"},
		"a stray comma":      {"cold warm\nhead tail\na,b\n", pairs + " / a,b"},

		"a header":              {"To,Note,FROM\nwarm,,cold\n", "[-1 2 0] warm||cold"},
		"only a header":         {"from,to\n", "[-1 0 1] "},
		"a header again":        {"from,to\ncold,warm\nFrom,To\nhead,tail\n", headed},
		"titles and a header":   {"Pairs; mine\nfrom easy to hard\nfrom,to\ncold,warm\nhead,tail\n", headed},
		"a spaced header":       {"Pairs from easy to hard\nfrom to\ncold warm\nhead tail\n", headed},
		"the same, over tabs":   {"from to\ncold\twarm\nfrom to\nhead\ttail\n", headed},
		"headings apart":        {"from via to\ncat cot cog\n", "[-1 0 2] cat|cot|cog"},
		"a hash heads the rows": {"#,from,to\n1,cold,warm\n", "[-1 1 2] 1|cold|warm"},
		"one heading":           {"date,late\nto,to\n", "date|late / to|to"},

		"a title":            {"My pairs\n\ncold,warm\nhead,tail\n", pairs},
		"a padded title":     {"My pairs,\n,\ncold,warm\nhead,tail\n", pairs},
		"a title with comma": {"My pairs, week 1\n\ncold warm\n", "cold|warm"},
		"a close title":      {"My pairs\ncold,warm\nhead,tail\n", "My pairs / " + pairs},
		"a row set apart":    {"cold warm\n\nhead tail\n", pairs},
		"a wider one":        {"cat,cot,a note\n\ncold,warm\nhead,tail\n", "cat|cot|a note / " + pairs},
		"a footer":           {"cold warm\nhead tail\n\nthat is all\n", pairs + " / that|is|all"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := spellOut(readPairs(t, test.text, "")); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestAllowedSignsStayInTheirCells(t *testing.T) {
	got := spellOut(readPairs(t, "\"a\" \"b\"\na,b a,c\n#a #b\n", `",#`))
	if want := `"a"|"b" / a,b|a,c / #a|#b`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRowsKeepTheirLines(t *testing.T) {
	got := readPairs(t, "# mine\n\n\n cat;\"one\ntwo\"\ndog;cog \n", "")
	want := []Row{
		{Line: 4, Text: `cat;"one`, Cells: []string{"cat", "one\ntwo"}},
		{Line: 6, Text: "dog;cog", Cells: []string{"dog", "cog"}},
	}
	if !reflect.DeepEqual(got.Rows, want) {
		t.Errorf("got  %+v\nwant %+v", got.Rows, want)
	}
}

func TestReadTableLimitsItsRows(t *testing.T) {
	source := Slice("pairs", []string{"from to", "a b", "", "c d"})
	options := TableOptions{Roles: [][]string{{"from"}, {"to"}}, MaxRows: 2}
	if _, err := ReadTable(t.Context(), source, options); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	options.MaxRows = 1
	_, err := ReadTable(t.Context(), source, options)
	located, ok := errors.AsType[*Error](err)
	if !ok || located.Error() != "pairs: it has more rows than the limit of 1" {
		t.Errorf("past the limit: %v", err)
	}
}

func TestReadTableErrorsKeepTheirCause(t *testing.T) {
	_, err := ReadTable(t.Context(), File("testdata/absent.csv"), TableOptions{})
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("absent: %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = ReadTable(cancelled, Slice("pairs", []string{"a b"}), TableOptions{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
