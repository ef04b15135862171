package e2e

import (
	"database/sql"
	"path/filepath"
	"time"
)

// A database is the running bot's, opened beside it to see what was recorded.
type database struct {
	*sql.DB
	site *site
}

func (s *site) openDatabase(driver, source string) database {
	db, err := sql.Open(driver, source)
	s.check(err)
	s.Cleanup(func() { _ = db.Close() })
	return database{db, s}
}

func (s *site) openSQLite() database {
	return s.openDatabase("sqlite", filepath.Join(s.folder, "hintline.db")+"?_pragma=busy_timeout(10000)")
}

func (db database) value(query string, args ...any) (value string) {
	db.site.Helper()
	db.site.check(db.QueryRowContext(db.site.Context(), query, args...).Scan(&value))
	return value
}

func (db database) exec(query string, args ...any) {
	db.site.Helper()
	_, err := db.ExecContext(db.site.Context(), query, args...)
	db.site.check(err)
}

func (db database) await(want, query string, args ...any) {
	db.site.Helper()
	for ctx := db.site.ctx(); db.value(query, args...) != want; time.Sleep(5 * time.Millisecond) {
		if ctx.Err() != nil {
			db.site.Fatalf("%s gives %s, want %s", query, db.value(query, args...), want)
		}
	}
}
