package atlas

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"hintline/games/text"
	"hintline/solvers/pokemon"
)

// A meaning is what a phrase says.
type meaning struct {
	versions pokemon.Versions
	votes    map[*Area]int
}

// The weights of a phrase's vote for an area. One below hint decides nothing alone.
const (
	kindVote = 1
	hintVote = 3
	nameVote = 8
)

// A phrase is known words run together, so that "soul silver" is "soulsilver".
type phrase struct {
	letters string
	meaning
}

var knownAreas = sync.OnceValue(allAreas)

var phrases = sync.OnceValue(func() (all []*phrase) {
	byLetters := map[string]*phrase{}
	each := func(list string, do func(*phrase)) {
		for words := range strings.SplitSeq(list, ", ") {
			letters := run(words)
			if letters == "" {
				continue
			}
			if byLetters[letters] == nil {
				byLetters[letters] = &phrase{letters, meaning{votes: map[*Area]int{}}}
				all = append(all, byLetters[letters])
			}
			do(byLetters[letters])
		}
	}
	for _, entry := range versionNames {
		names, versions := entry[1], splitVersions(entry[0])
		if len(versions) == 1 && len(entry[0]) > 1 { // a bare X or Y is too common
			names += ", " + entry[0]
		}
		each(names, func(p *phrase) { p.versions = versions })
	}
	for _, area := range knownAreas() {
		each(area.kinds, func(p *phrase) { p.votes[area] = kindVote })
		each(area.hints, func(p *phrase) { p.votes[area] = hintVote })
		each(area.Name+", "+area.names, func(p *phrase) { p.votes[area] = nameVote })
	}
	each("black belt, black glasses, moon stone, big pearl, soul badge", func(*phrase) {}) // these name no version
	return all
})

// fillers are dropped from phrases and sentences alike.
var fillers = strings.Fields("a the in on of at team town city ciudad pueblo de di")

// elisions parts "d'Acajou", whose apostrophe would otherwise be dropped.
var elisions = strings.NewReplacer(" d'", " ", " l'", " ")

func telling(words string) []string {
	return slices.DeleteFunc(text.Keywords(elisions.Replace(words)), func(word string) bool { return slices.Contains(fillers, word) })
}

func run(words string) string { return strings.Join(telling(words), "") }

// A sentence is someone's words, with the known phrases found in them.
type sentence struct {
	words []string
	found []match
}

// A match is a phrase, and the words from first up to end that say it.
type match struct {
	*phrase
	first, end int
}

const (
	longestPhrase = 4  // words
	maxWords      = 80 // that are read
)

func readSentence(typed string) sentence {
	s := sentence{words: telling(spaceJapanese(typed))}
	s.words = s.words[:min(len(s.words), maxWords)]
	if last := len(s.words) - 1; last > 0 && (s.words[last] == "x" || s.words[last] == "y") && s.words[last-1] != "x" && s.words[last-1] != "and" {
		s.words[last] = "version" + s.words[last]
	}
	for first := 0; first < len(s.words); first++ {
		if m, ok := s.phraseAt(first); ok {
			s.found, first = append(s.found, m), m.end-1
		}
	}
	return s
}

// phraseAt finds the longest phrase that begins with a word, and of those the best spelt.
func (s sentence) phraseAt(first int) (best match, ok bool) {
	bestSlips := 0
	for end := first + 1; end <= min(first+longestPhrase, len(s.words)); end++ {
		typed := strings.Join(s.words[first:end], "")
		for _, p := range phrases() {
			slips, near := spells(typed, p.letters)
			if near && (!ok || len(p.letters) > len(best.letters)+2*slips || slips < bestSlips) {
				best, bestSlips, ok = match{p, first, end}, slips, true
			}
		}
	}
	return best, ok
}

// spaceJapanese sets the known Japanese phrases apart, since that language has no spaces.
func spaceJapanese(typed string) string {
	if text.IsASCII(typed) {
		return typed
	}
	return japanese().Replace(strings.Join(telling(typed), " "))
}

var japanese = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for _, p := range slices.SortedFunc(slices.Values(phrases()), func(a, b *phrase) int { return len(b.letters) - len(a.letters) }) {
		if strings.ContainsFunc(p.letters, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }) {
			pairs = append(pairs, p.letters, " "+p.letters+" ")
		}
	}
	return strings.NewReplacer(pairs...)
})

// spells reports whether typed letters are known ones, but for a final s or
// some slips: none in a short word, one from 6 letters, and two from 11.
// The first letter and any digits must be right.
func spells(typed, known string) (slips int, ok bool) {
	if typed == known || len(known) > 3 && strings.TrimSuffix(typed, "s") == known {
		return 0, true
	}
	allowed := min((min(len(typed), len(known))-1)/5, 2)
	isMostlyPrefix := len(known) > 7 && (known[:7] == "pokemon" || known[:7] == "version") // as "Pokémon X" is
	if typed[0] != known[0] || !text.IsASCII(known) || strings.ContainsFunc(known, unicode.IsDigit) || isMostlyPrefix {
		return 0, false
	}
	for slips = 1; slips <= allowed; slips++ {
		if within(typed, known, slips) {
			return slips, true
		}
	}
	return 0, false
}

// within reports whether so many letters added, dropped, changed or swapped make one word of another.
func within(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || slips == 0 || max(len(a)-len(b), len(b)-len(a)) > slips {
		return len(a)+len(b) <= slips
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(a[1:], b[1:], slips-1) || within(a[1:], b, slips-1) || within(a, b[1:], slips-1) || swapped && within(a[2:], b[2:], slips-1)
}

// versions returns those that the sentence says the player has. In doubt it leaves one out, so that they are asked.
func (s sentence) versions() (named pokemon.Versions) {
	deniedUpTo := -1
	for _, m := range s.found {
		switch {
		case len(m.versions) == 0 || s.meansLeaderBlue(m):
		case s.denies(m.first), m.first == deniedUpTo+1 && s.wordIs(deniedUpTo, "or nor"):
			deniedUpTo = m.end
		default:
			named = append(named, m.versions...)
		}
	}
	if slices.Contains(named, FanGame) {
		return pokemon.Versions{FanGame}
	}
	if s.says("remake") || s.says("remaster") { // "the Gold remake" is not Gold, and "the remake, HeartGold" is HeartGold
		named = named.And(splitVersions(remakes))
	}
	// On a later console, these may be short for their remakes.
	if s.says("ds") || s.says("nds") {
		named = without(named, "Gold", "Silver")
	}
	if s.says("gba") || s.says("game boy advance") {
		named = without(named, "Red")
	}
	return AllVersions().And(named)
}

// wordIs reports whether the sentence has a word at an index, and it is one of some parted by spaces.
func (s sentence) wordIs(i int, words string) bool {
	return i >= 0 && i < len(s.words) && slices.Contains(strings.Fields(words), s.words[i])
}

// denies reports whether the likes of "not" or "don't have" come before a word.
func (s sentence) denies(i int) bool {
	for s.wordIs(i-1, "play playing have own using like for pokemon") {
		i--
	}
	return s.wordIs(i-1, "not dont isnt neither unlike nicht pas")
}

// meansLeaderBlue tells the version from the man, who has Viridian Gym only in later ones.
func (s sentence) meansLeaderBlue(m match) bool {
	return m.letters == "blue" && (s.wordIs(m.first, "blues") || s.wordIs(m.first-1, "beat fight battle reach to leader"))
}

// says reports whether the sentence has some words in a row, perhaps misspelt.
func (s sentence) says(words string) bool {
	known := run(words)
	for first := range s.words {
		for end := first + 1; end <= min(first+longestPhrase, len(s.words)) && known != ""; end++ {
			if _, ok := spells(strings.Join(s.words[first:end], ""), known); ok {
				return true
			}
		}
	}
	return false
}
