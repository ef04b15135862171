package answers

import (
	"cmp"
	"context"
	"strconv"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
)

// FollowLink answers one of the next steps that a game offers under its answer,
// in place of that answer. A link with fields first asks for them in a form.
func (h *Handlers) FollowLink(ctx context.Context, call chat.Call) (chat.Reply, error) {
	req, err := h.Puzzles.Load(ctx, call)
	if err != nil {
		return chat.Reply{}, err
	}
	shown, err := h.Puzzles.Solve(ctx, call, req)
	if err != nil {
		return chat.Reply{}, err
	}
	link, found := h.Games.View(req, shown.Answer).Links.Find(cmp.Or(call.Values[chat.Chosen], call.Control.Detail, games.HereKey))
	if !found { // an older Hintline offered it, so the same answer comes with today's links
		return h.answer(ctx, call, req, true)
	}
	return h.follow(ctx, call, link)
}

// Hear follows the link that a message's words choose, or returns chat.ErrUnheard.
func (h *Handlers) Hear(ctx context.Context, call chat.Call) (chat.Reply, error) {
	req, err := h.Puzzles.Load(ctx, call)
	var shown games.Answer
	if err == nil && req.Question == nil { // fair play is asked only once the words prove to be about this puzzle
		shown, err = h.Runner.Solve(ctx, req)
	}
	if err != nil {
		return chat.Reply{}, chat.ErrUnheard
	}
	link, heard := h.Games.Hear(req, h.Games.View(req, shown).Links, call.Text)
	if !heard {
		return chat.Reply{}, chat.ErrUnheard
	}
	if _, err := h.Puzzles.Allow(ctx, call, puzzles.Help{Request: req}); err != nil {
		return chat.Reply{}, err
	}
	return h.follow(ctx, call, link)
}

func (h *Handlers) follow(ctx context.Context, call chat.Call, link games.Link) (chat.Reply, error) {
	if len(link.Fields) > 0 && call.Kind != chat.FormSubmit {
		call.Control.Detail = link.Key
		return linkForm(call.Control, link), nil
	}
	query, err := link.Follow(call.Values)
	if err != nil {
		return chat.Reply{}, err
	}
	req, err := h.Games.ReadQuery(query)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.answer(ctx, call, req, true) // the earlier answer may have been private
}

func linkForm(control chat.Control, link games.Link) chat.Reply {
	form := &chat.Form{ID: control.ID(), Title: link.Prompt}
	for _, asked := range link.Fields {
		form.Fields = append(form.Fields, chat.Field{
			Name: asked.Name, Label: asked.Label, Description: asked.Description, Value: asked.Value, Multiline: asked.Multiline, Choices: asked.Choices,
		})
	}
	return chat.Reply{Form: form}
}

// linkControls lays out links. At names their request, its page and their owner.
func linkControls(links games.Links, at chat.Control) (menus []chat.Menu, rows [][]chat.Button) {
	at.Verb = chat.LinkVerb
	for i, offered := range links.Menus {
		at.Detail = strconv.Itoa(i) // only to make the ID unique: the choice is the key
		menu := chat.Menu{ID: at.ID(), Placeholder: offered.Prompt}
		for _, link := range offered.Links {
			menu.Choices = append(menu.Choices, chat.Choice{Label: link.Label, Value: link.Key})
		}
		menus = append(menus, menu)
	}
	for _, link := range links.Buttons {
		at.Detail = link.Key
		if link.NewRow {
			rows = append(rows, nil)
		}
		rows = view.AddButton(rows, chat.Button{ID: at.ID(), Label: link.Label, Primary: link.Primary})
	}
	return menus, rows
}
