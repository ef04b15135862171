package canvas

import "strings"

const longestAlt = 1000

// WithDetails adds a list to a picture's alt text, if it fits. It lets someone
// play who cannot see the picture, in words that are no puzzle to paste.
func WithDetails(alt, heading string, details []string) string {
	if whole := alt + " " + heading + ": " + strings.Join(details, "; ") + "."; len(whole) <= longestAlt {
		return whole
	}
	return alt
}
