package puzzle

import (
	"strings"
	"testing"
)

func TestWorksheetKeepsWordsAsTextAndAnswersApart(t *testing.T) {
	puzzle := Puzzle{From: "<a", To: "&b", Steps: 2, Ladder: []string{"<a", "<b", "&b"}}
	var page strings.Builder
	must(t, WriteWorksheet(&page, []Puzzle{puzzle}))
	sheet, answers, _ := strings.Cut(page.String(), `class="answers"`)
	if blanks := strings.Count(sheet, "<span></span>"); blanks != 2 {
		t.Errorf("%d blank boxes, want 2:\n%s", blanks, sheet)
	}
	if !strings.Contains(sheet, "<span>&lt;</span><span>a</span>") {
		t.Errorf("the start is missing:\n%s", sheet)
	}
	if !strings.Contains(answers, "&lt;a – &lt;b – &amp;b") {
		t.Errorf("the answer is missing:\n%s", answers)
	}
}
