package param

import "testing"

func TestABadValueLeavesItsFieldAlone(t *testing.T) {
	moves := "edit"
	choice := Choice(&moves, "moves", "", []string{"change", "edit"})
	if err := choice.Set("swap"); err == nil || moves != "edit" {
		t.Errorf("got %q, %v", moves, err)
	}
	if err := choice.Set("change"); err != nil || moves != "change" {
		t.Errorf("got %q, %v", moves, err)
	}

	limit := 3
	if err := Count(&limit, "limit", "", "").Set("-1"); err == nil || limit != 3 {
		t.Errorf("got %d, %v", limit, err)
	}
}

func TestAtMostOneSpeaksInTheCallersTerms(t *testing.T) {
	var name Naming = func(name, _ string) string { return "--" + name }
	if err := name.AtMostOne([]Given{If(true, "all"), If(false, "dot")}); err != nil {
		t.Error(err)
	}
	err := name.AtMostOne([]Given{If(true, "all"), If(false, "dot"), If(true, "count")})
	if err == nil || err.Error() != "--all and --count cannot go together" {
		t.Errorf("got %v", err)
	}
}
