package all

import (
	"errors"
	"testing"

	"go.uber.org/goleak"

	"hintline/games"
	"hintline/internal/testkit/conformance"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestConformance(t *testing.T) {
	for _, game := range Games {
		t.Run(game.Name, func(t *testing.T) { conformance.Run(t, game) })
	}
}

func TestNoGameIsTakenForAnother(t *testing.T) {
	for _, game := range Games {
		if Games.Find(game.Name) != game {
			t.Errorf("two games are named %s", game.Name)
		}
		if game.HasShape == nil {
			continue
		}
		for _, sample := range conformance.Samples(game) {
			req, err := game.Read(sample.Text, nil)
			if err != nil {
				t.Fatal(err)
			}
			for _, puzzle := range []string{sample.Text, req.Text()} {
				for name, spelling := range conformance.Spellings(puzzle) {
					if told, err := Games.Read(spelling, nil); err != nil || told.Game != game {
						t.Errorf("%s, %s: %q was not told apart: %v", game.Name, name, spelling, err)
					}
				}
			}
		}
	}
}

func TestChatIsNoPuzzle(t *testing.T) {
	for _, chat := range []string{"hello", "help", "thanks!", "ok...", "How does this work?", "see you at 10:30", "https://example.com/a-1", "👍"} {
		_, err := Games.Read(chat, nil)
		if unknown, ok := errors.AsType[*games.UnknownGameError](err); !ok || len(unknown.Candidates) > 0 {
			t.Errorf("%q: got %v, want no game to fit", chat, err)
		}
	}
}
