package chat

import "context"

// A Poster sends a message to a channel. Two with one key, close in time, make
// one message. Several are sent at once. The error is an *UndeliverableError if no
// further try would cure it, and ErrTryLater if the message surely was not sent.
type Poster func(ctx context.Context, channelID, key string, message Reply) error

// An UndeliverableError says why the bot cannot post in a channel.
type UndeliverableError struct{ Reason string }

func (e *UndeliverableError) Error() string { return e.Reason }
