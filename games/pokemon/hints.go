package pokemon

import (
	"strings"

	"hintline/games"
	"hintline/games/internal/sentence"
	"hintline/solvers/pokemon"
)

func (r request) hintLink(hint *sentence.Hint, versions pokemon.Versions) games.Link {
	return request{wish: hint.Wish(versions), back: r.back}.link(keyOf("hint-", hint.ID), "Hint: "+hint.Title)
}

// hintLinks offers the hints of the place with some name, or for "", those of no place.
func (r request) hintLinks(name string, versions pokemon.Versions) (links []games.Link) {
	offered := map[string]bool{}
	for _, hint := range sentence.HintsAt(name, versions) {
		if !offered[hint.Title] {
			offered[hint.Title], links = true, append(links, r.hintLink(hint, versions))
		}
	}
	return links
}

// hintView gives the nudge, and keeps the answer behind a button.
func (r request) hintView(m sentence.Meaning) (view games.View) {
	hint := m.Hints[0]
	view.Headline, view.Figures = hint.Title, hint.Nudge
	if m.Name == "" {
		view.Intro = nonEmpty(shortList(m.Versions, "/"))
	}
	if r.wish.Answer {
		view.Figures, view.Details, view.Footnote = "", strings.Split(hint.Answer, "\n"), "Read from the game's scripts; not played."
	} else {
		answer := r
		answer.wish.Answer = true
		view.Links.Buttons = []games.Link{primary(answer.link("answer", "Show the answer"))}
	}
	if m.Place != nil && r.back == "" {
		view.Links.Buttons = append(view.Links.Buttons, request{wish: sentence.At(m.Name, m.Versions)}.link("route", "The route through"))
	}
	for _, other := range r.hintLinks(m.Name, m.Versions) {
		if m.Name != "" && other.Key != keyOf("hint-", hint.ID) {
			view.Links.Buttons = append(view.Links.Buttons, other)
		}
	}
	return view
}

type hintMembers struct {
	Hint   string `json:"hint"`
	Title  string `json:"title"`
	Nudge  string `json:"nudge"`
	Answer string `json:"answer"`
}

// listHint is for the command line, which has no button to keep the answer behind.
func listHint(hint *sentence.Hint) (string, hintMembers) {
	return hint.Title + "\n" + hint.Nudge + "\n\n" + hint.Answer + "\n", hintMembers{hint.ID, hint.Title, hint.Nudge, hint.Answer}
}
