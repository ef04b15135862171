package storage_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"hintline/games/megaman"
	"hintline/storage"
)

func Example() {
	ctx := context.Background()
	folder, _ := os.MkdirTemp("", "example")
	store, err := storage.Open(ctx, storage.Config{URL: filepath.Join(folder, "hintline.db")})
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	defer store.Close()

	for _, level := range []string{"x.2.x", "X.2.X", "x.1.x"} {
		req, _ := megaman.Game.Read(level, nil)
		_ = store.SaveSolve(ctx, storage.Member{ServerID: "1", UserID: "2", Name: "Player"}, storage.Solve{Request: req, DailyLimit: 10})
	}
	leaders, err := store.ReadLeaders(ctx, storage.Leaderboard{ServerID: "1", Ranking: storage.BySolves}, 1)
	fmt.Println(leaders[0].Name, leaders[0].Score, err)
	// Output: Player 2 <nil>
}
