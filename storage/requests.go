package storage

import (
	"context"
	"fmt"

	"hintline/solvers"
)

// saveRequest keeps a request, so that buttons and boards can refer to it by its hash.
func (s *Store) saveRequest(req solvers.Request) statement {
	puzzle, moves := pack([]byte(req.Puzzle.Text())), joinWords(req.Job.Moves)
	return with(`
		INSERT INTO requests (hash, game, flags, moves, bytes, used_at, puzzle) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (hash) DO UPDATE SET used_at = $6`,
		req.Hash(), req.Game.Name, joinWords(req.Job.Flags), moves, len(puzzle)+len(moves)+rowOverhead, s.now(), puzzle)
}

// LoadRequest reads back a saved request, or returns ErrNotFound. It asks
// makeRoom before it unpacks a puzzle of so many bytes.
func (s *Store) LoadRequest(ctx context.Context, games solvers.Catalog, hash string, makeRoom func(context.Context, int64) error) (solvers.Request, error) {
	var name, flags, moves string
	var packed []byte
	err := s.readOne(ctx, with(`SELECT game, flags, moves, puzzle FROM requests WHERE hash = $1`, hash),
		&name, &flags, &moves, &packed)
	if err != nil {
		return solvers.Request{}, err
	}
	game := games.Find(name)
	if game == nil {
		return solvers.Request{}, ErrNotFound
	}
	if err := makeRoom(ctx, unpackedSize(packed)); err != nil {
		return solvers.Request{}, err
	}
	text, err := unpack(packed)
	if err != nil {
		return solvers.Request{}, fmt.Errorf("request %s is corrupt: %w", hash, err)
	}
	puzzle, err := game.Parse(string(text), nil)
	if err != nil {
		// Not wrapped: it is no mistake of the person who asks now, and would put a puzzle in the log.
		return solvers.Request{}, fmt.Errorf("request %s no longer parses", hash)
	}
	job := solvers.Job{Flags: splitWords[string](flags), Moves: splitWords[solvers.Move](moves)}
	return solvers.NewRequest(game, puzzle, job), nil
}
