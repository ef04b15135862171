// Package text turns what people paste and save into plain lines that a parser
// can read, and holds the small wording helpers that the games share.
package text

import (
	"errors"
	"net/http"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// What Decode refuses.
var (
	ErrPicture = errors.New("this is a picture, and Hintline reads only text")
	ErrBinary  = errors.New("this is not plain text; save it as a .txt, .csv or .json file")
)

// Decode returns the bytes of a file as UTF-8 without a byte-order mark. It
// reads what Windows saves too: UTF-16, and its older one-byte encoding.
func Decode(raw string) (string, error) {
	head := raw[:min(len(raw), 512)]
	if isPicture(head) {
		return "", ErrPicture
	}
	if strings.HasPrefix(head, "%PDF-") || strings.HasPrefix(head, `{\rtf`) {
		return "", ErrBinary // documents that need hold no zero byte
	}
	if source := encodingOf(raw); source != nil {
		decoded, err := source.NewDecoder().String(raw)
		if err != nil {
			return "", ErrBinary
		}
		raw = decoded
	}
	if strings.IndexByte(raw, 0) >= 0 {
		return "", ErrBinary
	}
	return strings.TrimPrefix(raw, "\ufeff"), nil
}

func isPicture(head string) bool {
	if strings.IndexByte(head, 0) < 0 && (utf8.ValidString(head) || strings.HasPrefix(head, "BM")) {
		return false // "BM" begins a bitmap, but may begin a title too
	}
	const iPhonePhoto = "ftyphei"
	return strings.HasPrefix(http.DetectContentType([]byte(head)), "image/") || strings.Contains(head, iPhonePhoto)
}

// encodingOf returns nil for UTF-8.
func encodingOf(raw string) encoding.Encoding {
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(raw, "\xfe\xff"), len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.ValidString(raw):
		return charmap.Windows1252
	}
	return nil
}
