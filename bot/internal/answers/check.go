package answers

import (
	"context"

	"hintline/bot/chat"
	"hintline/bot/internal/puzzles"
	"hintline/bot/internal/view"
	"hintline/games"
)

var checkOption = games.Option{Name: "check", Description: "Your own moves, to be checked against the best in place of an answer", Kind: games.Word}

// check judges someone's own moves. It adds nothing to the boards, but reveals enough that the puzzle is marked as known to them.
func (h *Handlers) check(ctx context.Context, call chat.Call, req games.Request, moves string) (chat.Reply, error) {
	private, err := h.Puzzles.Allow(ctx, call, puzzles.Help{Request: req})
	if err != nil {
		return chat.Reply{}, err
	}
	check, err := h.Runner.Check(ctx, req, moves)
	if err != nil {
		return chat.Reply{}, err
	}
	picture, err := h.Runner.DrawCheck(ctx, req, check)
	if err != nil {
		return chat.Reply{}, err
	}
	recordCtx, cancel := context.WithTimeout(context.WithoutCancel(ctx), recordTimeout)
	defer cancel()
	if err := h.Store.MarkKnown(recordCtx, call.User.ID, req); err != nil {
		h.Log.Error("could not record a check", "error", err)
	}
	description := check.Describe()
	body := describe(call, description)
	addFooter(&body, req, description, puzzles.Result{Private: private})
	return body.Reply(chat.Reply{Attachments: view.Attach(req.Game.Name+".png", picture), Private: private}), nil
}
