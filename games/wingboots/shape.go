package wingboots

import (
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
)

var format = syntax.Rules{
	IsData:    namesElites,
	MaybeData: func(word string) bool { return scan.IsDigits(word) || isEliteOrDate(word) },
	Describes: mentionsElite,
	Numeric:   true,
	Labels:    []string{"elites", "elite", "floors"},
	Settings: []syntax.Setting{{
		Names: []string{chargesName, "charge", "boots", "flights", "jumps"},
		Needs: `a number, as in "charges: 2"`,
		Takes: syntax.Numbers(1),
	}},
	Advice: `write an elite as 5.1-7, and the charges as "charges: 2"`,
}

var (
	isDate        = scan.Matcher(`^(?:(?:19|20)\d\d-\d\d-\d\d\b.*|\d\d?[-.]\d\d?[-.](?:19|20)\d\d|(?:19|20)\d\d\.\d\d\.\d\d)$`)
	isEliteOrDate = scan.Matcher(`^[1-9]\d?-[1-9]\d?-\d{4}$`)
	namesGame     = scan.Matcher(`(?i)\bwing ?boots\b`)

	mentionsElite = scan.Matcher(`\d-\d|\b(?:floor|elite|node|boss|charge|boot|flight|jump)s? \d|\b(?:no|zero|one|two|three|four|five|without) (?:wing |more )?(?:charge|boot|flight)|\b(?:fly|jump) (?:\d|once|twice)`)
)

// namesElites reports whether a word has a link or a node.
func namesElites(word string) bool {
	_, length := scan.Number(word, 0)
	if length == 0 || length+1 >= len(word) || word[length] != '-' && word[length] != '.' || !scan.IsDigits(word[length+1:length+2]) {
		return false
	}
	return len(word) < len("1-1-2000") || !strings.Contains(word, "20") && !strings.Contains(word, "19") || !isDate(word)
}

// hasShape judges by the first words: they must be mostly elites, with a link or a node.
func hasShape(cleaned string) bool {
	head := cleaned[:min(len(cleaned), 1<<16)]
	if namesGame(head[:min(len(head), 200)]) && strings.ContainsAny(head, "0123456789") {
		return true
	}
	if !strings.ContainsAny(head, "-.") {
		return false
	}
	body, _ := format.Split(head)
	if strings.ContainsAny(body.Text, "{:#") {
		return false
	}
	var links, nodes, numbers, others int
	for line := range scan.Lines(unbracket(body.Text)) {
		for word := range line.Words() {
			switch _, length, ok := scanElite(word.Text); {
			case ok && strings.HasPrefix(word.Text[length:], "-"):
				links++
			case !ok || length < len(word.Text):
				others++
			case strings.Contains(word.Text, "."):
				nodes++
			default:
				numbers++
			}
		}
	}
	if links+nodes+numbers == 1 && len(body.Notes) > 0 && len(body.Settings)+len(body.Labels) == 0 && !strings.Contains(strings.TrimSpace(head), "\n") {
		return false // "we won 2-3", "see you at 10.30"
	}
	// A row of a lawn can look like a node, so nodes alone excuse no other word.
	return links > 0 && others <= links+nodes+numbers || nodes > 0 && others == 0
}

// unbracket blanks the brackets of one list, as in ["1", "2-5"].
func unbracket(s string) string {
	if strings.Count(s, "[") != 1 || strings.Count(s, "]") != 1 {
		return s
	}
	return strings.Replace(strings.Replace(s, "[", " ", 1), "]", " ", 1)
}
