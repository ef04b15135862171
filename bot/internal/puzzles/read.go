package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"hintline/bot/internal/chat"
	"hintline/solvers"
)

// Read returns the puzzle that a call brings, in its words, its options or its
// file. The game is nil unless the call names it. Extras are the caller's own options.
func (s *Source) Read(ctx context.Context, call chat.Call, game *solvers.Game, extras ...solvers.Option) (solvers.Request, error) {
	typed, named := strings.TrimSpace(call.Values[chat.MapName]) != "", strings.TrimSpace(call.Values[chat.PresetName]) != ""
	if attached := len(call.Files) > 0; typed && attached || named && (typed || attached) {
		return solvers.Request{}, chat.Refusal("Give just one of map, file and preset, so that I know which puzzle you mean.")
	}
	message := solvers.Message{Game: game, Text: cmp.Or(call.Values[chat.MapName], call.Text), Options: call.Values, Extras: extras}
	if len(call.Files) > 0 {
		var err error
		if message.File, err = download(ctx, call, call.Files[0]); err != nil {
			return solvers.Request{}, err
		}
	}
	return s.Games.ReadMessage(message)
}

// download never returns nil for a file, even an empty one.
func download(ctx context.Context, call chat.Call, file chat.File) ([]byte, error) {
	if strings.HasPrefix(file.ContentType, "image/") {
		return nil, solvers.ErrPicture
	}
	if file.Size > solvers.MaxInput {
		return nil, chat.Refusal(fmt.Sprintf("%s is larger than the limit of %d MiB.", solvers.Quote(file.Name), solvers.MaxInput>>20))
	}
	if err := call.MakeRoom(ctx, file.Size); err != nil {
		return nil, err
	}
	data, err := file.Download(ctx)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", chat.ErrDownload, err)
	}
	if data == nil {
		data = []byte{}
	}
	return data, nil
}
