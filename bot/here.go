package bot

import (
	"context"
	"maps"
	"slices"

	"hintline/internal/text"
	"hintline/solvers"
)

// hereButton asks where the player is now, if the game can go on from there.
func hereButton(req solvers.Request, owner string) []Button {
	if !slices.ContainsFunc(req.Game.Options, func(o solvers.Option) bool { return o.Here }) {
		return nil
	}
	return []Button{{ID: control{verb: hereVerb, subject: req.Hash(), owner: owner}.id(), Label: "From here"}}
}

// solveFromHere opens that question as a form, and then answers in place of the earlier answer.
func (b *Bot) solveFromHere(ctx context.Context, c call) (Reply, error) {
	req, err := b.recall(ctx, c)
	if err != nil {
		return Reply{}, err
	}
	if c.Kind == Press {
		form := &Form{ID: c.control.id(), Title: "Where are you now?"}
		for _, option := range req.Game.Options {
			if option.Here && option.Kind == solvers.Moves {
				form.Fields = append(form.Fields, fieldFor(option, text.Runs(req.Job.Moves)))
			} else if option.Here {
				form.Fields = append(form.Fields, fieldFor(option, ""))
			}
		}
		return Reply{Form: form}, nil
	}
	options := solvers.Options{}
	maps.Copy(options, c.Values)
	for _, flag := range req.Job.Flags {
		options[flag] = "true"
	}
	if req, err = req.Game.Read(req.Puzzle.Text(), options); err != nil {
		return Reply{}, err
	}
	c.private = true // the earlier answer may have been, so no board lists this one
	return b.answer(ctx, c, req)
}
