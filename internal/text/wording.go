package text

import (
	"math/big"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Runs shortens repeated moves: W R2 R2 becomes "W R2×2".
func Runs[M ~string](moves []M) string {
	var out strings.Builder
	for i := 0; i < len(moves); {
		run := 1
		for i+run < len(moves) && moves[i+run] == moves[i] {
			run++
		}
		if i > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(string(moves[i]))
		if run > 1 {
			out.WriteString("×" + strconv.Itoa(run))
		}
		i += run
	}
	return out.String()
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

// Number gives a number that is not negative, with its digits grouped.
func Number[N int | int64](n N) string { return Thousands(strconv.FormatInt(int64(n), 10)) }

// Thousands groups the digits of a number that is not negative.
func Thousands(digits string) string {
	var out strings.Builder
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			out.WriteByte(',')
		}
		out.WriteByte(digits[i])
	}
	return out.String()
}

// Roughly is Thousands for a count that may be too long to read, which it
// gives as "about 1.2 × 10^340".
func Roughly(digits string) string {
	const longest = 18
	if len(digits) <= longest {
		return Thousands(digits)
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
