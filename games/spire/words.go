package spire

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"hintline/games"
	"hintline/games/internal/input"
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

// A phrase is one way to write a setting. Its value is a template over the pattern's groups.
type phrase struct {
	pattern     *regexp.Regexp
	name, value string
}

// phrases are tried in order at the start of each word: players' own short forms, and then each setting by its name.
var phrases = sync.OnceValue(func() (all []phrase) {
	const gap, word = `[\s,;"'()]`, `([^\s,;"'()]+?)`
	add := func(expression, name, value string) {
		all = append(all, phrase{regexp.MustCompile(`^(?i)\**(?:` + expression + `)[.!:*]*(?:` + gap + `|$)`), name, value})
	}
	add(`(?:(?:slay ?the ?)?spire|sts)[ :-]*(?:2|ii|Ⅱ|two)|sequel|regent|necrobinder`, gameLabel, "2")
	add(`(?:(?:slay ?the ?)?spire|sts) ?1`, gameLabel, "1")
	add(`(?:a|asc[.:= ]*|ascension(?: level:? )?)(\d\d?)[h+?]?`, ascensionOption, "$1")
	add(`no (?:wing(?:ed)? ?)?(?:boots|charges)`, chargesOption, "0")
	add(`(\d\d?) (?:(?:wing(?:ed)? ?)?boots? )?charges?(?: left)?`, chargesOption, "$1")
	add(`act([1-3])`, actOption, "$1")
	add(`([1-9]) shops?`, shopsOption, "$1")
	for _, s := range settings {
		unmarked := `\d+` // after a bare name, only what is plainly its value: "act 2", but not "act two"
		if s.Name == seedOption {
			unmarked = `-?\w*\d\w*`
		} else if s.Choices != "" {
			unmarked = strings.ReplaceAll(s.Choices, " ", "|")
		}
		if s.Kind == games.Flag {
			add(`(?:--)?`+s.Name+`(?:\** ?[:=]\**`+gap+`*`+word+`|`+gap+`+(true|false))`, s.Name, "$1$2")
			add(`(?:--)?`+s.Name, s.Name, "true")
		} else {
			add(`(?:--`+s.Name+`[ =]|`+s.Name+`\** ?[:=]\**)`+gap+`*`+word+`|`+s.Name+`\**`+gap+`+(`+unmarked+`)\??`, s.Name, "$1$2")
		}
	}
	return all
})

var (
	// harmless are the only words that are set aside unasked. Any other, in any language, could name the sequel or a wish.
	harmless = input.Pattern(`(?i)\b(?:(?:slay ?the ?)?spire|the|ironclad|silent|defect|watcher|my|best|run|seed|save|puzzle|from|last night|please|thanks|here(?:'s| is)|this is|help|how did I do)\b`)

	// The game's random seeds have 12 or 13 characters, and nearly all mix capitals and digits. Below 8 are B2F
	// and HM07. In small letters it takes more mixing, which "route119" lacks.
	mixesLikeSeed = input.Matcher(`^(?:[0-9A-Z]*(?:[A-Z]\d|\d[A-Z])[0-9A-Z]*|(?i:[0-9a-z]*\d[a-z]+\d[0-9a-z]*|[a-z]+\d+[a-z]+)|-?\d{10,})$`)
	hasSeedLabel  = input.Matcher(`(?i)\bseed\**\s?[:=]|--seed\b|\bseed +-?\w*\d`)
	isOneWord     = input.Matcher(`^\S{1,32}$`) // no longer, since the game would wrap any damaged file round to a seed
)

func isLikelySeed(word string) bool {
	return len(word) >= 8 && (len(word) <= 13 || isNumber(word)) && mixesLikeSeed(word)
}

// longestText is ample for a seed with its settings and notes. A game's file has been imported by then.
const longestText = 16 << 10

func hasShape(cleaned string) bool { return hasSeedLabel(cleaned[:min(len(cleaned), longestText)]) }

// matchesSentence knows a seed that comes with no label, and the sequel's name or an ascension that comes alone.
func matchesSentence(sentence string) bool {
	d, notes, _ := readWords(sentence, false)
	seed, isAlone := d[seedOption], !slices.ContainsFunc(notes, input.Note.Says)
	return isLikelySeed(seed) && (isAlone || seed != strings.ToLower(seed)) || isAlone && seed == "" && d[ascensionOption]+d[gameLabel] != ""
}

// readWords sorts a text into settings and notes. Unless the seed is known, one word without a name may be the seed.
func readWords(cleaned string, seedKnown bool) (d draft, notes []input.Note, err error) {
	if cleaned = strings.TrimRight(cleaned, " \n"); len(cleaned) > longestText || hasJSONMember(cleaned) { // no file may be quoted as a note
		return nil, nil, solvers.Invalid("this is neither a seed with its settings, nor a whole save or run file of Slay the Spire")
	}
	d = draft{}
	for i, line := range strings.Split(cleaned, "\n") {
		if run := strings.Join(strings.Fields(line), " "); strings.HasPrefix(run, "seed:") && d[runLabel]+d[seedOption] == "" {
			if _, err := spire.Parse(run); err == nil {
				d[runLabel] = run
				continue
			}
		}
		loose, err := d.readLine(input.Span{Line: i + 1, Column: 1, Text: line})
		if err != nil {
			return nil, nil, err
		}
		for _, span := range loose {
			if note := (input.Note{Span: span, Gist: harmless().ReplaceAllString(span.Text, "")}); strings.Trim(note.Text, input.Separators+">*-#.:!?") != "" {
				notes = append(notes, note)
			}
		}
	}
	if i := findSeed(notes); i >= 0 && !seedKnown && d[runLabel]+d[seedOption] == "" {
		d[seedOption] = strings.Trim(notes[i].Text, wordMarks)
		notes = slices.Delete(notes, i, i+1)
	}
	return d, slices.DeleteFunc(notes, func(n input.Note) bool { return strings.EqualFold(strings.Trim(n.Text, wordMarks), seedOption) }), nil
}

// wordMarks can cling to a word.
const wordMarks = `*.:!?'()`

// readLine takes a line's settings, and returns the words between them. A likely seed is a piece of its own.
func (d draft) readLine(line input.Span) (loose []input.Span, err error) {
	done, at := 0, 0
	for word := range line.Words() {
		start := at + strings.Index(line.Text[at:], word.Text)
		if at = start + len(word.Text); start < done {
			continue
		}
		rest := line.Text[start:]
		if i := slices.IndexFunc(phrases(), func(p phrase) bool { return p.pattern.MatchString(rest) }); i >= 0 {
			p := phrases()[i]
			match := p.pattern.FindStringSubmatchIndex(rest)
			value := string(p.pattern.ExpandString(nil, p.value, rest, match))
			if known := d[p.name]; known != "" && known != value || p.name == seedOption && d[runLabel] != "" {
				return nil, word.Errorf("%s is given twice; give it once", p.name)
			}
			d[p.name], loose, done = value, append(loose, line.Slice(done, start).Trim()), start+match[1]
		} else if isLikelySeed(strings.Trim(word.Text, wordMarks)) {
			loose, done = append(loose, line.Slice(done, start).Trim(), word), at
		}
	}
	return append(loose, line.Slice(done, len(line.Text)).Trim()), nil
}

// findSeed returns the note that looks like a seed, or else the only one that is a single word.
func findSeed(notes []input.Note) int {
	if i := slices.IndexFunc(notes, func(n input.Note) bool { return isLikelySeed(strings.Trim(n.Text, wordMarks)) }); i >= 0 {
		return i
	}
	// A number after a setting may be its value, as in "7 charges 2".
	mayBeSeed := func(n input.Note) bool {
		return isOneWord(n.Text) && n.Says() && (n.Column < 9 || !input.IsDigits(n.Text))
	}
	i := slices.IndexFunc(notes, mayBeSeed)
	if slices.ContainsFunc(notes[i+1:], mayBeSeed) {
		return -1
	}
	return i
}
