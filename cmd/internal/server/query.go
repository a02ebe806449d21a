package server

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/param"
)

// paramName is the API's [param.Naming].
func paramName(name, value string) string {
	if value == "" {
		return name
	}
	return name + "=" + value
}

// bind sets a request's parameters from a query, and validates it.
func (s *Server) bind(request answer.Request, query string) error {
	if len(query) > s.limits.queryBytes {
		return fmt.Errorf("the query is longer than the limit of %d bytes", s.limits.queryBytes)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return fmt.Errorf("the query is malformed: %w", err)
	}
	params := request.Params()
	for i := range params {
		p := &params[i]
		if p.Place == param.FlagOnly {
			continue
		}
		if err := s.set(p, take(values, p)); err != nil {
			return fmt.Errorf("%s %w", p.Name, err)
		}
	}
	if len(values) > 0 {
		unknown := slices.Sorted(maps.Keys(values))
		return fmt.Errorf("this route has no parameter %.48q", unknown[0])
	}
	return request.Validate(paramName)
}

// take removes a parameter's values from a query, and returns them.
func take(query url.Values, p *param.Param) []string {
	values, given := query[p.Name]
	if given {
		delete(query, p.Name)
	}
	if p.Alias != "" {
		values = append(values, query[p.Alias]...)
		delete(query, p.Alias)
	}
	return values
}

// set gives a parameter its values. The error reads on from its name.
func (s *Server) set(p *param.Param, values []string) error {
	if len(values) == 0 && p.Required {
		return errors.New("is needed")
	}
	if len(values) > 1 && p.Type != param.WordsType {
		return errors.New("is given twice")
	}
	items := 0
	for _, value := range values {
		items += max(len(strings.FieldsFunc(value, isBetweenItems)), 1)
		if !p.IsProse && items > s.limits.listItems {
			return fmt.Errorf("has more items than the limit of %d", s.limits.listItems)
		}
		if p.ServerMax > 0 && exceeds(value, p.ServerMax) {
			return fmt.Errorf("is over the limit of %d", p.ServerMax)
		}
		if err := p.Set(value); err != nil {
			return err
		}
	}
	return nil
}

func isBetweenItems(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// exceeds reports whether a value is a number above a limit. What is no number is for its parameter to refuse.
func exceeds(value string, limit int) bool {
	number, _ := strconv.Atoi(value)
	return number > limit
}
