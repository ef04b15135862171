// Package bot decides what Hintline says and does: a [Request] comes in, and
// a [Reply] goes out. It holds no connection to Discord.
package bot
