package bot_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"hintline/bot"
	"hintline/bot/chat"
	"hintline/games"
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

	runner := games.NewRunner(games.RunnerConfig{Cache: store})
	hintline := bot.New(bot.Config{Games: games.Catalog{megaman.Game}, Runner: runner, Store: store})
	task := hintline.Accept(ctx, chat.Request{Kind: chat.DirectMessage, User: chat.User{ID: "1", Name: "Player"}, Text: "x.2.x"})
	for _, reply := range task.Run(ctx) {
		fmt.Println(reply.Text)
		fmt.Println(reply.Attachments[0].Name)
	}
	// Output:
	// **W R2×2**
	// Proven best: 3 seconds, 2 jumps.
	// -# Mega Man · 5 squares
	// megaman.png
}
