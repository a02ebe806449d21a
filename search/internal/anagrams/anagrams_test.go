package anagrams

import (
	"slices"
	"testing"

	"github.com/wordladder/wordladder/index"
	"github.com/wordladder/wordladder/search/internal/oracle"
)

func tableOf(t *testing.T, words ...string) (*Table, func([]index.ID) []string) {
	t.Helper()
	lexicon, err := oracle.Of(words...).Index(t).Lexicon(3)
	if err != nil {
		t.Fatal(err)
	}
	return New(lexicon), func(ids []index.ID) (words []string) {
		for _, id := range ids {
			words = append(words, lexicon.Word(id))
		}
		return words
	}
}

func TestOfFindsTheAnagramsOfAnyForm(t *testing.T) {
	table, wordsOf := tableOf(t, "ate", "eat", "tea", "tee", "tat")
	for form, want := range map[string][]string{
		"eat": {"ate", "tea"},
		"eta": {"ate", "eat", "tea"},
		"ete": {"tee"},
		"tat": nil,
		"aat": nil,
	} {
		if got := wordsOf(table.Of(form)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", form, got, want)
		}
	}
}

func TestWordsThatOnlyShareAHashAreNoGroup(t *testing.T) {
	table, wordsOf := tableOf(t, "act", "ate", "cat", "dog", "eat")
	table.byHash = []index.ID{0, 1, 2, 3, 4}
	table.groups = nil
	clear(table.groupOf)
	table.addGroups(0, len(table.byHash))

	for word, want := range [][]string{{"act", "cat"}, {"ate", "eat"}, {"act", "cat"}, nil, {"ate", "eat"}} {
		var got []string
		if group, hasOne := table.GroupOf(index.ID(word)); hasOne {
			got = wordsOf(table.Members(group))
		}
		if !slices.Equal(got, want) {
			t.Errorf("word %d: got %v, want %v", word, got, want)
		}
	}
}
