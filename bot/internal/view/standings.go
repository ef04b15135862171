package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"hintline/games/text"
	"hintline/storage"
)

const (
	// BoardColor is the edge of every card that ranks people.
	BoardColor = 0xF1B72E

	// You ends the asker's own row. No name can imitate it, since names are escaped.
	You = " **← you**"
)

// Medal begins a row of that rank.
func Medal(rank int) string {
	if medals := []string{"🥇", "🥈", "🥉"}; rank <= len(medals) {
		return medals[rank-1]
	}
	return text.Number(rank) + ")"
}

// Duration reads like a stopwatch: "42.3 s", "3:05.2" or "1:02:03".
func Duration(d time.Duration) string {
	seconds, tenths := int(d/time.Second), int(d%time.Second/(time.Second/10))
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%d.%d s", seconds, tenths)
	case d < time.Hour:
		return fmt.Sprintf("%d:%02d.%d", seconds/60, seconds%60, tenths)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// Relative is a time as the reader's Discord words it, such as "in 3 hours".
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// HelpUsed says what help a player has had.
func HelpUsed(hints, undos int) string {
	var used []string
	if hints > 0 {
		used = append(used, text.Count(hints, "hint"))
	}
	if undos > 0 {
		used = append(used, text.Count(undos, "undo"))
	}
	return cmp.Or(text.Join(used, "and"), "no help")
}

// Score counts a board's unit. One with no unit is a rating.
func Score(score int64, unit string) string {
	if unit == "" {
		return fmt.Sprint("rating ", score)
	}
	return text.Count(score, unit)
}

// Standings sets a board's rows, one to a line.
func Standings(rows []storage.Row, unit, askerID string) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = Medal(row.Rank) + " " + Escape(row.Name) + " · " + Score(row.Score, unit)
		if row.Time > 0 {
			lines[i] += " · " + Duration(row.Time)
		}
		if row.UserID == askerID {
			lines[i] += You
		}
	}
	return strings.Join(lines, "\n")
}
