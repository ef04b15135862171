package anothergame

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hintline/bot"
	"hintline/bot/chat"
	"hintline/games"
	"hintline/games/all"
	"hintline/internal/cli"
	"hintline/internal/testkit/conformance"
	"hintline/internal/testkit/dbtest"
	"hintline/storage"
)

func init() {
	all.Games = append(all.Games, Game) // the one line
}

func TestItConforms(t *testing.T) { conformance.Run(t, Game) }

func TestItIsOnTheCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"countdown 15!": "U H×3 D×2", "solve --preset century --json": `"game":"countdown"`, "generate countdown": "!", "--help": Game.Summary,
	} {
		var out strings.Builder
		if status := cli.Run(t.Context(), strings.Fields(line), nil, &out, &out); status != 0 || !strings.Contains(out.String(), want) {
			t.Errorf("%s: status %d, %q", line, status, &out)
		}
	}
}

func TestItIsInTheBot(t *testing.T) {
	store, err := storage.Open(t.Context(), storage.Config{URL: dbtest.URL(t)})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	b := bot.New(bot.Config{Games: all.Games, Runner: games.NewRunner(games.RunnerConfig{}), Store: store})
	if !slices.ContainsFunc(b.Commands(), func(c chat.Command) bool { return c.Name == Game.Name }) {
		t.Error("it has no command")
	}
	ask := func(req chat.Request, want string) chat.Reply {
		t.Helper()
		req.User, req.Place = chat.User{ID: "1", Name: "Ann"}, chat.Place{ServerID: "1"}
		reply := b.Accept(t.Context(), req).Run(t.Context())[0]
		if said := fmt.Sprint(reply.Text, reply.Embed); !strings.Contains(said, want) {
			t.Fatalf("%q is missing from:\n%s", want, said)
		}
		return reply
	}
	type values = map[string]string
	ask(chat.Request{Name: "help"}, "/countdown")
	ask(chat.Request{Name: "help", Values: values{"game": "countdown"}}, "/countdown map:15!")
	ask(chat.Request{Name: "countdown", Values: values{"map": "15!"}}, "6 steps")
	ask(chat.Request{Kind: chat.DirectMessage, Text: "16!"}, "5 steps")
	ask(chat.Request{Name: "leaderboard"}, "Countdown: 6 moves, from 15, from Ann")

	ask(chat.Request{Name: "play", Values: values{"game": "countdown"}}, "Reach zero.")
	game := ask(chat.Request{Name: "play", Values: values{"preset": "century"}}, "Par is 9 steps")
	form := game.Buttons[1][4].ID
	ask(chat.Request{Kind: chat.FormSubmit, Name: form, Values: values{"moves": "H H D H H H D D D"}}, "Par!")
	ask(chat.Request{Name: "leaderboard", Values: values{"board": "points", "game": "countdown"}}, "🥇 Ann · 50 points")
}
