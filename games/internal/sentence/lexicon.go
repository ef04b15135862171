package sentence

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"hintline/solvers/pokemon"
)

// A class is a kind of phrase. It is the heading of the section of words.txt that lists them, and explains them.
type class string

const (
	filler      class = "filler"
	scenery     class = "scenery"
	fresh       class = "fresh"
	progress    class = "progress"
	doubtful    class = "doubt"
	advice      class = "advice"
	otherGame   class = "other games"
	approachCue class = "approach cue"
	goalCue     class = "goal cue"
	startCue    class = "start cue"
	insideCue   class = "inside cue"
	pastCue     class = "past cue"
	nearCue     class = "near cue"
	fightCue    class = "fight cue"
	negation    class = "negation"
	back        class = "back"
	out         class = "out"
	series      class = "series"
	ambiguous   class = "ambiguous"
	remake      class = "remake"
	hack        class = "hack"
	shared      class = "shared"
	kind        class = "kind"
	region      class = "region"
	finale      class = "finale"
	part        class = "part"
	typable     class = "typable"
	town        class = "town" // made from the names of gyms
)

// The weights of a phrase's vote for a place.
const (
	byDescription = 1  // "invisible walls"
	byKind        = 2  // a word of its name, such as "temple"
	byHint        = 3  // a name in one of its hints
	byClue        = 4  // its town, or someone or something in it
	byNickname    = 6  // its leader, or a part of its name; from here up, a vote is enough by itself
	byOtherName   = 9  // "Bell Tower"
	byName        = 10 // in any language
)

// A vote says that a phrase may mean a place, in some versions.
type vote struct {
	place    string
	versions pokemon.Versions
	weight   int
	narrows  bool // it can mean the place in no other versions
}

// An entry is all that a phrase can mean.
type entry struct {
	classes  []class
	versions pokemon.Versions
	votes    []vote
	hints    []*Hint
}

func (e *entry) is(classes ...class) bool {
	return e != nil && slices.ContainsFunc(classes, func(c class) bool { return slices.Contains(e.classes, c) })
}

// isOrdinary reports whether the phrase is everyday language, whatever else it names.
func (e *entry) isOrdinary() bool {
	return e.is(filler, scenery, progress, doubtful, advice, back, out)
}

// A lexicon holds every phrase that is known without loading a place's floors.
type lexicon struct {
	unstemmed  []string
	synonyms   map[string][]string
	entries    map[string]*entry // by key
	vocabulary map[string]bool   // the words of all phrases
	spellings  map[byte][]spelling
	asides     []string
	ends       []section   // the towns beyond the ways out of places
	pairs      [][2]string // keys that make one phrase, however far apart
}

// A spelling is a name that may be misspelt, though not in its first letter.
type spelling struct {
	key     string
	words   []string
	letters uint32
}

var theLexicon = sync.OnceValue(func() *lexicon {
	l := &lexicon{synonyms: map[string][]string{}, entries: map[string]*entry{}, vocabulary: map[string]bool{}, spellings: map[byte][]spelling{}}
	for _, s := range readSections(wordsFile) {
		l.addSection(s)
	}
	l.addVersions()
	l.addPlaces()
	for _, place := range pokemon.Places() {
		for _, clue := range place.Also {
			v := vote{place.Name, place.Versions, l.weighClue(clue, place.Name), false}
			if v.weight == byNickname && isName(clue) {
				v.versions = versionsWith(place.Name) // one edition may list a spelling that suits them all
			}
			l.vote(clue, v)
		}
	}
	for _, hint := range hints() {
		l.addHint(hint, hint.About)
	}
	// Of two words that are as near, a version is the likelier.
	for _, all := range l.spellings {
		slices.SortStableFunc(all, func(a, b spelling) int {
			return min(len(l.entries[b.key].versions), 1) - min(len(l.entries[a.key].versions), 1)
		})
	}
	return l
})

// add returns a phrase's entry, which it makes if need be.
func (l *lexicon) add(phrase string) *entry {
	words := l.normalise(phrase)
	key := strings.Join(words, "")
	if key == "" {
		return &entry{}
	}
	for _, word := range words {
		l.vocabulary[word] = true
	}
	if l.entries[key] == nil {
		l.entries[key] = &entry{}
		if !isUnspaced([]rune(key)[0]) {
			l.spellings[key[0]] = append(l.spellings[key[0]], spelling{key, words, lettersOf(key)})
		}
	}
	return l.entries[key]
}

func (l *lexicon) addSection(s section) {
	heading, argument, _ := strings.Cut(s.heading, " ")
	switch heading {
	case "unstemmed":
		l.unstemmed = s.phrases
	case "aside":
		l.asides = s.phrases
	case "beyond":
		l.ends = append(l.ends, section{argument, s.phrases})
	case "same":
		l.addSynonyms(argument, s.phrases)
	case "version":
		for _, phrase := range s.phrases {
			l.addVersion(phrase, strings.Split(argument, "/")...)
		}
	case "place":
		for _, phrase := range s.phrases {
			l.vote(phrase, vote{argument, versionsWith(argument), byOtherName, true})
		}
	case "hint":
		for _, hint := range filter(hints(), func(h *Hint) bool { return strings.HasSuffix(h.ID, "-"+argument) }) {
			l.addHint(hint, s.phrases)
		}
	default:
		for _, phrase := range s.phrases {
			l.classify(phrase, class(s.heading))
		}
	}
}

func (l *lexicon) classify(phrase string, c class) {
	e := l.add(phrase)
	e.classes = append(e.classes, c)
}

func (l *lexicon) addSynonyms(same string, phrases []string) {
	const highest = 16
	for n := 1; n == 1 || n <= highest && strings.Contains(same, "N"); n++ {
		numbered := strings.NewReplacer("N", strconv.Itoa(n))
		for _, phrase := range phrases {
			l.synonyms[strings.Join(l.normalise(numbered.Replace(phrase)), " ")] = l.split(numbered.Replace(same))
		}
	}
}

func (l *lexicon) addVersion(phrase string, versions ...string) {
	e := l.add(phrase)
	e.versions = appendNew(e.versions, versions...)
}

func (l *lexicon) addVersions() {
	for _, version := range names().Versions {
		for _, phrase := range append([]string{version.Name}, version.Short...) {
			l.addVersion(phrase, version.Name)
		}
		for _, language := range slices.Sorted(maps.Keys(version.Names)) {
			l.addVersion(version.Names[language], version.Name)
		}
	}
	for _, name := range names().Hacks {
		l.classify(name, hack)
	}
}

// vote lets everyday language only describe a place: "Tell" leads a gym, but only in Italian.
func (l *lexicon) vote(phrase string, v vote) {
	e := l.add(phrase)
	if e.isOrdinary() {
		v.weight = byDescription
	} else if e.is(shared) {
		v.weight = byClue
	}
	e.votes = append(e.votes, v)
}

func (l *lexicon) addPlaces() {
	for _, p := range names().Places {
		add := func(phrase string, weight int) { l.vote(phrase, vote{p.Place, p.Games, weight, true}) }
		add(p.Place, byName)
		for _, word := range l.normalise(p.Place) {
			if e := l.entries[word]; p.Gym == 0 && len(word) > 4 && !strings.HasSuffix(l.key(p.Place), word) && (e == nil || e.classes == nil && e.versions == nil) {
				l.vote(word, vote{p.Place, p.Games, byKind, false})
			}
		}
		var foreign []string
		for _, language := range slices.Sorted(maps.Keys(p.Names)) {
			foreign = append(foreign, p.Names[language]...)
		}
		for i, phrase := range slices.Concat(p.Also, foreign) {
			switch isForeign := i >= len(p.Also); {
			case p.Gym == 0 && isForeign:
				add(phrase, byName)
			case len(l.normalise(phrase)) > 1 && p.Gym == 0, strings.Contains(l.key(phrase), gym):
				add(phrase, byOtherName)
			case p.Gym > 0:
				add(phrase+" "+gym, byName)
				add(gym+" "+phrase, byName)
				fallthrough
			default:
				add(phrase, byNickname)
			}
		}
		if name, ok := strings.CutSuffix(strings.ToLower(p.Place), " "+gym); ok && p.Gym > 0 {
			l.classify(name, town)
			add(name, byClue)
			add(gym+" "+name, byName)
			number := strconv.Itoa(p.Gym)
			add(number+" "+gym, byOtherName)
			add(gym+" "+number, byOtherName)
			add(number+" badge", byClue)
		}
	}
}

const gym = "gym"

// weighClue weighs one of the other words that the atlas has for a place.
func (l *lexicon) weighClue(clue, place string) int {
	words := l.normalise(clue)
	last := words[len(words)-1]
	switch {
	case l.entries[strings.Join(words, "")].is(town):
		return byClue
	case last == gym, isName(clue) && slices.ContainsFunc(l.normalise(place), func(word string) bool { return slices.Contains(words, word) && !l.entries[word].is(region) }):
		return byNickname
	case isName(clue), l.entries[last].is(kind), slices.ContainsFunc(words, func(word string) bool { return !l.entries[word].isOrdinary() }):
		return byClue
	}
	return byDescription
}

// isName reports whether a phrase of the data is a proper name.
func isName(phrase string) bool { return !unicode.IsLower([]rune(phrase)[0]) }

func (l *lexicon) addHint(hint *Hint, phrases []string) {
	for _, phrase := range phrases {
		e := l.add(phrase)
		e.hints = appendNew(e.hints, hint)
		if a, b, isPair := strings.Cut(phrase, " + "); isPair {
			l.pairs = appendNew(l.pairs, [2]string{l.key(a), l.key(b)})
		}
		if hint.Place != "" && isName(phrase) {
			l.vote(phrase, vote{hint.Place, hint.Versions, byHint, false})
		} else if hint.Place != "" {
			l.vote(phrase, vote{hint.Place, hint.Versions, byDescription, false})
		}
	}
}
