package text

import (
	"math/big"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Runs shortens repeated moves: W R2 R2 becomes "W R2×2".
func Runs[M ~string](moves []M) string {
	var out strings.Builder
	for i, run := 0, 0; i < len(moves); i += run {
		for run = 1; i+run < len(moves) && moves[i+run] == moves[i]; {
			run++
		}
		out.WriteByte(' ')
		out.WriteString(string(moves[i]))
		if run > 1 {
			out.WriteString("×" + strconv.Itoa(run))
		}
	}
	return strings.TrimPrefix(out.String(), " ")
}

var english = sync.OnceValue(func() *message.Printer { return message.NewPrinter(language.English) })

// Number gives a number with its digits grouped.
func Number[N int | int64](n N) string {
	if n < 1000 {
		return strconv.FormatInt(int64(n), 10) // ten times as fast, and most numbers
	}
	return english().Sprint(n)
}

// Count gives a number with its noun: "1 move", "1,200 moves".
func Count[N int | int64](n N, noun string) string {
	return CountDigits(strconv.FormatInt(int64(n), 10), noun)
}

// CountDigits is Count for a number of any size, given as decimal text.
func CountDigits(digits, noun string) string {
	if digits != "1" {
		noun += "s"
	}
	return Roughly(digits) + " " + noun
}

// Roughly is Number for decimal text. A count too long to read becomes "about 1.2 × 10^340".
func Roughly(digits string) string {
	if n, _ := strconv.ParseInt(digits, 10, 64); n < 1e18 {
		return Number(n)
	}
	count, _ := new(big.Float).SetString(digits)
	return "about " + strings.Replace(count.Text('e', 1), "e+", " × 10^", 1)
}

// Length counts UTF-16 units, the cautious reading of Discord's "characters".
func Length(s string) int {
	units := 0
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// Join lists items as a sentence does: "a, b or c".
func Join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Capitalised puts the first letter in upper case.
func Capitalised(message string) string {
	_, size := utf8.DecodeRuneInString(message)
	return strings.ToUpper(message[:size]) + message[size:]
}
