package bot

import (
	"context"
	"strconv"
	"strings"
)

// A control is what a button, a menu or a form does. It is kept whole in the
// control's ID, so that it works after a restart. Anyone can forge an ID, so
// a control names things but proves nothing.
type control struct {
	verb    string
	subject string // such as a request's hash
	detail  string // such as a move
	number  int    // such as a page or a revision
	owner   string // the user whose presses update the message; others get a private reply
}

const (
	pageVerb        = "page"
	whyVerb         = "why"
	hereVerb        = "here"
	animateVerb     = "animate"
	presetVerb      = "preset"
	formVerb        = "form"
	privateFormVerb = "private-form"
	boardVerb       = "board"
	forgetVerb      = "forget"
	keepVerb        = "keep"

	playVerb         = "play"
	playAnsweredVerb = "play-it"
	dailyVerb        = "daily"
	shareVerb        = "share"

	moveVerb    = "move"
	typeVerb    = "type"
	undoVerb    = "undo"
	restartVerb = "restart"
	hintVerb    = "hint"
	giveUpVerb  = "give-up"
)

func (c control) id() string {
	return strings.Join([]string{c.verb, c.subject, c.detail, strconv.Itoa(c.number), c.owner}, ":")
}

// parseControl returns the zero control for an ID that the bot did not make.
func parseControl(id string) control {
	parts := strings.Split(id, ":")
	if len(parts) != 5 {
		return control{}
	}
	number, err := strconv.Atoi(parts[3])
	if err != nil || number < 0 {
		return control{}
	}
	return control{verb: parts[0], subject: parts[1], detail: parts[2], number: number, owner: parts[4]}
}

func (b *Bot) routeControl(req Request) (call, handler) {
	c := call{Request: req, control: parseControl(req.Name)}
	c.update = c.control.owner == req.User.ID
	c.private = !c.update
	switch c.control.verb {
	case pageVerb, whyVerb:
		return c, b.showAgain
	case hereVerb:
		return c, b.solveFromHere
	case animateVerb:
		return c, b.animate
	case presetVerb:
		return c, b.solvePicked
	case boardVerb:
		return c, b.turnBoard
	case forgetVerb, keepVerb:
		return c, b.forget
	case playVerb:
		return c, b.playPressed
	case playAnsweredVerb:
		return c, b.playAnswered
	case moveVerb, typeVerb, undoVerb, restartVerb, hintVerb, giveUpVerb:
		return c, b.takeTurn
	case dailyVerb:
		c.private, c.update = true, false
		return c, b.daily
	case shareVerb:
		c.private, c.update = false, false
		return c, b.share
	case formVerb, privateFormVerb:
		c.private = c.control.verb == privateFormVerb
		return c, b.useForm
	}
	return c, outdated
}

func outdated(context.Context, call) (Reply, error) {
	return Reply{}, refusal("I don't know that one. It may be from an older Hintline; /help shows what works now.")
}

// pageButtons returns a row that moves on from the page at.number, or nothing
// if there is only one page.
func pageButtons(at control, pages int) [][]Button {
	if pages < 2 {
		return nil
	}
	previous, next := at, at
	previous.number, next.number = max(at.number-1, 0), min(at.number+1, pages-1)
	return [][]Button{{
		{ID: previous.id(), Label: "‹ Previous", Disabled: at.number == 0},
		{ID: next.id(), Label: "Next ›", Disabled: at.number == pages-1},
	}}
}

// paginate returns the page that exists nearest to the one wanted, and its bounds in the list.
func paginate(items, perPage, wanted int) (page, pages, from, to int) {
	pages = max((items+perPage-1)/perPage, 1)
	page = min(wanted, pages-1)
	return page, pages, page * perPage, min((page+1)*perPage, items)
}
