package text

import "testing"

func TestDecode(t *testing.T) {
	for raw, want := range map[string]string{
		"":                              "",
		"x":                             "x",
		"\ufeffx.x":                     "x.x",
		"\xff\xfex\x00.\x00":            "x.",
		"\xfe\xff\x00x\x00.":            "x.",
		"\xff\xfe\x3e\xd8\xca\xddx\x00": "🧊x",
		"🧊 caf\xe9":                     "🧊 caf\ufffd",
	} {
		if got := Decode(raw); got != want {
			t.Errorf("Decode(%q) = %q, want %q", raw, got, want)
		}
	}
}

func TestClean(t *testing.T) {
	for input, want := range map[string]string{
		"a\r\nb\rc\r\r\nd\u2028e":    "a\nb\nc\nd\ne",
		"x…x":                        "x...x",
		"12345678…":                  "12345678...",
		"“2\u00a0\u00a0S ” ‘a’":      `"2  S " 'a'`,
		"2–5—6−7":                    "2-5-6-7",
		"\u200bx\u200e🕳\ufe0f":       "x🕳",
		"ｘ．１，２":                      "x.1,2",
		"`x.x`":                      "x.x\n",
		"```json\n{}\n```":           "\n{}\n\n",
		"```xx\n```":                 "xx\n\n",
		"```...\n.S.```":             "...\n.S.\n",
		"try `x.x`.":                 "try \nx.x\n",
		"try `x.x` please":           "try \nx.x\n please\n",
		"[]string{`2  S`, `    `}":   `[]string{"2  S", "    "}`,
		"```go\n[]string{`1 `}\n```": "\n[]string{\"1 \"}\n",
	} {
		if got := Clean(input); got != want {
			t.Errorf("Clean(%q) = %q, want %q", input, got, want)
		}
	}
}

func TestWording(t *testing.T) {
	for _, c := range [][2]string{
		{Runs([]string{"W", "R2", "R2", "W"}), "W R2×2 W"},
		{Runs([]string{}), ""},
		{Count(0, "move"), "0 moves"},
		{Count(1, "move"), "1 move"},
		{Count(1200, "move"), "1,200 moves"},
		{Number(999), "999"},
		{Roughly("999999999999999999"), "999,999,999,999,999,999"},
		{Roughly("12345678901234567890"), "about 1.2 × 10^19"},
		{Join(nil, "or"), ""},
		{Join([]string{"a"}, "or"), "a"},
		{Join([]string{"a", "b", "c"}, "or"), "a, b or c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
