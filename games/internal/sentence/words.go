package sentence

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/unicode/norm"

	"hintline/games/text"
)

const (
	longestPhrase = 14 // words, which in Chinese, Japanese and Korean are characters
	longestRule   = 6
)

// symbols spells out what tells some names apart, and parts "d'Acajou", whose apostrophe would be dropped.
var symbols = strings.NewReplacer("&", " and ", "++", " plus plus ", " d'", " ", " l'", " ", " d’", " ", " l’", " ")

// isUnspaced reports whether a character is of a script that does not put spaces between words.
func isUnspaced(r rune) bool { return r >= '⺀' }

// split returns the words of a phrase in lower case, without accents or a plural's ending.
func (l *lexicon) split(phrase string) (words []string) {
	var spaced strings.Builder
	for _, r := range symbols.Replace(" " + strings.ToLower(norm.NFKC.String(phrase))) {
		if isUnspaced(r) {
			spaced.WriteString(" " + string(r) + " ")
		} else {
			spaced.WriteRune(r)
		}
	}
	for _, word := range text.Keywords(strings.ReplaceAll(spaced.String(), "ß", "ss")) {
		switch {
		case len(word) <= 3 || strings.HasSuffix(word, "ss") || slices.Contains(l.unstemmed, word):
		case strings.HasSuffix(word, "ches"):
			word = strings.TrimSuffix(word, "es")
		default:
			word = strings.TrimSuffix(word, "s")
		}
		words = append(words, norm.NFC.String(word))
	}
	return words
}

// normalise splits a phrase, and rewrites its synonyms.
func (l *lexicon) normalise(phrase string) (words []string) {
	for _, word := range l.split(phrase) {
		words = append(words, word)
		// A word is rewritten first, so that "second floor" is found as "2 floor".
		for length := 1; length <= min(len(words), longestRule); length++ {
			first := len(words) - length
			if same, ok := l.synonyms[strings.Join(words[first:], " ")]; ok {
				if words = append(words[:first], same...); len(same) == 0 {
					break
				}
			}
		}
	}
	return words
}

// key is a phrase's words run together, so that "soul silver" is "soulsilver".
func (l *lexicon) key(phrase string) string { return strings.Join(l.normalise(phrase), "") }

// A span is the words of a sentence from first up to end, and their key.
type span struct {
	first, end int
	key        string
}

func (s span) overlaps(other span) bool { return s.first < other.end && other.first < s.end }

// isWithin reports whether the other span has all of this one's words, and more.
func (s span) isWithin(other span) bool {
	return other.first <= s.first && s.end <= other.end && s.end-s.first < other.end-other.first
}

// spansOf returns every run of words that could be a phrase, in the order of their first words.
func spansOf(words []string) (spans []span) {
	for first := range words {
		key := ""
		for end := first + 1; end <= min(first+longestPhrase, len(words)); end++ {
			key += words[end-1]
			spans = append(spans, span{first, end, key})
		}
	}
	return spans
}

// respell mends small misspellings of names. It touches only runs of words of which one is unknown.
func (l *lexicon) respell(words []string) []string {
	const longestRun, mostTries = 3, 60
	var mended []string
	for first, tries := 0, 0; first < len(words); first++ {
		taken, spelling, fewest := 1, words[first:first+1], 0
		for length := 1; length <= min(longestRun, len(words)-first) && tries < mostTries; length++ {
			run := words[first : first+length]
			if !slices.ContainsFunc(run, func(word string) bool { return !l.vocabulary[word] }) {
				continue
			}
			tries++
			isUnmended := taken == 1 && spelling[0] == words[first]
			// A longer run wins only if it is as well spelt, or if all of it is one name of as many words.
			if name, slips := l.nearestName(strings.Join(run, "")); name != nil && (slips <= fewest || len(name) == length || isUnmended && slips == 1 && len(run[length-1]) > 1) {
				taken, spelling, fewest = length, name, slips
			}
		}
		mended, first = append(mended, spelling...), first+taken-1
	}
	return mended
}

// nearestName returns the words of the name that a key is or misspells, if any, and the number of slips.
func (l *lexicon) nearestName(key string) (words []string, slips int) {
	allowed := 0
	switch {
	case strings.ContainsFunc(key, func(r rune) bool { return isUnspaced(r) || unicode.IsDigit(r) }):
		return nil, 0
	case len(key) >= 10:
		allowed = 2
	case len(key) >= 5:
		allowed = 1
	}
	slips = allowed + 1
	letters := lettersOf(key)
	for _, name := range l.spellings[key[0]] {
		if gap := len(name.key) - len(key); max(gap, -gap) < slips && len(name.key) > 5 && bits.OnesCount32(letters^name.letters) < 2*slips-1 {
			distance := edlib.OSADamerauLevenshteinDistance(key, name.key)
			// An ordinary word is near many others, and another ending is no slip: "rotated" says more than "rotate".
			isOtherWord := distance > 1 || distance == 1 && gap <= 0 && strings.HasPrefix(name.key, key[:len(key)-1])
			if distance < slips && (!isOtherWord || !l.entries[name.key].isOrdinary()) {
				words, slips = name.words, distance
			}
		}
	}
	return words, slips
}

// lettersOf returns the set of a key's letters. A slip changes at most two of them, which rules out most names at once.
func lettersOf(key string) (set uint32) {
	for _, r := range key {
		set |= 1 << (r % 32)
	}
	return set
}
