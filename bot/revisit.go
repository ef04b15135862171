package bot

import (
	"context"
	"errors"

	"hintline/solvers"
	"hintline/storage"
)

// showAgain shows an earlier answer at another page, or more fully explained.
// It counts for no one.
func (b *Bot) showAgain(ctx context.Context, c call) (Reply, error) {
	req, result, err := b.revisit(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	at := c.control
	at.owner = c.User.ID
	return b.present(ctx, req, result, at), nil
}

func (b *Bot) animate(ctx context.Context, c call) (Reply, error) {
	req, result, err := b.revisit(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	animation, err := b.runner.Animate(ctx, req, result.Answer)
	if errors.Is(err, errors.ErrUnsupported) {
		return outdated(ctx, c)
	}
	return Reply{Text: bold(req.Title()), Attachments: attach(req.Game.Name+".gif", animation)}, err
}

// revisit solves the request that a control refers to. Whoever used the control has seen the answer.
func (b *Bot) revisit(ctx context.Context, c call) (solvers.Request, solvers.Result, error) {
	req, err := b.recall(ctx, c)
	if err != nil {
		return req, solvers.Result{}, err
	}
	result, err := b.solve(ctx, req)
	if err == nil {
		err = b.store.MarkKnown(ctx, c.User.ID, req)
	}
	return req, result, err
}

func (b *Bot) recall(ctx context.Context, c call) (solvers.Request, error) {
	req, err := b.store.LoadRequest(ctx, b.games, c.control.subject, c.pass.makeRoom)
	if errors.Is(err, storage.ErrNotFound) {
		err = refusal("I no longer have that puzzle. Send it again and I'll solve it.")
	}
	return req, err
}
