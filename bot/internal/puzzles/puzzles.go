// Package puzzles is where the features get puzzles and their answers. All
// help from the solver passes [Source.Allow], so that no feature lets a helped game be ranked.
package puzzles

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/storage"
)

// CountedADay is how many puzzles that a person brings count on a server's board in a day.
// Anyone can bring forty easy ones.
const CountedADay = 10

// A Source is safe for concurrent use.
type Source struct {
	Games   games.Catalog
	Twins   games.TwinIndex
	Runner  *games.Runner
	Store   *storage.Store
	Now     func() time.Time
	Entropy io.Reader

	// ContestPlayed hears that a play of a challenge or a duel has ended.
	ContestPlayed func(context.Context, storage.Play)

	latestDaily     atomic.Pointer[storage.Daily]
	playablePresets sync.Map // by name: whether the preset can be played
	snapshot        snapshot
}

// Today returns the day in UTC.
func (s *Source) Today() storage.Day { return storage.DayOf(s.Now()) }

// Load returns the stored request whose hash is the subject of a call's control, at the control's page.
func (s *Source) Load(ctx context.Context, call chat.Call) (games.Request, error) {
	saved, err := s.Store.ReadRequest(ctx, call.Control.Subject, call.ReserveInput)
	if err != nil && !errors.Is(err, storage.ErrNotFound) {
		return games.Request{}, err
	}
	game := s.Games.Find(saved.Game)
	if game == nil {
		return games.Request{}, chat.Refusal("I no longer have that puzzle. Send it again and I'll solve it.")
	}
	req, err := game.ReadCanonical(saved.Puzzle)
	if err != nil {
		// Not wrapped: it is no mistake of the person who asks now, and would put a puzzle in the log.
		return games.Request{}, fmt.Errorf("request %s no longer parses", call.Control.Subject)
	}
	req.Job, req.Job.Page = saved.Job, call.Control.Number
	return req, nil
}

type storedPuzzle struct {
	game *games.Game
	text string
}

// Each press reads its game's puzzle.
var readPuzzles, _ = lru.New[storedPuzzle, games.Request](1024) // fails only for a size below 1

// ReadStored reads the puzzle of a stored play, contest or daily.
func (s *Source) ReadStored(gameName, puzzle string) (games.Request, error) {
	game := s.Games.Find(gameName)
	if game == nil || game.Play == nil {
		return games.Request{}, chat.Refusal("That game is no longer on offer.")
	}
	if req, known := readPuzzles.Get(storedPuzzle{game, puzzle}); known {
		return req, nil
	}
	req, err := game.ReadCanonical(puzzle)
	if err == nil {
		readPuzzles.Add(storedPuzzle{game, puzzle}, req)
	}
	return req, err
}

// Generate draws its seed from the bot's entropy, so no one can work a puzzle out ahead.
func (s *Source) Generate(game *games.Game, difficulty games.Difficulty) (games.Request, error) {
	var seed [32]byte
	if _, err := io.ReadFull(s.Entropy, seed[:]); err != nil {
		return games.Request{}, err
	}
	return game.Generate(rand.New(rand.NewChaCha8(seed)), difficulty)
}

// Daily returns a day's puzzle, which it makes if no one has. The games take turns.
func (s *Source) Daily(ctx context.Context, day storage.Day) (storage.Daily, error) {
	if daily, err := s.loadDaily(ctx, day); !errors.Is(err, storage.ErrNotFound) {
		return daily, err
	}
	catalog := s.Games.Playable()
	req, err := s.Generate(catalog[int(day)%len(catalog)], games.Hard)
	if err != nil {
		return storage.Daily{}, err
	}
	daily, err := s.Store.OfferDaily(ctx, day, req)
	if err == nil {
		s.latestDaily.Store(&daily)
	}
	return daily, err
}

// loadDaily returns a day's puzzle if it has been made. It never changes, so the latest is kept.
func (s *Source) loadDaily(ctx context.Context, day storage.Day) (storage.Daily, error) {
	if latest := s.latestDaily.Load(); latest != nil && latest.Day == day {
		return *latest, nil
	}
	daily, err := s.Store.LoadDaily(ctx, day)
	if err == nil {
		s.latestDaily.Store(&daily)
	}
	return daily, err
}

// Par returns a puzzle's proven best score. It refuses one that cannot be played.
func (s *Source) Par(ctx context.Context, req games.Request) (int, error) {
	answer, err := s.Runner.Solve(ctx, req)
	if err != nil {
		return 0, err
	}
	if !req.FitsPlay(answer) {
		if !answer.Solved {
			return 0, chat.Refusal("That puzzle can't be played: it has no solution, or is too large for a phone.")
		}
		return 0, chat.Refusal("That puzzle can't be played: it needs no move, or is too large for a phone.")
	}
	start, err := s.Runner.Assess(ctx, req)
	if err == nil && !start.CanWin() {
		err = chat.Refusal("That one can't be played. " + start.Remark)
	}
	return start.BestScore, err
}

// Playable returns those of the presets that can be played. It solves each once, to find out.
func (s *Source) Playable(ctx context.Context, presets []games.Preset) []games.Preset {
	return slices.DeleteFunc(slices.Clone(presets), func(preset games.Preset) bool {
		known, found := s.playablePresets.Load(preset.Name)
		if found {
			return !known.(bool)
		}
		req, err := s.Games.ReadPreset(preset.Name, nil)
		if err == nil {
			_, err = s.Par(ctx, req)
		}
		if _, unplayable := errors.AsType[chat.Refusal](err); err == nil || unplayable {
			s.playablePresets.Store(preset.Name, err == nil)
		}
		return err != nil
	})
}
