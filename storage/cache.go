package storage

import (
	"context"
	"errors"
	"fmt"
)

const (
	// rowOverhead is about what a row's key and index entries take, in bytes.
	rowOverhead = 160

	// usedAtPrecision is in seconds. Being this coarse saves most reads a write.
	usedAtPrecision = 3600
)

// LoadAnswer returns the encoded answer that this version of a solver gave to a request.
func (s *Store) LoadAnswer(ctx context.Context, hash string, version int) ([]byte, bool, error) {
	var compressed []byte
	var usedAt int64
	err := s.readOne(ctx, bind(`SELECT answer, used_at FROM results WHERE request_hash = $1 AND version = $2`,
		hash, version), &compressed, &usedAt)
	if errors.Is(err, ErrNotFound) {
		return nil, false, nil
	} else if err != nil {
		return nil, false, err
	}

	answer, err := decompress(compressed)
	if err != nil {
		return nil, false, fmt.Errorf("cached answer %s is corrupt: %w", hash, err)
	}
	if s.now()-usedAt > usedAtPrecision {
		// If this fails, the entry is only dropped sooner.
		_ = s.write(ctx, bind(`UPDATE results SET used_at = $1 WHERE request_hash = $2`, s.now(), hash))
	}
	return answer, true, nil
}

// SaveAnswer caches an answer. The least recently used ones make room for it.
func (s *Store) SaveAnswer(ctx context.Context, hash string, version int, answer []byte) error {
	compressed := compress(answer)
	bytes := int64(len(compressed) + rowOverhead)
	err := s.write(ctx, bind(`
		INSERT INTO results (request_hash, version, bytes, used_at, answer) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (request_hash) DO UPDATE SET version = $2, bytes = $3, used_at = $4, answer = $5`,
		hash, version, bytes, s.now(), compressed))
	if err != nil || s.cachedSinceTrim.Add(bytes) <= s.cacheHeadroom() {
		return err
	}
	return s.trimCache(ctx)
}

// cacheHeadroom is the room that a trim leaves, so that few saves need one.
func (s *Store) cacheHeadroom() int64 { return s.config.CacheBytes / 16 }

func (s *Store) trimCache(ctx context.Context) error {
	cached := s.cachedSinceTrim.Swap(0)
	err := s.evict(ctx, eviction{table: "results", key: "request_hash", pinned: "FALSE", keepBytes: s.config.CacheBytes - s.cacheHeadroom()})
	if err != nil {
		s.cachedSinceTrim.Add(cached) // so that the next save goes on with it
	}
	return err
}
