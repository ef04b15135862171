package spire

import (
	"regexp"
	"strings"

	"hintline/games/internal/scan"
	"hintline/games/internal/syntax"
	"hintline/solvers"
)

// The game's random seeds have 12 or 13 characters, and nearly all mix letters and digits.
const likelySeed = `\b(?:[0-9A-Z]*(?:[A-Z]\d|\d[A-Z])[0-9A-Z]*)\b`

var (
	seedLabel = regexp.MustCompile(`(?i)\bseed\s?[:=]|--seed\b`)
	seedWord  = regexp.MustCompile(likelySeed)

	// A seed's next word goes with it, since it may be the seed's other half.
	namedValue = regexp.MustCompile(`(?i)(?:\bseed\s?[:=]|--seed\b|\bseed +-?\w*\d)\s*\S*(?: +\w+)?|` +
		`\b(?:ascension|act|charges|floor|room|shops|max-elites|burning|prefer|walked|mode)(?:[:=]\s*\S+| +\d+)|` +
		`\b(?:burning +(?:take|avoid)|prefer +\w+|rest-first|whole-run)\b\S*`)

	// mentionsValue finds what a note would change about the route, if it were read.
	mentionsValue = regexp.MustCompile(`\d|\b(?:ascension|charge|boot|fl[iy]|floor|burning|key|shop|rest|safe|whole|campfire|unknown|question mark)|` +
		`\b(?:no|few|most|max|least|less|avoid|without|skip)\w* (?:the )?elite|\b(?:asc|wings?|acts|the city|the beyond)\b|` +
		`\bact (?:one|two|three|i+)\b|\b(?:second|third|last|final|next|every|each) act\b`)
)

// longestText is ample for a seed with its options and notes. A run file has been imported by then.
const longestText = 16 << 10

func hasShape(cleaned string) bool {
	return seedLabel.MatchString(cleaned[:min(len(cleaned), longestText)])
}

// matchesSentence knows a seed that comes with no label.
func matchesSentence(sentence string) bool {
	word := strings.TrimSpace(sentence)
	if digits := strings.TrimPrefix(word, "-"); scan.IsDigits(digits) {
		return len(digits) > longestSeed
	}
	if upper := strings.ToUpper(word); len(word) >= longestSeed-1 && seedWord.FindString(upper) == upper {
		word = upper
	}
	return len(likelySeeds(word)) > 0
}

func likelySeeds(cleaned string) (seeds []string) {
	const shortest = 8 // below that are A20, B2F and HM07
	for _, word := range seedWord.FindAllString(cleaned, -1) {
		if len(word) >= shortest && len(word) <= longestSeed {
			seeds = append(seeds, word)
		}
	}
	return seeds
}

// formatOf says which of a text's words are data. Any word can be a seed, so
// that depends on where it stands: after a label, or else alone on its line.
func formatOf(cleaned string) *syntax.Rules {
	phrases := append(namedValue.FindAllString(cleaned, -1), likelySeeds(cleaned)...)
	if !seedLabel.MatchString(cleaned) {
		for line := range scan.Lines(cleaned) {
			if words := strings.Fields(line.Text); len(words) == 1 || namedValue.MatchString(line.Text) && len(likelySeeds(line.Text)) == 0 {
				phrases = append(phrases, words...)
			}
		}
	}
	data := map[string]bool{}
	for _, phrase := range phrases {
		for _, word := range strings.FieldsFunc(phrase, func(r rune) bool { return scan.IsSeparator(r) || r == ':' || r == '=' }) {
			data[bareWord(word)] = true
		}
	}
	return &syntax.Rules{
		IsData:    func(word string) bool { return data[bareWord(word)] },
		Describes: mentionsValue.MatchString,
		Advice:    "write it as a value, such as ascension:20, charges:0 or burning:take",
	}
}

func bareWord(word string) string { return strings.Trim(word, "-:?!.") }

// splitNotes sets aside titles and notes, unless every word can be read as a value.
func splitNotes(cleaned string) (syntax.Body, error) {
	if len(strings.TrimSpace(cleaned)) > longestText {
		return syntax.Body{}, solvers.Invalid("this is too long for a seed with its options, which may have %d KiB, and is no run file", longestText>>10)
	}
	if _, err := readValues(cleaned); err == nil {
		return syntax.Body{Text: cleaned}, nil
	}
	return formatOf(cleaned).Split(cleaned)
}

func setAside(cleaned string) (notes []string) {
	body, _ := splitNotes(cleaned)
	for _, note := range body.Notes {
		notes = append(notes, note.Text)
	}
	return notes
}
