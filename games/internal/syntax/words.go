package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"hintline/games/internal/scan"
)

// A word is a piece of a line, with what it can be. One that can be nothing is
// left to the parser, unless it stands in a note.
type word struct {
	span         // with its colon
	text  string // without
	key   string // in lower case, without the punctuation around it
	colon bool   // a colon or an equals sign follows

	data   bool // only a puzzle has it
	maybe  bool // a puzzle could have it
	prose  bool // it reads as a word
	filler bool // it says nothing, as a smiley does
	inert  bool // its digits say nothing of a puzzle: it is a date, a link, a mention or a title's number
}

func isData(w word) bool   { return w.data }
func (w word) length() int { return utf8.RuneCountInString(w.text) }

// isSurelyProse excludes words that a row could spell, unless they are written as a name is.
func (w word) isSurelyProse() bool {
	return w.prose && (!w.maybe || w.inert || len(w.key) == len(w.text) && w.text[0] != w.key[0] && w.text[1:] == w.key[1:])
}

// bare drops emphasis and a full stop.
func (w word) bare() string { return strings.TrimRight(w.text, "*.") }

// gist joins the words that may say something about the puzzle.
func gist(words []word) string {
	var keys []string
	for _, w := range words {
		if w.key != "" && (!w.inert || w.maybe && !scan.IsDigits(w.key) && !strings.Contains(w.text, ":")) {
			keys = append(keys, w.key)
		}
	}
	return strings.Join(keys, " ")
}

// Only the ends of a long line are read, unless it is a paragraph.
const (
	lineEnd      = 120
	maxParagraph = 4000
)

func (s *splitter) splitWords(l span) []word {
	words := make([]word, 0, 8)
	if l.end-l.start <= 3*lineEnd || l.end-l.start <= maxParagraph && !isBare(s.source[l.start+lineEnd:l.end-lineEnd]) {
		return s.appendWords(words, l)
	}
	head, tail := span{l.start, l.start + lineEnd}, span{l.end - lineEnd, l.end}
	for head.end > head.start && !isBreak[s.source[head.end]] {
		head.end--
	}
	for tail.start < tail.end && !isBreak[s.source[tail.start]] {
		tail.start++
	}
	if !isBare(s.source[head.start:head.end]) {
		words = s.appendWords(words, head)
	} else {
		head.end = head.start
	}
	if isBare(s.source[tail.start:tail.end]) {
		tail.start = tail.end
	}
	middle := word{span: span{head.end, tail.start}, text: s.source[head.end:tail.start], data: true}
	return s.appendWords(append(words, middle), tail)
}

var isBreak = func() (is [256]bool) {
	for _, c := range []byte(scan.Separators + `"'\|()[]{}:=`) {
		is[c] = true
	}
	return is
}()

func (s *splitter) appendWords(words []word, in span) []word {
	source := s.source[:in.end]
	add := func(start, end int) {
		if start < end {
			words = append(words, word{span: span{start, end}, text: source[start:end]})
		}
	}
	for i := in.start; i < in.end; {
		rest, end := source[i:], i+1
		switch {
		case strings.HasPrefix(rest, "http://"), strings.HasPrefix(rest, "https://"), strings.HasPrefix(rest, "==="):
			token, _, _ := strings.Cut(rest, " ")
			end = i + len(token)
			add(i, end)
		case strings.HasPrefix(rest, ":)"), strings.HasPrefix(rest, ":("):
			end++
			add(i, end)
		case (rest[0] == ':' || rest[0] == '=') && len(words) > 0:
			end += prefixLength(rest[1:], "*") // as in **Breaks:** 2
			words[len(words)-1].colon, words[len(words)-1].end = true, end
		case !isBreak[rest[0]]:
			for end < in.end && (!isBreak[source[end]] || isTime(source, end)) {
				end++
			}
			cut := i + s.gluedAt(source[i:end])
			add(i, cut)
			add(cut, end)
		}
		i = end
	}
	return words
}

func isTime(s string, colon int) bool {
	return s[colon] == ':' && colon+1 < len(s) && scan.IsDigits(s[colon-1:colon]) && scan.IsDigits(s[colon+1:colon+2])
}

// gluedAt returns where a question mark or a setting's name begins at the end of a word, or else its length.
func (s *splitter) gluedAt(text string) int {
	if bare := strings.TrimRight(text, "?!"); len(bare) < len(text) {
		return len(bare)
	}
	row := strings.TrimRightFunc(text, unicode.IsLetter)
	if len(text)-len(row) > 4 && row != "" && !strings.ContainsAny(row[len(row)-1:], "-_*") && s.setting(word{key: strings.ToLower(text[len(row):])}) != nil {
		return len(row)
	}
	return len(text)
}

var date = sync.OnceValue(func() *regexp.Regexp {
	const (
		year  = `(?:19|20)\d\d`
		day   = `\d\d?(?:st|nd|rd|th|\.)?`
		month = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	)
	return regexp.MustCompile(`(?i)\b(?:` + year + `[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]` + year + `|\d\d?/\d\d?/\d\d|` +
		`(?:` + day + `[ -])?` + month + `[ ,-]+(?:` + day + `[ ,]+)?` + year + `|(?:in|since) ` + year + `)(?:[ ,T]+\d\d?:\d\d(?::\d\d)?|\b)`)
})

var isAbbreviation = scan.Matcher(`(?i)^(?:e\.g|i\.e|p\.s)\.$`)

// classify says what each word of a line can be by itself.
func (s *splitter) classify(words []word, line string, offset int) {
	var dates [][]int
	if len(line) < lineEnd && (strings.Contains(line, "20") || strings.Contains(line, "19") || strings.Contains(line, "/")) && strings.Trim(line, "0123456789 ,") != "" {
		dates = date().FindAllStringIndex(line, -1)
	}
	for i := range words {
		w := &words[i]
		if w.data { // the middle of a long line
			continue
		}
		w.key = strings.ToLower(strings.TrimFunc(w.text, isPunctuation))
		if i+1 < len(words) && len(w.text) == len("e.g.") && isAbbreviation(w.text) && isProse(words[i+1].text) {
			w.prose, w.maybe = true, s.MaybeData != nil && s.MaybeData(w.text)
			continue
		}
		if w.data = s.IsData(w.text) || w.colon && s.IsData(w.text+":"); w.data {
			continue
		}
		w.maybe = s.MaybeData != nil && s.MaybeData(w.text)
		w.inert = strings.HasPrefix(w.text, "http") || strings.HasPrefix(w.text, "<@") || slices.ContainsFunc(dates, func(d []int) bool { return d[0] < w.end-offset && w.start-offset < d[1] })
		isRuler := len(w.text) > 2 && strings.Trim(w.text, "-=*") == ""
		w.prose, w.maybe = w.inert || isRuler || isProse(w.key), w.maybe || isRuler
		w.inert = w.inert || isRuler
		w.filler = !w.maybe && isFiller(w.text)
	}
	for i := 1; i < len(words); i++ {
		if s.numbersTitle(words[i-1], words[i], words[i+1:]) {
			words[i].data, words[i].maybe, words[i].prose, words[i].inert = false, false, true, true
		}
	}
}

// A byte that was not UTF-8 is most likely an accented letter.
func isLetter(r rune) bool      { return unicode.IsLetter(r) || unicode.IsMark(r) || r == utf8.RuneError }
func isPunctuation(r rune) bool { return !isLetter(r) && !unicode.IsDigit(r) }

// isProse reports whether a key is a word or a file's name. A letter thrice
// over, with hardly another, is a row in some other program's alphabet.
func isProse(key string) bool {
	var letters []rune
	run, longest, tripled := 0, 0, false
	for _, r := range key {
		if run++; !isLetter(r) {
			run = 0
			continue
		}
		longest, letters = max(longest, run), append(letters, r)
		tripled = tripled || run >= 3 && r == letters[len(letters)-2] && r == letters[len(letters)-3]
	}
	if tripled {
		slices.Sort(letters)
		return len(slices.Compact(letters)) > 2
	}
	return longest >= 3 || longest == 2 && len(letters) == utf8.RuneCountInString(key) || longest > 0 && letters[0] > unicode.MaxLatin1
}

func isFiller(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isFace(first) || slices.Contains([]string{"?", "??", "!", "!!", "?!", "-", "--", "->", "<-", "←", "//", "#", ":)", ":(", "I", "a"}, text)
}

// isFace covers faces, hands and hearts.
func isFace(r rune) bool {
	return '😀' <= r && r <= '🙏' || '🤐' <= r && r <= '🤯' || '👀' <= r && r <= '👐' || r == '❤' || r == '🥺'
}

var titleWords = strings.Fields("act ascension attempt case cave chapter day example gen id level lvl no nr page part room round run score stage test version week world")

func (s *splitter) isTitle(w word) bool {
	return slices.Contains(titleWords, w.key) || slices.Contains(s.Titles, w.key)
}

// numbersTitle reports whether a word is the number in "Level 3" or "World 1-2".
func (s *splitter) numbersTitle(title, number word, rest []word) bool {
	if title.data && number.data || number.key == "" || !scan.IsDigits(number.key[:1]) {
		return false
	}
	if number.text[0] == '#' && scan.IsDigits(number.text[1:]) && !number.data {
		return title.prose
	}
	if !s.isTitle(title) {
		return number.colon && title.prose && !number.data
	}
	if len(rest) == 0 || rest[0].prose {
		return len(number.text) <= 5 && !strings.Contains(number.text, "..") && !strings.ContainsFunc(number.text, unicode.IsLetter)
	}
	if number.data && number.colon && scan.IsDigits(rest[0].text) && !rest[0].colon {
		return false // "Room 3: 1 2" is an entry
	}
	return scan.IsDigits(number.text) && !title.colon
}

// inferData marks the words that their neighbours show to be data.
func (s *splitter) inferData(words []word) {
	for i := 1; i < len(words); i++ {
		before, w := &words[i-1], &words[i]
		switch {
		case !w.maybe || w.prose:
		case before.maybe && !before.prose && !before.colon:
			before.data, w.data = true, true
		case before.colon && s.labelLength(words[i-1:]) == 1 && w.length() > 1 && !scan.IsDigits(w.text):
			w.data = true
		}
	}
}
