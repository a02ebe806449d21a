package records

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"github.com/wordladder/wordladder/dictionaries/internal/advice"
)

// claimYAML claims a text in which most lines are "key: value", and those are nested or repeat
// their keys. It also claims one that has the named column as a key.
func claimYAML(d *document) (*Table, error) {
	var keys []string
	isNested := false
	for _, line := range d.lines {
		key, value, isField := strings.Cut(strings.TrimPrefix(line, "- ")+" ", ": ")
		if isField && !strings.ContainsAny(key, "\t,;") {
			keys = append(keys, key)
			isNested = isNested || value == ""
		}
	}
	isNamed := slices.ContainsFunc(keys, func(key string) bool { return IsNamed(key, d.Column) })
	repeats := 2*len(slices.Compact(slices.Sorted(slices.Values(keys)))) <= len(keys)
	areFields := 2*len(keys) > len(d.lines) && (isNested || repeats)
	if !isNamed && !areFields {
		return nil, nil
	}
	if d.Column == "" {
		return nil, advice.Refuse(0, errors.New("it is made of fields, as YAML is"),
			"name the field of the words with %v, say %v if the outermost keys are the words, or pick them with %v",
			advice.Column, advice.Column.Set(keysColumn), advice.Extract)
	}
	return readYAML(d)
}

func readYAML(d *document) (*Table, error) {
	// The parser holds about thirty times the text.
	const mostBytes = 32 << 20
	title, _ := cutLines(d.text, d.lastTitle)
	if strings.Contains(title, ": ") && strings.Contains(d.text, "\n---\n") {
		d.lastTitle = 0 // the dashes under a document are no underline
	}
	var root *yaml.Node
	err := fmt.Errorf("it is larger than the limit of %d MiB", mostBytes>>20)
	if len(d.text) <= mostBytes {
		root, err = parseYAML(d.codeText())
	}
	if err != nil {
		return nil, advice.Refuse(0, fmt.Errorf("it cannot be read as YAML: %s", Quote(err.Error())),
			"pick the words with %v", advice.Extract)
	}
	var w jsonWriter
	w.writeYAML(root)
	text := string(w.text)
	return tree{document: d, text: text, description: "YAML"}.readValue(gjson.Parse(text))
}

// parseYAML returns the document of a text, or the sequence of them if it has several.
func parseYAML(text string) (*yaml.Node, error) {
	all := &yaml.Node{Kind: yaml.SequenceNode}
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		isEmpty := func(node *yaml.Node) bool { return node.Value == "" && len(node.Content) == 0 }
		all.Content = append(all.Content, slices.DeleteFunc(document.Content, isEmpty)...)
	}
	if len(all.Content) == 1 {
		return all.Content[0], nil
	}
	return all, nil
}

// scalarOf returns the text of a node. An alias of a container has none, since to expand those has no bound.
func scalarOf(node *yaml.Node) string { return cmp.Or(node.Alias, node).Value }

// writeYAML writes every scalar as a string, so that the words no and null stay words.
func (w *jsonWriter) writeYAML(node *yaml.Node) {
	if node.Kind != yaml.MappingNode {
		if len(node.Content) == 0 {
			w.writeString(node.Line, scalarOf(node))
			return
		}
		w.write(node.Line, "[")
		for _, item := range node.Content {
			w.writeYAML(item)
			w.write(0, ",")
		}
		w.close(']')
		return
	}
	w.write(node.Line, "{")
	for field := range slices.Chunk(node.Content, 2) {
		w.writeString(field[0].Line, scalarOf(field[0]))
		w.write(0, ":")
		w.writeYAML(field[1])
		w.write(0, ",")
	}
	w.close('}')
}
