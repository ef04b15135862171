// Hintline is a Discord bot, and a command line, that solves video-game puzzles exactly.
package main

import (
	"context"
	"os"

	"hintline/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
