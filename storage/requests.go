package storage

import (
	"context"
	"fmt"

	"hintline/games"
)

// saveRequest keeps a request, so that buttons and boards can refer to it by its hash.
// Its used_at is exact only to a minute, so that a popular one is seldom written.
func (s *Store) saveRequest(req games.Request) statement {
	puzzle, moves := compress([]byte(req.Text())), joinWords(req.Job.Moves)
	return bind(`
		INSERT INTO requests (hash, game, flags, moves, bytes, used_at, puzzle) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (hash) DO UPDATE SET used_at = $6 WHERE requests.used_at < $6 - 60`,
		req.Hash(), req.Game.Name, joinWords(req.Job.Flags), moves, len(puzzle)+len(moves)+rowOverhead, s.now(), puzzle)
}

// A SavedRequest is a request as it is stored.
type SavedRequest struct {
	Game   string
	Puzzle string // canonical text
	Job    games.Job
}

// ReadRequest returns a saved request, or ErrNotFound. It calls reserve with
// the puzzle's size in bytes before it decompresses it.
func (s *Store) ReadRequest(ctx context.Context, hash string, reserve func(context.Context, int64) error) (SavedRequest, error) {
	var game, flags, moves string
	var compressed []byte
	err := s.readOne(ctx, bind(`SELECT game, flags, moves, puzzle FROM requests WHERE hash = $1`, hash), &game, &flags, &moves, &compressed)
	if err == nil {
		err = reserve(ctx, decompressedSize(compressed))
	}
	if err != nil {
		return SavedRequest{}, err
	}
	puzzle, err := decompress(compressed)
	if err != nil {
		return SavedRequest{}, fmt.Errorf("request %s is corrupt: %w", hash, err)
	}
	return SavedRequest{game, string(puzzle), games.Job{Flags: splitWords[string](flags), Moves: splitWords[games.Move](moves)}}, nil
}
