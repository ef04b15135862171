package storage

import (
	"context"
	"errors"
	"io/fs"
)

// An Ownership says whose a database is. If no owner is recorded, it has a sample of the IDs that are stored.
type Ownership struct {
	ApplicationID string

	Servers []StoredServer // the largest
	UserIDs []string
}

// A StoredServer is one that a database has data about.
type StoredServer struct {
	ID   string
	Left bool
}

// ReadOwnership neither creates, migrates nor changes a database. One that does not exist has the zero Ownership.
func ReadOwnership(ctx context.Context, url string) (o Ownership, err error) {
	s, err := connect(Config{URL: url}, false)
	if errors.Is(err, fs.ErrNotExist) {
		return o, nil
	} else if err != nil {
		return o, err
	}
	defer func() { err = errors.Join(s.nameDatabase(err), s.Close()) }()
	const firstWithServers, sample = 2, 20
	version, err := s.version(ctx)
	if err != nil || version < firstWithServers {
		return o, err
	}
	if recorded, err := s.hasTable(ctx, "owner"); err != nil {
		return o, err
	} else if recorded {
		if err := s.readOne(ctx, bind(`SELECT application_id FROM owner`), &o.ApplicationID); !errors.Is(err, ErrNotFound) {
			return o, err
		}
	}
	o.Servers, err = scanAll(ctx, s.reader, bind(`
		SELECT server_id, COUNT(left_at) FROM (
			SELECT server_id, left_at FROM servers UNION ALL SELECT server_id, NULL FROM members UNION ALL SELECT server_id, NULL FROM removed
		) AS mentions WHERE server_id <> '' GROUP BY server_id ORDER BY COUNT(*) DESC, server_id LIMIT $1`, sample),
		func(server *StoredServer) []any { return []any{&server.ID, &server.Left} })
	if err == nil {
		o.UserIDs, err = scanAll(ctx, s.reader, bind(`SELECT user_id FROM known UNION SELECT user_id FROM plays LIMIT $1`, sample),
			func(id *string) []any { return []any{id} })
	}
	return o, err
}

// Claim records an application as the database's owner, unless it has one, and returns the owner.
func (s *Store) Claim(ctx context.Context, applicationID string) (owner string, err error) {
	if err := s.readOne(ctx, bind(`SELECT application_id FROM owner`), &owner); !errors.Is(err, ErrNotFound) {
		return owner, err
	}
	if err := s.write(ctx, bind(`INSERT INTO owner (only_row, application_id) VALUES (1, $1) ON CONFLICT DO NOTHING`, applicationID)); err != nil {
		return "", err
	}
	return s.Claim(ctx, applicationID)
}

// SetOwner gives the database to an application. The time for which a left server's data is kept starts again.
func (s *Store) SetOwner(ctx context.Context, applicationID string) error {
	return s.write(ctx,
		bind(`INSERT INTO owner (only_row, application_id) VALUES (1, $1) ON CONFLICT (only_row) DO UPDATE SET application_id = $1`, applicationID),
		bind(`UPDATE servers SET left_at = $1 WHERE left_at IS NOT NULL`, s.now()))
}
