package input

import (
	"encoding/json"
	"sync"
)

// EmbeddedJSON decodes a file on first use. It panics on an error, since the file is part of the program.
func EmbeddedJSON[T any](file []byte) func() T {
	return sync.OnceValue(func() (value T) {
		if err := json.Unmarshal(file, &value); err != nil {
			panic(err)
		}
		return value
	})
}
