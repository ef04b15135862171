package zombies

import (
	"slices"
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers/zombies"
)

var format = syntax.Rules{
	IsData:    resemblesRow,
	MaybeData: isRow,
	Describes: mentionsZombie,
	IsCode:    isLiteral,
	Grid:      true,
	Labels:    labels(),
	Advice:    "put the lawn's rows first, and then each zombie as three numbers: move, row and health",
}

// labels has a table's heading only in the order in which its numbers are read.
func labels() []string {
	all := []string{"lawn", "zombies", "zombie", "enemies", "horde", "waves"}
	for _, move := range []string{"move", "turn", "time"} {
		for _, rest := range []string{" row health", " row hp", " lane health", " lane hp"} {
			all = append(all, move+rest)
		}
	}
	return all
}

var (
	mentionsZombie = scan.Matcher(`(?:\b\d+\b[^.\d]+){2}\d+\b|row \d.* \d|\d .*row \d|\d\D*(?:health|\bhp)|(?:health|\bhp)\D*\d`)
	isDecimal      = scan.Matcher(`^\d+(?:\.\d+)?\.?$|^\d\d\.\d\d\.\d{4}$`)
	namesList      = scan.Matcher(`(?i)\b(?:lawn|zombies)["']?\s*:?=?\s*[\[{(]`)
	hasQuotedRow   = scan.Matcher(`(?:^|[^\pL\d])["'][ .\dSs]+\\?["']|[\[{(,]\s*\\?["']`)
)

// resemblesRow accepts a row that no note would hold, even with a typing slip in it.
func resemblesRow(word string) bool {
	cells, dots := 0, strings.Count(word, ".")
	for _, r := range word {
		if r == zombies.Empty || r == zombies.ThreeWay || r == 's' || '0' <= r && r <= '9' {
			cells++
		}
	}
	if scan.IsProse(strings.TrimRight(word, ".")) && cells < len(word) {
		return false // "yes..."
	}
	return dots > 0 && dots < len(word) && len(word) > 2 && 4*cells >= 3*len(word) && !isDecimal(word)
}

// isLiteral tells source code from the plain form, whose title may have quotes and whose zombies brackets.
func isLiteral(s string) bool {
	s = s[:min(len(s), fitsWindow)]
	return (strings.Contains(s, `"`) || strings.Contains(s, "'")) &&
		(strings.Contains(s, "[") || strings.Contains(s, "{") || strings.Count(s, "(") > 1) && (strings.HasPrefix(s, `{"`) || hasQuotedRow(s))
}

// fitsWindow is enough text to hold the largest lawn and its first zombies.
const fitsWindow = 128 << 10

func hasShape(cleaned string) bool {
	cleaned = cleaned[:min(len(cleaned), fitsWindow)]
	if isLiteral(cleaned) {
		d := &parser{source: cleaned}
		err := d.readLiterals()
		return len(d.rows) > 0 && (err == nil || len(d.zombies) > 0) || namesList(cleaned)
	}
	if !strings.ContainsAny(cleaned, ".Ss") {
		return false
	}
	body, _ := format.Split(cleaned)
	lines := plainLines(body.Text)
	words := slices.Concat(lines...)
	lawnEnd := countCertainRows(words)
	if lawnEnd == 0 || len(words)-lawnEnd < 2 || !scan.IsDigits(words[len(words)-1].text) {
		return false
	}
	rows, typos := words[:lawnEnd], 0
	for _, row := range rows {
		if strings.ContainsAny(row.text, "#~-:_xXfFgGeE") {
			return false
		}
		if !isRow(row.text) {
			typos++
		}
	}
	// A row such as 1.21 is a Wing Boots elite too, so only the layout shows a lawn.
	laidOut := len(lines) > 1 && len(lines[0]) == 1 && len(lines[len(lines)-1]) == 3 && len(lines[0][0].text) == len(rows[lawnEnd-1].text)
	return typos <= 1 && !hasMazeSetting(cleaned[:min(len(cleaned), 400)]+cleaned[max(0, len(cleaned)-400):]) &&
		slices.ContainsFunc(rows, func(w token) bool { return isRow(w.text) && (laidOut || !isElite(w.text)) })
}

var (
	hasMazeSetting = scan.Matcher(`(?i)\b(?:finish|start|breaks)\s*[:=]`)
	isElite        = scan.Matcher(`^\d+(?:\.\d+)?$`)
)
