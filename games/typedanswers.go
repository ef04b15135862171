package games

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hintline/games/internal/input"
	"hintline/games/text"
)

const longestAnswer = 200 // bytes

var (
	// plainWords has none of the signs that puzzles are drawn with, so folding its punctuation loses nothing.
	plainWords = input.Pattern(`^[\pL\d][\pL\d\pM]*(?:(?:[,:.]? | ?['’&/+-] ?| \(|\) ?)[\pL\d][\pL\d\pM]*)*\)?(?:[!?…]+|\.)?$`)
	bareNumber = input.Pattern(`^\d{1,3}$`)

	fillerWords = strings.Fields("a am an at i im in is it its ok okay on one please pls the version")
	negations   = strings.Fields("no not none dont didnt without")
)

// Hear returns the link that typed words choose among those under a request's reply, with any
// field that they fill already filled. It returns false for a new puzzle or question, and where
// the words could mean two links.
func (c Catalog) Hear(req Request, links Links, typed string) (Link, bool) {
	words := strings.TrimSpace(text.Clean(typed))
	if words == "" || len(words) > longestAnswer || strings.Contains(words, "\n") || strings.ContainsAny(words[:1], "/!") {
		return Link{}, false
	}
	offered := links.withChoices()
	keywords, isPlain, isNumber := text.Keywords(words), plainWords().MatchString(words), bareNumber().MatchString(words)
	if link, found := only(offered, func(l Link) bool {
		return strings.EqualFold(l.Label, words) || isPlain && strings.Join(text.Keywords(l.Label), "") == strings.Join(keywords, "")
	}); found {
		return link, true
	}
	lists := links.lists(req.Question != nil)
	if isNumber {
		if link, found := only(slices.Concat(lists...), func(l Link) bool { return firstNumber(l.Label) == words }); found {
			return link, true
		}
	}
	alone, err := c.Read(words, nil)
	isOtherGames := !isNumber && len(keywords) > 1 && err == nil && alone.Game.Family() != req.Game.Family()
	// A game that extends another reads sentences loosely, so the reply's own game hears them first.
	if !isNumber && c.IsPuzzle(words) || isOtherGames && alone.Game.Extends == "" {
		return Link{}, false
	}
	if links.Hear != nil {
		if query, heard := links.Hear(words); heard {
			return LinkTo("", words, query), true
		}
	}
	if isOtherGames {
		return Link{}, false
	} else if link, found := ChooseByWords(offered, words); found && !isNumber {
		return link, true
	}
	asking, asksOneThing := only(links.All(), func(l Link) bool { return len(l.Fields) > 0 })
	if req.Question != nil && asksOneThing && len(asking.Fields) == 1 && !asking.Fields[0].Multiline && (isNumber || err != nil) {
		// A number is surely meant as the value, so what is wrong with it is worth hearing.
		if filled := asking.filled(words, words); isNumber || c.leadsSomewhere(filled) {
			return filled, true
		}
	}
	if n, _ := strconv.Atoi(words); isNumber && len(lists) == 1 && 1 <= n && n <= len(lists[0]) &&
		!slices.ContainsFunc(lists[0], func(l Link) bool { return strings.ContainsAny(l.Label, "0123456789") }) {
		return lists[0][n-1], true
	}
	return Link{}, false
}

// IsPuzzle reports whether words are a puzzle by their shape, or else an attempt at one.
func (c Catalog) IsPuzzle(words string) bool {
	cleaned := strings.TrimSpace(text.Clean(words))
	return slices.ContainsFunc(c, func(g *Game) bool {
		if !g.hasShape(cleaned) {
			return false
		} else if !plainWords().MatchString(cleaned) {
			return true
		}
		_, err := g.parse(cleaned, nil)
		return err == nil
	})
}

// ChooseByWords returns the one link whose label holds all the words, or of several the one that is Primary.
// A label that denies something is chosen only by its denial: "boots" is not "I have no boots".
func ChooseByWords(links []Link, words string) (Link, bool) {
	wanted := slices.DeleteFunc(text.Keywords(words), func(word string) bool { return slices.Contains(fillerWords, word) })
	if len(wanted) == 0 || !plainWords().MatchString(words) {
		return Link{}, false
	}
	denies := func(word string) bool { return slices.Contains(negations, word) }
	holdsAll := func(l Link) bool {
		label := text.Keywords(l.Label)
		return strings.Join(label, "") == strings.Join(wanted, "") || slices.ContainsFunc(label, denies) == slices.ContainsFunc(wanted, denies) &&
			!slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(label, word) })
	}
	if link, found := only(links, holdsAll); found {
		return link, true
	}
	return only(links, func(l Link) bool { return l.Primary && holdsAll(l) })
}

// Family is equal for a game and the one that it extends.
func (g *Game) Family() string { return cmp.Or(g.Extends, g.Name) }

func (c Catalog) leadsSomewhere(link Link) bool {
	query, err := link.Follow(nil)
	if err == nil {
		_, err = c.ReadQuery(query)
	}
	return err == nil
}

// only returns the link that passes a test, if just one does.
func only(links []Link, test func(Link) bool) (Link, bool) {
	i := slices.IndexFunc(links, test)
	if i < 0 || slices.ContainsFunc(links[i+1:], test) {
		return Link{}, false
	}
	return links[i], true
}

// firstNumber returns the first word of a label that is a number, or "".
func firstNumber(label string) string {
	words := text.Keywords(label)
	if i := slices.IndexFunc(words, bareNumber().MatchString); i >= 0 {
		return words[i]
	}
	return ""
}

// withChoices returns every link, and one more for each choice of a link that asks for nothing else.
func (l Links) withChoices() []Link {
	all := l.All()
	for _, link := range all {
		if len(link.Fields) == 1 {
			for _, choice := range link.Fields[0].Choices {
				all = append(all, link.filled(choice.Label, choice.Value))
			}
		}
	}
	return all
}

// lists returns what a number may choose from: the menus, and the buttons if they answer a question.
func (l Links) lists(isQuestion bool) (lists [][]Link) {
	for _, menu := range l.Menus {
		lists = append(lists, menu.Links)
	}
	if isQuestion && len(l.Buttons) > 0 {
		lists = append(lists, l.Buttons)
	}
	return lists
}

// filled returns a link of one field as a link that asks for nothing.
func (l Link) filled(label, value string) Link {
	return Link{Key: l.Key, Label: label, Follow: func(Options) (Query, error) { return l.Follow(Options{l.Fields[0].Name: value}) }}
}
