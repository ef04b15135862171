package all

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkRead times reading alone: each example, and the reference inputs where they are at hand.
func BenchmarkRead(b *testing.B) {
	measure := func(name, input string) {
		game, _, _ := strings.Cut(name, "-")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Games.Find(game).Read(input, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, game := range Games {
		measure(game.Name+"-example", game.Example)
	}
	paths, _ := filepath.Glob(filepath.Join(os.Getenv("HINTLINE_SHARED"), "bench", "*-*"))
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		measure(filepath.Base(path), string(content))
	}
}
