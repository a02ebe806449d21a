package survey

import (
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/wordladder/wordladder/index"
)

const graphMLHeader = `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="name" for="node" attr.name="name" attr.type="string"/>
%s<graph id="words" edgedefault="undirected">
`

func graphML(ranked bool) syntax {
	ids := nameTokens{}
	escape := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")
	rankKey := ""
	if ranked {
		rankKey = `<key id="rank" for="node" attr.name="rank" attr.type="int"/>` + "\n"
	}
	return syntax{
		header: fmt.Sprintf(graphMLHeader, rankKey),
		footer: "</graph>\n</graphml>\n",
		node: func(word index.Term) string {
			node := `<node id="` + ids.of(word.Word) + `"><data key="name">` + escape.Replace(word.Word) + "</data>"
			if ranked {
				node += `<data key="rank">` + strconv.Itoa(word.Rank) + "</data>"
			}
			return node + "</node>\n"
		},
		edge: edgeByTemplate(`<edge source="%s" target="%s"/>`+"\n", ids.of),
	}
}

// nameTokens turns words into the XML name tokens that GraphML's schema wants
// as ids. It remembers which characters those may hold.
type nameTokens map[rune]bool

// of returns a word's id, and writes o'er as o_x0027_er.
// No word holds an underscore, so ids stay distinct.
func (n nameTokens) of(word string) string {
	if !strings.ContainsFunc(word, n.forbids) {
		return word
	}
	var id strings.Builder
	for _, r := range word {
		if n.forbids(r) {
			fmt.Fprintf(&id, "_x%04X_", r)
		} else {
			id.WriteRune(r)
		}
	}
	return id.String()
}

// forbids reports whether an id cannot hold a character. It asks the XML
// parser, which has the standard's table and does not export it.
func (n nameTokens) forbids(r rune) bool {
	if r >= 'a' && r <= 'z' {
		return false
	}
	forbidden, known := n[r]
	if !known {
		name := "a" + string(r) + "a"
		token, _ := xml.NewDecoder(strings.NewReader("<" + name + ">")).RawToken() // nil for a bad name
		element, _ := token.(xml.StartElement)
		forbidden = element.Name.Local != name && r != ':'
		n[r] = forbidden
	}
	return forbidden
}
