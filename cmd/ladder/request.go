package main

import (
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/wordladder/wordladder/cmd/internal/answer"
	"github.com/wordladder/wordladder/cmd/internal/param"
)

// flagName is the command's [param.Naming].
func flagName(name, value string) string { return strings.TrimSpace(dashed(name) + " " + value) }

// An avoider is a request that takes --avoid-file.
type avoider interface{ AvoidAlso(words []string) }

// flagsOf returns a flag for each of a request's parameters, then the given ones, and then the dictionary's.
func flagsOf(request answer.Request, others ...cli.Flag) []cli.Flag {
	var flags []cli.Flag
	for _, p := range request.Params() {
		if p.Place != param.QueryOnly {
			flags = append(flags, flagOf(p))
		}
	}
	if _, avoids := request.(avoider); avoids {
		flags = append(flags, listsFlag("avoid-file", "never land on the words in `LIST`", ""))
	}
	return dictionaryFlags(append(flags, others...)...)
}

func flagOf(p param.Param) cli.Flag {
	switch p.Type {
	case param.SwitchType:
		return switchFlag(p.Name, p.Usage)
	case param.WordsType:
		return &cli.StringSliceFlag{Name: p.Name, Usage: p.Usage}
	default:
		return &cli.StringFlag{Name: p.Name, Aliases: strings.Fields(p.Alias), Usage: p.Usage, DefaultText: p.Default}
	}
}

// bind sets a request's parameters from the flags, and validates it.
func bind(c *cli.Context, request answer.Request) error {
	for _, p := range request.Params() {
		if p.Place == param.QueryOnly || !isSet(c, p.Name) {
			continue
		}
		for _, value := range valuesOf(c, p) {
			if err := p.Set(value); err != nil {
				return misuse(dashed(p.Name) + " " + err.Error())
			}
		}
	}
	return request.Validate(flagName)
}

// valuesOf returns what the flags give a parameter, as text.
func valuesOf(c *cli.Context, p param.Param) []string {
	switch p.Type {
	case param.SwitchType:
		return []string{strconv.FormatBool(c.Bool(p.Name))}
	case param.WordsType:
		return c.StringSlice(p.Name)
	default:
		return []string{c.String(p.Name)}
	}
}
