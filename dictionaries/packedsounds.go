package dictionaries

import "slices"

// packedSounds are pronunciations end to end. As strings, each would be a pointer for the garbage collector to follow.
type packedSounds struct {
	text   []byte
	ends   []int
	merits []merit
}

func reserveSounds(count, bytes int) packedSounds {
	return packedSounds{text: make([]byte, 0, bytes), ends: make([]int, 0, count)}
}

func (p *packedSounds) len() int { return len(p.ends) }

func (p *packedSounds) at(i int) []byte {
	if i == 0 {
		return p.text[:p.ends[0]]
	}
	return p.text[p.ends[i-1]:p.ends[i]]
}

func (p *packedSounds) add(sound []byte, merit merit) {
	p.merits = append(p.merits, merit)
	p.text = append(p.text, sound...)
	p.ends = append(p.ends, len(p.text))
}

// unpack returns all the pronunciations, or nil if there are none.
func (p *packedSounds) unpack() []string {
	all := slices.Grow([]string(nil), p.len())
	text := string(p.text)
	start := 0
	for _, end := range p.ends {
		all = append(all, text[start:end])
		start = end
	}
	return all
}
