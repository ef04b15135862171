package scan

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hintline/games/text"
)

// DescribeJSON says what JSON text holds, for a refusal. It returns "" for other text.
func DescribeJSON(s string) string {
	var members map[string]json.RawMessage
	if s = strings.TrimSpace(s); strings.HasPrefix(s, "[") && json.Valid([]byte(s)) {
		return "a JSON list"
	} else if json.Unmarshal([]byte(s), &members) != nil || len(members) == 0 {
		return ""
	}
	const shown = 4
	var names []string
	for _, name := range slices.Sorted(maps.Keys(members))[:min(len(members), shown)] {
		names = append(names, fmt.Sprintf("%.20q", name))
	}
	if len(members) > shown {
		names = append(names, strconv.Itoa(len(members)-shown)+" more")
	}
	return "JSON with " + text.Join(names, "and")
}

// Delimiter returns what parts the cells of a spreadsheet's row, or "".
func Delimiter(row string) string {
	if i := strings.IndexAny(row, "\t;,"); i >= 0 {
		return row[i : i+1]
	}
	return ""
}

// Cells splits a spreadsheet's row into at most limit cells, empty ones included.
// With no delimiter, each character is a cell.
func Cells(row, delimiter string, limit int) []string {
	cells := strings.SplitN(row, delimiter, limit)
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, ` "'`)
	}
	return cells
}
