package storage

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"hintline/games"
)

// A Member is a person in a server. Outside the servers that have added the
// bot, ServerID is empty.
type Member struct {
	ServerID string
	UserID   string
	Name     string
}

// save also notes that the member's server has the bot, whatever was heard before.
func (m Member) save(ctx context.Context, tx *sql.Tx) error {
	if m.ServerID == "" {
		return nil // no board would show the name
	}
	if err := execute(ctx, tx, bind(`UPDATE servers SET left_at = NULL WHERE server_id = $1 AND left_at IS NOT NULL`, m.ServerID)); err != nil {
		return err
	}
	changed, err := executeAndCount(ctx, tx, bind(`
		INSERT INTO members (server_id, user_id, name) VALUES ($1, $2, $3)
		ON CONFLICT (server_id, user_id) DO UPDATE SET name = $3 WHERE members.name <> $3`, m.ServerID, m.UserID, m.Name))
	if err != nil || changed == 0 {
		return err
	}
	// Someone who was removed and then forgotten is still removed when they come back.
	key, err := readMarkKey(ctx, tx)
	if err != nil {
		return err
	}
	return execute(ctx, tx, bind(`UPDATE removed SET user_id = $2 WHERE server_id = $1 AND user_id = $3`,
		m.ServerID, m.UserID, key.hash(removedMark(m.UserID, m.ServerID))))
}

// A Solve is a request that someone brought, and that was answered.
type Solve struct {
	Request  games.Request
	Twins    []games.Twin // it does not count where one of them has
	Hardness games.Size   // of its best solution
	Private  bool         // no board lists a private puzzle

	// DailyLimit is how many brought puzzles may count for a member in a day.
	// One past it counts when it is brought again on another day.
	DailyLimit int
}

// SaveSolve keeps a request for its buttons, notes that the member knows its answer,
// and counts its puzzle for them, unless it has counted in any position or with any options.
// A request that only asks a question is kept, but is neither known nor counted.
func (s *Store) SaveSolve(ctx context.Context, member Member, solve Solve) error {
	req := solve.Request
	statements := []statement{s.saveRequest(req), markKnown(member.UserID, req)}
	if req.Question != nil {
		return s.writeForUser(ctx, member.UserID, statements...)
	}
	row := solveOf(member.ServerID, member.UserID, req, solve.Twins, s.config.Now())
	row.brought, row.dailyLimit = true, solve.DailyLimit
	if !solve.Private && member.ServerID != "" {
		row.requestHash, row.hardness, row.size = req.Hash(), solve.Hardness.Value, req.Size()
		if row.hardness > 0 {
			row.size.Label = solve.Hardness.Label + ", " + row.size.Label
		}
	}
	return s.transactForUser(ctx, member.UserID, func(ctx context.Context, tx *sql.Tx) error {
		if err := execute(ctx, tx, statements...); err != nil {
			return err
		}
		if err := member.save(ctx, tx); err != nil {
			return err
		}
		return row.save(ctx, tx)
	})
}

// A solveRow is a puzzle that a member brought or won.
type solveRow struct {
	serverID, userID, game string
	at                     time.Time

	identity           string
	twins              []games.Twin
	textHash, baseHash string // what rows from before there were identities are found by

	brought    bool // and so it counts only within dailyLimit
	dailyLimit int

	requestHash string // empty unless a board may show the puzzle
	hardness    int64
	size        games.Size
}

func solveOf(serverID, userID string, req games.Request, twins []games.Twin, at time.Time) solveRow {
	return solveRow{
		serverID: serverID, userID: userID, game: req.Game.Name, at: at,
		identity: req.Identity(), twins: twins, textHash: req.PuzzleHash(), baseHash: req.BaseHash(),
	}
}

// save merges the row with the member's earlier one of that puzzle, and keeps their totals up.
func (r solveRow) save(ctx context.Context, tx *sql.Tx) error {
	for _, twin := range r.twins {
		const counted = `SELECT 1 FROM solves WHERE server_id = $1 AND user_id = $2 AND counted_at IS NOT NULL AND `
		err := scanOne(ctx, tx, bind(counted+`puzzle_hash = $3 UNION ALL `+counted+`base_hash = $4`, r.serverID, r.userID, twin.Identity, twin.BaseHash), new(int))
		if !errors.Is(err, sql.ErrNoRows) {
			return err // nil if the twin has counted, and so this does not
		}
	}
	const columns = `SELECT puzzle_hash, solved_at, counted_at IS NOT NULL, request_hash IS NOT NULL, hardness FROM solves WHERE server_id = $1 AND user_id = $2 AND `
	var counted, listed bool
	var hardness int64
	key, solvedAt := r.identity, r.at.Unix()
	err := scanOne(ctx, tx, bind(columns+`puzzle_hash IN ($3, $4) UNION ALL `+columns+`base_hash = $5 LIMIT 1`,
		r.serverID, r.userID, r.identity, r.textHash, r.baseHash), &key, &solvedAt, &counted, &listed, &hardness)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	isNew, count, list := err != nil, !counted, r.requestHash != "" && (!listed || r.hardness > hardness)
	if count && r.brought {
		var today int
		err := scanOne(ctx, tx, bind(`SELECT COUNT(*) FROM solves WHERE server_id = $1 AND user_id = $2 AND brought_day = $3`,
			r.serverID, r.userID, DayOf(r.at)), &today)
		if err != nil {
			return err
		}
		earlier, err := readMarks(ctx, tx, broughtMark(r.userID, r.serverID, DayOf(r.at)))
		if err != nil {
			return err
		}
		count = today+earlier < r.dailyLimit
	}
	if !isNew && !count && !list {
		return nil
	}
	err = execute(ctx, tx, bind(`
		INSERT INTO solves (server_id, user_id, puzzle_hash, game, solved_at, counted_at, brought_day, request_hash, hardness, size, size_label)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (server_id, user_id, puzzle_hash) DO UPDATE SET
			counted_at = COALESCE($6, solves.counted_at), brought_day = COALESCE($7, solves.brought_day),
			request_hash = COALESCE($8, solves.request_hash),
			hardness = CASE WHEN $8 IS NULL THEN solves.hardness ELSE $9 END,
			size = CASE WHEN $8 IS NULL THEN solves.size ELSE $10 END,
			size_label = CASE WHEN $8 IS NULL THEN solves.size_label ELSE $11 END`,
		r.serverID, r.userID, key, r.game, solvedAt, nullUnless(count, r.at.Unix()), nullUnless(count && r.brought, int64(DayOf(r.at))),
		nullUnless(list, r.requestHash), r.hardness, r.size.Value, r.size.Label))
	if err == nil && count {
		err = credit{
			serverID: r.serverID, userID: r.userID, ranking: BySolves, reachedAt: r.at.Unix(),
			lines: linesFor(1, DayOf(r.at).periods(), "", r.game),
		}.save(ctx, tx, addScore)
	}
	if err != nil || !list {
		return err
	}
	hardest := credit{
		serverID: r.serverID, userID: r.userID, ranking: byHardness, reachedAt: solvedAt, puzzleHash: key,
		lines: linesFor(int(r.hardness), Day(solvedAt/secondsPerDay).periods(), r.game),
	}
	if r.hardness == 0 {
		hardest.tiebreak = -r.size.Value
	}
	return hardest.save(ctx, tx, keepHardest)
}

// MarkKnown notes that a person was shown a request's answer.
func (s *Store) MarkKnown(ctx context.Context, userID string, req games.Request) error {
	return s.writeForUser(ctx, userID, markKnown(userID, req))
}

// MarkBrought notes that a person brought a puzzle without being shown its answer, so that Forget finds what was cached for it.
func (s *Store) MarkBrought(ctx context.Context, userID string, req games.Request) error {
	return s.writeForUser(ctx, userID, markRequest(userID, req.Hash(), ""))
}

func markKnown(userID string, req games.Request) statement {
	if req.Question != nil {
		return markRequest(userID, req.Hash(), "") // no answer was shown
	}
	return markRequest(userID, req.Hash(), req.BaseHash())
}

// markRequest ties a request to a person. With a base hash, they also know its puzzle's answer.
func markRequest(userID, requestHash, baseHash string) statement {
	return bind(`
		INSERT INTO known (user_id, request_hash, base_hash) VALUES ($1, $2, $3)
		ON CONFLICT (user_id, request_hash) DO UPDATE SET base_hash = $3 WHERE known.base_hash = ''`, userID, requestHash, baseHash)
}
