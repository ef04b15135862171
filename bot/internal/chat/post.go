package chat

import "context"

// A Poster sends a message to a channel. Two with one key, close in time, make
// one message. An error that no further try would cure is an *UndeliverableError.
type Poster func(ctx context.Context, channelID, key string, message Reply) error

// An UndeliverableError says why the bot cannot post in a channel.
type UndeliverableError struct{ Reason string }

func (e *UndeliverableError) Error() string { return e.Reason }
