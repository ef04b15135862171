package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hintline/games"
	"hintline/games/text"
	"hintline/internal/settings"
	"hintline/solvers"
)

func askCommand(catalog games.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "ask WORD...",
		Short:   "Ask in your own words, and print the bot's first reply",
		Long:    "Ask in your own words, and print the first reply that a direct message would get, with its choices.\nAny reply is an answer, so the exit status is 0.",
		Example: "  hintline ask how do i get to sabrina in fire red",
	}
	asJSON := cmd.Flags().Bool("json", false, "print the kind of reply, and what was understood, as one JSON object")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return misuse(cmd, "give the words to ask")
		}
		timeout, err := settings.LoadSolveTimeout(os.Getenv, settings.File)
		if err != nil {
			return err
		}
		view, understood, err := firstReply(cmd.Context(), games.NewRunner(games.RunnerConfig{Timeout: timeout}), catalog, strings.Join(args, " "))
		if err != nil {
			return err
		}
		if *asJSON {
			return json.NewEncoder(cmd.OutOrStdout()).Encode(askMembers(view, understood))
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), plainReply(view))
		return err
	}
	return cmd
}

// firstReply reads and answers words by the same calls as the bot. Words that it would refuse get a reply too.
func firstReply(ctx context.Context, runner *games.Runner, catalog games.Catalog, words string) (games.View, games.Understanding, error) {
	req, err := runner.ReadMessage(ctx, catalog, games.Message{Text: words})
	if err != nil {
		return refusalReply(err, games.Understanding{})
	}
	var answer games.Answer
	understood := req.Understood()
	if req.Question == nil {
		if answer, err = runner.Solve(ctx, req); err != nil {
			return refusalReply(err, understood)
		}
		answer = runner.Explain(ctx, req, answer, time.Second)
	}
	view := catalog.View(req, answer)
	view.Details = slices.Concat(view.Details, answer.Why.Lines, req.Notes(answer))
	if req.Question != nil || view.Asks {
		understood.Reply = cmp.Or(understood.Reply, games.QuestionReply)
	}
	understood.Reply = cmp.Or(understood.Reply, games.RouteReply)
	return view, understood, nil
}

func refusalReply(err error, understood games.Understanding) (view games.View, _ games.Understanding, _ error) {
	_, isMistake := errors.AsType[*solvers.InputError](err)
	if !isMistake && !errors.Is(err, solvers.ErrOutOfTime) && !errors.Is(err, solvers.ErrOutOfMemory) {
		return view, understood, err
	}
	view.Headline, understood.Reply = text.Capitalised(err.Error()), games.UnknownReply
	unknown, isUnknown := errors.AsType[*games.UnknownGameError](err)
	if _, offersPresets := errors.AsType[*games.PresetError](err); offersPresets || isUnknown && len(unknown.Candidates) > 0 {
		understood.Reply = games.QuestionReply
	} else if isUnknown && unknown.Chat {
		view.Headline, view.Figures = games.Purpose, games.HowToAsk
	}
	return view, understood, nil
}

// plainReply lays out a reply for a terminal, with its buttons in brackets.
func plainReply(view games.View) string {
	lines := slices.Concat(view.Intro, []string{view.Headline, view.Figures}, view.Details, []string{view.Diagram, view.Footnote})
	labels := func(links []games.Link) (all []string) {
		for _, link := range links {
			all = append(all, "["+link.Label+"]")
		}
		return all
	}
	for _, menu := range view.Links.Menus {
		lines = append(lines, menu.Prompt+" "+strings.Join(labels(menu.Links), " "))
	}
	lines = append(lines, strings.Join(labels(view.Links.Buttons), " "))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// askMembers has null for what was not understood.
func askMembers(view games.View, u games.Understanding) map[string]*string {
	members := map[string]*string{}
	for name, value := range map[string]string{
		"reply": string(u.Reply), "place": u.Place, "version": u.Version, "from": u.From, "to": u.To, "hint": u.Hint, "text": plainReply(view),
	} {
		if members[name] = nil; value != "" {
			members[name] = &value
		}
	}
	return members
}
