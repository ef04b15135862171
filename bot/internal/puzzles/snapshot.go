package puzzles

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"hintline/storage"
)

// A snapshot remembers who has a ranked game open, and which puzzles are ranked, so that everyone
// else is answered while the database is down. It may hold too much, but never too little.
type snapshot struct {
	mu     sync.Mutex
	keys   map[string]bool // identities and players' keys; nil until the first refresh
	recent map[string]bool // those noted since the latest refresh began
}

func playerKey(userID, family string) string { return userID + " " + family }

// excludes reports whether surely none of the keys is ranked.
func (s *snapshot) excludes(keys []string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.keys != nil && !slices.ContainsFunc(keys, func(key string) bool { return s.keys[key] })
}

func (s *snapshot) note(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, set := range []map[string]bool{s.keys, s.recent} {
		if set != nil {
			set[key] = true
		}
	}
}

// NoteOpened must be called once a ranked play is stored, before its puzzle is shown.
func (s *Source) NoteOpened(play storage.Play) {
	s.snapshot.note(playerKey(play.UserID, s.family(play.Game)))
}

// NoteContest must be called once a contest is running, before anyone can see its puzzle.
func (s *Source) NoteContest(c storage.Contest) { s.snapshot.note(s.identityOf(c)) }

func (s *Source) identityOf(c storage.Contest) string {
	if c.Identity == "" {
		if puzzle, err := s.ReadStored(c.Game, c.Puzzle); err == nil {
			return puzzle.Identity()
		}
	}
	return c.Identity
}

// RefreshSnapshot reads what is ranked now. Only a process that has the database
// to itself may call it, since no other hears of each game as it is opened.
func (s *Source) RefreshSnapshot(ctx context.Context) error {
	s.snapshot.mu.Lock()
	s.snapshot.recent = map[string]bool{}
	s.snapshot.mu.Unlock()

	if _, err := s.loadDaily(ctx, s.Today()); err != nil && !errors.Is(err, storage.ErrNotFound) { // which keeps it in memory
		return err
	}
	plays, err := s.Store.AllRankedPlays(ctx)
	if err != nil {
		return err
	}
	contests, err := s.Store.AllRunningContests(ctx)
	if err != nil {
		return err
	}
	keys := map[string]bool{}
	for _, play := range plays {
		keys[playerKey(play.UserID, s.family(play.Game))] = true
	}
	for _, c := range contests {
		keys[s.identityOf(c)] = true
	}

	s.snapshot.mu.Lock()
	defer s.snapshot.mu.Unlock()
	maps.Copy(keys, s.snapshot.recent)
	s.snapshot.keys = keys
	return nil
}
