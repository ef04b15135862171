package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"hintline/bot/chat"
	"hintline/games"
	"hintline/solvers"
)

// Read returns the puzzle that a call brings, in its words, its options or its
// file. The game is nil unless the call names it. Extras are the caller's own options.
func (s *Source) Read(ctx context.Context, call chat.Call, game *games.Game, extras ...games.Option) (games.Request, error) {
	typed, named := strings.TrimSpace(call.Values[chat.MapKey]) != "", strings.TrimSpace(call.Values[chat.PresetKey]) != ""
	// Beside a picture, typed words say what is wanted of it.
	if attached := len(call.Files) > 0; typed && attached && !isPicture(call.Files[0]) || named && (typed || attached) {
		return games.Request{}, chat.Refusal("Give just one of map, file and preset, so that I know which puzzle you mean.")
	}
	message := games.Message{Game: game, Text: cmp.Or(call.Values[chat.MapKey], call.Text), Options: call.Values, Extras: extras}
	if len(call.Files) > 0 {
		var err error
		if message.File, err = download(ctx, call, call.Files[0]); err != nil {
			return games.Request{}, err
		}
	}
	return s.Runner.ReadMessage(ctx, s.Games, message)
}

// isPicture is Discord's word on a file, which is all there is before it is downloaded.
func isPicture(file chat.File) bool { return strings.HasPrefix(file.ContentType, "image/") }

// download never returns nil for a file, even an empty one.
func download(ctx context.Context, call chat.Call, file chat.File) ([]byte, error) {
	limit := int64(games.MaxInput)
	if isPicture(file) {
		limit = games.MaxPicture
	}
	tooLarge := chat.Refusal(fmt.Sprintf("%s is larger than the limit of %d MiB.", solvers.Quote(file.Name), limit>>20))
	if file.Size > limit {
		return nil, tooLarge
	}
	if err := call.ReserveInput(ctx, file.Size); err != nil {
		return nil, err
	}
	data, err := file.Download(ctx)
	switch size := int64(len(data)); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", chat.ErrDownload, err)
	case size > limit:
		return nil, tooLarge
	case size > file.Size: // Discord can state less than it serves
		return data, call.ReserveInput(ctx, size-file.Size)
	case data == nil:
		return []byte{}, nil
	}
	return data, nil
}
