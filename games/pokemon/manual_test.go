package pokemon

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"hintline/games/internal/sentence"
	"hintline/solvers/pokemon"
)

// placeTable has a row for each place, with all its versions.
func placeTable() string {
	rows := []string{"| Place | IDs, with their versions | Journeys played | Lacking for |", "|---|---|---|---|"}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(namesOf(pokemon.Places(), nameWithPart)))) {
		var ids, lacking []string
		var covered pokemon.Versions
		played, journeys, plainName := 0, 0, ""
		for _, entry := range pokemon.Places() {
			if nameWithPart(entry) != name {
				continue
			}
			ids, covered, plainName = append(ids, fmt.Sprintf("`%s` (%s)", entry.ID, entry.Versions)), append(covered, entry.Versions...), entry.Name
			for _, j := range pokemon.FindPlace(entry.ID).Journeys {
				if journeys++; j.Checked.Played() {
					played++
				}
			}
		}
		for _, version := range sentence.AllVersions() {
			if !slices.Contains(covered, version) && !sentence.At(plainName, pokemon.Versions{version}).Resolve().IsAbsent {
				lacking = append(lacking, version)
			}
		}
		rows = append(rows, fmt.Sprintf("| %s | %s | %d of %d | %s |", name, strings.Join(ids, ", "), played, journeys, strings.Join(lacking, "; ")))
	}
	return strings.Join(rows, "\n") + "\n"
}

// HINTLINE_UPDATE=1 writes the table afresh.
func TestTheManualListsEveryPlace(t *testing.T) {
	const page, opening, closing = "../../docs/pokemon.md", "<!-- places -->\n", "<!-- end of places -->"
	manual, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(manual), opening)
	listed, after, _ := strings.Cut(rest, closing)
	if table := "\n" + placeTable() + "\n"; listed != table && os.Getenv("HINTLINE_UPDATE") != "" {
		if err := os.WriteFile(page, []byte(before+opening+table+closing+after), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if listed != table {
		t.Error("the manual's table of places is out of date; run this test with HINTLINE_UPDATE=1")
	}
}
