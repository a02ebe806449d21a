package phonetic

import (
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for _, c := range []struct {
		pronunciation string
		spaced        bool
		want          string
	}{
		{"K AE1 T", true, "K AE T"},
		{"ˈ t͡ʃ aɪ . ˌn ə", true, "t͡ʃ aɪ n ə"},
		{"m a1 2:", true, "m a1 2:"},
		{"/ˈkʰiː.t͡ʃə(ɹ)/", false, "kʰ iː t͡ʃ ə ɹ"},
		{"[ɔ\u200dɪd]", false, "ɔ\u200dɪ d"},
		{"ⁿda˥˩ bɔ̃", false, "ⁿd a ˥˩ b ɔ̃"},
		{`"Si:t_hr\{`, false, `S i: t_h r\ {`},
	} {
		if got := strings.Join(Split(c.pronunciation, c.spaced), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.pronunciation, got, c.want)
		}
	}
}
