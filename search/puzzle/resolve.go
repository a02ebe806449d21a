package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/wordladder/wordladder/index"
)

// A resolvedPlan is a Plan with its words looked up, and with all that its fields imply filled in.
type resolvedPlan struct {
	Plan
	// fixedEnd is the word that every puzzle has, or nil. It is the target if To is set.
	fixedEnd *index.Term
	used     pairSet
}

func resolve(ix *index.Index, plan Plan) (resolvedPlan, error) {
	if !plan.Daily.IsZero() {
		plan.Varied = true
	}
	if plan.From != "" && plan.To != "" && len(plan.Pairs) == 0 {
		plan.Pairs = []Pair{{From: plan.From, To: plan.To}}
		plan.From = ""
		plan.To = ""
	}
	if len(plan.Pars) == 0 && (plan.Steps != 0 || len(plan.Pairs) == 0) {
		plan.Pars = []Par{{Min: plan.Steps, Max: plan.Steps}}
	}
	if len(plan.Dates) > 0 && len(plan.Dates) != len(plan.Pairs) {
		return resolvedPlan{}, errors.New("there must be as many dates as pairs, or none")
	}
	resolved := resolvedPlan{Plan: plan}
	if err := resolved.fixEnd(ix); err != nil {
		return resolvedPlan{}, err
	}
	if err := resolved.checkNumbers(); err != nil {
		return resolvedPlan{}, err
	}
	var err error
	resolved.used, err = newPairSet(ix, plan.Used)
	return resolved, err
}

// fixEnd looks up the end that every puzzle has, if there is one, and takes the length from it.
func (p *resolvedPlan) fixEnd(ix *index.Index) error {
	text := p.From + p.To
	if text == "" {
		return nil
	}
	end, err := ix.Lookup(text)
	if err != nil {
		return err
	}
	if end.Form == "" {
		return tooFewError(fmt.Sprintf("%.48q is not in the dictionary", end.Word))
	}
	if p.Length == 0 {
		p.Length = end.Length
	}
	if end.Length < p.Length || end.Length > max(p.Length, p.MaxLength) || len(p.Pairs) > 0 {
		const conflict = "a fixed end sets the length, which for %q is %d, and cannot go with pairs"
		return fmt.Errorf(conflict, end.Word, end.Length)
	}
	p.fixedEnd = &end
	return nil
}

func (p *resolvedPlan) checkNumbers() error {
	nothingToChoose := len(p.Pairs) == 0 && (p.Length < 1 || p.Count < 1)
	hasBadPar := slices.ContainsFunc(p.Pars, func(par Par) bool { return par.Min < 1 || par.Max < par.Min })
	if p.MaxLength != 0 && p.MaxLength < p.Length {
		return errors.New("a puzzle's greatest length cannot be less than its length")
	}
	if nothingToChoose || hasBadPar || p.Top < 0 {
		return errors.New("a puzzle's length, steps and count must be positive, and its top rank cannot be negative")
	}
	return nil
}
