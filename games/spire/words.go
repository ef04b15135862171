package spire

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hintline/games"
	"hintline/games/text"
	"hintline/solvers"
	"hintline/solvers/spire"
)

// The settings that only text has. The last three are a review's.
const (
	gameLabel   = "game"
	walkedLabel = "walked"
	bootsLabel  = "boots-floor"
	modeLabel   = "mode"
)

// settings are the values that text can hold.
var settings = append(slices.DeleteFunc(slices.Clone(gameOptions), func(o games.Option) bool { return o.Kind == games.Moves }),
	games.Option{Name: gameLabel, Kind: games.Number, Min: 1, Max: 2},
	games.Option{Name: walkedLabel, Kind: games.Word},
	games.Option{Name: bootsLabel, Kind: games.Number, Max: maxFloor},
	games.Option{Name: modeLabel, Kind: games.Word, Choices: strings.Join([]string{customMode, dailyMode, earlyMode, endlessMode}, " ")},
)

// separators may stand between any two words.
const separators = " \t\n,;\"'()"

// phrase compiles an expression that matches whole words at the start of a text.
func phrase(expression string) *regexp.Regexp {
	return regexp.MustCompile(`^(?i:` + expression + `)[.!?:]*(?:[` + separators + `]|$)`)
}

// shorthands are players' other ways to write a setting, with its value as a template.
var shorthands = []struct {
	phrase      *regexp.Regexp
	name, value string
}{
	{phrase(`(?:(?:slay ?the ?)?spire|sts)[ :-]*(?:2|ii|two)|sequel`), gameLabel, "2"},
	{phrase(`(?:(?:slay ?the ?)?spire|sts) ?1`), gameLabel, "1"},
	{phrase(`slay ?the ?spire`), "", ""}, // people call both games that
	{phrase(`(?:a|asc[.:= ]*|ascension)(\d\d?)\+?`), ascensionOption, "$1"},
	{phrase(`no (?:wing(?:ed)? ?)?(?:boots|charges)`), chargesOption, "0"},
	{phrase(`(\d\d?) (?:(?:wing(?:ed)? ?)?boots? )?charges?`), chargesOption, "$1"},
	{phrase(`([1-9]) shops?`), shopsOption, "$1"},
}

var (
	// settingName matches "act", "act:", "**Act:**", "act =" and "--act". Its groups are the dashes, the name and the colon.
	settingName = regexp.MustCompile(`^(--)?\**([A-Za-z][A-Za-z-]*)\**(?:( ?[:=])\**|[.!?` + separators + `]|$)`)

	// A title is harmless unless it has a number, or the name of a setting or of a value.
	namesSetting = regexp.MustCompile(`(?i)\pN|\b(?:asc|acts?\b|charge|boot|wing|floor|room|burning|shop|rest|elite|unknown|safe|whole|key|emerald)`)

	numberAlone = regexp.MustCompile(`^\d+ *(?:[^ \pL\d]|$)`)

	seedLabel = regexp.MustCompile(`(?i)\bseed\**\s?[:=]|--seed\b|\bseed +-?\w*\d`)

	// The game's random seeds have 12 or 13 characters, and nearly all mix capitals and digits. Below 8 are B2F
	// and HM07. In small letters it takes more mixing, which "route119" lacks.
	likelySeed = regexp.MustCompile(`^(?:[0-9A-Z]*(?:[A-Z]\d|\d[A-Z])[0-9A-Z]*|(?i:[0-9a-z]*\d[a-z]+\d[0-9a-z]*|[a-z]+\d+[a-z]+))$`)
)

func isLikelySeed(word string) bool {
	return len(word) >= 8 && len(word) <= longestSeed && likelySeed.MatchString(word)
}

// longestText is ample for a seed with its settings and notes. A game's file has been imported by then.
const longestText = 16 << 10

func hasShape(cleaned string) bool {
	return seedLabel.MatchString(cleaned[:min(len(cleaned), longestText)])
}

// matchesSentence knows a seed that comes with no label, and settings that come with no seed.
func matchesSentence(sentence string) bool {
	w, _ := readWords(sentence, false)
	seed := w.values[seedOption]
	return isLikelySeed(seed) && (seed == strings.ToUpper(seed) || w.doubt == "") || seedNumber.MatchString(seed) && len(seed) > longestSeed ||
		w.values[ascensionOption] != "" && len(w.notes) == 0 && seed == ""
}

// words are a text, sorted into settings and notes. No note is ever interpreted.
type words struct {
	run    string // a line that is a run's canonical text, such as a save file became
	values games.Options
	notes  []string
	doubt  string // the first note that is not a harmless title
}

// A span is a word that is no part of a setting.
type span struct{ start, end int }

// readWords takes one of the words that have no name as the seed, unless the seed is known.
func readWords(cleaned string, seedKnown bool) (words, error) {
	w := words{values: games.Options{}}
	if len(strings.TrimSpace(cleaned)) > longestText {
		return w, solvers.Invalid("this is too long for a seed with its options, which may have %d KiB, and is no file of the game", longestText>>10)
	}
	var loose []span
	firstRead := len(cleaned)
	for at := 0; at < len(cleaned); {
		rest := cleaned[at:]
		if strings.IndexByte(separators, rest[0]) >= 0 {
			at++
			continue
		}
		size, err := w.readSetting(rest)
		if err != nil {
			line := cleaned[strings.LastIndexByte(cleaned[:at], '\n')+1 : at]
			return w, solvers.InvalidAt(strings.Count(cleaned[:at], "\n")+1, len([]rune(line))+1, "%v", err)
		}
		if size > 0 {
			firstRead = min(firstRead, at)
		} else if size = len(firstWord(rest)); strings.ContainsFunc(rest[:size], isMeaningful) && !strings.EqualFold(rest[:size], seedOption) {
			loose = append(loose, span{at, at + size})
		}
		at += size
	}
	if i := findSeed(cleaned, loose); i >= 0 && !seedKnown && w.run == "" && w.values[seedOption] == "" {
		w.values[seedOption], firstRead = bare(cleaned[loose[i].start:loose[i].end]), min(firstRead, loose[i].start)
		loose = slices.Delete(loose, i, i+1)
	}
	w.takeNotes(cleaned, loose, strings.LastIndexByte(cleaned[:firstRead], '\n'))
	return w, nil
}

func firstWord(s string) string { return s[:strings.IndexAny(s+" ", separators)] }

func bare(word string) string { return cmp.Or(strings.Trim(word, "*.!?"), word) }

// isMeaningful leaves out the marks of lists and quotations.
func isMeaningful(r rune) bool {
	return r > unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// readSetting reads the setting that a text begins with, and returns how many bytes it took.
func (w *words) readSetting(s string) (size int, err error) {
	if strings.HasPrefix(s, "seed:") && w.run == "" && w.values[seedOption] == "" {
		line, _, _ := strings.Cut(s, "\n")
		if run, err := spire.Parse(strings.Join(strings.Fields(line), " ")); err == nil {
			w.run = run.String()
			return len(line), nil
		}
	}
	for _, short := range shorthands {
		if match := short.phrase.FindStringSubmatchIndex(s); match != nil {
			if isDigits(s[:1]) && numberAlone.MatchString(s[match[1]:]) { // in "3 shops 1", the name goes with what follows
				break
			}
			return match[1], w.set(short.name, string(short.phrase.ExpandString(nil, short.value, s, match)))
		}
	}
	match := settingName.FindStringSubmatch(s)
	if match == nil {
		return 0, nil
	}
	i := slices.IndexFunc(settings, func(o games.Option) bool { return strings.EqualFold(o.Name, match[2]) })
	if i < 0 {
		return 0, nil
	}
	setting, marked := settings[i], match[1]+match[3] != ""
	rest := strings.TrimLeft(s[len(match[0]):], separators)
	value := firstWord(rest)
	if size = len(s) - len(rest) + len(value); setting.Name != walkedLabel {
		value = bare(value)
	}
	switch {
	case setting.Kind == games.Flag && match[3] == "":
		if value != "true" && value != "false" {
			return len(match[0]), w.set(setting.Name, "true")
		}
	case marked && value == "":
		return 0, solvers.Invalid("%s has no value after it; write values like seed:AGCK93XT act:2", setting.Name)
	case !marked && !isValueOf(setting, value):
		return 0, nil
	}
	return size, w.set(setting.Name, value)
}

// isValueOf reports whether the word after a bare name is meant as its value, as in "act 2" but not "act two".
func isValueOf(setting games.Option, word string) bool {
	if setting.Kind == games.Number {
		return isDigits(word)
	}
	return setting.Name == seedOption && strings.ContainsAny(word, digits) || slices.Contains(strings.Fields(setting.Choices), strings.ToLower(word))
}

func (w *words) set(name, value string) error {
	switch known := w.values[name]; {
	case name == seedOption && (known != "" || w.run != ""):
		return solvers.Invalid("%s would be a second seed; give one", solvers.Quote(value))
	case known != "" && known != value:
		return solvers.Invalid("%s is given twice; give it once", name)
	case name != "":
		w.values[name] = value
	}
	return nil
}

// findSeed returns the loose word that looks like a seed, or is the only one, or is the only one alone on its line.
func findSeed(cleaned string, loose []span) int {
	var alone []int
	for i, word := range loose {
		if isLikelySeed(bare(cleaned[word.start:word.end])) {
			return i
		}
		if (i == 0 || strings.Contains(cleaned[loose[i-1].end:word.start], "\n")) && (i+1 == len(loose) || strings.Contains(cleaned[word.end:loose[i+1].start], "\n")) {
			alone = append(alone, i)
		}
	}
	if len(alone) != 1 || loose[alone[0]].end-loose[alone[0]].start > longestWord {
		return -1
	}
	return alone[0]
}

// longestWord keeps a damaged file from being taken for a seed, which the game would wrap round.
const longestWord = 32

// takeNotes joins neighbouring words into notes. One that ends above the settings may be a title.
func (w *words) takeNotes(cleaned string, loose []span, settingsStart int) {
	var start int
	for i, word := range loose {
		if i == 0 || !areNeighbours(cleaned, loose[i-1], word) {
			start = word.start
		}
		if i+1 < len(loose) && areNeighbours(cleaned, word, loose[i+1]) {
			continue
		}
		note := cleaned[start:word.end]
		if isTitle := w.notes == nil && word.end <= settingsStart && !namesSetting.MatchString(note); !isTitle && w.doubt == "" {
			w.doubt = note
		}
		w.notes = append(w.notes, note)
	}
}

func areNeighbours(cleaned string, a, b span) bool {
	between := cleaned[a.end:b.start]
	return !strings.Contains(between, "\n") && (!strings.ContainsFunc(between, isMeaningful) || strings.EqualFold(strings.TrimSpace(between), seedOption))
}

func optionNames() string {
	names := make([]string, len(gameOptions))
	for i, option := range gameOptions {
		names[i] = option.Name
	}
	return text.Join(names, "and")
}
